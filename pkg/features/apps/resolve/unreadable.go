package resolve

import (
	"context"
	"errors"
	"io/fs"
	"path"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
)

// unreadableNote is the only file that is gathered of an overlay that cannot be read, and holds the cause. A tree of regular
// files has no other way to tell of a link that leads out, a submodule or a pointer of Git LFS.
const unreadableNote = ".wheelwright-unreadable"

// isUnreadable is about one file or folder. A limit, or the end of the time, concerns the whole source.
func isUnreadable(err error) bool {
	return errors.As(err, new(*fs.PathError)) && !errors.Is(err, context.Canceled) && !errors.Is(err, context.DeadlineExceeded)
}

// FindUnreadable returns why the first of the gathered overlays could not be read, or nil.
func FindUnreadable(gathered filetree.Tree) error {
	for _, name := range gathered.Paths() {
		if path.Base(name) == unreadableNote {
			return errors.New(string(gathered[name]))
		}
	}
	return nil
}

// gatherFolder can return files together with a folderFault.
func (l *layout) gatherFolder(source *walker, folder string) (filetree.Tree, error) {
	names, fault := l.closureOf(source, folder)
	var files filetree.Tree
	err := fault
	if fault == nil || errors.As(fault, &folderFault{}) {
		files, err = source.readAll(names)
	}
	switch {
	case isUnreadable(err):
		return filetree.Tree{path.Join(folder, unreadableNote): []byte(err.Error())}, folderFault{err}
	case err != nil:
		return nil, err
	}
	return files, fault
}
