package resolve

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// Links can make a source endless.
const (
	maxEntries = 10 * filetree.MaxFiles
	maxDepth   = 64
)

// walker reads a source within limits, and follows its links.
type walker struct {
	files   fs.FS
	entries int
	budget  filetree.Budget
	// content has the files that have been read.
	content filetree.Tree
}

func newWalker(files fs.FS) *walker { return &walker{files: files, content: filetree.Tree{}} }

func (w *walker) read(name string) ([]byte, error) {
	if content, isRead := w.content[name]; isRead {
		return content, nil
	}
	info, err := fs.Stat(w.files, name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %q, so mend or remove it: %w", name, err)
	}
	if !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%q is not a regular file: remove it", name)
	}
	if err := w.budget.Take(name, info.Size()); err != nil {
		return nil, err
	}
	content, err := fs.ReadFile(w.files, name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %q: %w", name, err)
	}
	w.content[name] = content
	return content, nil
}

func (w *walker) readAll(names []string) (_ filetree.Tree, err error) {
	files := filetree.Tree{}
	for _, name := range names {
		files[name], err = w.read(name)
		if err != nil {
			return nil, err
		}
	}
	return files, nil
}

func (w *walker) exists(name string) bool {
	_, err := fs.Lstat(w.files, name)
	return err == nil
}

// entry is a file or a folder. One that is a link is what the link leads to.
type entry struct {
	name     string
	isFolder bool
	// fault is why a link cannot be followed.
	fault error
}

// list leaves out the files of Git itself, which a local folder can have.
func (w *walker) list(folder string) ([]entry, error) {
	listed, err := fs.ReadDir(w.files, folder)
	if err != nil {
		return nil, fmt.Errorf("cannot list %s: %w", describeFolder(folder), err)
	}
	w.entries += len(listed)
	if w.entries > maxEntries || strings.Count(folder, "/") >= maxDepth {
		return nil, fmt.Errorf("the search at %.200q passes %d entries or %d levels, which are the limits: "+
			"choose a narrower path, or remove a link that leads in a circle", folder, maxEntries, maxDepth)
	}
	var entries []entry
	for _, one := range listed {
		found := entry{name: path.Join(folder, one.Name()), isFolder: one.IsDir()}
		if one.Type()&fs.ModeSymlink != 0 {
			target, err := fs.Stat(w.files, found.name)
			found.isFolder = err == nil && target.IsDir()
			found.fault = err
		}
		if one.Name() != ".git" {
			entries = append(entries, found)
		}
	}
	return entries, nil
}

// glob returns what exists of a pattern.
func (w *walker) glob(p pattern) ([]entry, error) {
	found := []entry{{name: ".", isFolder: true}}
	if p == "." {
		return found, nil
	}
	for segment := range strings.SplitSeq(string(p), "/") {
		var next []entry
		for _, parent := range found {
			matches, err := w.children(parent, pattern(segment))
			if err != nil {
				return nil, err
			}
			next = append(next, matches...)
		}
		found = next
	}
	return found, nil
}

func (w *walker) children(parent entry, segment pattern) ([]entry, error) {
	if !parent.isFolder {
		return nil, nil
	}
	if !strings.ContainsAny(string(segment), `*\`) {
		name := path.Join(parent.name, string(segment))
		info, err := fs.Stat(w.files, name)
		if errors.Is(err, fs.ErrNotExist) {
			return nil, nil
		}
		if err != nil {
			return nil, fmt.Errorf("cannot read %q: %w", name, err)
		}
		return []entry{{name: name, isFolder: info.IsDir()}}, nil
	}
	entries, err := w.list(parent.name)
	return slices.DeleteFunc(entries, func(e entry) bool { return e.fault != nil || !segment.matches(path.Base(e.name)) }), err
}
