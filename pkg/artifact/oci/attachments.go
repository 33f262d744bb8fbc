package oci

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// An attachment is a signature, an attestation or a bill of materials of a manifest, which is its subject.
// It is either a referrer, as the OCI distribution specification has them, or lies under one of cosign's tags.

const maxAttachments = 1000

var errTooManyAttachments = fmt.Errorf("the image has more than %d signatures and attestations, which is the limit: delete old ones", maxAttachments)

var cosignSuffixes = []string{".sig", ".att", ".sbom"}

// referrersTag names the index of a subject's referrers, in a repository that does not list them by itself.
func referrersTag(subject v1.Hash) string { return subject.Algorithm + "-" + subject.Hex }

// PutAttachments copies those of an image's manifests, and theirs in turn. It takes none away from the target.
func (c *Copier) PutAttachments(ctx context.Context, from, to Repository, image *Image) error {
	seen := map[v1.Hash]bool{}
	var subjects []v1.Hash
	for _, manifest := range image.Manifests {
		seen[manifest.Digest] = true
		subjects = append(subjects, manifest.Digest)
	}
	for len(subjects) > 0 {
		var mutex sync.Mutex
		var found []v1.Hash
		err := Each(ctx, subjects, func(ctx context.Context, subject v1.Hash) error {
			referrers, err := c.putAttachmentsOf(ctx, from, to, subject)
			mutex.Lock()
			defer mutex.Unlock()
			for _, referrer := range referrers {
				if !seen[referrer.Digest] {
					seen[referrer.Digest] = true
					found = append(found, referrer.Digest)
				}
			}
			if len(seen)-len(image.Manifests) > maxAttachments {
				return errTooManyAttachments
			}
			return err
		})
		if err != nil {
			return fmt.Errorf("its signatures and attestations: %w", err)
		}
		subjects = found
	}
	return nil
}

// putAttachmentsOf returns the referrers among them.
func (c *Copier) putAttachmentsOf(ctx context.Context, from, to Repository, subject v1.Hash) ([]v1.Descriptor, error) {
	// Two resources can name one image, and each of these tags is read and then written.
	turn, _ := c.turns.LoadOrStore(referrersTag(subject), new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
	for _, suffix := range cosignSuffixes {
		tag := referrersTag(subject) + suffix
		if err := c.putCosignTag(ctx, from, to, tag); err != nil {
			return nil, fmt.Errorf("tag %s: %w", tag, err)
		}
	}
	return c.putReferrers(ctx, from, to, subject)
}

func (c *Copier) putReferrers(ctx context.Context, from, to Repository, subject v1.Hash) (copied []v1.Descriptor, _ error) {
	listed, err := from.Referrers(ctx, subject)
	if err != nil && !errors.Is(err, errors.ErrUnsupported) {
		return nil, err
	}
	// A registry may have learnt to list referrers after these were pushed.
	tagged, err := taggedReferrers(ctx, from, subject)
	if err != nil {
		return nil, err
	}
	referrers := withNewDescriptors(listed, tagged)
	if len(referrers) == 0 {
		return nil, nil
	}
	needsTag, err := needsReferrersTag(ctx, to, subject)
	if err != nil {
		return nil, err
	}
	for at, referrer := range referrers {
		attachment, err := LoadImage(ctx, from, referrer.Digest)
		if isOnlyTagged := at >= len(listed); isOnlyTagged && errors.Is(err, ErrNotFound) {
			// A tag's index outlasts a referrer that was deleted.
			continue
		}
		if err == nil {
			err = c.PutImage(ctx, to, attachment, "")
		}
		if err != nil {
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
		return false, fmt.Errorf("the target lists referrers under the tag %s, and has the image itself there: give the image another tag", referrersTag(subject))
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
		return nil, fmt.Errorf("the tag %s is no index: %w", referrersTag(subject), err)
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
	all := withNewDescriptors(present, referrers)
	if err != nil || len(all) == len(present) {
		return err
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

// putCosignTag copies an image in which each layer is one signature. Those that the target's own signers have added stay.
func (c *Copier) putCosignTag(ctx context.Context, from, to Repository, tag string) error {
	digest, err := from.Digest(ctx, tag)
	if err != nil || digest == (v1.Hash{}) {
		return err
	}
	theirs, err := LoadImage(ctx, from, digest)
	if err != nil {
		return err
	}
	present, err := to.Digest(ctx, tag)
	if err != nil {
		return err
	}
	if present == (v1.Hash{}) || present == digest {
		return c.PutImage(ctx, to, theirs, tag)
	}
	ours, err := to.Manifest(ctx, present.String())
	if err != nil {
		return err
	}
	merged, config, err := mergeLayers(ours, theirs.Root())
	if merged == nil {
		return err
	}
	blobs := append(theirs.Blobs, config)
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
