package ociimage

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/google/go-containerregistry/pkg/authn"
	ociname "github.com/google/go-containerregistry/pkg/name"
	ociv1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/empty"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
)

// Push sends an image to a registry, with the credentials of `docker login`.
func Push(ctx context.Context, image ociv1.Image, reference string) error {
	tag, err := ociname.NewTag(reference, ociname.StrictValidation)
	if err != nil {
		return fmt.Errorf("name the image in full, like registry.example.com/wheelwright/operator:v1.0.0: %w", err)
	}
	return remote.Write(tag, image, remote.WithContext(ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain))
}

// WriteArchive writes an OCI image layout as a tar file. Its manifest.json lets `docker load` read it too.
func WriteArchive(out io.Writer, image ociv1.Image, reference string) error {
	var files []file
	var failures error
	blob := func(content []byte, err error) string {
		failures = errors.Join(failures, err)
		name := fmt.Sprintf("blobs/sha256/%x", sha256.Sum256(content))
		files = append(files, file{name: name, mode: 0o644, content: content})
		return name
	}
	blob(image.RawManifest())
	docker := tarball.Descriptor{Config: blob(image.RawConfigFile()), RepoTags: []string{reference}}
	layers, err := image.Layers()
	if err != nil {
		return err
	}
	for _, layer := range layers {
		compressed, err := layer.Compressed()
		if err != nil {
			return err
		}
		docker.Layers = append(docker.Layers, blob(io.ReadAll(compressed)))
	}
	index, indexErr := mutate.AppendManifests(empty.Index, mutate.IndexAddendum{Add: image, Descriptor: ociv1.Descriptor{
		Annotations: map[string]string{"org.opencontainers.image.ref.name": reference, "io.containerd.image.name": reference},
	}}).RawManifest()
	manifest, manifestErr := json.Marshal(tarball.Manifest{docker})
	if err := errors.Join(failures, indexErr, manifestErr); err != nil {
		return err
	}
	return writeTar(out, append(files,
		file{name: "index.json", mode: 0o644, content: index},
		file{name: "manifest.json", mode: 0o644, content: manifest},
		file{name: "oci-layout", mode: 0o644, content: []byte(`{"imageLayoutVersion":"1.0.0"}`)}))
}
