package programs

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

func TestOfficialReleasesAreCheckedAgainstTheirChecksums(t *testing.T) {
	var archive bytes.Buffer
	zipped := gzip.NewWriter(&archive)
	files := tar.NewWriter(zipped)
	const name = "etcd-v" + EtcdVersion + "-linux-arm64"
	err := files.AddFS(fstest.MapFS{name + "/etcd": {Data: []byte("etcd")}, name + "/README.md": {}})
	if err = errors.Join(err, files.Close(), zipped.Close()); err != nil {
		t.Fatal(err)
	}
	sum := func(content []byte) []byte { return fmt.Appendf(nil, "%x", sha256.Sum256(content)) }
	const kubernetes, etcd = "v" + KubernetesVersion + "/bin/linux/arm64/", "v" + EtcdVersion + "/"
	server := httptest.NewServer(http.FileServerFS(fstest.MapFS{
		kubernetes + "kubectl": {Data: []byte("kubectl")}, kubernetes + "kubectl.sha256": {Data: sum([]byte("kubectl"))},
		kubernetes + "kubelet": {Data: []byte("cut short")}, kubernetes + "kubelet.sha256": {Data: sum([]byte("kubelet"))},
		etcd + name + ".tar.gz": {Data: archive.Bytes()},
		etcd + "SHA256SUMS":     {Data: fmt.Appendf(nil, "0000  other.zip\n%s  %s.tar.gz\n", sum(archive.Bytes()), name)},
	}))
	defer server.Close()
	from, cache := releases{kubernetesURL: server.URL, etcdURL: server.URL, os: "linux", arch: "arm64"}, t.TempDir()

	folder, err := cached(t.Context(), cache, from, io.Discard, []string{Etcd, Kubectl})
	for _, program := range []string{Etcd, Kubectl} {
		if content, _ := os.ReadFile(filepath.Join(folder, program)); string(content) != program {
			t.Errorf("%s holds %q (%v)", program, content, err)
		}
	}
	_, err = cached(t.Context(), cache, from, io.Discard, []string{Kubelet})
	if !strings.Contains(fmt.Sprint(err), "has SHA-256") || exists(filepath.Join(folder, Kubelet)) {
		t.Errorf("a damaged download gives %v", err)
	}
}
