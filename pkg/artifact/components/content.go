package components

import (
	"cmp"
	"context"
	"crypto"
	"encoding/hex"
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
	// unchecked says why that is not known.
	unchecked string
}

// image is opened only when it is needed, since a target may have it already.
type image struct {
	digest v1.Hash
	// path and tag are its name below a target. The path may be empty.
	path, tag string
	open      func(ctx context.Context, use func(*oci.Image) error) error
	// attachments is where its signatures and attestations are, or nil if it can have none.
	attachments oci.Repository
}

func (n *node) locate(ctx context.Context, copier *oci.Copier, index int, supplied *descriptor.Digest) (err error) {
	c, r := &n.contents[index], n.Resources[index]
	c.digest = cmp.Or(r.Digest, supplied)
	switch r.Access.Kind() {
	case descriptor.None:
		c.digest = nil
		return nil
	case descriptor.Foreign:
		if !c.digest.Excludes() {
			c.unchecked = fmt.Sprintf("its access type %q cannot be read", r.Access.Type)
		}
		return nil
	case descriptor.Local:
		err = n.locateLocal(copier, c, r.Access)
	default:
		c.image, err = n.repository.locateImage(ctx, r.Access)
	}
	if err != nil {
		return err
	}
	if c.image != nil {
		return c.settleImage(ctx)
	}
	return c.settleBlobs(ctx, copier)
}

// localBlobs returns nil if a chunk is not among the layers.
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

func (n *node) locateLocal(copier *oci.Copier, c *content, access descriptor.Access) error {
	blobs := n.localBlobs(access)
	if blobs != nil && (!archive.IsPackedImage(access.MediaType) || isOfStoredBytes(c.digest, blobs)) {
		c.blobs = blobs
		return nil
	}
	c.image = &image{}
	named, _, _ := strings.Cut(access.ReferenceName, "@")
	c.image.path, c.image.tag = oci.CutTag(named)
	if host, path, found := strings.Cut(c.image.path, "/"); found && strings.Contains(host, ":") {
		c.image.path = path
	}
	if blobs != nil {
		c.image.open = c.image.unpacker(copier, blobs)
		c.image.attachments = n.repository.archivedAttachments()
		return nil
	}
	child := func(manifest v1.Descriptor) bool { return manifest.Digest.String() == access.LocalReference }
	if n.index == nil || !slices.ContainsFunc(n.index.Manifests, child) {
		return fmt.Errorf("the version's manifest does not list its blob %q: publish the version again", access.LocalReference)
	}
	c.image.digest = n.index.Manifests[slices.IndexFunc(n.index.Manifests, child)].Digest
	c.image.open = c.image.loader(n.source)
	// A draft's source is no repository.
	c.image.attachments, _ = n.source.(oci.Repository)
	return nil
}

// isOfStoredBytes reports whether a packed image must stay as it is, for its digest to hold.
func isOfStoredBytes(digest *descriptor.Digest, blobs []oci.Blob) bool {
	if digest == nil || digest.NormalisationAlgorithm != descriptor.BlobBytes {
		return false
	}
	hash, _ := digest.Hash()
	return hash != crypto.SHA256 || len(blobs) > 1 || digest.Value == blobs[0].Digest.Hex
}

func (r *Repository) locateImage(ctx context.Context, access descriptor.Access) (*image, error) {
	text := access.ImageReference
	if access.Kind() == descriptor.RelativeImage {
		// An archive has no host, and any will do to parse the rest.
		text = oci.Address{Host: cmp.Or(r.address.Host, "archive.invalid"), PlainHTTP: r.address.PlainHTTP}.String() + "/" + access.Relative
	}
	reference, err := oci.ParseReference(text)
	if err != nil {
		return nil, err
	}
	var place oci.Repository
	if access.Kind() == descriptor.RelativeImage && r.archive != nil {
		place = r.archive.Repository(reference.Path)
	} else if place, err = r.client.Repository(reference.Address); err != nil {
		return nil, err
	}
	found := &image{digest: reference.Digest, path: strings.TrimPrefix(reference.Path, r.address.Path+"/"), tag: reference.Tag}
	if found.digest == (v1.Hash{}) {
		manifest, err := place.Manifest(ctx, reference.Tag)
		if err != nil {
			return nil, fmt.Errorf("tag %s: %w", reference.Tag, err)
		}
		found.digest = manifest.Digest
	}
	found.open = found.loader(place)
	found.attachments = place
	return found, nil
}

func (i *image) loader(from oci.Source) func(context.Context, func(*oci.Image) error) error {
	return func(ctx context.Context, use func(*oci.Image) error) error {
		loaded, err := oci.LoadImage(ctx, from, i.digest)
		if err != nil {
			return err
		}
		return use(loaded)
	}
}

func (i *image) unpacker(copier *oci.Copier, chunks []oci.Blob) func(context.Context, func(*oci.Image) error) error {
	return func(ctx context.Context, use func(*oci.Image) error) error {
		return archive.Unpack(ctx, func(out io.Writer) error { return concatenate(ctx, copier, chunks, out) }, func(unpacked *oci.Image) error {
			if got := unpacked.Root().Digest; i.digest != (v1.Hash{}) && got != i.digest {
				return mismatch(got.Hex, i.digest.Hex)
			}
			return use(unpacked)
		})
	}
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

func mismatch(got, want string) error {
	return fmt.Errorf("%w: it has %s, and the descriptor says %q", oci.ErrCorrupt, got, want)
}

// checkingHash returns the hash with which to check the content, or 0 if it is not to be or cannot be checked.
func (c *content) checkingHash() crypto.Hash {
	hash, err := c.digest.Hash()
	switch {
	case c.digest.Excludes():
		return 0
	case err != nil:
		c.unchecked = err.Error()
	case c.digest.NormalisationAlgorithm != descriptor.BlobBytes && !c.digest.IsOfImage():
		c.unchecked = fmt.Sprintf("its digest's normalisation %q is not supported", c.digest.NormalisationAlgorithm)
	case c.image != nil && hash != crypto.SHA256:
		c.unchecked = "an image can have only a SHA-256 digest"
	default:
		return hash
	}
	return 0
}

func (c *content) settleImage(ctx context.Context) (err error) {
	// These come from the unsigned access, and must not name another component's version.
	if strings.HasPrefix(c.image.path, descriptorsPrefix) || !oci.IsTag(c.image.tag) {
		c.image.tag = ""
	}
	compare := c.digest != nil && c.checkingHash() != 0
	switch packed := c.image.digest == (v1.Hash{}); {
	case packed && compare:
		// The unpacker holds the content to this.
		if c.image.digest, err = v1.NewHash("sha256:" + c.digest.Value); err != nil {
			return fmt.Errorf("its digest is malformed: %w", err)
		}
	case packed:
		err = c.image.open(ctx, func(unpacked *oci.Image) error {
			c.image.digest = unpacked.Root().Digest
			return nil
		})
	case compare && c.image.digest.Hex != c.digest.Value:
		return mismatch(c.image.digest.Hex, c.digest.Value)
	}
	c.digest = cmp.Or(c.digest, &descriptor.Digest{HashAlgorithm: descriptor.SHA256, NormalisationAlgorithm: descriptor.ImageManifest, Value: c.image.digest.Hex})
	return err
}

func (c *content) settleBlobs(ctx context.Context, copier *oci.Copier) error {
	hash := crypto.SHA256
	if c.digest != nil {
		if hash = c.checkingHash(); hash == 0 {
			return nil
		}
		if c.digest.IsOfImage() {
			return fmt.Errorf("%w: the descriptor has an image's digest for it, and it is no image", oci.ErrCorrupt)
		}
	}
	got := c.blobs[0].Digest.Hex
	if len(c.blobs) > 1 || len(got) != 2*hash.Size() {
		sum := hash.New()
		if err := concatenate(ctx, copier, c.blobs, sum); err != nil {
			return err
		}
		got = hex.EncodeToString(sum.Sum(nil))
	}
	if c.digest == nil {
		c.digest = &descriptor.Digest{HashAlgorithm: descriptor.SHA256, NormalisationAlgorithm: descriptor.BlobBytes, Value: got}
	} else if got != c.digest.Value {
		return mismatch(got, c.digest.Value)
	}
	return nil
}

// sourceLayers are the layers that sources and unknown accesses name. No signature covers them.
func (v *Version) sourceLayers() (blobs []oci.Blob) {
	var accesses []descriptor.Access
	for _, source := range v.Sources {
		accesses = append(accesses, source.Access)
	}
	for _, r := range v.Resources {
		if r.Access.Kind() == descriptor.Foreign {
			accesses = append(accesses, r.Access)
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
	r := v.Resources[index]
	blobs := v.localBlobs(r.Access)
	if r.Access.Kind() != descriptor.Local || blobs == nil {
		return fmt.Errorf("resource %q is not stored as a blob of the version: see its access in the descriptor", r.Name)
	}
	copier := oci.NewCopier(new(oci.Progress))
	n := &node{Version: v, contents: make([]content, len(v.Resources))}
	if err := n.locate(ctx, copier, index, nil); err != nil {
		return err
	}
	return concatenate(ctx, copier, blobs, out)
}
