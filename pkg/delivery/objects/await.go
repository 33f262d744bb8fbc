package objects

import (
	"context"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// watchOf returns nil if the set does not watch the object.
func (s *Set) watchOf(id apply.ID) *objectwatch.Subscription {
	if watch := s.awaited[id]; watch != nil {
		return watch
	}
	if object := s.objects[id]; object != nil {
		return object.subscription
	}
	return nil
}

// AwaitEnd wakes the set when an object of somebody else's changes or is gone. That lasts until a Sync that does not ask for it.
func (s *Set) AwaitEnd(ctx context.Context, ref apply.Ref) {
	s.await(ctx, objectwatch.Interest{Ref: ref, ByName: true})
}

func (s *Set) await(ctx context.Context, interest objectwatch.Interest) {
	s.stillAwaited.Insert(interest.ID)
	if s.awaited[interest.ID] != nil {
		return
	}
	s.awaited[interest.ID] = s.engine.watcher.Subscribe(ctx, s.Key, interest)
	// A new watch may have just missed the change.
	s.WakeAt(time.Now().Add(FirstRetry))
}

// StopAwaiting ends every wait for an object's end.
func (s *Set) StopAwaiting() {
	s.stillAwaited.Clear()
	s.dropStaleWaits()
}

// dropStaleWaits ends the waits that the last sync has not asked for.
func (s *Set) dropStaleWaits() {
	for id, subscription := range s.awaited {
		if !s.stillAwaited.Has(id) {
			subscription.Cancel()
			delete(s.awaited, id)
		}
	}
	s.stillAwaited.Clear()
}
