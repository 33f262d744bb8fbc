// Package filetree holds a folder's files in memory, and packs and unpacks them within limits. It does not know what the
// files mean, or where they come from.
package filetree

import (
	"fmt"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"
)

// The limits of a Tree.
const (
	MaxBytes = 100 << 20
	MaxFiles = 20000
)

// Tree maps paths, which are valid for package fs, to the content of regular files. The content is never modified.
type Tree map[string][]byte

// Paths returns the paths in order.
func (t Tree) Paths() []string { return slices.Sorted(maps.Keys(t)) }

// Sub returns the files below a folder, with paths relative to it. The folder is "." or empty for the root.
func (t Tree) Sub(folder string) Tree {
	if path.Clean(folder) == "." {
		return maps.Clone(t)
	}
	prefix := path.Clean(folder) + "/"
	sub := Tree{}
	for name, content := range t {
		if relative, isBelow := strings.CutPrefix(name, prefix); isBelow {
			sub[relative] = content
		}
	}
	return sub
}

// Budget counts files against the limits of one Tree, before they are read.
type Budget struct {
	files int
	bytes int64
}

// Take counts one file, and fails if that passes a limit.
func (b *Budget) Take(name string, size int64) error {
	b.files++
	b.bytes += min(size, MaxBytes+1)
	switch {
	case b.files > MaxFiles:
		return fmt.Errorf("there are more than %d files, which is the limit: choose a narrower path", MaxFiles)
	case b.bytes > MaxBytes:
		return fmt.Errorf("with %q the files pass %d MiB, which is the limit: leave out what is not to be rendered", name, MaxBytes>>20)
	}
	return nil
}

// Resolve joins a folder and a path that a user has written, and refuses a result outside the root.
func Resolve(folder, relative string) (string, error) {
	joined := path.Join(".", folder, relative)
	if !fs.ValidPath(joined) {
		return "", fmt.Errorf("the path %q leads out of the source: keep it inside", relative)
	}
	return joined, nil
}

// CheckLimits is for a Tree that has been put together from several.
func (t Tree) CheckLimits() error {
	var budget Budget
	for _, name := range t.Paths() {
		if err := budget.Take(name, int64(len(t[name]))); err != nil {
			return err
		}
	}
	return nil
}
