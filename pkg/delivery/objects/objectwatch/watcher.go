// Package objectwatch keeps track of delivered objects through shared watches, and remembers of each
// no more than its subscribers need. It only reads, and does not know what any object should be.
package objectwatch

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/dynamic"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// firstListTimeout bounds the wait for a new watch, so that one slow resource holds up no work for long.
const firstListTimeout = 10 * time.Second

// Interest says how an object is to be watched.
type Interest struct {
	apply.Ref
	// ByName gives the object a watch of its own, for when it lacks apply.DeliveredLabel.
	ByName bool
	// Content keeps the whole object, and wakes the subscriber for any change of status. Without it, a change of health does.
	Content bool
}

// Watcher runs one watch per resource over the labelled objects, and one per object watched by name.
// A watch runs only while it has subscribers.
type Watcher struct {
	ctx    context.Context
	client dynamic.Interface
	wake   func(subscriber string)

	mutex   sync.Mutex
	streams map[scope]*stream
}

// scope is what one watch covers. Without a name, that is every labelled object of the resource.
type scope struct {
	resource schema.GroupVersionResource
	object   types.NamespacedName
}

// New returns a Watcher whose watches end with the context. It calls wake, which must not block,
// when an object that a subscriber watches changes.
func New(ctx context.Context, client dynamic.Interface, wake func(subscriber string)) *Watcher {
	return &Watcher{ctx: ctx, client: client, wake: wake, streams: map[scope]*stream{}}
}

// Subscription is one subscriber's view of one object.
type Subscription struct {
	Interest
	subscriber string
	stream     *stream
}

// Observation is the latest that is known of an object.
type Observation struct {
	// Summary is nil if the watch shows no such object. That is no proof that there is none.
	Summary *apply.Summary
	// Last is the object as it was when the watch saw its deletion. It is kept for a Job, which can end and be cleaned up at once.
	Last *apply.Summary
	// Content is the object as JSON, if a subscriber wanted it when this revision arrived.
	// Without a Summary it is the object's last state before it was deleted.
	Content []byte
}

// Decode returns the content as an object.
func (o Observation) Decode() *unstructured.Unstructured {
	object := &unstructured.Unstructured{}
	// The watcher has encoded it, so it decodes.
	_ = utiljson.Unmarshal(o.Content, &object.Object)
	return object
}

// Subscribe starts watching an object, and waits briefly for a new watch's first answer.
func (w *Watcher) Subscribe(ctx context.Context, subscriber string, interest Interest) *Subscription {
	covered := scope{resource: interest.GroupVersionResource()}
	if interest.ByName {
		covered.object = nameOf(interest)
	}
	w.mutex.Lock()
	source := w.streams[covered]
	if source == nil {
		source = w.startStream(covered)
		w.streams[covered] = source
	}
	subscription := &Subscription{Interest: interest, subscriber: subscriber, stream: source}
	source.subscriptions[nameOf(interest)] = append(source.subscriptions[nameOf(interest)], subscription)
	w.mutex.Unlock()

	select {
	case <-source.answered.Done():
	case <-ctx.Done():
	}
	return subscription
}

// Latest returns what is known of the object.
func (s *Subscription) Latest() Observation {
	s.stream.watcher.mutex.Lock()
	defer s.stream.watcher.mutex.Unlock()
	return s.stream.objects[nameOf(s.Interest)]
}

// Record tells the watch of a revision that was just written or read, so that Latest never goes back
// to an older one, and so that its echo on the watch wakes nobody needlessly.
func (s *Subscription) Record(object *unstructured.Unstructured) *apply.Summary {
	summary := apply.Summarize(object)
	s.stream.record(s, object, summary)
	return summary
}

// Cancel ends the subscription. It does nothing to a nil one.
func (s *Subscription) Cancel() {
	if s == nil {
		return
	}
	source := s.stream
	name := nameOf(s.Interest)
	source.watcher.mutex.Lock()
	defer source.watcher.mutex.Unlock()
	source.subscriptions[name] = slices.DeleteFunc(source.subscriptions[name], func(other *Subscription) bool { return other == s })
	if len(source.subscriptions[name]) == 0 {
		delete(source.subscriptions, name)
		source.dropContent(name)
	}
	if len(source.subscriptions) == 0 && source.watcher.streams[source.scope] == source {
		source.stop()
		delete(source.watcher.streams, source.scope)
	}
}

func nameOf(interest Interest) types.NamespacedName {
	return types.NamespacedName{Namespace: interest.Namespace, Name: interest.Name}
}
