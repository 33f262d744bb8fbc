package components

import (
	"cmp"
	"context"
	"io"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// attachmentsPath is the repository in which an archive has the signatures and attestations of all its packed images.
// Other tools pass over it, and the packed images stay as they write them.
const attachmentsPath = "wheelwright/attachments"

// archivedAttachments returns nil for a registry, and for an archive that has none.
func (r *Repository) archivedAttachments() oci.Repository {
	if r.archive == nil || !slices.Contains(r.archive.Repositories(), attachmentsPath) {
		return nil
	}
	return r.archive.Repository(attachmentsPath)
}

// excuse lets a version that the target has already outlast the registry that its image came from.
// A new version is not published without its image's signatures.
func (r *replica) excuse(index int, attachmentFault error) error {
	if r.present == nil {
		return attachmentFault
	}
	r.attachmentFaults[index] = attachmentFault
	return nil
}

func (r *replica) pushImage(ctx context.Context, copier *oci.Copier, to *Repository, index int) (err error) {
	image := r.contents[index].image
	reference := oci.Reference{Digest: image.digest}
	if image.path != "" {
		reference.Tag = image.tag
	}
	if reference.Address, err = to.address.Join(cmp.Or(image.path, descriptorsPrefix+r.Name)); err != nil {
		return err
	}
	place, err := to.client.Target(reference.Address)
	if err != nil {
		return err
	}
	r.moved[index] = descriptor.ImageAccess(reference.String())
	var pushed *oci.Image
	push := func(opened *oci.Image) error {
		pushed = opened
		return copier.PutImage(ctx, place, opened, reference.Tag)
	}
	// A copy onto itself succeeds only if the target has all of the image, and then the source is not asked for it.
	if image.loader(place)(ctx, push) != nil {
		if err := image.open(ctx, push); err != nil {
			return err
		}
	}
	if image.attachments == nil {
		return nil
	}
	return r.excuse(index, copier.PutAttachments(ctx, image.attachments, place, pushed))
}

func (r *replica) packImage(ctx context.Context, copier *oci.Copier, to *archive.Archive, index int) (err error) {
	image, resource := r.contents[index].image, r.Resources[index]
	packed, reusable := r.packedAlready(ctx, index)
	attach := func(opened *oci.Image) error {
		if image.attachments == nil {
			return nil
		}
		return copier.PutAttachments(ctx, image.attachments, to.Repository(attachmentsPath), opened)
	}
	switch {
	case !reusable:
		err = image.open(ctx, func(opened *oci.Image) (err error) {
			if packed, err = to.Pack(ctx, copier, opened, image.tag); err != nil {
				return err
			}
			return r.excuse(index, attach(opened))
		})
	case image.attachments != nil:
		err = r.excuse(index, image.open(ctx, attach))
	}
	name := image.path
	if name != "" && image.tag != "" {
		name += ":" + image.tag
	}
	r.moved[index], r.packed[index] = descriptor.LocalAccess(packed.Digest.String(), string(packed.MediaType), name), newLayer(packed, resource)
	return err
}

// packedAlready finds the image in the archive's own version, if it is there undamaged.
func (r *replica) packedAlready(ctx context.Context, index int) (v1.Descriptor, bool) {
	if r.present == nil || r.contents[index].digest.Value != r.contents[index].image.digest.Hex {
		return v1.Descriptor{}, false
	}
	access := r.present.Resources[index].Access
	blobs := r.present.localBlobs(access)
	if len(blobs) != 1 || !archive.IsPackedImage(access.MediaType) {
		return v1.Descriptor{}, false
	}
	packed := blobs[0].Descriptor
	packed.MediaType = types.MediaType(access.MediaType)
	return packed, blobs[0].CopyTo(ctx, io.Discard) == nil
}
