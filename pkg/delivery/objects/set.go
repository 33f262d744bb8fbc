package objects

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

const (
	// FirstRetry is the pause after a first failure.
	FirstRetry   = 250 * time.Millisecond
	longestRetry = time.Minute
)

// Set is what is remembered of the objects of one work or module between syncs. Only the worker that has its key touches it.
type Set struct {
	// Key is the set's key in its controller's queue.
	Key     string
	engine  *Engine
	objects map[apply.ID]*Object
	// awaited watches the objects whose end the set waits for.
	awaited map[apply.ID]*objectwatch.Subscription
	// stillAwaited are those that the running sync has asked for.
	stillAwaited sets.Set[apply.ID]
	// failingSince has the namespaces and CRDs that could not be looked into.
	failingSince map[apply.ID]time.Time
	// protected are the objects that Protect is done with.
	protected sets.Set[types.UID]

	// wasStarting means that a workload was not ready at the last call of RetryOnceStarted.
	wasStarting bool
	// hasNewSpec means that the owner has been edited since the agent last ran.
	hasNewSpec bool

	retryDelay time.Duration
	retryAt    time.Time
}

// NewSet returns an empty set.
func (e *Engine) NewSet(key string) *Set {
	return &Set{
		Key:          key,
		engine:       e,
		objects:      map[apply.ID]*Object{},
		awaited:      map[apply.ID]*objectwatch.Subscription{},
		stillAwaited: sets.New[apply.ID](),
		failingSince: map[apply.ID]time.Time{},
		protected:    sets.New[types.UID](),
	}
}

// object returns the set's memory of an object.
func (s *Set) object(id apply.ID) *Object {
	if s.objects[id] == nil {
		s.objects[id] = &Object{set: s}
	}
	return s.objects[id]
}

// Observe watches an object that the set does not deliver, until the set forgets it.
func (s *Set) Observe(ctx context.Context, ref apply.Ref) *Object {
	object := s.object(ref.ID)
	object.watch(ctx, objectwatch.Interest{Ref: ref, ByName: true})
	return object
}

// ForgetAllBut ends the watches and the memory of the other objects. It changes nothing on the cluster.
func (s *Set) ForgetAllBut(keep func(apply.ID) bool) {
	for id, object := range s.objects {
		if !keep(id) {
			object.unwatch()
			delete(s.objects, id)
		}
	}
}

// ForgetAll ends the watches and the memory of all objects, and with them their drift repair.
func (s *Set) ForgetAll() {
	s.ForgetAllBut(func(apply.ID) bool { return false })
}

// StartOver forgets the failures, contests and permissions that were true only of earlier manifests.
func (s *Set) StartOver() {
	s.resetBackOff()
	for _, object := range s.objects {
		object.contest = contest{}
		object.isAuthorized = false
	}
}

// RetryOnceStarted ends the back-off when the set's workloads have become ready, as the failed objects may have needed their webhook.
func (s *Set) RetryOnceStarted(isStarting, hasFaults bool) {
	if s.wasStarting && !isStarting && hasFaults {
		s.StartOver()
	}
	s.wasStarting = isStarting
}

// WakeAt asks for another sync.
func (s *Set) WakeAt(when time.Time) {
	s.engine.queue.AddAfter(s.Key, time.Until(when))
}

// Sync runs one sync of the set, and after a failure asks for the next: the queue's own rate limit is shared
// by all keys, and its back-off grows to many minutes. It returns an error once for each retry, with its delay.
func (s *Set) Sync(ctx context.Context, sync func() error) (time.Duration, error) {
	err := withoutPanic(sync)
	s.dropStaleWaits()
	switch {
	case err == nil:
		s.resetBackOff()
		return 0, nil
	case ctx.Err() != nil:
		return 0, nil
	case !s.isRetryDue():
		s.WakeAt(s.retryAt)
		return s.retryDelay, nil
	}
	s.retryDelay = min(max(2*s.retryDelay, FirstRetry), longestRetry)
	s.retryAt = time.Now().Add(wait.Jitter(s.retryDelay, 0.1))
	s.WakeAt(s.retryAt)
	return s.retryDelay, err
}

func (s *Set) isRetryDue() bool { return !time.Now().Before(s.retryAt) }

func (s *Set) resetBackOff() {
	s.retryDelay = 0
	s.retryAt = time.Time{}
}

// withoutPanic keeps one set's content from taking the others down with it.
func withoutPanic(sync func() error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v\n%s", fault, debug.Stack())
		}
	}()
	return sync()
}
