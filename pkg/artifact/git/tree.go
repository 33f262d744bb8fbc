package git

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"sync"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/go-git/go-git/v5/plumbing/filemode"
	"github.com/go-git/go-git/v5/plumbing/object"
)

const (
	// maxListedBytes bounds the folders that one reader lists, at some 800,000 names. A few folders that list each other many
	// times over would otherwise be walked without end.
	maxListedBytes = 32 << 20
	// These two are Linux's.
	maxLinks     = 40
	maxPathBytes = 4096
)

var (
	errOutside     = errors.New("a link leads out of the repository: commit the file itself")
	errLinkLoop    = fmt.Errorf("the path has more than %d links, which is the limit: remove the link that leads in a circle", maxLinks)
	errLongPath    = fmt.Errorf("the path has more than %d bytes, which is the limit: shorten it", maxPathBytes)
	errManyFolders = fmt.Errorf("the folders' lists of names pass %d MiB, which is the limit: choose a narrower path", maxListedBytes>>20)
)

// treeReader finds a commit's files, for one caller.
type treeReader struct {
	ctx     context.Context
	objects *objectStore
	root    plumbing.Hash

	mutex sync.Mutex
	// folders has the entries of those that have been read, sorted by name.
	folders     map[plumbing.Hash][]object.TreeEntry
	listedBytes int64
}

// find follows links as a file system does, but never above the root.
func (r *treeReader) find(name string, followsLast bool) (object.TreeEntry, error) {
	if len(name) > maxPathBytes {
		return object.TreeEntry{}, errLongPath
	}
	search := &pathSearch{trail: []object.TreeEntry{{Mode: filemode.Dir, Hash: r.root}}, remaining: strings.Split(name, "/")}
	for len(search.remaining) > 0 {
		if err := r.step(search, followsLast); err != nil {
			return object.TreeEntry{}, err
		}
	}
	return search.trail[len(search.trail)-1], nil
}

// pathSearch is how far a path has been followed.
type pathSearch struct {
	// trail leads from the root to the present entry.
	trail     []object.TreeEntry
	remaining []string
	links     int
}

func (r *treeReader) step(search *pathSearch, followsLast bool) error {
	name := search.remaining[0]
	search.remaining = search.remaining[1:]
	last := len(search.trail) - 1
	switch {
	case name == "" || name == ".":
		return nil
	case name == ".." && last == 0:
		return errOutside
	case name == "..":
		search.trail = search.trail[:last]
		return nil
	}
	entry, err := r.child(search.trail[last], name)
	if err != nil {
		return err
	}
	isLast := len(search.remaining) == 0
	if entry.Mode != filemode.Symlink || isLast && !followsLast {
		search.trail = append(search.trail, entry)
		return nil
	}
	search.links++
	target, err := r.linkTarget(entry)
	switch {
	case err != nil:
		return err
	case search.links > maxLinks:
		return errLinkLoop
	case strings.HasPrefix(target, "/"):
		return errOutside
	}
	search.remaining = append(strings.Split(target, "/"), search.remaining...)
	return nil
}

func (r *treeReader) linkTarget(link object.TreeEntry) (string, error) {
	stored, err := r.objects.find(link.Hash, plumbing.BlobObject)
	if err != nil {
		return "", err
	}
	if stored.size > maxPathBytes {
		return "", errLongPath
	}
	target, err := r.objects.read(stored)
	return string(target), err
}

func (r *treeReader) child(folder object.TreeEntry, name string) (object.TreeEntry, error) {
	entries, err := r.entries(folder, false)
	if err != nil {
		return object.TreeEntry{}, err
	}
	at, found := slices.BinarySearchFunc(entries, object.TreeEntry{Name: name}, compareNames)
	if !found {
		return object.TreeEntry{}, fs.ErrNotExist
	}
	return entries[at], nil
}

func compareNames(a, b object.TreeEntry) int { return strings.Compare(a.Name, b.Name) }

// entries counts a folder against the limit when it is first read, and each time that it is listed.
func (r *treeReader) entries(folder object.TreeEntry, isListing bool) ([]object.TreeEntry, error) {
	switch {
	case r.ctx.Err() != nil:
		return nil, context.Cause(r.ctx)
	case folder.Mode == filemode.Submodule:
		return nil, fmt.Errorf("%q is a Git submodule, which is not fetched: ship it from its own repository, or choose a path without it",
			folder.Name)
	case folder.Mode != filemode.Dir:
		return nil, fs.ErrNotExist
	}
	r.mutex.Lock()
	defer r.mutex.Unlock()
	entries, isRead := r.folders[folder.Hash]
	if isListing || !isRead {
		r.listedBytes += r.objects.objects[folder.Hash].size
	}
	if r.listedBytes > maxListedBytes {
		return nil, errManyFolders
	}
	if isRead {
		return entries, nil
	}
	entries, err := r.decodeFolder(folder.Hash)
	if err != nil {
		return nil, err
	}
	r.folders[folder.Hash] = entries
	return entries, nil
}

func (r *treeReader) decodeFolder(hash plumbing.Hash) ([]object.TreeEntry, error) {
	encoded, err := r.objects.load(hash, plumbing.TreeObject)
	if err != nil {
		return nil, err
	}
	var tree object.Tree
	if err := tree.Decode(encoded); err != nil {
		return nil, err
	}
	slices.SortFunc(tree.Entries, compareNames)
	for at, entry := range tree.Entries {
		isRepeated := at > 0 && tree.Entries[at-1].Name == entry.Name
		if isRepeated || entry.Name == "." || entry.Name == ".." || strings.Contains(entry.Name, "/") {
			return nil, fmt.Errorf("a folder has the entry %.100q, which Git does not allow: check the repository with `git fsck`", entry.Name)
		}
	}
	return tree.Entries, nil
}
