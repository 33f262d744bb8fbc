package caches

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// Informer is an informer with typed reads. Its objects are shared, and must not be modified.
type Informer[T metav1.Object] struct {
	cache.SharedIndexInformer
}

// Of gives an informer, whose objects have the type T, typed reads.
func Of[T metav1.Object](informer cache.SharedIndexInformer) Informer[T] {
	return Informer[T]{informer}
}

// Fixed returns an informer that has these objects, and is never run.
func Fixed[T metav1.Object](objects []T, indexers cache.Indexers) Informer[T] {
	informer := cache.NewSharedIndexInformer(&cache.ListWatch{}, nil, 0, indexers)
	for _, object := range objects {
		// This fails only for an object without metadata.
		_ = informer.GetIndexer().Add(object)
	}
	return Of[T](informer)
}

// Get returns the object of a key, or nil. A key is NAMESPACE/NAME, or the name of an object that has no namespace.
func (i Informer[T]) Get(key string) T { return Item[T](i.SharedIndexInformer, key) }

// List returns all objects, sorted by name.
func (i Informer[T]) List() []T { return Items[T](i.SharedIndexInformer) }

// Keys returns the keys of all objects, in no order.
func (i Informer[T]) Keys() []string { return i.GetStore().ListKeys() }

// ByIndex returns the objects under one value of an index, sorted by name.
func (i Informer[T]) ByIndex(index, value string) []T {
	return Indexed[T](i.SharedIndexInformer, index, value)
}

// KeysByIndex returns the keys under one value of an index, in no order.
func (i Informer[T]) KeysByIndex(index, value string) []string {
	// This fails only for an index that the informer lacks.
	keys, _ := i.GetIndexer().IndexKeys(index, value)
	return keys
}

// InNamespace returns a namespace's objects, sorted by name. The informer needs the index of ByNamespace.
func (i Informer[T]) InNamespace(namespace string) []T {
	return i.ByIndex(cache.NamespaceIndex, namespace)
}

// ByNamespace returns the index that InNamespace reads. Each informer needs a map of its own.
func ByNamespace() cache.Indexers {
	return cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc}
}

// IndexByController files an object under the UID of its controller, or under the empty string if it has none.
func IndexByController(item any) ([]string, error) {
	if controller := metav1.GetControllerOf(item.(metav1.Object)); controller != nil {
		return []string{string(controller.UID)}, nil
	}
	return []string{""}, nil
}

// KeyOf returns the key under which informers and queues have an object.
func KeyOf(object metav1.Object) string { return cache.MetaObjectToName(object).String() }
