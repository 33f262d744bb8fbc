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
		if seen[name]++; seen[name] > 1 {
			name = fmt.Sprint(name, "-", seen[name]-1)
		}
		names = append(names, name)
	}
	return names
}

func brokenLinks(t *testing.T, tree fs.FS, page string) (broken []string) {
	text, err := prose(tree, page)
	if err != nil {
		t.Fatal(err)
	}
	for _, match := range linkTarget.FindAllStringSubmatch(inlineCode.ReplaceAllString(text, ""), -1) {
		if strings.Contains(match[1], ":") {
			continue
		}
		file, anchor, _ := strings.Cut(match[1], "#")
		file = path.Join(path.Dir(page), cmp.Or(file, path.Base(page)))
		_, err := fs.Stat(tree, file)
		if target, _ := prose(tree, file); err != nil || anchor != "" && !slices.Contains(anchors(target), anchor) {
			broken = append(broken, match[1])
		}
	}
	return broken
}

func TestEveryRelativeLinkResolves(t *testing.T) {
	tree := os.DirFS("../..")
	pages, err := fs.Glob(tree, "docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("docs/ has no pages", err)
	}
	for _, page := range append(pages, "README.md", "CHANGELOG.md") {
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
