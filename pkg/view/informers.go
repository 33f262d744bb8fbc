package view

import (
	"context"
	"sync"
	"time"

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

	mutex   sync.Mutex
	running map[string]cache.SharedIndexInformer
	// unreadable has the resources that are refused or not served. They are not tried again.
	unreadable map[string]error
}

// NewInformers returns Informers that run until the context ends.
func NewInformers(ctx context.Context, clients Clients, scope Scope) *Informers {
	return &Informers{
		lifetime:   ctx,
		clients:    clients,
		scope:      scope,
		changed:    make(chan struct{}, 1),
		running:    map[string]cache.SharedIndexInformer{},
		unreadable: map[string]error{},
	}
}

// Snapshot returns the fleet as the informers have it. The context bounds the wait for an informer that is new.
func (i *Informers) Snapshot(ctx context.Context) *Snapshot {
	return newSnapshot(i.clients, i.scope, func(from feed) ([]runtime.Object, error) {
		informer, err := i.informerOf(ctx, from)
		if err != nil {
			return nil, err
		}
		hasSynced := func(context.Context) (bool, error) { return informer.HasSynced(), nil }
		if wait.PollUntilContextCancel(ctx, syncPollInterval, true, hasSynced) != nil {
			return nil, context.Cause(ctx)
		}
		var items []runtime.Object
		for _, item := range informer.GetStore().List() {
			items = append(items, item.(runtime.Object))
		}
		return items, nil
	})
}

// Changed receives a value after any change of a kind that a Snapshot has read. One value can stand for many changes.
func (i *Informers) Changed() <-chan struct{} { return i.changed }

func (i *Informers) informerOf(ctx context.Context, from feed) (cache.SharedIndexInformer, error) {
	i.mutex.Lock()
	defer i.mutex.Unlock()
	if informer := i.running[from.resource]; informer != nil {
		return informer, nil
	}
	if err := i.unreadable[from.resource]; err != nil {
		return nil, err
	}

	// An informer would retry a refused list for ever, so one is tried first.
	if _, err := from.list(ctx, metav1.ListOptions{Limit: 1}); err != nil {
		if !isFailure(err) {
			i.unreadable[from.resource] = err
		}
		return nil, err
	}
	informer := from.newInformer()
	if err := informer.SetWatchErrorHandlerWithContext(logUnlessStopped); err != nil {
		return nil, err
	}
	caches.OnChange(informer, i.signalChange)
	go informer.RunWithContext(i.lifetime)
	i.running[from.resource] = informer
	return informer, nil
}

func (i *Informers) signalChange(metav1.Object) {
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
