package resolve

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/go-git/go-git/v5/plumbing/format/gitignore"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/kustomization"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// ignoreFiles have the syntax of .gitignore.
var ignoreFiles = []string{".sourceignore", ".fleetignore"}

// maxIgnoreRules bounds the time that each file takes.
const maxIgnoreRules = 1000

// manifestSearch finds the files of one folder of plain YAML.
type manifestSearch struct {
	source   *walker
	folder   string
	overlays patterns

	rules []gitignore.Pattern
	// ruleFiles are gathered too, so that a search of the gathered files finds the same manifests.
	ruleFiles []string
	manifests []string
}

func (l *layout) manifestsOf(source *walker, folder string) ([]string, error) {
	s := &manifestSearch{source: source, folder: folder, overlays: l.overlays}
	for _, ancestor := range ancestorsOf(folder) {
		if err := s.readRules(ancestor); err != nil {
			return nil, err
		}
	}
	err := s.search(folder, "")
	if err == nil && len(s.manifests) == 0 {
		err = folderFault{fmt.Errorf("%s has no Chart.yaml, no kustomization.yaml and no YAML or JSON manifest: correct the path",
			describeFolder(folder))}
	}
	return slices.Concat(s.ruleFiles, s.manifests), err
}

// ancestorsOf begins with the root.
func ancestorsOf(name string) []string {
	if name == "." {
		return nil
	}
	return append(ancestorsOf(path.Dir(name)), path.Dir(name))
}

func (s *manifestSearch) readRules(folder string) error {
	var domain []string
	if folder != "." {
		domain = strings.Split(folder, "/")
	}
	for _, file := range ignoreFiles {
		name := path.Join(folder, file)
		if !s.source.exists(name) {
			continue
		}
		content, err := s.source.read(name)
		if err != nil {
			return err
		}
		s.ruleFiles = append(s.ruleFiles, name)
		for line := range strings.Lines(usertext.Decode(content)) {
			if rule := strings.TrimSpace(line); rule != "" && !strings.HasPrefix(rule, "#") {
				s.rules = append(s.rules, gitignore.ParsePattern(rule, domain))
			}
		}
		if len(s.rules) > maxIgnoreRules {
			return fmt.Errorf("with %q there are more than %d rules for ignoring files, which is the limit", name, maxIgnoreRules)
		}
	}
	return nil
}

// search takes the overlay, below the search's own folder, that the folder is in, if there is one.
func (s *manifestSearch) search(folder, overlay string) error {
	if err := s.readRules(folder); err != nil {
		return err
	}
	entries, err := s.source.list(folder)
	if err != nil {
		return err
	}
	for _, e := range entries {
		switch {
		case strings.HasPrefix(path.Base(e.name), ".") || gitignore.NewMatcher(s.rules).Match(strings.Split(e.name, "/"), e.isFolder):
		case e.isFolder && s.overlays.match(e.name):
			err = s.search(e.name, e.name)
		case e.isFolder:
			err = s.search(e.name, overlay)
		case e.fault != nil && !errors.Is(e.fault, fs.ErrNotExist):
			// The link can lead to a folder of manifests.
			err = fmt.Errorf("cannot follow the link %q, so remove it or list it in .sourceignore: %w", e.name, e.fault)
		default:
			err = s.consider(e.name, overlay)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (s *manifestSearch) consider(name, overlay string) error {
	if format := kustomization.FormatMarkedBy(path.Base(name)); format != kustomization.PlainYAML {
		return s.refuse(name, fmt.Sprintf("the %s %q", format, path.Dir(name)))
	}
	if !kustomization.HasManifestName(path.Base(name)) {
		return nil
	}
	content, err := s.source.read(name)
	if err != nil || !kustomization.IsManifest(path.Base(name), content) {
		return err
	}
	if overlay != "" {
		return s.refuse(name, fmt.Sprintf("%q, which kustomize.dir can name for other clusters", overlay))
	}
	s.manifests = append(s.manifests, name)
	return nil
}

// refuse is about a file that is not meant for this folder's clusters. To send it could give them another cluster's
// Secret, and to leave it out in silence could delete their objects.
func (s *manifestSearch) refuse(name, what string) error {
	s.manifests = []string{name}
	return folderFault{fmt.Errorf("%s is plain YAML, but also holds %s: "+
		"choose a folder with the source's path or kustomize.dir, add a kustomization.yaml, or list it in .sourceignore",
		describeFolder(s.folder), what)}
}
