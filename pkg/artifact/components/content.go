package components

import (
	"cmp"
	"context"
	"crypto"
	"fmt"
	"io"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// content is where a resource's bytes are: in blobs, in an image, or out of reach.
type content struct {
	// blobs are the chunks of a local resource, usually one.
	blobs []oci.Blob
	image *image
	// digest is the one that the content has, as long as its blobs match their own.
	digest *descriptor.Digest
	// unchecked says why the content cannot be compared with that digest, and is empty if it can.
	unchecked string
}

// locate finds a resource's content, and compares it with the descriptor's digest as far as its address allows.
// supplied is the digest to use if the resource has none of its own, and may be nil.
func (v *Version) locate(ctx context.Context, copier *oci.Copier, index int, supplied *descriptor.Digest) (found content, err error) {
	access := v.Resources[index].Access
	found.digest = cmp.Or(v.Resources[index].Digest, supplied)
	switch access.Kind() {
	case descriptor.None:
		return content{}, nil
	case descriptor.Foreign:
		if !found.digest.Excludes() {
			found.unchecked = fmt.Sprintf("its access type %q cannot be read", access.Type)
		}
		return found, nil
	case descriptor.Local:
		found.blobs, found.image, err = v.locateLocal(copier, access, found.digest)
	default:
		found.image, err = v.repository.locateImage(ctx, access)
	}
	if err != nil {
		return content{}, err
	}
	if found.image != nil {
		err = found.checkImageDigest(ctx)
	} else {
		err = found.checkBlobsDigest(ctx, copier)
	}
	return found, err
}

// localBlobs returns the chunks that a local access names, or nil if one of them is not among the version's layers.
func (v *Version) localBlobs(access descriptor.Access) (blobs []oci.Blob) {
	for chunk := range strings.SplitSeq(cmp.Or(access.LocalReference, access.LegacyDigest), ",") {
		at := slices.IndexFunc(v.layers, func(layer v1.Descriptor) bool { return layer.Digest.String() == chunk })
		if at < 0 {
			return nil
		}
		blobs = append(blobs, v.source.Blob(v.layers[at]))
	}
	return blobs
}

// locateLocal returns either the blobs or the image of a resource that is stored with its version.
func (v *Version) locateLocal(copier *oci.Copier, access descriptor.Access, digest *descriptor.Digest) ([]oci.Blob, *image, error) {
	blobs := v.localBlobs(access)
	switch {
	case blobs == nil:
		indexed, err := v.locateIndexedImage(access)
		return nil, indexed, err
	case archive.IsPackedImage(access.MediaType) && !isOfStoredBytes(digest, blobs):
		return nil, v.locatePackedImage(copier, access, blobs), nil
	}
	return blobs, nil, nil
}

// isOfStoredBytes reports whether a packed image must stay as it is, for its digest to hold.
func isOfStoredBytes(digest *descriptor.Digest, blobs []oci.Blob) bool {
	if digest == nil || digest.NormalisationAlgorithm != descriptor.BlobBytes {
		return false
	}
	// Some tools label a manifest's digest as BlobBytes too. That is a SHA-256 which differs from the name of the one blob.
	hash, _ := digest.Hash()
	return hash != crypto.SHA256 || len(blobs) > 1 || digest.Value == blobs[0].Digest.Hex
}

func concatenate(ctx context.Context, copier *oci.Copier, chunks []oci.Blob, out io.Writer) error {
	copier.Expect(chunks...)
	for _, chunk := range chunks {
		if err := copier.Stream(ctx, chunk, func(chunk oci.Blob) error { return chunk.CopyTo(ctx, out) }); err != nil {
			return err
		}
	}
	return nil
}

// sourceLayers are the layers that sources and unknown accesses name. No signature covers them.
func (v *Version) sourceLayers() (blobs []oci.Blob) {
	var accesses []descriptor.Access
	for _, source := range v.Sources {
		accesses = append(accesses, source.Access)
	}
	for _, resource := range v.Resources {
		if resource.Access.Kind() == descriptor.Foreign {
			accesses = append(accesses, resource.Access)
		}
	}
	for _, layer := range v.layers {
		if slices.ContainsFunc(accesses, func(access descriptor.Access) bool { return access.Mentions(layer.Digest.Hex) }) {
			blobs = append(blobs, v.source.Blob(layer))
		}
	}
	return blobs
}

// WriteResource streams a local resource's stored bytes. It fails if they are not what the descriptor says.
func (v *Version) WriteResource(ctx context.Context, index int, out io.Writer) error {
	resource := v.Resources[index]
	blobs := v.localBlobs(resource.Access)
	if resource.Access.Kind() != descriptor.Local || blobs == nil {
		return fmt.Errorf("resource %q is not stored as a blob of the version: see its access in the descriptor", resource.Name)
	}
	copier := oci.NewCopier(new(oci.Progress))
	if _, err := v.locate(ctx, copier, index, nil); err != nil {
		return err
	}
	return concatenate(ctx, copier, blobs, out)
}
