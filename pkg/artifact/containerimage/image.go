// Package containerimage finds, reads and publishes one architecture's image, and walks its files.
// It must not know what the files are for.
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

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const maxConfigSize = 4 << 20

// Image is one architecture's image in a registry.
type Image struct {
	oci.Manifest
	Config *v1.ConfigFile
	Parsed *v1.Manifest
}

// Find returns an architecture's image under a tag or a digest, or nil if there is none.
func Find(ctx context.Context, in oci.Source, reference, architecture string) (*Image, error) {
	all, err := children(ctx, in, reference)
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(all, func(child v1.Descriptor) bool { return isFor(child, architecture) })
	if at < 0 {
		return nil, nil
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

// isFor takes an image that names no architecture to suit any.
func isFor(child v1.Descriptor, architecture string) bool {
	return child.Platform == nil || child.Platform.Architecture == "" || child.Platform.Architecture == architecture
}

// children lists an index's images, or the one image that the reference names. It lists none for a reference that is not found.
func children(ctx context.Context, in oci.Source, reference string) ([]v1.Descriptor, error) {
	manifest, err := in.Manifest(ctx, reference)
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	if manifest.MediaType.IsIndex() {
		index, err := v1.ParseIndexManifest(bytes.NewReader(manifest.Raw))
		if err != nil {
			return nil, err
		}
		return index.Manifests, nil
	}
	image, err := parse(ctx, in, manifest)
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return []v1.Descriptor{image.entry()}, nil
}

func ignoreNotFound(err error) error {
	if errors.Is(err, oci.ErrNotFound) {
		return nil
	}
	return err
}

func read(ctx context.Context, in oci.Source, reference string) (*Image, error) {
	manifest, err := in.Manifest(ctx, reference)
	if err != nil {
		return nil, err
	}
	return parse(ctx, in, manifest)
}

// parse reads a manifest, and the configuration that it names.
func parse(ctx context.Context, in oci.Source, manifest oci.Manifest) (*Image, error) {
	parsed, err := v1.ParseManifest(bytes.NewReader(manifest.Raw))
	if err != nil || parsed.Config.Size <= 0 {
		return nil, fmt.Errorf("%s is not a container image", manifest.Digest)
	}
	if parsed.Config.Size > maxConfigSize {
		return nil, fmt.Errorf("the configuration of %s has more than %d MiB, which is the limit", manifest.Digest, maxConfigSize>>20)
	}
	text, err := in.Blob(parsed.Config).Bytes(ctx)
	if err != nil {
		return nil, err
	}
	config, err := v1.ParseConfigFile(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	return &Image{Manifest: manifest, Config: config, Parsed: parsed}, nil
}

// entry describes the image as an index lists it.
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
		present, err := in.Digest(ctx, other.Digest.String())
		if err != nil {
			return err
		}
		if present == other.Digest && !isFor(other, image.Config.Architecture) {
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
