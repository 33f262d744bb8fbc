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

// OnlyKey is that of a controller that has one thing to do.
const OnlyKey = factory.DefaultQueueKey

// Queue is a controller with a key for each object. Every controller is built with one.
type Queue struct {
	name        string
	runtime     *Runtime
	syncContext factory.SyncContext
	awaited     *[]cache.SharedIndexInformer
}

// NewQueue returns one that takes keys at once, and works on them from Run.
func (r *Runtime) NewQueue(name string) Queue {
	return Queue{name, r, factory.NewSyncContext(name, r.Recorder), new([]cache.SharedIndexInformer)}
}

// Add asks for a sync.
func (q Queue) Add(key string) { q.syncContext.Queue().Add(key) }

// AddAfter asks for one later. Of several such requests, the earliest counts.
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

// RunControllers returns when all have stopped.
func RunControllers(ctx context.Context, controllers ...Controller) {
	var running sync.WaitGroup
	for _, run := range controllers {
		running.Go(func() { run(ctx) })
	}
	running.Wait()
}

// Run returns when the context has ended. A conflict is tried again without a word.
func (q Queue) Run(ctx context.Context, workers int, sync func(ctx context.Context, key string) error) {
	defer q.syncContext.Queue().ShutDown()
	if !StartInformers(ctx, nil, *q.awaited...) {
		return
	}
	factory.New().WithSyncContext(q.syncContext).WithSync(func(ctx context.Context, syncContext factory.SyncContext) error {
		err := sync(ctx, syncContext.QueueKey())
		if err != nil {
			q.AddAfter(syncContext.QueueKey(), longestRetry)
		}
		if apierrors.IsConflict(err) {
			return factory.SyntheticRequeueError
		}
		return err
	}).ToController(q.name, q.runtime.Recorder).Run(ctx, workers)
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
