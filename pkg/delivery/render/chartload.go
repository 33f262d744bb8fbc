package render

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/chart/v2/loader"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// packedSubchart matches the archives that Helm's loader would unpack.
var packedSubchart = regexp.MustCompile(`^(charts/[^/_.][^/]*/)*charts/[^/_.][^/]*\.tgz$`)

// loadChart takes all the files, as from a package: whoever gathers them applies .helmignore. It also returns the size of
// what it has unpacked.
func loadChart(files filetree.Tree) (*chart.Chart, int, error) {
	var gathered chartFiles
	for _, name := range files.Paths() {
		if err := gathered.add(name, bytes.TrimPrefix(files[name], []byte("\ufeff"))); err != nil {
			return nil, 0, err
		}
	}
	loaded, err := loader.LoadFiles(gathered.files)
	switch {
	case err != nil:
		return nil, 0, fmt.Errorf("cannot load the chart: %w", err)
	case loaded.Metadata.APIVersion != chart.APIVersionV1 && loaded.Metadata.APIVersion != chart.APIVersionV2:
		return nil, 0, fmt.Errorf("the chart's apiVersion %q is not supported: use v2", loaded.Metadata.APIVersion)
	case loaded.Metadata.Type == "library":
		return nil, 0, fmt.Errorf("%s is a library chart, which cannot be installed: ship a chart that depends on it", loaded.Name())
	}
	return loaded, gathered.unpackedBytes, nil
}

// chartFiles gathers a chart's files, with its packed subcharts as folders. Helm would give each archive a limit of its
// own, so that many of them, or archives in archives, could grow without bound.
type chartFiles struct {
	files         []*archive.BufferedFile
	budget        filetree.Budget
	unpackedBytes int
}

func (c *chartFiles) add(name string, content []byte) error {
	if err := c.budget.Take(name, int64(len(content))); err != nil {
		return fmt.Errorf("cannot unpack the chart and its subcharts: %w", err)
	}
	if !packedSubchart.MatchString(name) {
		c.files = append(c.files, &archive.BufferedFile{Name: name, Data: content})
		return nil
	}
	members, err := archive.LoadArchiveFiles(bytes.NewReader(content))
	if err != nil {
		return fmt.Errorf("cannot unpack the subchart %s: %w", name, err)
	}
	for _, member := range members {
		c.unpackedBytes += len(member.Data)
		if err := c.add(name+".unpacked/"+member.Name, member.Data); err != nil {
			return err
		}
	}
	return nil
}

// checkSubcharts refuses what Helm's library would silently leave out. It runs once the disabled subcharts are gone, and
// the others have their aliases.
func checkSubcharts(parent *chart.Chart) error {
	for _, wanted := range parent.Metadata.Dependencies {
		if !slices.ContainsFunc(parent.Dependencies(), func(present *chart.Chart) bool { return present.Name() == wanted.Name }) {
			return fmt.Errorf("the chart %s depends on %s %s, which its charts folder lacks: run `helm dependency build`",
				parent.ChartFullPath(), wanted.Name, wanted.Version)
		}
	}
	for _, subchart := range parent.Dependencies() {
		if err := checkSubcharts(subchart); err != nil {
			return err
		}
	}
	return nil
}
