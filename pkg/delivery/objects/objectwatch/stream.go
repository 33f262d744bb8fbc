package objectwatch

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// stream is the store behind one reflector. An informer's store would not do: this one also takes
// the results of our own writes. The watcher's mutex guards it.
type stream struct {
	watcher *Watcher
	scope   scope
	stop    context.CancelFunc
	// answered ends when the first list has succeeded, failed or taken too long.
	answered     context.Context
	markAnswered context.CancelFunc

	objects       map[types.NamespacedName]Observation
	subscriptions map[types.NamespacedName][]*Subscription
	// position is the resource version that the watch has reached.
	position string
}

func (w *Watcher) startStream(covered scope) *stream {
	s := &stream{
		watcher:       w,
		scope:         covered,
		objects:       map[types.NamespacedName]Observation{},
		subscriptions: map[types.NamespacedName][]*Subscription{},
	}
	var ctx context.Context
	ctx, s.stop = context.WithCancel(w.ctx)
	s.answered, s.markAnswered = context.WithTimeout(ctx, firstListTimeout)

	client := w.client.Resource(covered.resource).Namespace(covered.object.Namespace)
	narrow := func(options metav1.ListOptions) metav1.ListOptions {
		if covered.object.Name == "" {
			options.LabelSelector = apply.DeliveredSelector
		} else {
			options.FieldSelector = fields.OneTermEqualSelector("metadata.name", covered.object.Name).String()
		}
		return options
	}
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			list, err := client.List(ctx, narrow(options))
			if err != nil {
				s.markAnswered()
			}
			return list, err
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			return client.Watch(ctx, narrow(options))
		},
	}
	reflector := cache.NewReflectorWithOptions(source, &unstructured.Unstructured{}, s, cache.ReflectorOptions{
		Name: "delivered objects", TypeDescription: covered.resource.String(),
	})
	go reflector.RunWithContext(ctx)
	return s
}

// Add implements cache.ReflectorStore.
func (s *stream) Add(item any) error {
	return s.Update(item)
}

// Update implements cache.ReflectorStore.
func (s *stream) Update(item any) error {
	object := item.(*unstructured.Unstructured)
	summary := apply.Summarize(object)
	s.watcher.mutex.Lock()
	defer s.watcher.mutex.Unlock()
	s.position = summary.ResourceVersion
	s.put(object, summary, nil)
	return nil
}

// Delete implements cache.ReflectorStore. An object that loses the label arrives here too.
func (s *stream) Delete(item any) error {
	object := item.(*unstructured.Unstructured)
	s.watcher.mutex.Lock()
	defer s.watcher.mutex.Unlock()
	s.position = object.GetResourceVersion()
	s.drop(objectName(object), s.position, true)
	return nil
}

// Replace implements cache.ReflectorStore.
func (s *stream) Replace(items []any, resourceVersion string) error {
	defer s.markAnswered()
	s.watcher.mutex.Lock()
	defer s.watcher.mutex.Unlock()
	if store.Newer(s.position, resourceVersion) {
		// The cluster was restored from a backup: nothing remembered can be compared with this list.
		clear(s.objects)
	}
	s.position = resourceVersion
	listed := make(map[types.NamespacedName]bool, len(items))
	for _, item := range items {
		object := item.(*unstructured.Unstructured)
		listed[objectName(object)] = true
		s.put(object, apply.Summarize(object), nil)
	}
	for name := range s.objects {
		if !listed[name] {
			s.drop(name, resourceVersion, false)
		}
	}
	for name := range s.subscriptions {
		if !listed[name] && s.answered.Err() != nil {
			s.notify(name, true, nil)
		}
	}
	return nil
}

// Resync implements cache.ReflectorStore.
func (s *stream) Resync() error {
	return nil
}

// record takes a revision that a subscriber has just written or read.
func (s *stream) record(source *Subscription, object *unstructured.Unstructured, summary *apply.Summary) {
	s.watcher.mutex.Lock()
	defer s.watcher.mutex.Unlock()
	// A revision that the watch has passed without keeping it has been deleted since.
	passed := !store.Newer(summary.ResourceVersion, s.position) && s.objects[objectName(object)].Summary == nil
	// The watch would never report the end of an object that it does not cover.
	covered := source.ByName || apply.IsDelivered(object)
	if covered && !passed {
		s.put(object, summary, source)
	}
}

// put stores a revision unless a later one is known, and wakes the subscribers other than source.
func (s *stream) put(object *unstructured.Unstructured, summary *apply.Summary, source *Subscription) {
	name := objectName(object)
	known := s.objects[name]
	if known.Summary != nil && store.Newer(known.Summary.ResourceVersion, summary.ResourceVersion) {
		return
	}
	isRepeated := known.Summary != nil && known.Summary.ResourceVersion == summary.ResourceVersion
	next := Observation{Summary: summary}
	if isRepeated {
		next = known
	}
	isContentWanted := slices.ContainsFunc(s.subscriptions[name], func(other *Subscription) bool { return other.Content })
	if next.Content == nil && isContentWanted {
		object.SetManagedFields(nil)
		next.Content, _ = object.MarshalJSON()
	}
	s.objects[name] = next
	if !isRepeated {
		isMaterial := known.Summary == nil || !known.Summary.SameAs(summary) || known.Summary.Health != summary.Health
		s.notify(name, isMaterial, source)
	}
}

// drop forgets an object that did not exist at a resource version, unless it has been written since.
// If its deletion was not seen, anything may have happened to it since its last known revision.
func (s *stream) drop(name types.NamespacedName, resourceVersion string, isSeen bool) {
	known := s.objects[name]
	if known.Summary == nil || store.Newer(known.Summary.ResourceVersion, resourceVersion) {
		return
	}
	remains := Observation{Content: known.Content}
	isJob := slices.ContainsFunc(s.subscriptions[name], func(subscription *Subscription) bool { return subscription.IsJob() })
	if isJob && (isSeen || known.Summary.Health.HasEnded) {
		remains.Last = known.Summary
	}
	if remains.Content == nil && remains.Last == nil {
		delete(s.objects, name)
	} else {
		s.objects[name] = remains
	}
	s.notify(name, true, nil)
}

func (s *stream) dropContent(name types.NamespacedName) {
	if summary := s.objects[name].Summary; summary != nil {
		s.objects[name] = Observation{Summary: summary}
	} else {
		delete(s.objects, name)
	}
}

// notify wakes an object's subscribers: all after a material change, else those that want its content.
func (s *stream) notify(name types.NamespacedName, isMaterial bool, except *Subscription) {
	for _, subscription := range s.subscriptions[name] {
		if subscription != except && (isMaterial || subscription.Content) {
			s.watcher.wake(subscription.subscriber)
		}
	}
}

func objectName(object *unstructured.Unstructured) types.NamespacedName {
	return types.NamespacedName{Namespace: object.GetNamespace(), Name: object.GetName()}
}
