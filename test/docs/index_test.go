package docs

import (
	"io/fs"
	"os"
	"slices"
	"testing"
	"testing/fstest"
)

// unlistedPages returns the pages of the manual that none of the indexes links to.
func unlistedPages(t *testing.T, tree fs.FS, indexes ...string) []string {
	listed := map[string]bool{indexes[0]: true}
	for _, index := range indexes {
		for _, link := range relativeLinks(t, tree, index) {
			listed[link.file] = true
		}
	}
	return slices.DeleteFunc(manualPages(t, tree), func(page string) bool { return listed[page] })
}

func TestTheIndexListsEveryPage(t *testing.T) {
	for _, page := range unlistedPages(t, os.DirFS("../.."), "docs/README.md", "docs/reference/fields/README.md") {
		t.Errorf("docs/README.md does not link to %s", page)
	}
}

func TestUnlistedPagesAreFoundInSubfolders(t *testing.T) {
	tree := fstest.MapFS{
		"docs/README.md":     {Data: []byte("[Listed](a/listed.md)")},
		"docs/a/listed.md":   {},
		"docs/a/b/hidden.md": {},
	}
	if got, want := unlistedPages(t, tree, "docs/README.md"), []string{"docs/a/b/hidden.md"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
