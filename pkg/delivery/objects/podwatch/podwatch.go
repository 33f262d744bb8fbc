// Package podwatch follows the pods of a workload for as long as that is not healthy, since a workload's own status does
// not say why. It only reads, and leaves the wording to package health.
package podwatch

import (
	"context"
	"maps"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
)

// startDelay spares a workload that starts without trouble its watch.
const startDelay = 3 * time.Second

// Watcher starts Watches.
type Watcher struct {
	ctx    context.Context
	client corev1client.PodsGetter
	wake   func(subscriber string)
}

// New returns a Watcher whose watches end with the context. It calls wake, which must not block, when a Trouble changes.
func New(ctx context.Context, client corev1client.PodsGetter, wake func(subscriber string)) *Watcher {
	return &Watcher{ctx: ctx, client: client, wake: wake}
}

// Watch follows the pods of one workload. Nil follows none.
type Watch struct {
	selector string
	stop     context.CancelFunc

	mutex sync.Mutex
	// troubles has, by name, the pods that have one.
	troubles map[string]string
}

// Start begins a Watch, which the caller stops.
func (w *Watcher) Start(subscriber, namespace, selector string) *Watch {
	ctx, stop := context.WithCancel(w.ctx)
	started := &Watch{selector: selector, stop: stop, troubles: map[string]string{}}
	go func() {
		select {
		case <-ctx.Done():
		case <-time.After(startDelay):
			started.run(ctx, w.client.Pods(namespace), func() { w.wake(subscriber) })
		}
	}()
	return started
}

func (w *Watch) run(ctx context.Context, pods corev1client.PodInterface, wake func()) {
	note := func(item any, isDeleted bool) {
		if tombstone, isTombstone := item.(cache.DeletedFinalStateUnknown); isTombstone {
			item = tombstone.Obj
		}
		if pod, isPod := item.(*corev1.Pod); isPod && w.note(pod, isDeleted) {
			wake()
		}
	}
	_, informer := cache.NewInformerWithOptions(cache.InformerOptions{
		ObjectType: &corev1.Pod{},
		Transform:  keepOnlyStatus,
		ListerWatcher: &cache.ListWatch{
			ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
				options.LabelSelector = w.selector
				return pods.List(ctx, options)
			},
			WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
				options.LabelSelector = w.selector
				return pods.Watch(ctx, options)
			},
		},
		Handler: cache.ResourceEventHandlerFuncs{
			AddFunc:    func(item any) { note(item, false) },
			UpdateFunc: func(_, item any) { note(item, false) },
			DeleteFunc: func(item any) { note(item, true) },
		},
	})
	informer.RunWithContext(ctx)
}

func keepOnlyStatus(item any) (any, error) {
	if pod, isPod := item.(*corev1.Pod); isPod {
		pod.Spec = corev1.PodSpec{}
		pod.ManagedFields = nil
		pod.Annotations = nil
	}
	return item, nil
}

// note reports whether Trouble has changed.
func (w *Watch) note(pod *corev1.Pod, isDeleted bool) bool {
	before := w.Trouble()
	w.mutex.Lock()
	delete(w.troubles, pod.Name)
	if trouble := health.TroubleOfPod(pod); trouble != "" && !isDeleted {
		w.troubles[pod.Name] = trouble
	}
	w.mutex.Unlock()
	return w.Trouble() != before
}

// Trouble is a sentence on what keeps one of the pods from being ready, or nothing. It is the same for the same pods.
func (w *Watch) Trouble() string {
	if w == nil {
		return ""
	}
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if len(w.troubles) == 0 {
		return ""
	}
	return slices.Min(slices.Collect(maps.Values(w.troubles)))
}

// Selector is the one that the Watch was started with.
func (w *Watch) Selector() string {
	if w == nil {
		return ""
	}
	return w.selector
}

// Stop ends the Watch.
func (w *Watch) Stop() {
	if w != nil {
		w.stop()
	}
}
