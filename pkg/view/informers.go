package view

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// syncPollInterval is short because a first Snapshot waits for its kinds one after another.
const syncPollInterval = 10 * time.Millisecond

// Informers follow a fleet, for a reader that takes many Snapshots. The informer of a kind starts when a Snapshot
// first needs that kind, and later Snapshots read its cache. Informers are safe for concurrent use.
type Informers struct {
	// lifetime ends every informer.
	lifetime context.Context
	clients  Clients
	scope    Scope
	changed  chan struct{}
	// kinds maps a resource to its *followedKind.
	kinds sync.Map
}

// followedKind is one resource of the Informers.
type followedKind struct {
	link link
	// changes counts what the informer has been told of.
	changes atomic.Int64

	mutex    sync.Mutex
	informer cache.SharedIndexInformer
	// unreadable is set for a resource that is refused or not served. It is not tried again.
	unreadable error
	// index is of the objects as they were after indexedChanges changes.
	index          any
	indexedChanges int64
}

// NewInformers returns Informers that run until the context ends.
func NewInformers(ctx context.Context, clients Clients, scope Scope) *Informers {
	return &Informers{lifetime: ctx, clients: clients, scope: scope, changed: make(chan struct{}, 1)}
}

// Snapshot returns the fleet as the informers have it. The context bounds the wait for an informer that is new.
func (i *Informers) Snapshot(ctx context.Context) *Snapshot {
	return newSnapshot(i.clients, i.scope, func(from feed) (any, error) {
		stored, _ := i.kinds.LoadOrStore(from.resource, &followedKind{link: link{onChange: i.signalChange}})
		kind := stored.(*followedKind)
		informer, err := i.informerOf(ctx, kind, from)
		if err != nil {
			return nil, err
		}
		hasSynced := func(context.Context) (bool, error) { return informer.HasSynced(), nil }
		if wait.PollUntilContextCancel(ctx, syncPollInterval, true, hasSynced) != nil {
			return nil, context.Cause(ctx)
		}
		return kind.indexed(from), nil
	})
}

// ReadAll starts the informers of all kinds side by side, and waits for them. Later Snapshots then make no request.
func (i *Informers) ReadAll(ctx context.Context) error {
	var group errgroup.Group
	for at := range i.Snapshot(ctx).readers {
		group.Go(func() error {
			// A Snapshot is for one goroutine.
			if err := i.Snapshot(ctx).readers[at](); isFailure(err) {
				return err
			}
			return nil
		})
	}
	return group.Wait()
}

// Changed receives a value after any change of a kind that a Snapshot has read, and whenever Outage changes. One value can
// stand for many changes.
func (i *Informers) Changed() <-chan struct{} { return i.changed }

// Outage returns the earliest outage that still keeps a cache from following the hub, or nil.
func (i *Informers) Outage() (earliest *Outage) {
	for _, kind := range i.kinds.Range {
		outage := kind.(*followedKind).link.outage.Load()
		if outage != nil && (earliest == nil || outage.Since.Before(earliest.Since)) {
			earliest = outage
		}
	}
	return earliest
}

func (i *Informers) informerOf(ctx context.Context, kind *followedKind, from feed) (cache.SharedIndexInformer, error) {
	kind.mutex.Lock()
	defer kind.mutex.Unlock()
	if kind.informer != nil || kind.unreadable != nil {
		return kind.informer, kind.unreadable
	}

	// An informer would retry a refused request for ever.
	if err := from.tryFollowing(ctx, i.scope.NeedsWatch); err != nil {
		if !isFailure(err) {
			kind.unreadable = err
		}
		return nil, err
	}
	informer := from.newInformer(&kind.link)
	if err := informer.SetWatchErrorHandlerWithContext(logUnlessStopped); err != nil {
		return nil, err
	}
	caches.OnChange(informer, func(metav1.Object) {
		kind.changes.Add(1)
		// A large fleet has a hundred heartbeats a second, and none of them changes a state.
		if from.resource != leasesResource {
			i.signalChange()
		}
	})
	go informer.RunWithContext(i.lifetime)
	kind.informer = informer
	return informer, nil
}

// indexed sorts the cache's objects only if they have changed.
func (k *followedKind) indexed(from feed) any {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	changes := k.changes.Load()
	if k.index != nil && changes == k.indexedChanges {
		return k.index
	}
	var items []runtime.Object
	for _, item := range k.informer.GetStore().List() {
		items = append(items, item.(runtime.Object))
	}
	k.index = from.index(items)
	k.indexedChanges = changes
	return k.index
}

func (i *Informers) signalChange() {
	select {
	case i.changed <- struct{}{}:
	default:
	}
}

// logUnlessStopped is silent about a watch that ends because its reader has.
func logUnlessStopped(ctx context.Context, reflector *cache.Reflector, err error) {
	if ctx.Err() == nil {
		cache.DefaultWatchErrorHandler(ctx, reflector, err)
	}
}
