package agent

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// largeWork is what takes a link of 64 kbit/s four seconds.
const largeWork = 32 << 10

func isLarge(work *workv1.ManifestWork) bool {
	size := 0
	for _, manifest := range work.Spec.Workload.Manifests {
		size += len(manifest.Raw)
	}
	return size > largeWork || sizeOfAll(work.Status.ResourceStatus.Manifests) > largeWork
}

// watch follows only the works' metadata if one of them is large. A watch is not compressed, and would send the whole work
// back after each of the agent's own writes. Others' changes then cost a read each.
func (s *workSource) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	open := s.client.Watch
	if s.hasLargeWork() {
		open = s.metadata.Watch
	}
	ctx, cancel := context.WithCancel(ctx)
	opened, err := open(ctx, options)
	if err != nil {
		cancel()
		return nil, err
	}
	translated := &workWatch{events: make(chan watch.Event), cancel: cancel}
	go func() {
		defer close(translated.events)
		defer opened.Stop()
		s.relay(ctx, opened, translated.events)
	}()
	return translated, nil
}

type workWatch struct {
	events chan watch.Event
	cancel context.CancelFunc
}

func (w *workWatch) ResultChan() <-chan watch.Event { return w.events }

func (w *workWatch) Stop() { w.cancel() }

// relay ends a watch of whole works at the first large one. The informer then opens another, at that work's revision.
func (s *workSource) relay(ctx context.Context, from watch.Interface, to chan<- watch.Event) {
	for event := range from.ResultChan() {
		_, isWhole := event.Object.(*workv1.ManifestWork)
		translated, isNews := s.translate(ctx, event)
		if !isNews {
			continue
		}
		select {
		case to <- translated:
		case <-ctx.Done():
			return
		}
		if isWhole && isLarge(translated.Object.(*workv1.ManifestWork)) {
			return
		}
	}
}

// translate returns the event with a whole work, and at the event's own resource version, where the informer will resume.
// An event is no news if a later revision is known, whose own event is yet to come. An older one would look like a restored hub's.
func (s *workSource) translate(ctx context.Context, event watch.Event) (_ watch.Event, isNews bool) {
	about, isAboutWork := event.Object.(metav1.Object)
	switch {
	case event.Type == watch.Error || !isAboutWork:
		return event, true
	case event.Type == watch.Bookmark:
		event.Object = &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{ResourceVersion: about.GetResourceVersion()}}
		return event, true
	case event.Type == watch.Deleted:
		return s.translateDeletion(event, about)
	}

	if work, isWhole := event.Object.(*workv1.ManifestWork); isWhole {
		s.note(trimmed(work))
	} else if err := s.catchUp(ctx, about); err != nil {
		// Any error has the informer list again.
		return watch.Event{Type: watch.Error, Object: &apierrors.NewServiceUnavailable(err.Error()).ErrStatus}, true
	}
	known := s.get(about.GetName())
	event.Object = known
	return event, isSameRevision(known, about)
}

// catchUp reads a work, unless the change is the agent's own or is known already.
func (s *workSource) catchUp(ctx context.Context, changed metav1.Object) error {
	if written, isWriting := s.writing.Load(changed.GetName()); isWriting {
		// The event can overtake the write's answer.
		<-written.(chan struct{})
	}
	known := s.get(changed.GetName())
	if known != nil && !store.Newer(changed.GetResourceVersion(), known.ResourceVersion) {
		return nil
	}
	return s.fetch(ctx, changed.GetName())
}

// beginWrite takes note of a write. The caller notes its result before it calls end.
func (s *workSource) beginWrite(name string) (end func()) {
	written := make(chan struct{})
	s.writing.Store(name, written)
	return func() {
		s.writing.CompareAndDelete(name, written)
		close(written)
	}
}

func (s *workSource) translateDeletion(event watch.Event, about metav1.Object) (_ watch.Event, isNews bool) {
	known := s.get(about.GetName())
	isSuperseded := known != nil && known.UID != about.GetUID() && store.Newer(known.ResourceVersion, about.GetResourceVersion())
	if isSuperseded {
		return event, false
	}
	s.forgetWhere(func(name string, _ *workv1.ManifestWork) bool { return name == about.GetName() })

	last, isPartial := event.Object.(*metav1.PartialObjectMetadata)
	if !isPartial {
		return event, true
	}
	work := &workv1.ManifestWork{ObjectMeta: last.ObjectMeta}
	if known != nil && known.UID == last.UID && known.Generation == last.Generation {
		work.Spec = known.Spec
		work.Status = known.Status
	} else {
		// Only the last spec says what is to be orphaned. Without the finalizer, the work counts as missing, which deletes nothing.
		work.Finalizers = nil
	}
	event.Object = work
	return event, true
}
