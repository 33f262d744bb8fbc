package view

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// Outage is a time in which a cache does not follow the hub, so that it may be out of date.
type Outage struct {
	Since time.Time
	// Cause is the latest failure.
	Cause error
}

// link knows whether one informer follows the hub. It goes by the informer's own watch, and so costs no request.
type link struct {
	// outage is nil while the watch works.
	outage atomic.Pointer[Outage]
	// hasFollowed means that the cache has been current once.
	hasFollowed atomic.Bool
	onChange    func()
}

var errRelisting = errors.New("the watch has ended, and its objects are being listed again")

// noteNoWatch notes that the informer has no watch.
func (l *link) noteNoWatch() {
	if l.hasFollowed.Load() && l.outage.Load() == nil {
		l.fail(errRelisting)
	}
}

func (l *link) fail(cause error) {
	outage := &Outage{Since: time.Now(), Cause: cause}
	if earlier := l.outage.Load(); earlier != nil {
		outage.Since = earlier.Since
	}
	l.outage.Store(outage)
	l.onChange()
}

func (l *link) follow() {
	l.hasFollowed.Store(true)
	if l.outage.Swap(nil) != nil {
		l.onChange()
	}
}

// linkedSource tells a link what becomes of an informer's requests.
type linkedSource[List runtime.Object] struct {
	caches.Source[List]
	link *link
}

func (s linkedSource[List]) List(ctx context.Context, options metav1.ListOptions) (List, error) {
	s.link.noteNoWatch()
	list, err := s.Source.List(ctx, options)
	if err != nil {
		s.link.fail(err)
	}
	return list, err
}

func (s linkedSource[List]) Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	// Such a watch stands in for the list, and so the cache is current only after its first events.
	listsFirst := ptr.Deref(options.SendInitialEvents, false)
	if listsFirst {
		s.link.noteNoWatch()
	}
	watcher, err := s.link.awaitWatch(func() (watch.Interface, error) { return s.Source.Watch(ctx, options) })
	switch {
	case listsFirst && errors.As(err, new(*apierrors.StatusError)):
		// Some servers refuse that form, and the informer then lists.
		return nil, err
	case err != nil:
		s.link.fail(err)
		return nil, err
	case !listsFirst:
		s.link.follow()
	}

	events := make(chan watch.Event)
	observed := watch.NewProxyWatcher(events)
	go func() {
		defer close(events)
		defer watcher.Stop()
		s.link.relay(watcher.ResultChan(), events, observed.StopChan(), listsFirst)
	}()
	return observed, nil
}

// watchPatience is how long a server may take to answer a watch, during which the cache follows nothing.
const watchPatience = 5 * time.Second

func (l *link) awaitWatch(open func() (watch.Interface, error)) (watch.Interface, error) {
	noted := make(chan struct{})
	overdue := time.AfterFunc(watchPatience, func() {
		l.noteNoWatch()
		close(noted)
	})
	watcher, err := open()
	if !overdue.Stop() {
		<-noted
	}
	return watcher, err
}

// relay passes a watch's events on until either side ends.
func (l *link) relay(from <-chan watch.Event, to chan<- watch.Event, stopped <-chan struct{}, isListing bool) {
	for {
		var event watch.Event
		var isOpen bool
		select {
		case event, isOpen = <-from:
		case <-stopped:
		}
		if !isOpen {
			return
		}
		// A refusal of the initial events can come as an event too.
		if event.Type == watch.Error && !isListing {
			l.fail(errRelisting)
		}
		endsList := endsInitialEvents(event)
		select {
		case to <- event:
		case <-stopped:
			return
		}
		if endsList {
			isListing = false
			l.follow()
		}
	}
}

func endsInitialEvents(event watch.Event) bool {
	object, isObject := event.Object.(metav1.Object)
	return event.Type == watch.Bookmark && isObject && object.GetAnnotations()[metav1.InitialEventsAnnotationKey] == "true"
}
