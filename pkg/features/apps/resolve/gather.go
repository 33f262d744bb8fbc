package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// Gather returns those of a source's files that some cluster could need, under the paths that they have there. It fails if
// the folder is missing or has nothing to render. A fault in one of several overlays is left for Resolver.For to report.
func Gather(files fs.FS, folder string, settings *wheelwright.ApplicationSettings) (filetree.Tree, error) {
	l, err := newLayout(files, folder, settings)
	if err != nil {
		return nil, err
	}
	info, err := fs.Stat(files, l.folder)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("the source has no folder %q: correct the source's path", l.folder)
	case err != nil:
		return nil, fmt.Errorf("cannot read %s: %w", describeFolder(l.folder), err)
	case !info.IsDir():
		return nil, fmt.Errorf("the source's path %q is a file: name its folder", l.folder)
	}

	if l.isChart {
		return l.gatherChart(newWalker(files))
	}
	return l.gatherFolders(newWalker(files))
}

// GatherKey stands for all of the settings that decide which files are gathered.
func GatherKey(settings *wheelwright.ApplicationSettings) string {
	var paths []string
	for _, override := range layersOf(settings) {
		if override.Kustomize.Dir != "" {
			paths = append(paths, fmt.Sprintf("dir %q", override.Kustomize.Dir))
		}
		for _, file := range override.Helm.ValuesFiles {
			paths = append(paths, fmt.Sprintf("values %q", file.Path))
		}
	}
	for _, pin := range PinsOf(settings) {
		paths = append(paths, fmt.Sprintf("pin %q", pin))
	}
	slices.Sort(paths)
	return fmt.Sprintf("%t %s", settings.Kustomize.Dir == "", strings.Join(slices.Compact(paths), " "))
}

func (l *layout) gatherChart(source *walker) (filetree.Tree, error) {
	names, err := findChartFiles(source, l.folder)
	if err != nil {
		return nil, err
	}
	files, err := source.globAll(slices.Concat(l.sharedValues, l.ownValues), false)
	if err != nil {
		return nil, err
	}
	return source.readAll(append(names, files...))
}

func (l *layout) gatherFolders(source *walker) (filetree.Tree, error) {
	folders, err := source.globAll(l.overlays, true)
	if err != nil {
		return nil, err
	}
	if l.usesFolder {
		folders = append(folders, l.folder)
	}
	if len(folders) == 0 {
		return nil, fmt.Errorf("the source has no folder like %q: correct kustomize.dir", l.overlays[0])
	}
	gathered := filetree.Tree{}
	var firstFault error
	isAnyUsable := false
	for _, folder := range folders {
		files, err := l.gatherFolder(source, folder)
		if err != nil && !errors.As(err, &folderFault{}) {
			return nil, err
		}
		maps.Copy(gathered, files)
		firstFault = cmp.Or(firstFault, err)
		isAnyUsable = isAnyUsable || err == nil
	}
	if !isAnyUsable {
		return nil, firstFault
	}
	return gathered, nil
}

// globAll returns either the folders or the files that match any of the patterns.
func (w *walker) globAll(all patterns, wantFolders bool) ([]string, error) {
	var names []string
	for _, p := range all {
		entries, err := w.glob(p)
		if err != nil {
			return nil, err
		}
		for _, e := range entries {
			if e.isFolder == wantFolders {
				names = append(names, e.name)
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}
