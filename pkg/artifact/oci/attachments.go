package oci

import (
	"context"
	"fmt"
	"sync"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// An attachment is a signature, an attestation or a bill of materials of a manifest, which is its subject.
// It is either a referrer, as the OCI distribution specification has them, or lies under one of cosign's tags.

const maxAttachments = 1000

var errTooManyAttachments = fmt.Errorf(
	"the image has more than %d signatures and attestations, which is the limit: delete old ones", maxAttachments)

// PutAttachments copies the attachments of an image's manifests, and theirs in turn. It takes none away from the target.
func (c *Copier) PutAttachments(ctx context.Context, from, to Repository, image *Image) error {
	subjects := newSubjectQueue(image)
	for batch := subjects.take(); len(batch) > 0; batch = subjects.take() {
		err := Each(ctx, batch, func(ctx context.Context, subject v1.Hash) error {
			referrers, err := c.putAttachmentsOf(ctx, from, to, subject)
			if err != nil {
				return err
			}
			return subjects.add(referrers)
		})
		if err != nil {
			return fmt.Errorf("the image's signatures and attestations: %w", err)
		}
	}
	return nil
}

// subjectQueue has the manifests whose attachments are still to be copied. It takes each manifest once.
type subjectQueue struct {
	mutex   sync.Mutex
	seen    sets.Set[v1.Hash]
	waiting []v1.Hash
	// attachments counts those that are not the image's own.
	attachments int
}

func newSubjectQueue(image *Image) *subjectQueue {
	var own []v1.Hash
	for _, manifest := range image.Manifests {
		own = append(own, manifest.Digest)
	}
	return &subjectQueue{seen: sets.New(own...), waiting: own}
}

func (q *subjectQueue) add(referrers []v1.Descriptor) error {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	for _, referrer := range referrers {
		if !q.seen.Has(referrer.Digest) {
			q.seen.Insert(referrer.Digest)
			q.waiting = append(q.waiting, referrer.Digest)
			q.attachments++
		}
	}
	if q.attachments > maxAttachments {
		return errTooManyAttachments
	}
	return nil
}

// take empties the queue.
func (q *subjectQueue) take() []v1.Hash {
	q.mutex.Lock()
	defer q.mutex.Unlock()
	taken := q.waiting
	q.waiting = nil
	return taken
}

// putAttachmentsOf copies one manifest's attachments, and returns the referrers among them.
func (c *Copier) putAttachmentsOf(ctx context.Context, from, to Repository, subject v1.Hash) ([]v1.Descriptor, error) {
	// Two resources can name one image, and each of these tags is read and then written.
	unlock := c.lock(referrersTag(subject))
	defer unlock()
	for _, suffix := range cosignSuffixes {
		tag := referrersTag(subject) + suffix
		if err := c.putCosignTag(ctx, from, to, tag); err != nil {
			return nil, fmt.Errorf("tag %s: %w", tag, err)
		}
	}
	return c.putReferrers(ctx, from, to, subject)
}
