package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/kustomization"
)

// layout is the parts of a source that the settings can name, for any cluster.
type layout struct {
	// folder is the source's path, and is "." for the root.
	folder  string
	isChart bool
	// overlays are the folders that kustomize.dir can name.
	overlays patterns
	// usesFolder means that a cluster can be without a kustomize.dir.
	usesFolder bool
	// sharedValues are the values files that all clusters read, and ownValues those that only some do.
	sharedValues, ownValues patterns
}

func newLayout(files fs.FS, sourcePath string, settings *wheelwright.ApplicationSettings) (*layout, error) {
	folder, err := filetree.Resolve("", sourcePath)
	if err != nil {
		return nil, err
	}
	l := &layout{
		folder:     folder,
		isChart:    kustomization.FormatOf(files, folder) == kustomization.Chart,
		usesFolder: settings.Kustomize.Dir == "",
	}
	var p parser
	for where, override := range layersOf(settings) {
		if dir := p.dir(where, override, folder); dir != nil {
			l.overlays = append(l.overlays, dir.patterns...)
			if l.isChart {
				p.fail(dir.where, errors.New("the source is a chart, which has no overlays: remove it, and use kustomize.patches"))
			}
		}
		for _, file := range p.valuesFiles(where, override, folder) {
			if where == "spec" && p.err == nil && file.template.IsLiteral() {
				l.sharedValues = append(l.sharedValues, file.patterns...)
			} else {
				l.ownValues = append(l.ownValues, file.patterns...)
			}
		}
	}
	slices.Sort(l.overlays)
	l.overlays = slices.Compact(l.overlays)
	slices.Sort(l.ownValues)
	l.ownValues = slices.Compact(l.ownValues)
	return l, p.err
}

// folderFault is why one folder cannot be rendered. It concerns only the clusters that are to get that folder.
type folderFault struct{ error }

// closureOf returns the paths of the files that a kustomization or a folder of plain YAML needs. With a folderFault, it
// returns enough of them for the same call to fail on those files alone, so that a part never passes for the whole.
func (l *layout) closureOf(source *walker, folder string) ([]string, error) {
	if note := path.Join(folder, unreadableNote); source.exists(note) {
		cause, err := source.read(note)
		return []string{note}, cmp.Or[error](err, folderFault{errors.New(string(cause))})
	}
	switch kustomization.FormatOf(source.files, folder) {
	case kustomization.Chart:
		err := fmt.Errorf("kustomize.dir names %s, which is a chart: make that the source's path", describeFolder(folder))
		return []string{path.Join(folder, chartFile)}, folderFault{err}
	case kustomization.Kustomization:
		names, err := kustomization.Closure(source.files, folder)
		if err != nil && len(names) > 0 {
			return names, folderFault{err}
		}
		return names, err
	}
	return l.manifestsOf(source, folder)
}
