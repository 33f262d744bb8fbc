package server

import (
	"context"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/cache"
)

// longestRetry bounds the queue's own back-off, which grows to many minutes.
const longestRetry = 30 * time.Second

// Queue is a controller with a key for each object.
type Queue struct {
	name        string
	runtime     *Runtime
	syncContext factory.SyncContext
}

// NewQueue returns one that takes keys at once, and works on them from Run.
func (r *Runtime) NewQueue(name string) Queue {
	return Queue{name, r, factory.NewSyncContext(name, r.Recorder)}
}

// Add asks for a sync.
func (q Queue) Add(key string) { q.syncContext.Queue().Add(key) }

// AddAfter asks for one later. Of several such requests, the earliest counts.
func (q Queue) AddAfter(key string, delay time.Duration) { q.syncContext.Queue().AddAfter(key, delay) }

// Run returns when the context has ended. A conflict is tried again without a word.
func (q Queue) Run(ctx context.Context, workers int, sync func(ctx context.Context, key string) error) {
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
