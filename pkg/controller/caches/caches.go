// Package caches tells what an informer holds, and when that changes. It only reads: a controller that must see its
// own writes puts package store on top.
package caches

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

// Indexed returns the objects under one value of an informer's index, sorted by name.
func Indexed[T metav1.Object](informer cache.SharedIndexInformer, index, value string) (all []T) {
	// This fails only for an index that the informer lacks.
	items, _ := informer.GetIndexer().ByIndex(index, value)
	for _, item := range items {
		all = append(all, item.(T))
	}
	slices.SortFunc(all, func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
	return all
}

// Item returns the object of a key, or nil.
func Item[T metav1.Object](informer cache.SharedInformer, key string) T {
	// A store does not fail.
	item, _, _ := informer.GetStore().GetByKey(key)
	object, _ := item.(T)
	return object
}

// DropManagedFields spares informers, which have not started yet, what would double their objects' size.
func DropManagedFields(informers ...cache.SharedIndexInformer) {
	for _, informer := range informers {
		// This fails only for an informer that has started.
		_ = informer.SetTransform(func(item any) (any, error) {
			if object, ok := item.(metav1.Object); ok {
				object.SetManagedFields(nil)
			}
			return item, nil
		})
	}
}
