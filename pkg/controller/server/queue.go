package server

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// longestRetry bounds the queue's own back-off, which grows to many minutes.
const longestRetry = 30 * time.Second

// OnlyKey is the key of a controller that has one thing to do.
const OnlyKey = factory.DefaultQueueKey

// Queue is a controller with a key for each object. Every controller is built with one.
type Queue struct {
	name        string
	runtime     *Runtime
	syncContext factory.SyncContext
	// awaited is a pointer, so that the copies of a Queue share it.
	awaited *[]cache.SharedIndexInformer
}

// NewQueue returns a queue that takes keys at once, and works on them from Run.
func (r *Runtime) NewQueue(name string) Queue {
	return Queue{name: name, runtime: r, syncContext: factory.NewSyncContext(name, r.Recorder), awaited: new([]cache.SharedIndexInformer)}
}

// Add asks for a sync.
func (q Queue) Add(key string) { q.syncContext.Queue().Add(key) }

// AddAfter asks for a sync later. Of several such requests, the earliest counts.
func (q Queue) AddAfter(key string, delay time.Duration) { q.syncContext.Queue().AddAfter(key, delay) }

// Wake asks for a sync of OnlyKey.
func (q Queue) Wake() { q.Add(OnlyKey) }

// Await makes Run wait until the informers have synced.
func (q Queue) Await(informers ...cache.SharedIndexInformer) {
	*q.awaited = append(*q.awaited, informers...)
}

// Follow is Await, and asks for a sync of the keys that each changed object concerns.
func (q Queue) Follow(keys func(metav1.Object) []string, informers ...cache.SharedIndexInformer) {
	q.Await(informers...)
	for _, informer := range informers {
		caches.OnChange(informer, func(object metav1.Object) {
			for _, key := range keys(object) {
				q.Add(key)
			}
		})
	}
}

// Controller runs until its context ends.
type Controller = func(context.Context)

// Controller returns Run, for RunControllers.
func (q Queue) Controller(workers int, sync func(ctx context.Context, key string) error) Controller {
	return func(ctx context.Context) { q.Run(ctx, workers, sync) }
}

// RunControllers runs controllers side by side, and returns when all have stopped.
func RunControllers(ctx context.Context, controllers ...Controller) {
	var running sync.WaitGroup
	for _, run := range controllers {
		running.Go(func() { run(ctx) })
	}
	running.Wait()
}

// Run calls sync with each queued key until the context ends. A key whose sync fails is tried again.
// The error is logged, unless it is a conflict.
func (q Queue) Run(ctx context.Context, workers int, sync func(ctx context.Context, key string) error) {
	defer q.syncContext.Queue().ShutDown()
	if !StartInformers(ctx, nil, *q.awaited...) {
		return
	}
	syncKey := func(ctx context.Context, syncContext factory.SyncContext) error {
		err := sync(ctx, syncContext.QueueKey())
		if err != nil {
			q.AddAfter(syncContext.QueueKey(), longestRetry)
		}
		if apierrors.IsConflict(err) {
			return factory.SyntheticRequeueError
		}
		return err
	}
	factory.New().WithSyncContext(q.syncContext).WithSync(syncKey).ToController(q.name, q.runtime.Recorder).Run(ctx, workers)
}

// StartInformers runs informers, and reports whether they and the others have synced before the context ended.
// library-go's wait would end the whole process if one kind could not be listed.
func StartInformers(ctx context.Context, own []cache.SharedIndexInformer, others ...cache.SharedIndexInformer) bool {
	for _, informer := range own {
		go informer.RunWithContext(ctx)
	}
	var synced []cache.InformerSynced
	for _, informer := range slices.Concat(own, others) {
		synced = append(synced, informer.HasSynced)
	}
	return cache.WaitForCacheSync(ctx.Done(), synced...)
}
