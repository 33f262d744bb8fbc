package hub

import (
	"context"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/content"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// strayContentAge is how long the content stays of an Application that this process has never seen.
// A restore can bring Secrets back before Applications.
const strayContentAge = time.Hour

func (s *applicationSync) storeBlobs(ctx context.Context, found *answer) error {
	packFiles := func() (content.Blob, error) { return pack(s.blobKey, found.files) }
	err := s.blobs.ensureLazily(ctx, s.key(), found.spec.Content, nil, packFiles)
	if err != nil || found.spec.StoredSettings == "" {
		return err
	}
	return s.blobs.ensure(ctx, s.key(), found.settings, nil)
}

// repairContent stores again what clusters have been sent and somebody has deleted.
func (s *applicationSync) repairContent(ctx context.Context) error {
	for cluster, found := range s.answers {
		if found.compareWith(s.works[cluster]) != rollout.Current {
			continue
		}
		if err := s.storeBlobs(ctx, found); err != nil {
			return err
		}
	}
	return nil
}

// collectContent keeps what a work names, the latest revision, and the revisions that the rollout can return to.
func (s *applicationSync) collectContent(ctx context.Context) error {
	s.readWorks()
	needed := sets.New[string]()
	others := maps.Clone(s.works)
	for cluster, found := range s.answers {
		needed.Insert(found.spec.Content, found.spec.StoredSettings)
		if found.compareWith(s.works[cluster]) == rollout.Current {
			// That spares decoding the work.
			delete(others, cluster)
		}
	}
	needed = needed.Union(digestsIn(others))

	kept := s.rollouts.KeptRevisions(s.subject(), "")
	stored := s.blobs.revisionsOf(s.key())
	for _, name := range append(kept, s.application.Status.Revision) {
		needed.Insert(stored[name].digest, stored[name].source)
	}
	if s.revision != nil {
		needed.Insert(s.revision.blob.Digest, s.revision.Source)
	}
	if s.earlier != nil && !slices.Contains(kept, s.earlier.earlier.Name) {
		s.earlier = nil
	}
	if s.fallback != nil && !slices.Contains(kept, s.fallback.Name) {
		s.fallback = nil
	}
	return s.blobs.collect(ctx, s.key(), needed.Union(s.fallbackDigests()))
}

// fallbackDigests names the blobs that were stored in order to send a fallback. Its work may have failed to be written,
// and they would then be stored and collected without end.
func (s *applicationSync) fallbackDigests() sets.Set[string] {
	digests := sets.New[string]()
	if s.earlier == nil {
		return digests
	}
	for _, cluster := range s.clusters {
		if found := s.earlier.answers[cluster.Name]; found != nil {
			digests.Insert(found.spec.Content, found.spec.StoredSettings)
		}
	}
	return digests
}

// forget cleans up after an Application that is gone. Works that it has left in place keep their content.
func (c *Controller) forget(ctx context.Context, key string) error {
	name, err := cache.ParseObjectName(key)
	if err != nil {
		// Somebody has written an annotation or a work's name by hand.
		return nil
	}
	c.watches.StopIfUnused(name.Namespace)
	if err := c.rollouts.Forget(ctx, name); err != nil {
		return err
	}
	if left := c.timeUntilStray(key); c.recall(key) == nil && left > 0 {
		c.queue.AddAfter(key, left)
		return nil
	}
	if err := c.blobs.collect(ctx, key, digestsIn(c.worksOf(key, nil))); err != nil {
		return err
	}
	if len(c.blobs.piecesOf(key)) == 0 {
		c.memories.Delete(key)
	} else {
		// This remembers only that the Application has existed.
		c.memories.Store(key, &memory{})
	}
	return nil
}

func (c *Controller) timeUntilStray(key string) (left time.Duration) {
	for _, piece := range c.blobs.piecesOf(key) {
		left = max(left, strayContentAge-time.Since(piece.CreationTimestamp.Time))
	}
	return left
}
