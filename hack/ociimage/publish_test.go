package ociimage

import (
	"bytes"
	"debug/elf"
	"errors"
	"io"
	"os/exec"
	"testing"

	ociv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/layout"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

func TestArchiveIsReadBothWays(t *testing.T) {
	image, err := assemble(elf.EM_AARCH64, ociv1.Config{}, []file{{name: "usr/local/bin/operator", mode: 0o755, content: []byte("program")}})
	var archive bytes.Buffer
	if err = errors.Join(err, WriteArchive(&archive, image, "example.com/operator:v1")); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	unpack := exec.CommandContext(t.Context(), "tar", "-x", "-f", "-", "-C", folder)
	unpack.Stdin = bytes.NewReader(archive.Bytes())
	digest, err := image.Digest()
	if err = errors.Join(err, unpack.Run()); err != nil {
		t.Fatal(err)
	}

	asOCI, ociErr := layout.Path(folder).Image(digest)
	asDocker, dockerErr := tarball.Image(func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(archive.Bytes())), nil }, nil)
	if err := errors.Join(ociErr, dockerErr); err != nil {
		t.Fatal(err)
	}
	for _, read := range []ociv1.Image{asOCI, asDocker} {
		config, configErr := read.ConfigFile()
		content, contentErr := io.ReadAll(mutate.Extract(read))
		if err := errors.Join(configErr, contentErr); err != nil || config.Architecture != "arm64" || config.Config.User != user || !bytes.Contains(content, []byte("program")) {
			t.Errorf("the image reads as %+v, %v", config, err)
		}
	}
}
