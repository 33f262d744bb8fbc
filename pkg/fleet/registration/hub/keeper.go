package hub

import (
	"context"
	"fmt"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// echoTimeout is how long a keeper waits to see its own write before it trusts the cache again.
const echoTimeout = 30 * time.Second

type object interface {
	metav1.Object
	runtime.Object
}

type objectClient[T object] interface {
	Get(context.Context, string, metav1.GetOptions) (T, error)
	Create(context.Context, T, metav1.CreateOptions) (T, error)
	Update(context.Context, T, metav1.UpdateOptions) (T, error)
	Delete(context.Context, string, metav1.DeleteOptions) error
}

// keeper keeps one kind of per-cluster object as desired, with one request for a new object and
// none for an unchanged one.
type keeper[T object] struct {
	kind     string
	informer cache.SharedIndexInformer
	client   func(namespace string) objectClient[T]
	// copyBody sets the fields that the hub owns. Nil means that it owns only the label.
	copyBody func(from, to T)

	queue server.Queue
	// unseen holds the time of each write that the cache does not show yet, by cache.ObjectName.
	unseen sync.Map
}

// wakes makes each change to an object of this kind queue the object's cluster.
func (k *keeper[T]) wakes(queue server.Queue) {
	k.queue = queue
	queue.Await(k.informer)
	caches.OnChange(k.informer, func(changed metav1.Object) {
		k.unseen.Delete(cache.MetaObjectToName(changed))
		queue.Add(changed.GetLabels()[clusterv1.ClusterNameLabelKey])
	})
}

func (k *keeper[T]) cached(like T) (T, bool) {
	item, _, _ := k.informer.GetStore().GetByKey(cache.MetaObjectToName(like).String())
	existing, found := item.(T)
	return existing, found
}

func (k *keeper[T]) exists(like T) bool {
	_, found := k.cached(like)
	return found
}

func (k *keeper[T]) ensure(ctx context.Context, desired T) error {
	name := cache.MetaObjectToName(desired)
	if written, waiting := k.unseen.Load(name); waiting {
		if left := echoTimeout - time.Since(written.(time.Time)); left > 0 {
			k.queue.AddAfter(desired.GetLabels()[clusterv1.ClusterNameLabelKey], left)
			return nil
		}
		k.unseen.Delete(name)
	}
	existing, found := k.cached(desired)
	if found && equality.Semantic.DeepEqual(existing, k.merge(desired, existing)) {
		return nil
	}

	k.unseen.Store(name, time.Now())
	if err := k.write(ctx, desired, found); err != nil {
		k.unseen.Delete(name)
		return fmt.Errorf("cannot write %s %s: %w", k.kind, name, err)
	}
	return nil
}

func (k *keeper[T]) write(ctx context.Context, desired T, exists bool) error {
	client := k.client(desired.GetNamespace())
	if !exists {
		if _, err := client.Create(ctx, desired, metav1.CreateOptions{}); !apierrors.IsAlreadyExists(err) {
			return err
		}
	}
	existing, err := client.Get(ctx, desired.GetName(), metav1.GetOptions{})
	if err != nil {
		return err
	}
	_, err = client.Update(ctx, k.merge(desired, existing), metav1.UpdateOptions{})
	if !apierrors.IsInvalid(err) || k.copyBody == nil {
		return err
	}
	// A binding's roleRef is immutable.
	if err := k.delete(ctx, existing); err != nil {
		return err
	}
	_, err = client.Create(ctx, desired, metav1.CreateOptions{})
	return err
}

func (k *keeper[T]) merge(desired, existing T) T {
	merged := existing.DeepCopyObject().(T)
	merged.SetLabels(labels.Merge(merged.GetLabels(), desired.GetLabels()))
	if k.copyBody != nil {
		k.copyBody(desired, merged)
	}
	return merged
}

// remove deletes the object if the cache has it. One that the cache learns of later wakes its cluster again.
func (k *keeper[T]) remove(ctx context.Context, like T) error {
	existing, found := k.cached(like)
	if !found {
		return nil
	}
	return k.delete(ctx, existing)
}

func (k *keeper[T]) delete(ctx context.Context, existing T) error {
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(existing.GetUID()))}
	err := k.client(existing.GetNamespace()).Delete(ctx, existing.GetName(), options)
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete %s %s: %w", k.kind, cache.MetaObjectToName(existing), err)
	}
	return nil
}
