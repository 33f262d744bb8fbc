// Package notify turns an informer's three kinds of event into one call.
package notify

import (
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
