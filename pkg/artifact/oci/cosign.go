package oci

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"maps"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// cosignSuffixes end the tags under which cosign keeps signatures, attestations and bills of materials.
var cosignSuffixes = []string{".sig", ".att", ".sbom"}

// putCosignTag copies an image in which each layer is one signature. Those that the target's own signers have added stay.
func (c *Copier) putCosignTag(ctx context.Context, from, to Repository, tag string) error {
	digest, err := from.Digest(ctx, tag)
	if err != nil || digest == (v1.Hash{}) {
		return err
	}
	signatures, err := LoadImage(ctx, from, digest)
	if err != nil {
		return err
	}
	present, err := to.Digest(ctx, tag)
	if err != nil {
		return err
	}
	if present == (v1.Hash{}) || present == digest {
		return c.PutImage(ctx, to, signatures, tag)
	}
	inTarget, err := to.Manifest(ctx, present.String())
	if err != nil {
		return err
	}
	merged, config, err := mergeLayers(inTarget, signatures.Root())
	if err != nil || merged == nil {
		return err
	}
	blobs := append(signatures.Blobs, config)
	c.Expect(blobs...)
	if err := c.Put(ctx, to, blobs...); err != nil {
		return err
	}
	return to.PutManifest(ctx, *merged, tag)
}

// mergeLayers returns a manifest with the layers of both, and its configuration. It returns nil if the first has them all.
func mergeLayers(first, second Manifest) (_ *Manifest, config Blob, _ error) {
	merged, firstErr := v1.ParseManifest(bytes.NewReader(first.Raw))
	more, secondErr := v1.ParseManifest(bytes.NewReader(second.Raw))
	if err := errors.Join(firstErr, secondErr); err != nil {
		return nil, config, err
	}
	had := len(merged.Layers)
	for _, layer := range more.Layers {
		// Two signatures of one image have the same content, and differ in an annotation.
		isSame := func(other v1.Descriptor) bool {
			return other.Digest == layer.Digest && maps.Equal(other.Annotations, layer.Annotations)
		}
		if !slices.ContainsFunc(merged.Layers, isSame) {
			merged.Layers = append(merged.Layers, layer)
		}
	}
	if len(merged.Layers) == had {
		return nil, config, nil
	}
	file := v1.ConfigFile{RootFS: v1.RootFS{Type: "layers"}}
	for _, layer := range merged.Layers {
		file.RootFS.DiffIDs = append(file.RootFS.DiffIDs, layer.Digest)
	}
	text, err := json.Marshal(file)
	if err != nil {
		return nil, config, err
	}
	config = BlobOf(merged.Config.MediaType, text)
	merged.Config = config.Descriptor
	text, err = json.Marshal(merged)
	if err != nil {
		return nil, config, err
	}
	return new(NewManifest(cmp.Or(merged.MediaType, types.OCIManifestSchema1), text)), config, nil
}
