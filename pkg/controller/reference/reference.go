// Package reference builds the references by which a dependent or an Event points at an object. It knows no particular kind.
package reference

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// ToController returns a controller reference. It does not block the owner's deletion, which would take a right to its finalizers.
func ToController(owner metav1.Object, kind schema.GroupVersionKind) metav1.OwnerReference {
	reference := *metav1.NewControllerRef(owner, kind)
	reference.BlockOwnerDeletion = nil
	return reference
}

// To names what an Event is about.
func To(object metav1.Object, kind schema.GroupVersionKind) *corev1.ObjectReference {
	return &corev1.ObjectReference{
		APIVersion: kind.GroupVersion().String(),
		Kind:       kind.Kind,
		Namespace:  object.GetNamespace(),
		Name:       object.GetName(),
		UID:        object.GetUID(),
	}
}
