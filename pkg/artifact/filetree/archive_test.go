package filetree

import (
	"archive/tar"
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestATreeSurvivesPacking(t *testing.T) {
	tree := Tree{"Chart.yaml": []byte("name: shop"), "templates/ü/" + strings.Repeat("long", 60): {}, "templates/a": {0, 1}}
	archive, err := tree.Pack()
	if err != nil {
		t.Fatal(err)
	}
	unpacked, err := Unpack(bytes.NewReader(archive))
	if diff := cmp.Diff(tree, unpacked); diff != "" || err != nil {
		t.Fatal(diff, err)
	}
	if got := tree.Sub("templates/").Paths(); len(got) != 2 || got[0] != "a" {
		t.Errorf("the subtree has %q", got)
	}
}

func TestBadArchivesAreRefusedByTheirHeaders(t *testing.T) {
	var many []tar.Header
	for index := range MaxFiles + 1 {
		many = append(many, tar.Header{Name: fmt.Sprint(index)})
	}
	for want, headers := range map[string][]tar.Header{
		`"a/../../b" leads out`: {{Name: "a/../../b"}},
		`"/etc/b" leads out`:    {{Name: "/etc/b"}},
		"is a link":             {{Name: "b", Typeflag: tar.TypeSymlink, Linkname: "../c"}},
		"100 MiB":               {{Name: "b", Size: 1 << 40}},
		"20000 files":           many,
		"unexpected EOF":        {{Name: "b", Size: 5000}},
	} {
		var archive bytes.Buffer
		writer := tar.NewWriter(&archive)
		for _, header := range headers {
			if err := writer.WriteHeader(&header); err != nil {
				t.Fatal(err)
			}
		}
		archive.WriteString("x")
		if _, err := Unpack(&archive); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("want an error with %q, got %v", want, err)
		}
	}
}
