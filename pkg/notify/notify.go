// Package notify tells what an informer holds, and when that changes.
package notify

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// OnChange calls changed with each object that is added, updated or deleted.
func OnChange(informer cache.SharedInformer, changed func(metav1.Object)) {
	deliver := func(object any) {
		if tombstone, ok := object.(cache.DeletedFinalStateUnknown); ok {
			object = tombstone.Obj
		}
		if accessor, ok := object.(metav1.Object); ok {
			changed(accessor)
		}
	}
	// This fails only for an informer that has stopped, which has nothing more to tell.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    deliver,
		UpdateFunc: func(_, object any) { deliver(object) },
		DeleteFunc: deliver,
	})
}

// Items returns an informer's objects, sorted by name. A nil informer has none.
func Items[T metav1.Object](informer cache.SharedInformer) (all []T) {
	if informer != nil {
		for _, item := range informer.GetStore().List() {
			all = append(all, item.(T))
		}
	}
	slices.SortFunc(all, func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
	return all
}
