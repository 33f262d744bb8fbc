package components

import (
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
// Other tools ignore it, and the packed images stay as they write them.
const attachmentsPath = "wheelwright/attachments"

// archivedAttachments returns nil for a registry, and for an archive that has none.
func (r *Repository) archivedAttachments() oci.Repository {
	if r.archive == nil || !slices.Contains(r.archive.Repositories(), attachmentsPath) {
		return nil
	}
	return r.archive.Repository(attachmentsPath)
}

// tolerateIfPresent turns a failure to copy an image's attachments into a warning, if the target has the version already.
// Such a version is to outlast the registry that its image came from. A new one is not published without its image's signatures.
func (r *replica) tolerateIfPresent(index int, attachmentErr error) error {
	if r.present == nil {
		return attachmentErr
	}
	r.images[index].attachmentErr = attachmentErr
	return nil
}

// pushImage copies a resource's image, and its attachments, into a registry.
func (r *replica) pushImage(ctx context.Context, copier *oci.Copier, to *Repository, index int) error {
	image := r.contents[index].image
	reference, err := r.referenceIn(to, image)
	if err != nil {
		return err
	}
	place, err := to.client.Target(reference.Address)
	if err != nil {
		return err
	}
	r.images[index].access = descriptor.ImageAccess(reference.String())

	var pushed *oci.Image
	push := func(opened *oci.Image) error {
		pushed = opened
		return copier.PutImage(ctx, place, opened, reference.Tag)
	}
	// A copy onto itself succeeds only if the target has all of the image, and then the source is not asked for it.
	openInTarget := image.loader(place)
	if incomplete := openInTarget(ctx, push); incomplete != nil {
		if err := image.open(ctx, push); err != nil {
			return err
		}
	}
	if image.attachments == nil {
		return nil
	}
	return r.tolerateIfPresent(index, copier.PutAttachments(ctx, image.attachments, place, pushed))
}

// referenceIn names an image in a registry. One that has no path goes beside its version's descriptor, and gets no tag there.
func (r *replica) referenceIn(to *Repository, image *image) (oci.Reference, error) {
	if image.path == "" {
		address, err := to.address.Join(descriptorsPrefix + r.Name)
		return oci.Reference{Address: address, Digest: image.digest}, err
	}
	address, err := to.address.Join(image.path)
	return oci.Reference{Address: address, Tag: image.tag, Digest: image.digest}, err
}

// packImage copies a resource's image into one blob of an archive, and its attachments beside that.
func (r *replica) packImage(ctx context.Context, copier *oci.Copier, to *archive.Archive, index int) (err error) {
	image := r.contents[index].image
	putAttachments := func(opened *oci.Image) error {
		if image.attachments == nil {
			return nil
		}
		return copier.PutAttachments(ctx, image.attachments, to.Repository(attachmentsPath), opened)
	}

	packed, isPacked := r.packedAlready(ctx, index)
	switch {
	case !isPacked:
		err = image.open(ctx, func(opened *oci.Image) (err error) {
			packed, err = to.Pack(ctx, copier, opened, image.tag)
			if err != nil {
				return err
			}
			return r.tolerateIfPresent(index, putAttachments(opened))
		})
	case image.attachments != nil:
		err = r.tolerateIfPresent(index, image.open(ctx, putAttachments))
	}
	if err != nil {
		return err
	}
	r.images[index].access = descriptor.LocalAccess(packed.Digest.String(), string(packed.MediaType), image.referenceName())
	r.images[index].layer = newLayer(packed, r.Resources[index])
	return nil
}

// referenceName is the PATH[:TAG] under which a packed image belongs in a registry, or empty if it has no path.
func (i *image) referenceName() string {
	if i.path == "" || i.tag == "" {
		return i.path
	}
	return i.path + ":" + i.tag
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
