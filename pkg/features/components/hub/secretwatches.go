package hub

import (
	"context"
	"errors"
	"fmt"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
)

const (
	secretKind         = "Secret"
	serviceAccountKind = "ServiceAccount"
)

var errAbsent = errors.New("does not exist")

type objectID struct {
	kind, namespace, name string
}

// secretWatches has one watch for each Secret and ServiceAccount that a subscription reads.
type secretWatches struct {
	kube kubernetes.Interface
	// wake asks for a check of the subscription with a key.
	wake func(key string)

	mutex   sync.Mutex
	watches map[objectID]*objectWatch
	// readBy has the objects that each subscription reads.
	readBy map[string]sets.Set[objectID]
}

type objectWatch struct {
	informer *grant.Informer
	stop     context.CancelFunc
	// readers has the keys of the subscriptions that read the object.
	readers sets.Set[string]
}

func newSecretWatches(kube kubernetes.Interface, wake func(key string)) *secretWatches {
	return &secretWatches{kube: kube, wake: wake, watches: map[objectID]*objectWatch{}, readBy: map[string]sets.Set[objectID]{}}
}

// watch makes a subscription a reader of an object, and returns the object's informer.
func (w *secretWatches) watch(key string, id objectID) (*grant.Informer, error) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	if w.watches[id] == nil {
		started, err := w.start(id)
		if err != nil {
			return nil, err
		}
		w.watches[id] = started
	}
	w.watches[id].readers.Insert(key)
	w.readBy[key] = w.readBy[key].Union(sets.New(id))
	return w.watches[id].informer, nil
}

func (w *secretWatches) start(id objectID) (*objectWatch, error) {
	named := metav1.ListOptions{FieldSelector: fields.OneTermEqualSelector("metadata.name", id.name).String()}
	var informer *grant.Informer
	if id.kind == serviceAccountKind {
		informer = grant.NewInformer(&corev1.ServiceAccount{}, w.kube.CoreV1().ServiceAccounts, id.namespace, named)
	} else {
		informer = grant.NewInformer(&corev1.Secret{}, w.kube.CoreV1().Secrets, id.namespace, named)
	}
	ctx, stop := context.WithCancel(context.Background())
	watch := &objectWatch{informer: informer, stop: stop, readers: sets.New[string]()}

	_, err := informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
		AddFunc: func(_ any, isInFirstList bool) {
			// Readers wait for the first list, so it tells them nothing new.
			if !isInFirstList {
				w.wakeReaders(watch)
			}
		},
		UpdateFunc: func(_, _ any) { w.wakeReaders(watch) },
		DeleteFunc: func(any) { w.wakeReaders(watch) },
	})
	if err != nil {
		stop()
		return nil, err
	}
	go informer.RunWithContext(ctx)
	return watch, nil
}

func (w *secretWatches) wakeReaders(watch *objectWatch) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for key := range watch.readers {
		w.wake(key)
	}
}

// unwatch ends a subscription's interest in all objects but the kept ones, and stops the watches that have no reader left.
func (w *secretWatches) unwatch(key string, keep sets.Set[objectID]) {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	for id := range w.readBy[key].Difference(keep) {
		watch := w.watches[id]
		watch.readers.Delete(key)
		if len(watch.readers) == 0 {
			watch.stop()
			delete(w.watches, id)
		}
	}
	w.readBy[key] = w.readBy[key].Intersection(keep)
	if len(w.readBy[key]) == 0 {
		delete(w.readBy, key)
	}
}

// secretReader reads for one check. A change to whatever it has read, or found absent, wakes the subscription.
type secretReader struct {
	watches *secretWatches
	key     string
	read    sets.Set[objectID]
	// refusal is set if the grant was missing for one of the reads, which makes the check's outcome void.
	refusal error
}

func (w *secretWatches) readerFor(key string) *secretReader {
	return &secretReader{watches: w, key: key, read: sets.New[objectID]()}
}

// unwatchUnread ends the watches that only earlier checks of the subscription needed.
func (r *secretReader) unwatchUnread() { r.watches.unwatch(r.key, r.read) }

func (r *secretReader) secret(ctx context.Context, namespace, name string) (*corev1.Secret, error) {
	object, err := r.get(ctx, objectID{kind: secretKind, namespace: namespace, name: name})
	if err != nil {
		return nil, err
	}
	return object.(*corev1.Secret), nil
}

func (r *secretReader) serviceAccount(ctx context.Context, namespace, name string) (*corev1.ServiceAccount, error) {
	object, err := r.get(ctx, objectID{kind: serviceAccountKind, namespace: namespace, name: name})
	if err != nil {
		return nil, err
	}
	return object.(*corev1.ServiceAccount), nil
}

func (r *secretReader) get(ctx context.Context, id objectID) (metav1.Object, error) {
	r.read.Insert(id)
	informer, err := r.watches.watch(r.key, id)
	if err != nil {
		return nil, err
	}
	err = informer.Await(ctx)
	if grant.IsMissing(err, id.namespace) {
		r.refusal = err
		return nil, err
	}
	if err != nil {
		// The first list wakes nobody when it does come, so the subscription is checked again by itself.
		r.watches.wake(r.key)
		return nil, fmt.Errorf("cannot read the %s %s; see the controller's log: %w", id.kind, id.name, err)
	}
	object := caches.Item[metav1.Object](informer, cache.NewObjectName(id.namespace, id.name).String())
	if object == nil {
		return nil, fmt.Errorf("the %s %s %w: create it in the namespace %s", id.kind, id.name, errAbsent, id.namespace)
	}
	return object, nil
}
