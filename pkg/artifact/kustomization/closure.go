package kustomization

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// maxFolders bounds the kustomizations of one build. Links could otherwise give one folder ever new names.
const maxFolders = 5000

// ErrRemote is about a kustomization that names an address.
var ErrRemote = errors.New("nothing is fetched while rendering: copy those files into the source")

// Closure returns, in order, the paths of all files that building a folder's kustomization reads. It fails if one is
// missing, remote or outside the files, and then returns those that it has found so far.
//
// A kustomization can patch a plugin's configuration, and so make a path that no file shows. Whoever builds it must
// therefore also keep Kustomize from the network.
func Closure(files fs.FS, folder string) ([]string, error) {
	c := &closure{files: files, found: map[string]bool{}, visited: map[visit]bool{}}
	err := c.addFolder(visit{folder: path.Clean(folder)})
	return slices.Sorted(maps.Keys(c.found)), err
}

type closure struct {
	files   fs.FS
	budget  filetree.Budget
	found   map[string]bool
	visited map[visit]bool
}

// visit is a kustomization, with the purpose for which it is built.
type visit struct {
	folder string
	// pluginsOf is the folder whose plugins the objects configure, and to which their paths are relative. It is empty
	// for ordinary objects.
	pluginsOf string
}

func (c *closure) addFolder(v visit) error {
	if c.visited[v] {
		return nil
	}
	c.visited[v] = true
	if len(c.visited) > maxFolders {
		return fmt.Errorf("the build has more than %d kustomizations, which is the limit", maxFolders)
	}
	names := existing(c.files, v.folder, kustomizationFiles...)
	if len(names) == 0 {
		return fmt.Errorf("the folder %q has no kustomization.yaml: add one, or name the folder's files", v.folder)
	}
	for _, name := range names {
		if err := c.addFileWith(name, referencesOf, v); err != nil {
			return err
		}
	}
	return nil
}

func (c *closure) addFile(name string) error {
	if c.found[name] {
		return nil
	}
	info, err := fs.Stat(c.files, name)
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return fmt.Errorf("%q is not a file: name a file there", name)
	}
	if err := c.budget.Take(name, info.Size()); err != nil {
		return err
	}
	c.found[name] = true
	return nil
}

// addFileWith adds a file together with all that it names.
func (c *closure) addFileWith(name string, parse func([]byte) (references, error), v visit) error {
	if err := c.addFile(name); err != nil {
		return err
	}
	content, err := fs.ReadFile(c.files, name)
	if err != nil {
		return err
	}
	named, err := parse(content)
	if err != nil {
		return fmt.Errorf("cannot read %q: %w", name, err)
	}
	return c.addAll(name, named, v)
}

func (c *closure) addAll(file string, named references, v visit) error {
	for _, r := range named {
		if err := c.add(file, r, v); err != nil {
			return err
		}
	}
	return nil
}

func (c *closure) add(file string, r reference, v visit) error {
	if IsRemote(r.entry) {
		// The address is left out, as it can hold a token.
		return fmt.Errorf("%q has a remote address in %s, and %w", file, r.field, ErrRemote)
	}
	inline := (r.target == patchFile || r.target == plugin) && isInline(r.entry)
	if inline && r.target == plugin {
		named, err := referencesOfPlugins([]byte(r.entry))
		if err != nil {
			return fmt.Errorf("cannot read an entry of %s in %q: %w", r.field, file, err)
		}
		if err := c.addAll(file, named, visit{folder: v.folder}); err != nil {
			return err
		}
	}
	// An entry that looks like YAML can still be a file's name.
	name, info, err := c.locate(v.folder, r.entry)
	switch {
	case err != nil && inline:
		return nil
	case err != nil:
		return fmt.Errorf("%q names %.200q in %s, %w", file, r.entry, r.field, err)
	case r.target == plugin:
		return c.addResource(name, info, v.folder)
	case r.target == resource:
		return c.addResource(name, info, v.pluginsOf)
	}
	return c.addFile(name)
}

// locate returns an error that continues a sentence about the entry.
func (c *closure) locate(folder, entry string) (string, fs.FileInfo, error) {
	name, err := filetree.Resolve(folder, entry)
	if err != nil || path.IsAbs(entry) {
		return "", nil, errors.New("which leads out of the source: use a relative path that stays inside")
	}
	info, err := fs.Stat(c.files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return "", nil, errors.New("which the source does not have: add it, or correct the path")
	}
	if err != nil {
		return "", nil, fmt.Errorf("which cannot be read: %w", err)
	}
	return name, info, nil
}

func (c *closure) addResource(name string, info fs.FileInfo, pluginsOf string) error {
	switch {
	case info.IsDir():
		return c.addFolder(visit{folder: name, pluginsOf: pluginsOf})
	case pluginsOf != "":
		return c.addFileWith(name, referencesOfPlugins, visit{folder: pluginsOf})
	}
	return c.addFile(name)
}
