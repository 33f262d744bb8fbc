package hub

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// foreignError is about an object that has the name which the hub needs.
type foreignError struct{ kind, name string }

func (e foreignError) Error() string {
	return fmt.Sprintf("%s %s belongs to someone else, and is left alone; delete it, or use another name", e.kind, e.name)
}

func ownedBy(owner metav1.Object, kind schema.GroupVersionKind, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: owner.GetNamespace(), Name: name, Labels: map[string]string{accessLabel: "true"}, OwnerReferences: []metav1.OwnerReference{reference.ToController(owner, kind)}}
}

type object interface {
	comparable
	metav1.Object
}

type writer[T object] interface {
	Create(context.Context, T, metav1.CreateOptions) (T, error)
	Update(context.Context, T, metav1.UpdateOptions) (T, error)
}

// dependents keeps the objects of one kind that go with their owners. It takes over no one else's.
type dependents[T object] struct {
	kind   string
	client func(namespace string) writer[T]
	// same is nil for a kind that need only exist.
	same  func(has, wants T) bool
	cache *store.Cache[T]
}

func (d *dependents[T]) watch(informer cache.SharedIndexInformer, changed func(metav1.Object)) (err error) {
	caches.OnChange(informer, changed)
	d.cache = store.NewOverlay(informer, func(dependent T) { changed(dependent) })
	return err
}

func (d *dependents[T]) ensure(ctx context.Context, wants T) (err error) {
	var none T
	switch has, client := d.cache.Get(keyOf(wants)), d.client(wants.GetNamespace()); {
	case has == none:
		if err = d.cache.RecordResult(client.Create(ctx, wants, metav1.CreateOptions{})); apierrors.IsAlreadyExists(err) {
			return foreignError{d.kind, wants.GetName()}
		}
	case ptr.Deref(metav1.GetControllerOf(has), metav1.OwnerReference{}).UID != metav1.GetControllerOf(wants).UID:
		return foreignError{d.kind, wants.GetName()}
	case d.same != nil && !d.same(has, wants):
		wants.SetResourceVersion(has.GetResourceVersion())
		err = d.cache.RecordResult(client.Update(ctx, wants, metav1.UpdateOptions{}))
	}
	if err != nil {
		return fmt.Errorf("cannot write %s %s: %w", d.kind, wants.GetName(), err)
	}
	return nil
}
