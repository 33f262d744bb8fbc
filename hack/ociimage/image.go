// Package ociimage builds container images from files on this machine, with no engine and no base image.
package ociimage

import (
	"archive/tar"
	"bytes"
	"context"
	"debug/elf"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"

	ociv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	ocitypes "github.com/google/go-containerregistry/pkg/v1/types"
)

// user is the ID that distroless images use for "nonroot". It is a number, so that a kubelet can check runAsNonRoot.
const user = "65532:65532"

// file is one entry of an image. With a link it is a symbolic link, and with neither that nor content a folder.
type file struct {
	name    string
	mode    int64
	content []byte
	link    string
}

// Operator returns the equivalent of the Dockerfile's image. kmod, its libraries and the CA roots come from root,
// which is / or an unpacked Debian system of the binary's architecture.
func Operator(binary, root, release string) (ociv1.Image, error) {
	program, machine, err := readProgram(binary, "usr/local/bin/operator")
	if err != nil {
		return nil, err
	}
	system, err := systemFiles(root, machine)
	if err != nil {
		return nil, fmt.Errorf("%w; install Debian's kmod and ca-certificates for %s, or name a folder that has them with -root",
			err, architectures[machine].name)
	}
	config := ociv1.Config{
		Entrypoint: []string{"/" + program.name},
		Labels: map[string]string{
			"org.opencontainers.image.title":    "Wheelwright",
			"org.opencontainers.image.version":  release,
			"org.opencontainers.image.licenses": "Apache-2.0",
		},
	}
	return assemble(machine, config, system, []file{program})
}

const idleProgram = `package main

import ("os"; "os/signal"; "syscall")

func main() {
	stop := make(chan os.Signal, 1)
	signal.Notify(stop, syscall.SIGTERM, syscall.SIGINT)
	<-stop
}
`

// Idle returns an image that only waits to be stopped: a pod's sandbox, or a test's workload. It needs Go.
func Idle(ctx context.Context, architecture string) (ociv1.Image, error) {
	folder, err := os.MkdirTemp("", "wheelwright-idle-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	if err := os.WriteFile(filepath.Join(folder, "idle.go"), []byte(idleProgram), 0o600); err != nil {
		return nil, err
	}
	build := exec.CommandContext(ctx, "go", "build", "-C", folder, "-o", "idle", "idle.go")
	build.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS=linux", "GOARCH="+architecture)
	if output, err := build.CombinedOutput(); err != nil {
		return nil, fmt.Errorf("build idle: %w\n%s", err, output)
	}
	program, machine, err := readProgram(filepath.Join(folder, "idle"), "idle")
	if err != nil {
		return nil, err
	}
	return assemble(machine, ociv1.Config{Entrypoint: []string{"/idle"}}, []file{program})
}

// assemble returns an image with one layer for each list of files.
func assemble(machine elf.Machine, config ociv1.Config, layers ...[]file) (ociv1.Image, error) {
	config.User = user
	config.Env = []string{"PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"}
	base := mutate.ConfigMediaType(mutate.MediaType(empty.Image, ocitypes.OCIManifestSchema1), ocitypes.OCIConfigJSON)
	image, err := mutate.ConfigFile(base, &ociv1.ConfigFile{
		OS:           "linux",
		Architecture: architectures[machine].name,
		Config:       config,
		RootFS:       ociv1.RootFS{Type: "layers"},
	})
	if err != nil {
		return nil, err
	}
	for _, files := range layers {
		layer, err := layerOf(files)
		if err != nil {
			return nil, err
		}
		image, err = mutate.AppendLayers(image, layer)
		if err != nil {
			return nil, err
		}
	}
	return image, nil
}

func layerOf(files []file) (ociv1.Layer, error) {
	var archive bytes.Buffer
	if err := writeTar(&archive, files); err != nil {
		return nil, err
	}
	open := func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }
	return tarball.LayerFromOpener(open, tarball.WithMediaType(ocitypes.OCILayer), tarball.WithCompressedCaching)
}

// writeTar leaves out dates and owners, so that the same files give the same digest.
func writeTar(out io.Writer, files []file) error {
	all := map[string]file{}
	for _, entry := range files {
		all[entry.name] = entry
		for folder := path.Dir(entry.name); folder != "."; folder = path.Dir(folder) {
			all[folder] = file{name: folder, mode: 0o755}
		}
	}
	archive := tar.NewWriter(out)
	for _, name := range slices.Sorted(maps.Keys(all)) {
		entry := all[name]
		header := &tar.Header{Typeflag: tar.TypeReg, Name: name, Mode: entry.mode, Size: int64(len(entry.content)), Linkname: entry.link}
		if entry.link != "" {
			header.Typeflag = tar.TypeSymlink
		} else if entry.content == nil {
			header.Typeflag = tar.TypeDir
		}
		if err := archive.WriteHeader(header); err != nil {
			return err
		}
		if _, err := archive.Write(entry.content); err != nil {
			return err
		}
	}
	return archive.Close()
}
