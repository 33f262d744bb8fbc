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
	// index is set if the tag names one, whose child at indexed holds the descriptor.
	index   *v1.IndexManifest
	indexed int
	// size is that of the descriptor and its manifests, which all stay in memory.
	size int64
}

// ID names the version as its descriptor does.
func (v *Version) ID() ID { return ID{v.Name, v.Version} }

// Source holds the version's blobs.
func (v *Version) Source() oci.Source { return v.source }

// Get reads one version's descriptor. It takes a version in its tag's spelling too.
func (r *Repository) Get(ctx context.Context, id ID) (*Version, error) {
	place, err := r.at(descriptorsPrefix + id.Name)
	if err != nil {
		return nil, err
	}
	if !oci.IsTag(id.tag()) {
		return nil, fmt.Errorf("%q is no version: write one like 1.2.0", id.Version)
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

func (v *Version) read(ctx context.Context, tag string) error {
	manifest, err := v.readManifest(ctx, tag)
	if err != nil {
		return err
	}
	var pointer config
	if kind := string(manifest.Config.MediaType); !strings.Contains(kind, ".component") || manifest.Config.Size > maxConfigSize {
		return fmt.Errorf("it is no component version, as its configuration has the type %q and %d bytes", kind, manifest.Config.Size)
	}
	text, err := v.source.Blob(manifest.Config).Bytes(ctx)
	if err != nil {
		return err
	}
	if json.Unmarshal(text, &pointer) != nil || pointer.Layer == nil {
		return errors.New("its configuration names no componentDescriptorLayer")
	}
	if v.size += pointer.Layer.Size; pointer.Layer.Size > descriptor.MaxSize+tarOverhead {
		return descriptor.TooLarge(pointer.Layer.Size)
	}
	if text, err = v.source.Blob(*pointer.Layer).Bytes(ctx); err != nil {
		return err
	}
	if strings.HasSuffix(string(pointer.Layer.MediaType), "+tar") {
		if text, err = descriptorInTar(text); err != nil {
			return err
		}
	}
	v.annotations = manifest.Annotations
	v.layers = slices.DeleteFunc(manifest.Layers, func(layer v1.Descriptor) bool { return layer.Digest == pointer.Layer.Digest })
	v.Descriptor, err = descriptor.Parse(text)
	return err
}

func (v *Version) readManifest(ctx context.Context, tag string) (*v1.Manifest, error) {
	manifest, err := v.source.Manifest(ctx, tag)
	if err != nil {
		return nil, err
	}
	v.Digest, v.size = manifest.Digest, int64(len(manifest.Raw))
	index, err := v1.ParseIndexManifest(bytes.NewReader(manifest.Raw))
	if err != nil {
		return nil, fmt.Errorf("its manifest is malformed: %w", err)
	}
	if len(index.Manifests) > 0 {
		marked := func(child v1.Descriptor) bool { return child.Annotations[descriptorAnnotation] == "true" }
		v.index, v.indexed = index, max(slices.IndexFunc(index.Manifests, marked), 0)
		if slices.ContainsFunc(index.Manifests[v.indexed+1:], marked) {
			return nil, errors.New("its index marks several manifests as the descriptor")
		}
		if manifest, err = v.source.Manifest(ctx, index.Manifests[v.indexed].Digest.String()); err != nil {
			return nil, err
		}
		v.size += int64(len(manifest.Raw))
	}
	return v1.ParseManifest(bytes.NewReader(manifest.Raw))
}

func descriptorInTar(layer []byte) ([]byte, error) {
	for files := tar.NewReader(bytes.NewReader(layer)); ; {
		header, err := files.Next()
		if err != nil {
			return nil, fmt.Errorf("its descriptor layer is no tar that holds %s: %w", descriptorFile, err)
		}
		if path.Base(header.Name) == descriptorFile {
			// A sparse file can be larger than its tar.
			return io.ReadAll(io.LimitReader(files, descriptor.MaxSize+1))
		}
	}
}
