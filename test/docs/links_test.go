// Package docs checks the README and the manual.
package docs

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	fencedCode  = regexp.MustCompile("(?ms)^ *```.*?^ *```")
	inlineCode  = regexp.MustCompile("`[^`\n]*`")
	heading     = regexp.MustCompile(`(?m)^#+ +(.*?)\s*$`)
	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)[^)]*\)`)
	punctuation = regexp.MustCompile(`[^\p{L}\p{N}_ -]`)
)

func prose(tree fs.FS, page string) (string, error) {
	text, err := fs.ReadFile(tree, page)
	return fencedCode.ReplaceAllString(string(text), ""), err
}

// anchors names a page's headings as GitHub does.
func anchors(text string) (names []string) {
	seen := map[string]int{}
	for _, match := range heading.FindAllStringSubmatch(text, -1) {
		name := strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(linkTarget.ReplaceAllString(match[1], "")), ""), " ", "-")
		seen[name]++
		if seen[name] > 1 {
			name = fmt.Sprint(name, "-", seen[name]-1)
		}
		names = append(names, name)
	}
	return names
}

// manualPages lists the pages in docs/ and in all of its subfolders.
func manualPages(t *testing.T, tree fs.FS) (pages []string) {
	err := fs.WalkDir(tree, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			pages = append(pages, name)
		}
		return err
	})
	if err != nil || len(pages) == 0 {
		t.Fatal("docs/ has no pages", err)
	}
	return pages
}

// link is a relative link as it is written, with the file and the heading that it leads to.
type link struct {
	written, file, anchor string
}

func relativeLinks(t *testing.T, tree fs.FS, page string) (links []link) {
	text, err := prose(tree, page)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range linkTarget.FindAllStringSubmatch(inlineCode.ReplaceAllString(text, ""), -1) {
		if strings.Contains(match[1], ":") {
			continue
		}
		file, anchor, _ := strings.Cut(match[1], "#")
		links = append(links, link{written: match[1], file: path.Join(path.Dir(page), cmp.Or(file, path.Base(page))), anchor: anchor})
	}
	return links
}

func brokenLinks(t *testing.T, tree fs.FS, page string) (broken []string) {
	for _, link := range relativeLinks(t, tree, page) {
		_, err := fs.Stat(tree, link.file)
		// A link to a folder has no text, and so no headings.
		target, _ := prose(tree, link.file)
		lacksAnchor := link.anchor != "" && !slices.Contains(anchors(target), link.anchor)
		if err != nil || lacksAnchor {
			broken = append(broken, link.written)
		}
	}
	return broken
}

func TestEveryRelativeLinkResolves(t *testing.T) {
	tree := os.DirFS("../..")
	for _, page := range append(manualPages(t, tree), "README.md", "CHANGELOG.md", "CONTRIBUTING.md") {
		if broken := brokenLinks(t, tree, page); len(broken) > 0 {
			t.Errorf("%s links to %q, which do not exist", page, broken)
		}
	}
}

func TestBrokenLinksAreFound(t *testing.T) {
	tree := fstest.MapFS{
		"d/a.md": {Data: []byte("# A\n[1](#a) [2](../b.md#its-b-1) [3](../d) [4](https://example.org) `[5](code)`\n[6](b.md) [7](../b.md#comment) [8](#b)")},
		"b.md":   {Data: []byte("# It's `b`\n```sh\n# comment\n```\n## It's b\n")},
	}
	if got, want := brokenLinks(t, tree, "d/a.md"), []string{"b.md", "../b.md#comment", "#b"}; !slices.Equal(got, want) {
		t.Errorf("found %q, want %q", got, want)
	}
}
