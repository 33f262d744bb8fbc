package caches

import (
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// OnTransition calls changed with an object before and after each change, and with nil where it did not exist.
func OnTransition[T metav1.Object](informer cache.SharedInformer, changed func(was, is T)) {
	var none T
	// This fails only for an informer that has stopped, which has nothing more to tell.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(item any) { changed(none, item.(T)) },
		UpdateFunc: func(old, item any) {
			was, is := old.(T), item.(T)
			// An informer that lists again reports a deleted and recreated object as one update.
			if was.GetUID() != is.GetUID() {
				changed(was, none)
				was = none
			}
			changed(was, is)
		},
		DeleteFunc: func(item any) {
			if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
				item = tombstone.Obj
			}
			if was, ok := item.(T); ok {
				changed(was, none)
			}
		},
	})
}

// OnSpecChange is OnChange without the updates that leave an object's generation as it is, such as those of its status.
func OnSpecChange(informer cache.SharedInformer, changed func(metav1.Object)) {
	OnTransition(informer, func(was, is metav1.Object) {
		if is == nil {
			changed(was)
		} else if was == nil || was.GetGeneration() != is.GetGeneration() {
			changed(is)
		}
	})
}

// Pace returns how long changes should gather before a sync that visits all of an informer's objects. It grows
// with their number, so that such syncs take the same share of a CPU in any fleet, however often its members change.
func Pace(informer cache.SharedInformer, least time.Duration) func() time.Duration {
	const perObject = 300 * time.Microsecond
	var count atomic.Int64
	OnTransition(informer, func(was, is metav1.Object) {
		if was == nil {
			count.Add(1)
		} else if is == nil {
			count.Add(-1)
		}
	})
	return func() time.Duration { return max(least, time.Duration(count.Load())*perObject) }
}
