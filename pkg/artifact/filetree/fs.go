package filetree

import (
	"io/fs"
	"path"
	"slices"
	"testing/fstest"
)

// FS returns a view of the files as they are now.
func (t Tree) FS() fs.FS {
	view := indexedFS{MapFS: fstest.MapFS{".": {Mode: fs.ModeDir | 0o555}}, children: map[string][]string{}}
	for name, content := range t {
		view.MapFS[name] = &fstest.MapFile{Data: content, Mode: 0o444}
	}
	for name := range t {
		for isNew := name != "."; isNew; name = path.Dir(name) {
			folder := path.Dir(name)
			view.children[folder] = append(view.children[folder], name)
			isNew = view.MapFS[folder] == nil
			if isNew {
				view.MapFS[folder] = &fstest.MapFile{Mode: fs.ModeDir | 0o555}
			}
		}
	}
	return view
}

// indexedFS spares a walk the search through all files that a MapFS makes for each folder and each absent name.
type indexedFS struct {
	fstest.MapFS
	children map[string][]string
}

func (v indexedFS) Stat(name string) (fs.FileInfo, error) { return v.Lstat(name) }

func (v indexedFS) Lstat(name string) (fs.FileInfo, error) {
	if v.MapFS[name] == nil {
		return nil, &fs.PathError{Op: "stat", Path: name, Err: fs.ErrNotExist}
	}
	return v.MapFS.Lstat(name)
}

func (v indexedFS) ReadDir(name string) ([]fs.DirEntry, error) {
	if v.children[name] == nil {
		return v.MapFS.ReadDir(name)
	}
	var entries []fs.DirEntry
	for _, child := range slices.Sorted(slices.Values(v.children[name])) {
		info, err := v.Lstat(child)
		if err != nil {
			return nil, err
		}
		entries = append(entries, fs.FileInfoToDirEntry(info))
	}
	return entries, nil
}
