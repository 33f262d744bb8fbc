package store

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// KeeperClient is the part of a typed client that a Keeper uses.
type KeeperClient[T Object] interface {
	Get(context.Context, string, metav1.GetOptions) (T, error)
	Create(context.Context, T, metav1.CreateOptions) (T, error)
	Update(context.Context, T, metav1.UpdateOptions) (T, error)
	Delete(context.Context, string, metav1.DeleteOptions) error
}

// ForeignError is about an object that has the name which a controller needs, and is not the controller's.
type ForeignError struct{ Kind, Name string }

func (e ForeignError) Error() string {
	return fmt.Sprintf("%s %s belongs to someone else, and is left alone; delete it, or use another name", e.Kind, e.Name)
}

// Keeper keeps the objects of one kind that a controller makes for others, such as a cluster's RoleBindings.
// A new object takes one request, and an unchanged one none.
//
// A desired object that has a controller reference replaces only an object of the same controller.
// One that has none takes over whatever has its name.
type Keeper[T Object] struct {
	*Cache[T]
	kind      string
	clientFor func(namespace string) KeeperClient[T]
	copyBody  func(from, to T)
}

// NewKeeper returns one that calls changed with each object that changes. The function copyBody sets the fields that
// the controller owns beside its labels, and is nil for a kind that need only exist.
func NewKeeper[T Object, C KeeperClient[T]](
	kind string, informer cache.SharedInformer, clientFor func(namespace string) C, copyBody func(from, to T), changed func(metav1.Object),
) *Keeper[T] {
	caches.OnChange(informer, changed)
	return &Keeper[T]{
		Cache:     NewOverlay(informer, func(object T) { changed(object) }),
		kind:      kind,
		clientFor: func(namespace string) KeeperClient[T] { return clientFor(namespace) },
		copyBody:  copyBody,
	}
}

// Ensure creates or repairs an object. It returns a ForeignError if the name is taken.
func (k *Keeper[T]) Ensure(ctx context.Context, desired T) error {
	err := k.ensure(ctx, desired)
	if err == nil || errors.As(err, new(ForeignError)) {
		return err
	}
	k.Invalidate(k.nameOf(desired))
	return fmt.Errorf("cannot write %s %s: %w", k.kind, k.nameOf(desired), err)
}

func (k *Keeper[T]) ensure(ctx context.Context, desired T) error {
	var none T
	if existing := k.Get(k.nameOf(desired)); existing != none {
		return k.repair(ctx, existing, desired)
	}
	err := k.create(ctx, desired)
	if !apierrors.IsAlreadyExists(err) {
		return err
	}
	// The informer selects by a label, so it has no object that others have made.
	if metav1.GetControllerOf(desired) != nil {
		return ForeignError{Kind: k.kind, Name: desired.GetName()}
	}
	existing, err := k.clientFor(desired.GetNamespace()).Get(ctx, desired.GetName(), metav1.GetOptions{})
	if err != nil {
		return err
	}
	return k.repair(ctx, existing, desired)
}

func (k *Keeper[T]) create(ctx context.Context, desired T) error {
	created, err := k.clientFor(desired.GetNamespace()).Create(ctx, desired, metav1.CreateOptions{})
	if err != nil {
		return err
	}
	klog.V(1).InfoS("Created an object", "kind", k.kind, "object", klog.KObj(desired))
	created.SetManagedFields(nil)
	k.Record(created)
	return nil
}

func (k *Keeper[T]) repair(ctx context.Context, existing, desired T) error {
	if !mayReplace(existing, desired) {
		return ForeignError{Kind: k.kind, Name: desired.GetName()}
	}
	if k.copyBody == nil && metav1.GetControllerOf(desired) != nil {
		// Its owner reference is all the mark that it needs, and the controller may have no right to update it.
		return nil
	}
	merged := existing.DeepCopyObject().(T)
	merged.SetLabels(labels.Merge(merged.GetLabels(), desired.GetLabels()))
	if k.copyBody != nil {
		k.copyBody(desired, merged)
	}
	if equality.Semantic.DeepEqual(existing, merged) {
		return nil
	}

	klog.InfoS("Repairing an object", "kind", k.kind, "object", klog.KObj(desired))
	err := k.RecordResult(k.clientFor(desired.GetNamespace()).Update(ctx, merged, metav1.UpdateOptions{}))
	if !apierrors.IsInvalid(err) || k.copyBody == nil {
		return err
	}
	// A part of the body cannot be changed in place, such as a binding's roleRef.
	if err := k.delete(ctx, existing); err != nil {
		return err
	}
	return k.create(ctx, desired)
}

func mayReplace(existing, desired metav1.Object) bool {
	wanted := metav1.GetControllerOf(desired)
	if wanted == nil {
		return true
	}
	present := metav1.GetControllerOf(existing)
	return present != nil && present.UID == wanted.UID
}

// Remove deletes the object of a key, if the cache has it. One that the cache learns of later is reported as a change.
func (k *Keeper[T]) Remove(ctx context.Context, key string) error {
	var none T
	existing := k.Get(key)
	if existing == none {
		return nil
	}
	return k.delete(ctx, existing)
}

func (k *Keeper[T]) delete(ctx context.Context, existing T) error {
	options := metav1.NewPreconditionDeleteOptions(string(existing.GetUID()))
	err := k.clientFor(existing.GetNamespace()).Delete(ctx, existing.GetName(), *options)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete %s %s: %w", k.kind, k.nameOf(existing), err)
	}
	klog.InfoS("Deleted an object", "kind", k.kind, "object", klog.KObj(existing))
	k.RecordDeletion(existing)
	return nil
}

// ClusterScoped fits the client of a kind that has no namespace to NewKeeper.
func ClusterScoped[C any](client C) func(namespace string) C {
	return func(string) C { return client }
}

// Has reports whether the cache has an object of the same name.
func (k *Keeper[T]) Has(like T) bool {
	var none T
	return k.Get(k.nameOf(like)) != none
}
