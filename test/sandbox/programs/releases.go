package programs

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"net/http"
	"os"
	"path"
	"path/filepath"
	"strings"
)

// releases downloads from the projects' own release sites, and checks each file against its published SHA-256.
type releases struct {
	kubernetesURL, etcdURL string
	os, arch               string
}

func officialReleases(goos, goarch string) releases {
	return releases{
		kubernetesURL: "https://dl.k8s.io/release",
		etcdURL:       "https://github.com/etcd-io/etcd/releases/download",
		os:            goos,
		arch:          goarch,
	}
}

func (releases) name() string { return "official-releases" }

func (releases) has(folder, program string) bool {
	return exists(filepath.Join(folder, "bin", program))
}

func (r releases) fetch(ctx context.Context, folder, program string) error {
	if r.os != "linux" {
		return fmt.Errorf("the Kubernetes project releases its servers for Linux only, not %s: install micromamba", r.os)
	}
	download := r.kubernetes
	if program == Etcd || program == Etcdctl {
		download = r.etcd
	}
	content, err := download(ctx, program)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Join(folder, "bin"), 0o750); err != nil {
		return err
	}
	partial := filepath.Join(folder, program+".partial")
	if err := os.WriteFile(partial, content, 0o700); err != nil {
		return err
	}
	return os.Rename(partial, filepath.Join(folder, "bin", program))
}

func (r releases) kubernetes(ctx context.Context, program string) ([]byte, error) {
	url := fmt.Sprintf("%s/v%s/bin/%s/%s/%s", r.kubernetesURL, KubernetesVersion, r.os, r.arch, program)
	return getVerified(ctx, url, url+".sha256")
}

func (r releases) etcd(ctx context.Context, program string) ([]byte, error) {
	release := fmt.Sprintf("%s/v%s/", r.etcdURL, EtcdVersion)
	name := fmt.Sprintf("etcd-v%s-%s-%s", EtcdVersion, r.os, r.arch)
	archive, err := getVerified(ctx, release+name+".tar.gz", release+"SHA256SUMS")
	if err != nil {
		return nil, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(archive))
	if err != nil {
		return nil, err
	}
	files := tar.NewReader(unzipped)
	for {
		header, err := files.Next()
		if err != nil {
			return nil, fmt.Errorf("look for %s in %s.tar.gz: %w", program, name, err)
		}
		if header.Name == name+"/"+program {
			return io.ReadAll(files)
		}
	}
}

func getVerified(ctx context.Context, url, checksumURL string) ([]byte, error) {
	checksums, err := get(ctx, checksumURL)
	if err != nil {
		return nil, err
	}
	want := checksumOf(path.Base(url), string(checksums))
	if want == "" {
		return nil, fmt.Errorf("%s has no checksum for %s", checksumURL, path.Base(url))
	}
	content, err := get(ctx, url)
	if err != nil {
		return nil, err
	}
	if got := fmt.Sprintf("%x", sha256.Sum256(content)); got != want {
		return nil, fmt.Errorf("%s has SHA-256 %s, but %s says %s", url, got, checksumURL, want)
	}
	return content, nil
}

// checksumOf reads a lone digest (Kubernetes) or sha256sum's output (etcd).
func checksumOf(file, checksums string) string {
	for line := range strings.Lines(checksums) {
		if fields := strings.Fields(line); len(fields) == 1 || len(fields) == 2 && fields[1] == file {
			return fields[0]
		}
	}
	return ""
}

func get(ctx context.Context, url string) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, url, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("GET %s: %s", url, response.Status)
	}
	return io.ReadAll(response.Body)
}
