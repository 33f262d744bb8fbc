package grant

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// listTimeout bounds the wait for an informer's first list.
const listTimeout = 30 * time.Second

// Informer watches a kind in one namespace. While the grant is missing, it asks again sooner than a plain informer would.
type Informer struct {
	cache.SharedIndexInformer
	namespace string
	// refusal is set while the API server refuses the informer.
	refusal atomic.Pointer[error]
}

// NewInformer takes an empty object of the kind, a typed client's method such as Secrets, and the selectors to watch with.
func NewInformer[List runtime.Object, Client caches.Source[List]](
	example runtime.Object, clientFor func(namespace string) Client, namespace string, selectors metav1.ListOptions,
) *Informer {
	client := clientFor(namespace)
	narrowed := func(options metav1.ListOptions) metav1.ListOptions {
		options.LabelSelector = selectors.LabelSelector
		options.FieldSelector = selectors.FieldSelector
		return options
	}
	i := &Informer{namespace: namespace}
	i.SharedIndexInformer = cache.NewSharedIndexInformer(&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return onceGranted(ctx, i, func() (List, error) { return client.List(ctx, narrowed(options)) })
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return onceGranted(ctx, i, func() (watch.Interface, error) { return client.Watch(ctx, narrowed(options)) })
		},
	}, example, 0, nil)
	caches.DropManagedFields(i)
	return i
}

// onceGranted repeats a request for as long as the grant is missing.
func onceGranted[T any](ctx context.Context, i *Informer, request func() (T, error)) (T, error) {
	began := time.Now()
	for {
		result, err := request()
		if !IsMissing(err, i.namespace) {
			i.refusal.Store(nil)
			return result, err
		}
		i.refusal.Store(&err)
		select {
		case <-ctx.Done():
			return result, ctx.Err()
		case <-time.After(retryAfter(time.Since(began))):
		}
	}
}

// Await returns nil once the cache may be read. While the grant is missing, it returns the API server's refusal at once.
func (i *Informer) Await(ctx context.Context) error {
	err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, listTimeout, true, func(context.Context) (bool, error) {
		if refusal := i.refusal.Load(); refusal != nil {
			return false, *refusal
		}
		return i.HasSynced(), nil
	})
	if err != nil {
		return fmt.Errorf("cannot list in namespace %s: %w", i.namespace, err)
	}
	return nil
}
