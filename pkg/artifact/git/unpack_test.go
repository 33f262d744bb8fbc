package git

import (
	"bytes"
	"cmp"
	"compress/zlib"
	"crypto/sha1"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/go-git/go-git/v5/plumbing"
)

// packed is an object of a pack, as a server could send it.
type packed struct {
	kind plumbing.ObjectType
	// size is what the header claims. Zero means the truth.
	size    uint64
	base    plumbing.Hash
	content []byte
}

func packOf(objects ...packed) []byte {
	pack := bytes.NewBuffer(binary.BigEndian.AppendUint32([]byte("PACK\x00\x00\x00\x02"), uint32(len(objects))))
	for _, object := range objects {
		size := cmp.Or(object.size, uint64(len(object.content)))
		pack.Write(binary.AppendUvarint([]byte{0x80 | byte(object.kind)<<4 | byte(size&15)}, size>>4))
		if object.kind == plumbing.REFDeltaObject {
			pack.Write(object.base[:])
		}
		compressed := zlib.NewWriter(pack)
		_, _ = compressed.Write(object.content)
		_ = compressed.Close()
	}
	sum := sha1.Sum(pack.Bytes())
	return append(pack.Bytes(), sum[:]...)
}

func blobHash(content string) plumbing.Hash {
	return plumbing.ComputeHash(plumbing.BlobObject, []byte(content))
}

// appending is a delta that copies its base, and adds to that.
func appending(base, more string) packed {
	instructions := []byte{byte(len(base)), byte(len(base + more)), 0x90, byte(len(base)), byte(len(more))}
	return packed{kind: plumbing.REFDeltaObject, base: blobHash(base), content: append(instructions, more...)}
}

func TestDeltasComeInAnyOrder(t *testing.T) {
	objects := []packed{{kind: plumbing.BlobObject, content: []byte("a")}, appending("a", "b"), appending("ab", "c"), appending("ab", "d")}
	for seed := range uint64(20) {
		rand.New(rand.NewPCG(seed, 0)).Shuffle(len(objects), func(i, j int) { objects[i], objects[j] = objects[j], objects[i] })
		store, err := unpack(t.Context(), bytes.NewReader(packOf(objects...)))
		if err != nil {
			t.Fatal(err)
		}
		for _, want := range []string{"a", "ab", "abc", "abd"} {
			if got, err := store.read(store.objects[blobHash(want)]); string(got) != want {
				t.Errorf("seed %d gives %q for %q: %v", seed, got, want, err)
			}
		}
		store.file.Close()
	}
}

func TestPacksThatBlowUpAreRefused(t *testing.T) {
	deltaOf := func(baseSize, size uint64) packed {
		return packed{kind: plumbing.REFDeltaObject, base: blobHash("a"), content: binary.AppendUvarint(binary.AppendUvarint(nil, baseSize), size)}
	}
	whole := packOf(packed{kind: plumbing.BlobObject, content: []byte("content")})
	for name, c := range map[string]struct {
		pack []byte
		want string
	}{
		"many objects":       {[]byte("PACK\x00\x00\x00\x02\xff\xff\xff\xff"), "which are the limits"},
		"a large object":     {packOf(packed{kind: plumbing.BlobObject, size: 1 << 40}), "which are the limits"},
		"a large delta":      {packOf(deltaOf(1, 1<<63)), "which are the limits"},
		"many deltas":        {packOf(slices.Repeat([]packed{deltaOf(1, maxObjectBytes)}, 65)...), "which are the limits"},
		"many reads of one":  {packOf(slices.Repeat([]packed{deltaOf(maxObjectBytes, 1)}, 65)...), "which are the limits"},
		"more than it says":  {packOf(packed{kind: plumbing.BlobObject, size: 1, content: make([]byte, 1<<20)}), "declared size"},
		"an end that is cut": {whole[:len(whole)-25], "EOF"},
	} {
		if _, err := unpack(t.Context(), bytes.NewReader(c.pack)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gives %v", name, err)
		}
	}
}

func TestFoldersThatGitWouldNotMakeAreRefused(t *testing.T) {
	for _, names := range [][]string{{".."}, {"."}, {"a/b"}, {"a", "a"}} {
		var tree []byte
		for _, name := range names {
			tree = fmt.Appendf(tree, "100644 %s\x00%s", name, make([]byte, 20))
		}
		store, err := unpack(t.Context(), bytes.NewReader(packOf(packed{kind: plumbing.TreeObject, content: tree})))
		if err != nil {
			t.Fatal(err)
		}
		commit := &Commit{objects: store}
		commit.commit.TreeHash = plumbing.ComputeHash(plumbing.TreeObject, tree)
		if _, err := fs.ReadDir(commit.Files(t.Context()), "."); err == nil || !strings.Contains(err.Error(), "git fsck") {
			t.Errorf("%q gives %v", names, err)
		}
		commit.Close()
	}
}

func TestEndlessRefsAreRefused(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/x-git-upload-pack-advertisement")
		for line := "HEAD\x00"; ; line = strings.Repeat("x", 60000) {
			if _, err := fmt.Fprintf(w, "%04x%s %s", 45+len(line), blobHash(""), line); err != nil {
				return
			}
		}
	}))
	defer server.Close()
	address, err := ParseAddress(server.URL)
	if err == nil {
		_, err = Remote{Address: address}.ListRefs(t.Context())
	}
	if err == nil || !strings.Contains(err.Error(), "more than 32 MiB") {
		t.Errorf("the error is %v", err)
	}
}
