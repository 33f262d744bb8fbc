package appinput

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"
)

// ignoreFiles are hidden, but decide which of the other files count.
var ignoreFiles = []string{".helmignore", ".sourceignore", ".fleetignore"}

// disk is the file system from its root, with links followed. It refuses what a source must not take from a person's machine.
// A listing still shows a link that is refused, so that leaving it out cannot pass for a deletion.
type disk struct {
	// home is the folder that the person has named, with no link in its path.
	home string
	// omitsHidden leaves hidden files out of listings, and refuses them by name. Those in omitted have been left out so far.
	omitsHidden bool
	omitted     sets.Set[string]
}

// Open implements fs.FS.
func (d disk) Open(name string) (fs.File, error) {
	location, err := d.locate(name)
	if err != nil {
		return nil, err
	}
	info, err := os.Stat(location)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is a pipe, a socket or a device: move it out of the folder", location)
	}
	return os.Open(location)
}

// Stat implements fs.StatFS. It tells of a file that cannot be opened too.
func (d disk) Stat(name string) (fs.FileInfo, error) {
	if !fs.ValidPath(name) {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrInvalid}
	}
	location := onDisk(name)
	if folder := filepath.Dir(location); slices.Contains(ignoreFiles, path.Base(name)) && folder != d.home && isWithin(folder, d.home) {
		// The rules of a folder above home are no part of the source.
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
	}
	return os.Stat(location)
}

// ReadDir implements fs.ReadDirFS.
func (d disk) ReadDir(name string) ([]fs.DirEntry, error) {
	location, err := d.locate(name)
	if err != nil {
		return nil, err
	}
	entries, err := os.ReadDir(location)
	var shown []fs.DirEntry
	for _, entry := range entries {
		full := filepath.Join(location, entry.Name())
		if d.hides(full) {
			d.omitted.Insert(full)
			continue
		}
		if entry.Type() == fs.ModeSymlink {
			entry = asItsTarget(entry, full)
		}
		shown = append(shown, entry)
	}
	return shown, err
}

// asItsTarget leaves a broken link as it is.
func asItsTarget(link fs.DirEntry, location string) fs.DirEntry {
	target, err := os.Stat(location)
	if err != nil {
		return link
	}
	return fs.FileInfoToDirEntry(target)
}

// locate returns the place of a file, with no link in its path.
func (d disk) locate(name string) (string, error) {
	if _, err := d.Stat(name); err != nil {
		return "", err
	}
	location := onDisk(".")
	var passed []string
	for element := range strings.SplitSeq(name, "/") {
		passed = append(passed, location)
		next, err := d.follow(filepath.Join(location, element), passed)
		if err != nil {
			return "", err
		}
		if d.hides(filepath.Join(location, element)) || d.hides(next) {
			return "", fmt.Errorf("%s is hidden, and hidden files are never uploaded: give it a name without the leading dot", next)
		}
		location = next
	}
	return location, nil
}

// follow returns where a link leads, and anything else as it is. A link may lead within its own folder, or within home.
func (d disk) follow(location string, passed []string) (string, error) {
	info, err := os.Lstat(location)
	if err != nil || info.Mode().Type() != fs.ModeSymlink {
		return location, err
	}
	target, err := filepath.EvalSymlinks(location)
	switch {
	case err != nil:
		return "", err
	case slices.Contains(passed, target):
		return "", fmt.Errorf("the link %s leads back to a folder that holds it: remove the link", location)
	case !isWithin(d.home, target) && !isWithin(filepath.Dir(location), target):
		return "", fmt.Errorf("the link %s leads out of %s: copy what it leads to, or name a folder that holds both", location, d.home)
	}
	return target, nil
}

// hides goes by the part of a path that is not on the way to home, which can itself be in a hidden folder.
func (d disk) hides(location string) bool {
	if !d.omitsHidden {
		return false
	}
	for ; !isWithin(location, d.home); location = filepath.Dir(location) {
		if name := filepath.Base(location); strings.HasPrefix(name, ".") && !slices.Contains(ignoreFiles, name) {
			return true
		}
	}
	return false
}

// isWithin also holds for the folder itself.
func isWithin(folder, location string) bool {
	relative, err := filepath.Rel(folder, location)
	return err == nil && filepath.IsLocal(relative)
}

// onDisk and nameOf convert between the names of package fs and absolute paths.
func onDisk(name string) string {
	return filepath.Join(string(filepath.Separator), filepath.FromSlash(name))
}

func nameOf(location string) string { return filepath.ToSlash(filepath.Join(".", location)) }
