package podspec

import (
	"context"
	"slices"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

const (
	// byInvolvedObject indexes Events by the UID of the object that they are about.
	byInvolvedObject = "involvedObject"
	// failedCreate is the reason with which the controllers of Jobs, DaemonSets and ReplicaSets report a pod that was not admitted.
	failedCreate = "FailedCreate"
)

// Warnings reads the causes that only an Event has: a pod that admission refuses, a volume that does not mount,
// a sandbox that gets no network. It watches a namespace from the first question about it.
type Warnings struct {
	// ctx ends the watches.
	ctx     context.Context
	kube    kubernetes.Interface
	changed func()

	mutex     sync.Mutex
	informers map[string]cache.SharedIndexInformer
}

// NewWarnings watches until the context ends, and calls changed when an answer may have changed.
func NewWarnings(ctx context.Context, kube kubernetes.Interface, changed func()) *Warnings {
	return &Warnings{ctx: ctx, kube: kube, changed: changed, informers: map[string]cache.SharedIndexInformer{}}
}

func (w *Warnings) informerOf(namespace string) cache.SharedIndexInformer {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if informer := w.informers[namespace]; informer != nil {
		return informer
	}
	indexers := cache.Indexers{byInvolvedObject: func(item any) ([]string, error) {
		return []string{string(item.(*corev1.Event).InvolvedObject.UID)}, nil
	}}
	informer := corev1informers.NewFilteredEventInformer(w.kube, namespace, 0, indexers, func(options *metav1.ListOptions) {
		options.FieldSelector = "type=" + corev1.EventTypeWarning
	})
	caches.DropManagedFields(informer)
	caches.OnChange(informer, func(metav1.Object) { w.changed() })
	go informer.RunWithContext(w.ctx)
	w.informers[namespace] = informer
	return informer
}

// latest returns the most recent of the warnings about an object that match, or nil.
func (w *Warnings) latest(object metav1.Object, matches func(*corev1.Event) bool) *corev1.Event {
	events := caches.Indexed[*corev1.Event](w.informerOf(object.GetNamespace()), byInvolvedObject, string(object.GetUID()))
	events = slices.DeleteFunc(events, func(event *corev1.Event) bool { return !matches(event) })
	if len(events) == 0 {
		return nil
	}
	return slices.MaxFunc(events, func(a, b *corev1.Event) int { return a.LastTimestamp.Compare(b.LastTimestamp.Time) })
}

// Refusal says why a Job or a DaemonSet could not create a pod, if that has happened since a time.
func (w *Warnings) Refusal(owner metav1.Object, since time.Time) string {
	event := w.latest(owner, func(event *corev1.Event) bool {
		return event.Reason == failedCreate && !event.LastTimestamp.Time.Before(since)
	})
	if event == nil {
		return ""
	}
	return event.Message
}

// Obstacle returns the kubelet's latest complaint about a pod that has not started. Unlike Trouble, the cause may be over.
func (w *Warnings) Obstacle(pod *corev1.Pod) string {
	if pod.Status.Phase != corev1.PodPending {
		return ""
	}
	event := w.latest(pod, func(*corev1.Event) bool { return true })
	if event == nil {
		return ""
	}
	return event.Reason + ": " + event.Message
}
