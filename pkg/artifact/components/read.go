package components

import (
	"archive/tar"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	descriptorFile       = "component-descriptor.yaml"
	descriptorAnnotation = "software.ocm.descriptor"
	// tarOverhead is room for the headers and padding around a descriptor.
	tarOverhead   = 16 << 10
	maxConfigSize = 64 << 10
)

// config is the blob through which a manifest points at its descriptor.
type config struct {
	Layer *v1.Descriptor `json:"componentDescriptorLayer"`
}

// Version is a component version as a repository holds it. All that it leads to is fetched by digest.
type Version struct {
	*descriptor.Descriptor
	// Digest is that of the manifest or index under the version's tag.
	Digest v1.Hash

	repository *Repository
	source     oci.Source
	// layers are the manifest's, but for the descriptor's own.
	layers      []v1.Descriptor
	annotations map[string]string
	// index is set if the tag names one, whose child at descriptorAt holds the descriptor.
	index        *v1.IndexManifest
	descriptorAt int
	// size is that of the descriptor and its manifests, which all stay in memory.
	size int64
}

// ID names the version as its descriptor does.
func (v *Version) ID() ID { return ID{Name: v.Name, Version: v.Version} }

// Source holds the version's blobs.
func (v *Version) Source() oci.Source { return v.source }

// Get reads one version's descriptor. It takes a version in its tag's spelling too.
func (r *Repository) Get(ctx context.Context, id ID) (*Version, error) {
	place, err := r.at(descriptorsPrefix + id.Name)
	if err != nil {
		return nil, err
	}
	if !oci.IsTag(id.tag()) {
		return nil, fmt.Errorf("%q is not a version: write one like 1.2.0", id.Version)
	}
	v := &Version{repository: r, source: place}
	if err := v.read(ctx, id.tag()); err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", id, err)
	}
	if v.Name != id.Name || v.ID().tag() != id.tag() {
		return nil, fmt.Errorf("%s has the descriptor of %q under the name %s: publish it again", r, v.ID(), id)
	}
	return v, nil
}

// read follows the tag to the manifest, that to the configuration, and that to the descriptor.
func (v *Version) read(ctx context.Context, tag string) error {
	manifest, err := v.readManifest(ctx, tag)
	if err != nil {
		return err
	}
	layer, err := v.findDescriptorLayer(ctx, manifest.Config)
	if err != nil {
		return err
	}
	v.Descriptor, err = v.readDescriptor(ctx, layer)
	if err != nil {
		return err
	}
	v.size += layer.Size
	v.annotations = manifest.Annotations
	v.layers = slices.DeleteFunc(manifest.Layers, func(other v1.Descriptor) bool { return other.Digest == layer.Digest })
	return nil
}

// readManifest returns the manifest that holds the descriptor. The tag names either that, or an index that lists it.
func (v *Version) readManifest(ctx context.Context, tag string) (*v1.Manifest, error) {
	tagged, err := v.source.Manifest(ctx, tag)
	if err != nil {
		return nil, err
	}
	v.Digest = tagged.Digest
	v.size = int64(len(tagged.Raw))
	index, err := v1.ParseIndexManifest(bytes.NewReader(tagged.Raw))
	if err != nil {
		return nil, fmt.Errorf("the manifest is malformed: %w", err)
	}
	if len(index.Manifests) == 0 {
		return v1.ParseManifest(bytes.NewReader(tagged.Raw))
	}

	// If no child is marked, the first holds the descriptor.
	isMarked := func(child v1.Descriptor) bool { return child.Annotations[descriptorAnnotation] == "true" }
	v.index = index
	v.descriptorAt = max(slices.IndexFunc(index.Manifests, isMarked), 0)
	if slices.ContainsFunc(index.Manifests[v.descriptorAt+1:], isMarked) {
		return nil, errors.New("the index marks several manifests as the descriptor")
	}
	child, err := v.source.Manifest(ctx, index.Manifests[v.descriptorAt].Digest.String())
	if err != nil {
		return nil, err
	}
	v.size += int64(len(child.Raw))
	return v1.ParseManifest(bytes.NewReader(child.Raw))
}

func (v *Version) findDescriptorLayer(ctx context.Context, configBlob v1.Descriptor) (v1.Descriptor, error) {
	if !strings.Contains(string(configBlob.MediaType), ".component") || configBlob.Size > maxConfigSize {
		return v1.Descriptor{}, fmt.Errorf("the artifact is not a component version, as its configuration has the type %q and %d bytes",
			configBlob.MediaType, configBlob.Size)
	}
	text, err := v.source.Blob(configBlob).Bytes(ctx)
	if err != nil {
		return v1.Descriptor{}, err
	}
	var parsed config
	if err := json.Unmarshal(text, &parsed); err != nil || parsed.Layer == nil {
		return v1.Descriptor{}, errors.New("the configuration names no componentDescriptorLayer")
	}
	return *parsed.Layer, nil
}

func (v *Version) readDescriptor(ctx context.Context, layer v1.Descriptor) (*descriptor.Descriptor, error) {
	if layer.Size > descriptor.MaxSize+tarOverhead {
		return nil, descriptor.TooLarge(layer.Size)
	}
	text, err := v.source.Blob(layer).Bytes(ctx)
	if err != nil {
		return nil, err
	}
	if strings.HasSuffix(string(layer.MediaType), "+tar") {
		text, err = descriptorInTar(text)
		if err != nil {
			return nil, err
		}
	}
	return descriptor.Parse(text)
}

func descriptorInTar(layer []byte) ([]byte, error) {
	files := tar.NewReader(bytes.NewReader(layer))
	for {
		header, err := files.Next()
		if err != nil {
			return nil, fmt.Errorf("the descriptor layer is not a tar that holds %s: %w", descriptorFile, err)
		}
		if path.Base(header.Name) == descriptorFile {
			// A sparse file can be larger than its tar.
			return io.ReadAll(io.LimitReader(files, descriptor.MaxSize+1))
		}
	}
}
