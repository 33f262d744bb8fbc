package render

import (
	"fmt"
	"io/fs"
	"path"
	"strings"
	"unicode/utf8"

	"sigs.k8s.io/kustomize/api/krusty"
	"sigs.k8s.io/kustomize/kyaml/filesys"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/kustomization"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

func buildKustomization(files filetree.Tree, folder string) ([]object, error) {
	if _, err := kustomization.Closure(files.FS(), folder); err != nil {
		return nil, err
	}
	options := krusty.MakeDefaultOptions()
	// This gives the order of `kustomize build`.
	options.Reorder = krusty.ReorderOptionUnspecified
	built, err := krusty.MakeKustomizer(options).Run(newTreeFileSystem(files), path.Join("/", folder))
	if err != nil {
		return nil, fmt.Errorf("cannot build the kustomization in %q: %w", folder, err)
	}
	var objects []object
	for _, resource := range built.Resources() {
		text, err := resource.MarshalJSON()
		if err != nil {
			return nil, fmt.Errorf("the kustomization's %s %s: %w", resource.GetKind(), resource.GetName(), err)
		}
		found, err := parseDocument(text, "the kustomization")
		if err != nil {
			return nil, fmt.Errorf("the kustomization's %s %s: %w", resource.GetKind(), resource.GetName(), err)
		}
		objects = append(objects, found...)
	}
	return objects, nil
}

// treeFileSystem shows Kustomize a Tree as the root. Kustomize's own in-memory file system refuses ordinary names, such as
// those with a space or a plus sign, so an empty one stands in only for the methods that a build does not call.
type treeFileSystem struct {
	filesys.FileSystem
	files   filetree.Tree
	folders map[string]bool
}

func newTreeFileSystem(files filetree.Tree) treeFileSystem {
	folders := map[string]bool{}
	for name := range files {
		for folder := path.Dir("/" + name); !folders[folder]; folder = path.Dir(folder) {
			folders[folder] = true
		}
	}
	return treeFileSystem{FileSystem: filesys.MakeFsInMemory(), files: files, folders: folders}
}

func (t treeFileSystem) CleanedAbs(name string) (filesys.ConfirmedDir, string, error) {
	name = path.Join("/", name)
	if t.folders[name] {
		return filesys.ConfirmedDir(name), "", nil
	}
	if _, exists := t.files[name[1:]]; !exists {
		return "", "", &fs.PathError{Op: "find", Path: name, Err: fs.ErrNotExist}
	}
	return filesys.ConfirmedDir(path.Dir(name)), path.Base(name), nil
}

func (t treeFileSystem) ReadFile(name string) ([]byte, error) {
	content, exists := t.files[strings.TrimPrefix(path.Clean(name), "/")]
	if !exists {
		return nil, &fs.PathError{Op: "read", Path: name, Err: fs.ErrNotExist}
	}
	// Of a manifest in UTF-16, Kustomize would read only the first document. Other files go into generators byte for byte.
	if kustomization.HasManifestName(path.Base(name)) && !utf8.Valid(content) {
		return []byte(usertext.Decode(content)), nil
	}
	return content, nil
}
