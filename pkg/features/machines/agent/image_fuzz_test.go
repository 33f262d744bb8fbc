package agent

import (
	"archive/tar"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
)

func FuzzImageStaysInItsFolder(f *testing.F) {
	f.Add("link", byte(tar.TypeSymlink), "..", "link/file", byte(tar.TypeReg), "")
	f.Add("a/link", byte(tar.TypeSymlink), "../../neighbour", "a/link", byte(tar.TypeReg), "")
	f.Add("../folder", byte(tar.TypeDir), "", "hard", byte(tar.TypeLink), "../neighbour")
	f.Fuzz(func(t *testing.T, first string, firstKind byte, firstTarget, second string, secondKind byte, secondTarget string) {
		around := t.TempDir()
		folder, neighbour := filepath.Join(around, "folder"), filepath.Join(around, "neighbour")
		if os.Mkdir(folder, 0o700) != nil || os.WriteFile(neighbour, nil, 0o600) != nil {
			t.Fatal("cannot prepare", around)
		}
		root, err := os.OpenRoot(folder)
		if err != nil {
			t.Fatal(err)
		}
		defer root.Close()
		u := &unpacker{root: root, hardLinks: map[string]string{}}
		for _, header := range []tar.Header{{Name: first, Typeflag: firstKind, Linkname: firstTarget}, {Name: second, Typeflag: secondKind, Linkname: secondTarget}} {
			// Links lead at most one folder up, which is the test's own and is watched.
			if path.IsAbs(header.Linkname) || strings.Count(header.Linkname, "..") > strings.Count(path.Clean("/"+header.Name), "/") {
				return
			}
			// A refusal is as good as a write inside.
			_ = u.write(path.Clean("/"+header.Name), &header, strings.NewReader("content"))
		}
		for name, target := range u.hardLinks {
			if !filepath.IsLocal(name) || !filepath.IsLocal(target) {
				t.Errorf("%s is to be a link to %s", name, target)
			}
		}
		found, _ := os.ReadDir(around)
		if content, err := os.ReadFile(neighbour); len(found) != 2 || len(content) > 0 || err != nil {
			t.Errorf("beside the folder are %v, and its neighbour has %q, %v", found, content, err)
		}
	})
}
