package archive

import (
	"archive/tar"
	"bytes"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func tagged(t *testing.T, path, tag string) *Archive {
	t.Helper()
	a, err := OpenToWrite(t.Context(), path)
	check(t, err)
	check(t, a.Repository("r").PutManifest(t.Context(), oci.NewManifest("", []byte(tag)), tag))
	return a
}

func TestOnlyCommittedWritesShow(t *testing.T) {
	for _, name := range []string{"folder", "a.tar", "a.tgz"} {
		path := filepath.Join(t.TempDir(), name)
		for _, tag := range []string{"first", "dropped", "second"} {
			a := tagged(t, path, tag)
			if _, err := OpenToWrite(t.Context(), path); err == nil || !strings.Contains(err.Error(), "another command") {
				t.Errorf("%s: a second writer gets %v", name, err)
			}
			if tag != "dropped" {
				check(t, a.Commit(t.Context()))
			}
			a.Close()
		}
		a, err := Open(t.Context(), path)
		check(t, err)
		tags, _ := a.Repository("r").Tags(t.Context())
		first, err := a.Repository("r").Manifest(t.Context(), "first")
		a.Close()
		beside, _ := os.ReadDir(filepath.Dir(path))
		if err != nil || string(first.Raw) != "first" || !slices.Equal(tags, []string{"first", "second"}) || len(beside) != 1 {
			t.Errorf("%s has the tags %v and the manifest %q (%v), and its folder has %v", name, tags, first.Raw, err, beside)
		}
	}
}

func tarOf(t testing.TB, names ...string) []byte {
	var content bytes.Buffer
	out := tar.NewWriter(&content)
	for _, name := range names {
		check(t, writeBytes(out, name, []byte(`{"schemaVersion": 1}`+strings.Repeat(" ", 2000))))
	}
	check(t, out.Close())
	return content.Bytes()
}

func TestWhatIsNoArchiveIsRefusedAndLeftAlone(t *testing.T) {
	whole := filepath.Join(t.TempDir(), "whole.tgz")
	a := tagged(t, whole, "tag")
	check(t, a.Commit(t.Context()))
	a.Close()
	compressed, err := os.ReadFile(whole)
	check(t, err)

	for part, content := range map[string][]byte{
		"empty":               nil,
		"not a tar":           []byte(strings.Repeat("my notes\n", 100)),
		"cut short":           tarOf(t, indexName, "blobs/a")[:4000],
		"cannot decompress":   compressed[:len(compressed)-20],
		"two files":           tarOf(t, indexName, "./"+indexName),
		"has no " + indexName: tarOf(t, "../"+indexName, "/"+indexName, "inner/"+indexName),
	} {
		path := filepath.Join(t.TempDir(), "a.tar")
		check(t, os.WriteFile(path, content, 0o600))
		_, readErr := Open(t.Context(), path)
		_, writeErr := OpenToWrite(t.Context(), path)
		after, _ := os.ReadFile(path)
		if both := errors.Join(readErr, writeErr); both == nil || strings.Count(both.Error(), part) < 2 || !bytes.Equal(after, content) {
			t.Errorf("want %q twice and an unchanged file, got %v", part, both)
		}
	}
	if _, err := OpenToWrite(t.Context(), filepath.Dir(whole)); err == nil {
		t.Error("a folder with other files was taken for an archive")
	}
}
