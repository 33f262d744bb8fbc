package resolve

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/ignore"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/sops"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const chartFile = "Chart.yaml"

// chartSearch finds a chart's files, as `helm package` would.
type chartSearch struct {
	source *walker
	folder string
	rules  *ignore.Rules
	names  []string
}

func findChartFiles(source *walker, folder string) ([]string, error) {
	s := &chartSearch{source: source, folder: folder, rules: ignore.Empty()}
	ruleFile := path.Join(folder, ignore.HelmIgnore)
	if source.exists(ruleFile) {
		content, err := source.read(ruleFile)
		if err != nil {
			return nil, err
		}
		if bytes.Count(content, []byte("\n")) > maxIgnoreRules {
			return nil, fmt.Errorf("%q has more than %d lines, which is the limit", ruleFile, maxIgnoreRules)
		}
		s.rules, err = ignore.Parse(usertext.Reader(bytes.NewReader(content)))
		if err != nil {
			return nil, fmt.Errorf("cannot read %q: %w", ruleFile, err)
		}
	}
	s.rules.AddDefaults()
	if err := s.search(folder); err != nil {
		return nil, err
	}
	if !slices.Contains(s.names, path.Join(folder, chartFile)) {
		return nil, fmt.Errorf("%q leaves out Chart.yaml itself: remove the rule, which can be one with a leading ! too", ruleFile)
	}
	return s.names, nil
}

func (s *chartSearch) search(folder string) error {
	entries, err := s.source.list(folder)
	if err != nil {
		return err
	}
	for _, e := range entries {
		switch {
		case s.ignores(e):
		case e.isFolder:
			if err := s.search(e.name); err != nil {
				return err
			}
		default:
			s.names = append(s.names, e.name)
		}
	}
	return nil
}

func (s *chartSearch) ignores(e entry) bool {
	relative, _ := below(s.folder, e.name)
	// A packaged chart has its dependencies unpacked, and its own rules were never meant for their files.
	if strings.HasPrefix(relative, "charts/") && strings.Count(relative, "/") > 1 {
		return false
	}
	return s.rules.Ignore(relative, kindOnly{isFolder: e.isFolder})
}

// kindOnly is all that Helm's rules ask about a file.
type kindOnly struct {
	fs.FileInfo
	isFolder bool
}

func (k kindOnly) IsDir() bool { return k.isFolder }

// isChartItself reports whether Helm gives a file a meaning, so that it stays even if a values file could have its name.
func isChartItself(relative string) bool {
	top, rest, _ := strings.Cut(relative, "/")
	if _, inSubchart, isUnpacked := strings.Cut(rest, "/"); top == "charts" && isUnpacked {
		return isChartItself(inSubchart)
	}
	return slices.Contains([]string{
		chartFile, "Chart.lock", "values.yaml", "values.schema.json", "requirements.yaml", "requirements.lock", "templates", "crds", "charts",
	}, top)
}

// chartFiles returns the paths of the gathered files that every cluster gets as the chart.
func (r *Resolver) chartFiles() ([]string, error) {
	var names []string
	for _, name := range r.subject.Files.Paths() {
		relative, isInside := below(r.layout.folder, name)
		switch {
		case !isInside:
		case isChartItself(relative):
			names = append(names, name)
		case r.layout.ownValues.match(name):
		case !isEncrypted(name, r.subject.Files[name]):
			names = append(names, name)
		case !r.layout.sharedValues.match(name):
			// It is most likely another environment's values, which these clusters must not get.
			return nil, fmt.Errorf("the chart has the encrypted file %q, which is not among its values: "+
				"name it in helm.valuesFiles, or list it in .helmignore", name)
		}
	}
	return names, nil
}

// isEncrypted does not take an example in a chart's manual for an encrypted file.
func isEncrypted(name string, content []byte) bool {
	// SOPS would have made JSON of the manual itself.
	isManual := path.Ext(name) == ".md" && !bytes.HasPrefix(content, []byte("{"))
	return !isManual && sops.IsEncrypted(content)
}
