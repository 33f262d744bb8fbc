// Package store is how a controller reads and writes the objects of one kind. A Cache shows the controller its own
// writes before the informer does, so that it never repeats one. A Store adds the writes of statuses and finalizers,
// and a Keeper keeps objects that the controller makes for others. The package knows no particular kind.
package store

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
)

// Object is a pointer to an API type.
type Object interface {
	comparable
	metav1.Object
	runtime.Object
}

// StatusClient is the part of a typed client that writes a status.
type StatusClient[T Object] interface {
	UpdateStatus(context.Context, T, metav1.UpdateOptions) (T, error)
}

// Client is the part of a typed client that a Store uses.
type Client[T Object] interface {
	StatusClient[T]
	Update(context.Context, T, metav1.UpdateOptions) (T, error)
	Patch(ctx context.Context, name string, _ types.PatchType, patch []byte, _ metav1.PatchOptions, subresources ...string) (T, error)
}

// Store reads one kind from a Cache, and writes it through its typed client.
// Each write names the revision that it was decided on, and fails with a conflict if the object has changed since.
type Store[T Object] struct {
	*Cache[T]
	clientFor func(namespace string) Client[T]
	// invalidatesOnError is set by InvalidatingOnError.
	invalidatesOnError bool
}

// New returns the Store of a namespaced kind. The second argument is a clientset's method, such as client.Kymas.
func New[T Object, C Client[T]](cache *Cache[T], clientFor func(namespace string) C) *Store[T] {
	return &Store[T]{Cache: cache, clientFor: func(namespace string) Client[T] { return clientFor(namespace) }}
}

// NewWithClient returns the Store of a kind that has no namespace, or of one namespace's objects.
func NewWithClient[T Object](cache *Cache[T], client Client[T]) *Store[T] {
	return &Store[T]{Cache: cache, clientFor: func(string) Client[T] { return client }}
}

// InvalidatingOnError makes the Store fall back to the informer's revision after a failed write. That helps where a
// restore from a backup can have undone the Store's own earlier write. It is wrong for a kind whose older revision would
// undo a decision, since the informer may merely be behind.
func (s *Store[T]) InvalidatingOnError() *Store[T] {
	s.invalidatesOnError = true
	return s
}

// UpdateStatus writes the status of changed, unless that equals cached, of which it is a copy.
// It returns the object as it now is, or with an error the cached one.
func (s *Store[T]) UpdateStatus(ctx context.Context, cached, changed T) (T, error) {
	written, err := UpdateStatus(ctx, s.clientFor(cached.GetNamespace()), cached, changed)
	return s.finish(cached, written, err)
}

// UpdateStatus is the Store's method, for a controller that does not read its own writes back before the informer has them.
func UpdateStatus[T Object](ctx context.Context, client StatusClient[T], cached, changed T) (T, error) {
	if equality.Semantic.DeepEqual(cached, changed) {
		return cached, nil
	}
	written, err := client.UpdateStatus(ctx, changed, metav1.UpdateOptions{})
	if err != nil {
		return cached, err
	}
	return written, nil
}

// ForceUpdateStatus is UpdateStatus without the comparison, which takes an empty list for the same as none.
func (s *Store[T]) ForceUpdateStatus(ctx context.Context, cached, changed T) (T, error) {
	written, err := s.clientFor(cached.GetNamespace()).UpdateStatus(ctx, changed, metav1.UpdateOptions{})
	return s.finish(cached, written, err)
}

// Update is UpdateStatus for the metadata and the spec.
func (s *Store[T]) Update(ctx context.Context, cached, changed T) (T, error) {
	if equality.Semantic.DeepEqual(cached, changed) {
		return cached, nil
	}
	written, err := s.clientFor(cached.GetNamespace()).Update(ctx, changed, metav1.UpdateOptions{})
	return s.finish(cached, written, err)
}

// AddFinalizer adds a finalizer that the object lacks.
func (s *Store[T]) AddFinalizer(ctx context.Context, cached T, name string) (T, error) {
	if finalizer.Has(cached, name) {
		return cached, nil
	}
	return s.MergePatch(ctx, cached, finalizer.Add(cached, name))
}

// RemoveFinalizer removes a finalizer that the object has.
func (s *Store[T]) RemoveFinalizer(ctx context.Context, cached T, name string) (T, error) {
	if !finalizer.Has(cached, name) {
		return cached, nil
	}
	return s.MergePatch(ctx, cached, finalizer.Remove(cached, name))
}

// MergePatch sends a JSON merge patch. The patch itself names the revision, if it rests on one.
func (s *Store[T]) MergePatch(ctx context.Context, cached T, patch []byte) (T, error) {
	client := s.clientFor(cached.GetNamespace())
	written, err := client.Patch(ctx, cached.GetName(), types.MergePatchType, patch, metav1.PatchOptions{})
	return s.finish(cached, written, err)
}

// finish brings the cache up to date with a write's outcome.
func (s *Store[T]) finish(cached, written T, err error) (T, error) {
	if err != nil && s.invalidatesOnError {
		s.Invalidate(s.nameOf(cached))
	}
	if err != nil || written == cached {
		return cached, err
	}
	// The informers keep none either, and an update without them leaves them as they are.
	written.SetManagedFields(nil)
	// The reply to a write that has removed the last finalizer is an object that no longer exists.
	if written.GetDeletionTimestamp() == nil || len(written.GetFinalizers()) > 0 {
		s.Record(written)
	}
	return written, nil
}
