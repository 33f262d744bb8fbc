package hub

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/wait"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"
)

const listTimeout = 30 * time.Second

var errAbsent = errors.New("does not exist")

type objectName struct {
	kind, namespace, name string
}

// namedObjects keeps one watch for each Secret and ServiceAccount that a subscription has read, and holds no others.
type namedObjects struct {
	kube kubernetes.Interface
	wake func(key string)

	mutex   sync.Mutex
	watches map[objectName]*namedWatch
	// held has the names that each subscription reads.
	held map[string]sets.Set[objectName]
}

type namedWatch struct {
	informer cache.SharedIndexInformer
	stop     context.CancelFunc
	readers  sets.Set[string]
}

func newNamedObjects(kube kubernetes.Interface, wake func(key string)) *namedObjects {
	return &namedObjects{kube: kube, wake: wake, watches: map[objectName]*namedWatch{}, held: map[string]sets.Set[objectName]{}}
}

func (n *namedObjects) watch(key string, name objectName) (cache.SharedIndexInformer, error) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	w := n.watches[name]
	if w == nil {
		newInformer := corev1informers.NewFilteredSecretInformer
		if name.kind == "ServiceAccount" {
			newInformer = corev1informers.NewFilteredServiceAccountInformer
		}
		w = &namedWatch{readers: sets.New[string](), informer: newInformer(n.kube, name.namespace, 0, nil, func(options *metav1.ListOptions) {
			options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name.name).String()
		})}
		_, err := w.informer.AddEventHandler(cache.ResourceEventHandlerDetailedFuncs{
			AddFunc: func(_ any, listed bool) {
				// Readers wait for the first list, so that is no news.
				if !listed {
					n.wakeReaders(w)
				}
			},
			UpdateFunc: func(_, _ any) { n.wakeReaders(w) },
			DeleteFunc: func(any) { n.wakeReaders(w) },
		})
		if err != nil {
			return nil, err
		}
		var life context.Context
		life, w.stop = context.WithCancel(context.Background())
		go w.informer.RunWithContext(life)
		n.watches[name] = w
	}
	w.readers.Insert(key)
	n.held[key] = n.held[key].Union(sets.New(name))
	return w.informer, nil
}

func (n *namedObjects) wakeReaders(w *namedWatch) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for key := range w.readers {
		n.wake(key)
	}
}

// release ends a subscription's interest in all but the kept names.
func (n *namedObjects) release(key string, keep sets.Set[objectName]) {
	n.mutex.Lock()
	defer n.mutex.Unlock()
	for name := range n.held[key].Difference(keep) {
		if w := n.watches[name]; w.readers.Delete(key).Len() == 0 {
			w.stop()
			delete(n.watches, name)
		}
	}
	if n.held[key] = n.held[key].Intersection(keep); len(n.held[key]) == 0 {
		delete(n.held, key)
	}
}

// namedReader reads for one check. A change to whatever it has read, or found absent, wakes the subscription.
type namedReader struct {
	objects *namedObjects
	key     string
	names   sets.Set[objectName]
}

func (n *namedObjects) readerFor(key string) *namedReader {
	return &namedReader{objects: n, key: key, names: sets.New[objectName]()}
}

func (r *namedReader) releaseUnread() { r.objects.release(r.key, r.names) }

func read[T *corev1.Secret | *corev1.ServiceAccount](ctx context.Context, r *namedReader, namespace, name string) (object T, err error) {
	wanted := objectName{"Secret", namespace, name}
	if _, isAccount := any(object).(*corev1.ServiceAccount); isAccount {
		wanted.kind = "ServiceAccount"
	}
	r.names.Insert(wanted)
	informer, err := r.objects.watch(r.key, wanted)
	if err != nil {
		return nil, err
	}
	listed := func(context.Context) (bool, error) { return informer.HasSynced(), nil }
	if err := wait.PollUntilContextTimeout(ctx, 10*time.Millisecond, listTimeout, true, listed); err != nil {
		// Its first list would wake nobody.
		r.objects.wake(r.key)
		return nil, fmt.Errorf("cannot read the %s %s; see the controller's log: %w", wanted.kind, name, err)
	}
	item, exists, err := informer.GetStore().GetByKey(cache.NewObjectName(namespace, name).String())
	if !exists {
		return nil, errors.Join(err, fmt.Errorf("the %s %s %w: create it in the namespace %s", wanted.kind, name, errAbsent, namespace))
	}
	return item.(T), nil
}
