// Package containerimage finds, reads and publishes one architecture's image.
package containerimage

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const maxConfigSize = 4 << 20

// Image is one architecture's image in a registry.
type Image struct {
	oci.Manifest
	Config *v1.ConfigFile
	Parsed *v1.Manifest
}

// Find returns nil if the reference has no image for the architecture.
func Find(ctx context.Context, in oci.Source, reference, architecture string) (*Image, error) {
	all, err := children(ctx, in, reference)
	at := slices.IndexFunc(all, func(child v1.Descriptor) bool { return isFor(child, architecture) })
	if err != nil || at < 0 {
		return nil, err
	}
	image, err := read(ctx, in, all[at].Digest.String())
	if errors.Is(err, oci.ErrNotFound) {
		return nil, nil
	}
	return image, err
}

// FindNamed is Find for a name's digest, or else its tag.
func FindNamed(ctx context.Context, in oci.Source, name oci.Reference, architecture string) (*Image, error) {
	if name.Digest != (v1.Hash{}) {
		return Find(ctx, in, name.Digest.String(), architecture)
	}
	return Find(ctx, in, name.Tag, architecture)
}

func isFor(child v1.Descriptor, architecture string) bool {
	return child.Platform == nil || child.Platform.Architecture == "" || child.Platform.Architecture == architecture
}

// children lists an index's images, or the one image that the reference names.
func children(ctx context.Context, in oci.Source, reference string) ([]v1.Descriptor, error) {
	manifest, err := in.Manifest(ctx, reference)
	if err == nil && manifest.MediaType.IsIndex() {
		index, err := v1.ParseIndexManifest(bytes.NewReader(manifest.Raw))
		return ptr.Deref(index, v1.IndexManifest{}).Manifests, err
	}
	var image *Image
	if err == nil {
		image, err = parse(ctx, in, manifest)
	}
	switch {
	case errors.Is(err, oci.ErrNotFound):
		return nil, nil
	case err != nil:
		return nil, err
	}
	return []v1.Descriptor{image.entry()}, nil
}

func read(ctx context.Context, in oci.Source, reference string) (*Image, error) {
	manifest, err := in.Manifest(ctx, reference)
	if err != nil {
		return nil, err
	}
	return parse(ctx, in, manifest)
}

func parse(ctx context.Context, in oci.Source, manifest oci.Manifest) (_ *Image, err error) {
	image := &Image{Manifest: manifest}
	if image.Parsed, err = v1.ParseManifest(bytes.NewReader(manifest.Raw)); err != nil || image.Parsed.Config.Size <= 0 {
		return nil, fmt.Errorf("%s is no container image", manifest.Digest)
	}
	if image.Parsed.Config.Size > maxConfigSize {
		return nil, fmt.Errorf("the configuration of %s has more than %d MiB, which is the limit", manifest.Digest, maxConfigSize>>20)
	}
	text, err := in.Blob(image.Parsed.Config).Bytes(ctx)
	if err != nil {
		return nil, err
	}
	image.Config, err = v1.ParseConfigFile(bytes.NewReader(text))
	return image, err
}

func (i *Image) entry() v1.Descriptor {
	entry := i.Descriptor
	entry.Platform = i.Config.Platform()
	return entry
}

// Publish puts an image of the repository under a tag. The tag's images for other architectures stay, in an index.
func Publish(ctx context.Context, in oci.Repository, tag string, image *Image) error {
	others, err := children(ctx, in, tag)
	if err != nil {
		return err
	}
	var kept []v1.Descriptor
	for _, other := range others {
		// A registry refuses an index that lists what it has lost.
		if present, err := in.Digest(ctx, other.Digest.String()); err != nil {
			return err
		} else if present == other.Digest && !isFor(other, image.Config.Architecture) {
			kept = append(kept, other)
		}
	}
	if len(kept) == 0 {
		return in.PutManifest(ctx, image.Manifest, tag)
	}
	index, err := json.Marshal(v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex, Manifests: append(kept, image.entry())})
	if err != nil {
		return err
	}
	return in.PutManifest(ctx, oci.NewManifest(types.OCIImageIndex, index), tag)
}
