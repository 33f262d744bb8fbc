package objectset

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectwatch"
)

// Remove lets go of an object. It returns why that is still there, to read on from its name, and
// nothing once the set is rid of it. The object's end wakes the set.
func (s *Set) Remove(ctx context.Context, removal apply.Removal) (why string, err error) {
	watch := s.awaited[removal.ID]
	if o := s.objects[removal.ID]; watch == nil && o != nil {
		watch = o.subscription
	}
	var cached *apply.Summary
	if watch != nil {
		cached = watch.Latest().Summary
	}
	terminating, err := s.cluster.Remove(ctx, removal, cached)
	if terminating == nil {
		return "", err
	}
	// The shared watch serves where it has the object.
	s.await(ctx, objectwatch.Interest{Ref: removal.Ref, ByName: cached == nil || watch.ByName})
	return cmp.Or(heldBy(terminating.Finalizers), " (terminating)"), nil
}

// AwaitEnd wakes the set when an object of somebody else's is gone.
func (s *Set) AwaitEnd(ctx context.Context, ref apply.Ref) {
	s.await(ctx, objectwatch.Interest{Ref: ref, ByName: true})
}

func (s *Set) await(ctx context.Context, interest objectwatch.Interest) {
	if s.awaited[interest.ID] != nil {
		return
	}
	if s.awaited == nil {
		s.awaited = map[apply.ID]*objectwatch.Subscription{}
	}
	s.awaited[interest.ID] = s.cluster.watcher.Subscribe(ctx, s.Key, interest)
	// A new watch may have just missed the end.
	if s.awaited[interest.ID].Latest().Summary == nil {
		s.WakeAt(time.Now().Add(FirstRetry))
	}
}

// KeepAwaiting stops waiting for the end of the objects for which keep does not hold. Nil keeps none.
func (s *Set) KeepAwaiting(keep func(apply.ID) bool) {
	for id, subscription := range s.awaited {
		if keep == nil || !keep(id) {
			subscription.Cancel()
			delete(s.awaited, id)
		}
	}
}

// WatchesAsOther reports whether the set has the object under another ID. One object can be served by
// two API groups, so a manifest may have moved from one to the other.
func (s *Set) WatchesAsOther(id apply.ID, uid types.UID) bool {
	for other, object := range s.objects {
		if other != id && other.Name == id.Name {
			if live := object.Latest().Summary; live != nil && live.UID == uid {
				return true
			}
		}
	}
	return false
}
