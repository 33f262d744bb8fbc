package components

import (
	"context"
	"crypto"
	"encoding/hex"
	"fmt"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// checkImageDigest compares an image with the digest that the descriptor has for it. If there is none, it takes the image's own.
func (c *content) checkImageDigest(ctx context.Context) (err error) {
	_, mustMatch := c.hashToCheckWith()
	// The digest of a packed image is known only once it is unpacked.
	isPacked := c.image.digest == (v1.Hash{})
	switch {
	case isPacked && mustMatch:
		// Unpacking fails if the image has another digest than this.
		c.image.digest, err = v1.NewHash("sha256:" + c.digest.Value)
		if err != nil {
			return fmt.Errorf("the digest in the descriptor is malformed: %w", err)
		}
	case isPacked:
		err := c.image.open(ctx, func(unpacked *oci.Image) error {
			c.image.digest = unpacked.Root().Digest
			return nil
		})
		if err != nil {
			return err
		}
	case mustMatch && c.image.digest.Hex != c.digest.Value:
		return mismatch(c.image.digest.Hex, c.digest.Value)
	}
	if c.digest == nil {
		c.digest = sha256Digest(descriptor.ImageManifest, c.image.digest.Hex)
	}
	return nil
}

// checkBlobsDigest does the same for content in blobs.
func (c *content) checkBlobsDigest(ctx context.Context, copier *oci.Copier) error {
	if c.digest == nil {
		sum, err := c.sumOfBlobs(ctx, copier, crypto.SHA256)
		if err != nil {
			return err
		}
		c.digest = sha256Digest(descriptor.BlobBytes, sum)
		return nil
	}
	hash, mustMatch := c.hashToCheckWith()
	if !mustMatch {
		return nil
	}
	if c.digest.IsOfImage() {
		return fmt.Errorf("%w: the descriptor has an image's digest for a resource that is not an image", oci.ErrCorrupt)
	}
	sum, err := c.sumOfBlobs(ctx, copier, hash)
	if err != nil {
		return err
	}
	if sum != c.digest.Value {
		return mismatch(sum, c.digest.Value)
	}
	return nil
}

// sumOfBlobs reads the content only if the name of its one blob is not the sum already.
func (c *content) sumOfBlobs(ctx context.Context, copier *oci.Copier, hash crypto.Hash) (string, error) {
	if name := c.blobs[0].Digest.Hex; len(c.blobs) == 1 && len(name) == hex.EncodedLen(hash.Size()) {
		return name, nil
	}
	sum := hash.New()
	if err := concatenate(ctx, copier, c.blobs, sum); err != nil {
		return "", err
	}
	return hex.EncodeToString(sum.Sum(nil)), nil
}

// hashToCheckWith returns false if there is no digest to compare the content with.
// Where the descriptor has one that cannot be used, it notes the cause in unchecked.
func (c *content) hashToCheckWith() (_ crypto.Hash, mustMatch bool) {
	if c.digest == nil || c.digest.Excludes() {
		return 0, false
	}
	hash, err := c.digest.Hash()
	switch {
	case err != nil:
		c.unchecked = err.Error()
	case c.digest.NormalisationAlgorithm != descriptor.BlobBytes && !c.digest.IsOfImage():
		c.unchecked = fmt.Sprintf("its digest's normalisation %q is not supported", c.digest.NormalisationAlgorithm)
	case c.image != nil && hash != crypto.SHA256:
		c.unchecked = "an image can have only a SHA-256 digest"
	default:
		return hash, true
	}
	return 0, false
}

func sha256Digest(normalisation, value string) *descriptor.Digest {
	return &descriptor.Digest{HashAlgorithm: descriptor.SHA256, NormalisationAlgorithm: normalisation, Value: value}
}

func mismatch(got, want string) error {
	return fmt.Errorf("%w: the content has %s, and the descriptor says %q", oci.ErrCorrupt, got, want)
}
