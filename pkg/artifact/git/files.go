package git

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"path"
	"time"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"
)

const (
	// A pointer of Git LFS begins with lfsMark, and is smaller than maxLFSPointerBytes.
	lfsMark            = "version https://git-lfs.github.com/spec/"
	maxLFSPointerBytes = 1024
)

var errLFS = errors.New("the file is in Git LFS, which is not fetched: commit the file itself, or move it out of the path")

// Files returns the commit's files, which can be read until the context ends or the commit is closed. As in a folder on disk,
// a listing shows a link as a link, and Open and Stat follow it. Only Open reads a file.
func (c *Commit) Files(ctx context.Context) fs.FS {
	folders := map[plumbing.Hash][]object.TreeEntry{}
	return files{tree: &treeReader{ctx: ctx, objects: c.objects, root: c.commit.TreeHash, folders: folders}}
}

// files is an fs.StatFS and an fs.ReadLinkFS.
type files struct{ tree *treeReader }

func (f files) Stat(name string) (fs.FileInfo, error)  { return f.stat(name, true) }
func (f files) Lstat(name string) (fs.FileInfo, error) { return f.stat(name, false) }

func (f files) stat(name string, followsLast bool) (fileInfo, error) {
	if !fs.ValidPath(name) {
		return fileInfo{}, pathError(name, fs.ErrInvalid)
	}
	entry, err := f.tree.find(name, followsLast)
	return f.describe(path.Base(name), entry), pathError(name, err)
}

func (f files) ReadLink(name string) (string, error) {
	info, err := f.stat(name, false)
	if err != nil {
		return "", err
	}
	if info.entry.Mode != filemode.Symlink {
		return "", pathError(name, fs.ErrInvalid)
	}
	target, err := f.tree.linkTarget(info.entry)
	return target, pathError(name, err)
}

func (f files) Open(name string) (fs.File, error) {
	info, err := f.stat(name, true)
	if err != nil {
		return nil, err
	}
	open := f.openFile
	if info.IsDir() {
		open = f.openFolder
	}
	file, err := open(info)
	return file, pathError(name, err)
}

func (f files) openFile(info fileInfo) (fs.File, error) {
	stored, err := f.tree.objects.find(info.entry.Hash, plumbing.BlobObject)
	if err != nil {
		return nil, err
	}
	content := f.tree.objects.open(stored)
	if stored.size < maxLFSPointerBytes {
		// A file that is shorter than the mark is no pointer, and any other failure comes again at the first Read.
		start := make([]byte, len(lfsMark))
		_, _ = content.ReadAt(start, 0)
		if string(start) == lfsMark {
			return nil, errLFS
		}
	}
	return openFile{Reader: content, info: info}, nil
}

func (f files) openFolder(info fileInfo) (fs.File, error) {
	entries, err := f.tree.entries(info.entry, true)
	if err != nil {
		return nil, err
	}
	return &openFolder{files: f, info: info, remaining: entries}, nil
}

func (f files) describe(name string, entry object.TreeEntry) fileInfo {
	info := fileInfo{name: name, entry: entry}
	if info.IsDir() {
		return info
	}
	// Of a file that the fetch has left out, only this is known.
	info.size = maxObjectBytes + 1
	if stored, err := f.tree.objects.find(entry.Hash, plumbing.BlobObject); err == nil {
		info.size = stored.size
	}
	return info
}

// pathError returns nil for nil.
func pathError(name string, err error) error {
	if err == nil {
		return nil
	}
	return &fs.PathError{Op: "read", Path: name, Err: err}
}

type fileInfo struct {
	name  string
	entry object.TreeEntry
	size  int64
}

func (i fileInfo) Name() string       { return i.name }
func (i fileInfo) Size() int64        { return i.size }
func (i fileInfo) ModTime() time.Time { return time.Time{} }
func (i fileInfo) IsDir() bool        { return i.Mode().IsDir() }
func (i fileInfo) Sys() any           { return nil }

func (i fileInfo) Mode() fs.FileMode {
	switch i.entry.Mode {
	case filemode.Dir, filemode.Submodule:
		return fs.ModeDir | 0o555
	case filemode.Symlink:
		return fs.ModeSymlink | 0o444
	}
	return 0o444
}

type openFile struct {
	io.Reader
	info fileInfo
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f openFile) Close() error               { return nil }

type openFolder struct {
	files     files
	info      fileInfo
	remaining []object.TreeEntry
}

func (f *openFolder) Stat() (fs.FileInfo, error) { return f.info, nil }
func (f *openFolder) Close() error               { return nil }

func (f *openFolder) Read([]byte) (int, error) {
	return 0, pathError(f.info.name, errors.New("is a folder"))
}

func (f *openFolder) ReadDir(count int) ([]fs.DirEntry, error) {
	if count > 0 && len(f.remaining) == 0 {
		return nil, io.EOF
	}
	if count <= 0 || count > len(f.remaining) {
		count = len(f.remaining)
	}
	listed := make([]fs.DirEntry, count)
	for at, entry := range f.remaining[:count] {
		listed[at] = fs.FileInfoToDirEntry(f.files.describe(entry.Name, entry))
	}
	f.remaining = f.remaining[count:]
	return listed, nil
}
