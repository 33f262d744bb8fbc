// Package finalizer reads an object's finalizers, and builds the patches that change one of them. Each patch names the object's
// UID and resource version, so it fails if the object has changed since. The package sends nothing, and knows no particular kind.
package finalizer

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Has reports whether the object carries the finalizer.
func Has(object metav1.Object, name string) bool {
	return slices.Contains(object.GetFinalizers(), name)
}

// Add returns a patch that adds the finalizer.
func Add(object metav1.Object, name string) []byte {
	return patch(object, With(object, name))
}

// Remove returns a patch that removes the finalizer.
func Remove(object metav1.Object, name string) []byte {
	return patch(object, Without(object, name))
}

// IsOrphaning reports whether the object was deleted with --cascade=orphan. On the hub's kinds, an admission policy keeps
// the garbage collector from removing that sign before our own finalizer is gone.
func IsOrphaning(object metav1.Object) bool {
	return object.GetDeletionTimestamp() != nil && Has(object, metav1.FinalizerOrphanDependents)
}

// RemoveWithOrphan is Remove for an object that is rolled out. Its only dependents are the hub's own bookkeeping, which is
// not to outlive it, so the finalizer of --cascade=orphan goes too.
func RemoveWithOrphan(object metav1.Object, name string) []byte {
	return patch(object, slices.DeleteFunc(Without(object, name), func(other string) bool {
		return other == metav1.FinalizerOrphanDependents && IsOrphaning(object)
	}))
}

// With returns the object's finalizers and this one, for an update that writes more than that.
func With(object metav1.Object, name string) []string {
	if Has(object, name) {
		return object.GetFinalizers()
	}
	return append(slices.Clone(object.GetFinalizers()), name)
}

// Without returns the object's finalizers but this one.
func Without(object metav1.Object, name string) []string {
	return slices.DeleteFunc(slices.Clone(object.GetFinalizers()), func(other string) bool { return other == name })
}

func patch(object metav1.Object, finalizers []string) []byte {
	type metadata struct {
		UID             types.UID `json:"uid"`
		ResourceVersion string    `json:"resourceVersion"`
		Finalizers      []string  `json:"finalizers"`
	}
	changed := metadata{UID: object.GetUID(), ResourceVersion: object.GetResourceVersion(), Finalizers: finalizers}
	// Strings always encode.
	encoded, _ := json.Marshal(map[string]metadata{"metadata": changed})
	return encoded
}
