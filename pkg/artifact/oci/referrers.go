package oci

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// referrersTag names the index of a subject's referrers, in a repository that does not list them by itself.
func referrersTag(subject v1.Hash) string { return subject.Algorithm + "-" + subject.Hex }

// AllReferrers returns a subject's referrers: those that the repository lists by itself, and those under a tag.
// One of the latter may have been deleted.
func AllReferrers(ctx context.Context, in Repository, subject v1.Hash) ([]v1.Descriptor, error) {
	referrers, _, err := findReferrers(ctx, in, subject)
	return referrers, err
}

// findReferrers puts those that the repository lists by itself first, and counts them.
func findReferrers(ctx context.Context, in Repository, subject v1.Hash) (_ []v1.Descriptor, listedCount int, _ error) {
	listed, err := in.Referrers(ctx, subject)
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return nil, 0, err
	}
	// A registry may have learnt to list referrers after these were pushed.
	tagged, err := taggedReferrers(ctx, in, subject)
	if err != nil {
		return nil, 0, err
	}
	return withNewDescriptors(listed, tagged), len(listed), nil
}

// putReferrers copies a subject's referrers, and lists them under a tag if the target does not list them by itself.
func (c *Copier) putReferrers(ctx context.Context, from, to Repository, subject v1.Hash) (copied []v1.Descriptor, _ error) {
	referrers, listedCount, err := findReferrers(ctx, from, subject)
	if err != nil || len(referrers) == 0 {
		return nil, err
	}
	needsTag, err := needsReferrersTag(ctx, to, subject)
	if err != nil {
		return nil, err
	}
	for at, referrer := range referrers {
		attachment, err := LoadImage(ctx, from, referrer.Digest)
		if isOnlyTagged := at >= listedCount; isOnlyTagged && errors.Is(err, ErrNotFound) {
			// A tag's index outlasts a referrer that was deleted.
			continue
		}
		if err != nil {
			return nil, err
		}
		if err := c.PutImage(ctx, to, attachment, ""); err != nil {
			return nil, err
		}
		copied = append(copied, referrer)
	}
	if !needsTag {
		return copied, nil
	}
	return copied, tagReferrers(ctx, to, subject, copied)
}

func needsReferrersTag(ctx context.Context, in Repository, subject v1.Hash) (bool, error) {
	if _, err := in.Referrers(ctx, subject); !errors.Is(err, errors.ErrUnsupported) {
		return false, err
	}
	digest, err := in.Digest(ctx, referrersTag(subject))
	if digest == subject {
		return false, fmt.Errorf("the target lists referrers under the tag %s, and has the image itself there: give the image another tag",
			referrersTag(subject))
	}
	return true, err
}

func taggedReferrers(ctx context.Context, in Repository, subject v1.Hash) ([]v1.Descriptor, error) {
	digest, err := in.Digest(ctx, referrersTag(subject))
	if err != nil || digest == (v1.Hash{}) {
		return nil, err
	}
	manifest, err := in.Manifest(ctx, digest.String())
	if err != nil {
		return nil, err
	}
	index, err := v1.ParseIndexManifest(bytes.NewReader(manifest.Raw))
	if err != nil {
		return nil, fmt.Errorf("the tag %s is not an index: %w", referrersTag(subject), err)
	}
	// Some people tag an image with its own digest in this very form.
	if digest == subject {
		return nil, nil
	}
	if len(index.Manifests) > maxAttachments {
		return nil, errTooManyAttachments
	}
	return index.Manifests, nil
}

func tagReferrers(ctx context.Context, in Repository, subject v1.Hash, referrers []v1.Descriptor) error {
	present, err := taggedReferrers(ctx, in, subject)
	if err != nil {
		return err
	}
	all := withNewDescriptors(present, referrers)
	if len(all) == len(present) {
		return nil
	}
	text, err := json.Marshal(v1.IndexManifest{SchemaVersion: 2, MediaType: types.OCIImageIndex, Manifests: all})
	if err != nil {
		return err
	}
	return in.PutManifest(ctx, NewManifest(types.OCIImageIndex, text), referrersTag(subject))
}

func withNewDescriptors(present, more []v1.Descriptor) []v1.Descriptor {
	all := slices.Clone(present)
	for _, candidate := range more {
		if !slices.ContainsFunc(all, func(other v1.Descriptor) bool { return other.Digest == candidate.Digest }) {
			all = append(all, candidate)
		}
	}
	return all
}
