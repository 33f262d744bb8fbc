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
	manifest, err := image.RawManifest()
	if err != nil {
		return err
	}
	config, err := image.RawConfigFile()
	if err != nil {
		return err
	}
	layers, err := layerFiles(image)
	if err != nil {
		return err
	}
	index, err := layoutIndex(image, reference)
	if err != nil {
		return err
	}
	dockerManifest, err := dockerManifestOf(blobFile(config), layers, reference)
	if err != nil {
		return err
	}
	return writeTar(out, append(layers,
		blobFile(manifest),
		blobFile(config),
		file{name: "index.json", mode: 0o644, content: index},
		file{name: "manifest.json", mode: 0o644, content: dockerManifest},
		file{name: "oci-layout", mode: 0o644, content: []byte(`{"imageLayoutVersion":"1.0.0"}`)}))
}

func blobFile(content []byte) file {
	return file{name: fmt.Sprintf("blobs/sha256/%x", sha256.Sum256(content)), mode: 0o644, content: content}
}

func layerFiles(image ociv1.Image) ([]file, error) {
	layers, err := image.Layers()
	if err != nil {
		return nil, err
	}
	var files []file
	for _, layer := range layers {
		compressed, err := layer.Compressed()
		if err != nil {
			return nil, err
		}
		content, err := io.ReadAll(compressed)
		if err := errors.Join(err, compressed.Close()); err != nil {
			return nil, err
		}
		files = append(files, blobFile(content))
	}
	return files, nil
}

// layoutIndex names the image in the annotation of the OCI specification, and in containerd's own.
func layoutIndex(image ociv1.Image, reference string) ([]byte, error) {
	names := map[string]string{"org.opencontainers.image.ref.name": reference, "io.containerd.image.name": reference}
	entry := mutate.IndexAddendum{Add: image, Descriptor: ociv1.Descriptor{Annotations: names}}
	return mutate.AppendManifests(empty.Index, entry).RawManifest()
}

func dockerManifestOf(config file, layers []file, reference string) ([]byte, error) {
	entry := tarball.Descriptor{Config: config.name, RepoTags: []string{reference}}
	for _, layer := range layers {
		entry.Layers = append(entry.Layers, layer.name)
	}
	return json.Marshal(tarball.Manifest{entry})
}
