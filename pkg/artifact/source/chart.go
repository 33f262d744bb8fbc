package source

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"

	yaml "go.yaml.in/yaml/v2"
	"helm.sh/helm/v4/pkg/ignore"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const (
	subchartsFolder = "charts"
	// maxMetadataBytes bounds a file that the hub itself parses.
	maxMetadataBytes = 1 << 20
	maxFolderDepth   = 64
)

// chartMetadata has the fields that are needed of a Chart.yaml, a requirements.yaml or a lock file.
type chartMetadata struct {
	Name         string       `yaml:"name"`
	Version      string       `yaml:"version"`
	Dependencies []dependency `yaml:"dependencies"`
}

type dependency struct {
	Name       string `yaml:"name"`
	Version    string `yaml:"version"`
	Repository string `yaml:"repository"`
}

// readMetadata lets each file that exists replace the fields of the one before. Its parser is Helm's, which allows a key twice.
func readMetadata(chart filetree.Tree, names ...string) (metadata chartMetadata, _ error) {
	for _, name := range names {
		if len(chart[name]) > maxMetadataBytes {
			return metadata, fmt.Errorf("%s has more than %d MiB, which is the limit: shorten it", name, maxMetadataBytes>>20)
		}
		if err := yaml.Unmarshal([]byte(usertext.Decode(chart[name])), &metadata); err != nil {
			return metadata, fmt.Errorf("%s is not valid; `helm lint` says more: %w", name, err)
		}
	}
	return metadata, nil
}

// subchart is an entry of a chart's charts folder.
type subchart struct {
	name string
	// folder is empty for a packaged chart.
	folder string
}

// subchartsOf lists those that Helm would load. The budget is for what the packaged ones unpack to.
func subchartsOf(chart filetree.Tree, budget *filetree.Budget) (subcharts []subchart, _ error) {
	entries := chart.Sub(subchartsFolder)
	for _, name := range entries.Paths() {
		entry, below, _ := strings.Cut(name, "/")
		var found subchart
		var err error
		files := filetree.Tree{chartFile: entries[name]}
		switch {
		case strings.HasPrefix(entry, "_"), strings.HasPrefix(entry, "."):
			continue
		case below == chartFile:
			found.folder = path.Join(subchartsFolder, entry)
		case below == "" && path.Ext(entry) == ".tgz":
			files, err = unpackWithin(budget, entries[name])
		default:
			continue
		}
		metadata, metadataErr := readMetadata(files, chartFile)
		if err := errors.Join(err, metadataErr); err != nil {
			return nil, fmt.Errorf("%s: %w", path.Join(subchartsFolder, entry), err)
		}
		found.name = metadata.Name
		subcharts = append(subcharts, found)
	}
	return subcharts, nil
}

func unpackWithin(budget *filetree.Budget, archive []byte) (filetree.Tree, error) {
	chart, err := unpackChart(archive)
	for _, name := range chart.Paths() {
		if err := budget.Take(name, int64(len(chart[name]))); err != nil {
			return nil, err
		}
	}
	return chart, err
}

// chartReader copies a chart's folder, without what the rules ignore.
type chartReader struct {
	files  fs.FS
	folder string
	rules  *ignore.Rules
	budget filetree.Budget
	chart  filetree.Tree
}

// readChart takes the files that `helm package` would.
func readChart(files fs.FS, folder string) (filetree.Tree, error) {
	ignored, err := readSmallFile(files, path.Join(folder, ignore.HelmIgnore))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	rules, err := ignore.Parse(bytes.NewReader(ignored))
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path.Join(folder, ignore.HelmIgnore), err)
	}
	rules.AddDefaults()
	return readFolder(files, folder, rules)
}

func readFolder(files fs.FS, folder string, rules *ignore.Rules) (filetree.Tree, error) {
	reader := &chartReader{files: files, folder: folder, rules: rules, chart: filetree.Tree{}}
	return reader.chart, reader.readEntries(".")
}

func readSmallFile(files fs.FS, name string) ([]byte, error) {
	if info, err := fs.Stat(files, name); err == nil && info.Size() > maxMetadataBytes {
		return nil, fmt.Errorf("%s has more than %d MiB, which is the limit: shorten it", name, maxMetadataBytes>>20)
	}
	return fs.ReadFile(files, name)
}

func (r *chartReader) readEntries(relative string) error {
	if strings.Count(relative, "/") >= maxFolderDepth {
		return fmt.Errorf("the folder %.200q is more than %d levels deep, which is the limit: flatten it", relative, maxFolderDepth)
	}
	entries, err := fs.ReadDir(r.files, path.Join(r.folder, relative))
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if err := r.readEntry(path.Join(relative, entry.Name())); err != nil {
			return err
		}
	}
	return nil
}

// readEntry follows a link, as Helm does.
func (r *chartReader) readEntry(relative string) error {
	name := path.Join(r.folder, relative)
	info, err := fs.Stat(r.files, name)
	if err != nil {
		// A link that leads nowhere does no harm if it is ignored.
		if link, linkErr := fs.Lstat(r.files, name); linkErr == nil && r.rules.Ignore(relative, link) {
			return nil
		}
		return err
	}
	if r.rules.Ignore(relative, info) {
		return nil
	}
	if info.IsDir() {
		return r.readEntries(relative)
	}
	if err := r.budget.Take(name, info.Size()); err != nil {
		return err
	}
	r.chart[relative], err = fs.ReadFile(r.files, name)
	return err
}
