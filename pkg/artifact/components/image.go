package components

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// image is a resource's image. It is opened only when it is needed, since a target may have it already.
type image struct {
	digest v1.Hash
	// path and tag are its name below a target. Either may be empty.
	path, tag string
	open      imageOpener
	// attachments is where its signatures and attestations are, or nil if it can have none.
	attachments oci.Repository
}

// imageOpener calls use with an image, which can be read only during that call.
type imageOpener func(ctx context.Context, use func(*oci.Image) error) error

// newImage takes a name from a resource's access. That is not signed, so it must not take the tag of another component's version.
func newImage(path, tag string) *image {
	if strings.HasPrefix(path, descriptorsPrefix) || !oci.IsTag(tag) {
		tag = ""
	}
	return &image{path: path, tag: tag}
}

// newLocalImage reads a local access's referenceName, which is [HOST:PORT/]PATH[:TAG][@DIGEST].
func newLocalImage(referenceName string) *image {
	named, _, _ := strings.Cut(referenceName, "@")
	path, tag := oci.CutTag(named)
	if host, belowHost, found := strings.Cut(path, "/"); found && strings.Contains(host, ":") {
		path = belowHost
	}
	return newImage(path, tag)
}

// locatePackedImage returns an image that a version has as a tar in its own blobs.
func (v *Version) locatePackedImage(copier *oci.Copier, access descriptor.Access, chunks []oci.Blob) *image {
	found := newLocalImage(access.ReferenceName)
	found.open = found.unpacker(copier, chunks)
	found.attachments = v.repository.archivedAttachments()
	return found
}

// locateIndexedImage returns an image that a version's index lists beside the descriptor's manifest.
func (v *Version) locateIndexedImage(access descriptor.Access) (*image, error) {
	var children []v1.Descriptor
	if v.index != nil {
		children = v.index.Manifests
	}
	at := slices.IndexFunc(children, func(child v1.Descriptor) bool { return child.Digest.String() == access.LocalReference })
	if at < 0 {
		return nil, fmt.Errorf("the version's manifest does not list its blob %q: publish the version again", access.LocalReference)
	}
	found := newLocalImage(access.ReferenceName)
	found.digest = children[at].Digest
	found.open = found.loader(v.source)
	// A draft's source is not a repository, and so has no attachments.
	found.attachments, _ = v.source.(oci.Repository)
	return found, nil
}

// locateImage returns an image that lies outside its version, pinned to the digest that it has now.
func (r *Repository) locateImage(ctx context.Context, access descriptor.Access) (*image, error) {
	reference, err := r.parseImageReference(access)
	if err != nil {
		return nil, err
	}
	place, err := r.repositoryOfImage(access, reference)
	if err != nil {
		return nil, err
	}
	found := newImage(strings.TrimPrefix(reference.Path, r.address.Path+"/"), reference.Tag)
	found.open = found.loader(place)
	found.attachments = place
	found.digest = reference.Digest
	if found.digest == (v1.Hash{}) {
		manifest, err := place.Manifest(ctx, reference.Tag)
		if err != nil {
			return nil, fmt.Errorf("tag %s: %w", reference.Tag, err)
		}
		found.digest = manifest.Digest
	}
	return found, nil
}

func (r *Repository) parseImageReference(access descriptor.Access) (oci.Reference, error) {
	if access.Kind() != descriptor.RelativeImage {
		return oci.ParseReference(access.ImageReference)
	}
	// An archive has no host, and any will do to parse the rest.
	registry := oci.Address{Host: cmp.Or(r.address.Host, "archive.invalid"), PlainHTTP: r.address.PlainHTTP}
	return oci.ParseReference(registry.String() + "/" + access.Relative)
}

func (r *Repository) repositoryOfImage(access descriptor.Access, reference oci.Reference) (oci.Repository, error) {
	if access.Kind() == descriptor.RelativeImage && r.archive != nil {
		return r.archive.Repository(reference.Path), nil
	}
	return r.client.Repository(reference.Address)
}

// loader opens the image from a source that has its manifests.
func (i *image) loader(from oci.Source) imageOpener {
	return func(ctx context.Context, use func(*oci.Image) error) error {
		loaded, err := oci.LoadImage(ctx, from, i.digest)
		if err != nil {
			return err
		}
		return use(loaded)
	}
}

// unpacker opens the image from the chunks of a tar. It refuses one that differs from the image's digest, if that is known.
func (i *image) unpacker(copier *oci.Copier, chunks []oci.Blob) imageOpener {
	return func(ctx context.Context, use func(*oci.Image) error) error {
		writeTar := func(out io.Writer) error { return concatenate(ctx, copier, chunks, out) }
		return archive.Unpack(ctx, writeTar, func(unpacked *oci.Image) error {
			if got := unpacked.Root().Digest; i.digest != (v1.Hash{}) && got != i.digest {
				return mismatch(got.Hex, i.digest.Hex)
			}
			return use(unpacked)
		})
	}
}
