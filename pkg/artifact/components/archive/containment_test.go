package archive

import (
	"archive/tar"
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

func TestFolderWithALinkIsNotWrittenThrough(t *testing.T) {
	folder, outside := t.TempDir(), t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, indexName), []byte(`{"schemaVersion": 1}`), 0o600))
	check(t, os.Symlink(outside, filepath.Join(folder, blobsFolder)))
	if _, err := OpenToWrite(t.Context(), folder); err == nil || !strings.Contains(err.Error(), "is a link") {
		t.Errorf("got %v", err)
	}
}

// staysInItsFile reads an archive and adds to it. Three folders lie around it, and none may get a file.
func staysInItsFile(t *testing.T, content []byte) {
	top := t.TempDir()
	path := filepath.Join(top, "a/b/archive")
	check(t, os.MkdirAll(filepath.Dir(path), 0o700))
	check(t, os.WriteFile(path, content, 0o600))
	defer func() {
		check(t, filepath.WalkDir(top, func(name string, _ os.DirEntry, err error) error {
			if name != path && !strings.HasPrefix(path, name+"/") {
				t.Errorf("%s was written", name)
			}
			return err
		}))
	}()
	a, err := OpenToWrite(t.Context(), path)
	if err != nil {
		return
	}
	defer a.Close()
	for _, entry := range a.artifacts() {
		if manifest, err := a.Repository(entry.Repository).Manifest(t.Context(), entry.Digest.String()); err == nil && oci.NewManifest("", manifest.Raw).Digest != entry.Digest {
			t.Errorf("%s is served with other content", entry.Digest)
		}
	}
	check(t, a.Repository("r").PutManifest(t.Context(), oci.NewManifest("", []byte("new")), "new"))
	if a.Commit(t.Context()) != nil {
		if after, _ := os.ReadFile(path); !bytes.Equal(after, content) {
			t.Error("a failed write has changed the archive")
		}
		return
	}
	again, err := Open(t.Context(), path)
	check(t, err)
	defer again.Close()
	if manifest, err := again.Repository("r").Manifest(t.Context(), "new"); string(manifest.Raw) != "new" {
		t.Errorf("what was added is read as %q, %v", manifest.Raw, err)
	}
}

func FuzzBytesStayInTheirFile(f *testing.F) {
	whole := tarOf(f, indexName, "../../x", "blobs/a")
	f.Add(whole)
	f.Add(gzipped(f, whole))
	f.Fuzz(staysInItsFile)
}

// A tar's checksums keep random changes from its names, so this target writes the headers.
func FuzzEntriesStayInTheirFile(f *testing.F) {
	stored := oci.BlobOf("", []byte("x")).Digest
	listing := `{"schemaVersion": 1, "artifacts": [{"repository": "../r", "tag": "t", "digest": "` + stored.String() + `"}]}`
	f.Add(listing, blobName(stored), byte(tar.TypeReg), "", "../../y")
	f.Add(`{"schemaVersion": 1, "artifacts": [{"repository": "no-digest"}]}`, "a", byte(tar.TypeReg), "", "b")
	f.Add(listing, "blobs", byte(tar.TypeSymlink), "../..", "blobs/y")
	f.Add(listing, "a/../../x", byte(tar.TypeLink), "../archive", "./")
	f.Fuzz(func(t *testing.T, listing, name string, kind byte, target, second string) {
		var content bytes.Buffer
		out := tar.NewWriter(&content)
		if writeBytes(out, indexName, []byte(listing)) != nil || out.WriteHeader(&tar.Header{Name: name, Typeflag: kind, Linkname: target}) != nil ||
			writeBytes(out, second, []byte("x")) != nil || out.Close() != nil {
			return
		}
		staysInItsFile(t, content.Bytes())
	})
}

func FuzzPackedImageIsTheOneItNames(f *testing.F) {
	const image = `{"schemaVersion": 2, "config": {"size": 1, "digest": "sha256:2d711642b726b04401627ca9fbac32f5c8530fb1903cc4db02258717921a4881"}}`
	f.Add(`{"manifests": [{"digest": "DIGEST"}]}`, image)
	f.Add(`{"annotations": {"software.ocm/main": "v1"}, "manifests": [{"digest": "DIGEST", "annotations": {"software.ocm/tags": "v0,v1"}}]}`, `{"schemaVersion": 2, "manifests": [{"size": -1}]}`)
	f.Fuzz(func(t *testing.T, layout, manifest string) {
		digest := oci.BlobOf("", []byte(manifest)).Digest
		write := func(to io.Writer) error {
			out := tar.NewWriter(to)
			check(t, writeBytes(out, layoutIndexName, []byte(strings.ReplaceAll(layout, "DIGEST", digest.String()))))
			check(t, writeBytes(out, blobName(digest), []byte(manifest)))
			check(t, writeBytes(out, blobName(oci.BlobOf("", []byte("x")).Digest), []byte("x")))
			return out.Close()
		}
		// Most inputs are refused.
		_ = Unpack(t.Context(), write, func(unpacked *oci.Image) error {
			if root := unpacked.Root(); root.Digest != digest || string(root.Raw) != manifest {
				t.Errorf("got the image %s", root.Digest)
			}
			for _, blob := range unpacked.Blobs {
				if content, err := blob.Bytes(t.Context()); err == nil && (oci.BlobOf("", content).Digest != blob.Digest || int64(len(content)) != blob.Size) {
					t.Errorf("the blob %s of %d bytes is served as %q", blob.Digest, blob.Size, content)
				}
			}
			return nil
		})
	})
}
