package archive

import (
	"bytes"
	"compress/gzip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

func lower[T any](t *testing.T, limit *T, to T) {
	old := *limit
	*limit = to
	t.Cleanup(func() { *limit = old })
}

func gzipped(t testing.TB, content []byte) []byte {
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	_, err := zipper.Write(content)
	check(t, errors.Join(err, zipper.Close()))
	return packed.Bytes()
}

func TestLimits(t *testing.T) {
	lower(t, &maxEntries, 3)
	lower(t, &maxNamesSize, 1000)
	lower(t, &freeSize, 1<<20)
	open := func(content []byte) error {
		path := filepath.Join(t.TempDir(), "a.tar")
		check(t, os.WriteFile(path, content, 0o600))
		a, err := Open(t.Context(), path)
		if err == nil {
			a.Close()
		}
		return err
	}
	check(t, open(gzipped(t, tarOf(t, indexName, "a", "b"))))

	folder := t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, indexName), nil, 0o600))
	check(t, os.Truncate(filepath.Join(folder, indexName), maxIndexSize+1))
	_, largeIndex := Open(t.Context(), folder)

	a, manifest := tagged(t, t.TempDir(), "tag"), oci.NewManifest("", make([]byte, oci.MaxManifestSize+1))
	defer a.Close()
	check(t, a.Repository("r").PutManifest(t.Context(), manifest, "large"))
	_, largeManifest := a.Repository("r").Manifest(t.Context(), "large")

	for part, err := range map[string]error{
		"more than 3 files":          open(tarOf(t, indexName, "a", "b", "c")),
		"names have more than":       open(tarOf(t, indexName, strings.Repeat("a", 1000))),
		"grows to more than 1048576": open(gzipped(t, make([]byte, 2<<20))),
		"more than 64 MiB":           largeIndex,
		"more than 4 MiB":            largeManifest,
	} {
		if err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("got %v, want %q", err, part)
		}
	}
}
