package grant

import (
	"context"
	"sync"

	corev1 "k8s.io/api/core/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Watches runs informers in just those namespaces that a feature is used in. T is the feature's view of one namespace.
type Watches[T any] struct {
	isUsed  func(namespace string) bool
	prepare func(namespace string) (T, []*Informer)

	mutex      sync.Mutex
	namespaces map[string]*watched[T]
}

type watched[T any] struct {
	view      T
	informers []*Informer
	stop      context.CancelFunc
}

// NewWatches takes a function that makes a namespace's view and informers, and does not start those.
func NewWatches[T any](isUsed func(namespace string) bool, prepare func(namespace string) (T, []*Informer)) *Watches[T] {
	return &Watches[T]{isUsed: isUsed, prepare: prepare, namespaces: map[string]*watched[T]{}}
}

// Of returns a namespace's view once it has been listed. Its error can be one for which IsMissing holds.
func (w *Watches[T]) Of(ctx context.Context, namespace string) (view T, _ error) {
	running := w.ensureRunning(namespace)
	if running == nil {
		return view, store.ErrStale(corev1.Resource("namespaces"), namespace)
	}
	for _, informer := range running.informers {
		if err := informer.Await(ctx); err != nil {
			return view, err
		}
	}
	return running.view, nil
}

// ensureRunning returns nil for a namespace whose last object has just gone, as nothing would stop its informers.
func (w *Watches[T]) ensureRunning(namespace string) *watched[T] {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if running := w.namespaces[namespace]; running != nil || !w.isUsed(namespace) {
		return running
	}
	ctx, stop := context.WithCancel(context.Background())
	view, informers := w.prepare(namespace)
	for _, informer := range informers {
		go informer.RunWithContext(ctx)
	}
	w.namespaces[namespace] = &watched[T]{view: view, informers: informers, stop: stop}
	return w.namespaces[namespace]
}

// StopIfUnused is for after each deletion. Kubernetes checks a watch only when it opens, so one would outlast its grant.
func (w *Watches[T]) StopIfUnused(namespace string) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if running := w.namespaces[namespace]; running != nil && !w.isUsed(namespace) {
		running.stop()
		delete(w.namespaces, namespace)
	}
}

// StopAll is for when the controller ends.
func (w *Watches[T]) StopAll() {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for _, running := range w.namespaces {
		running.stop()
	}
}
