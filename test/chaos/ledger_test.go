package chaos

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	kmm "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kyma "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/test/fixture"
)

// wishes are the objects that a spoke is to have, by "KIND NAME", with a ConfigMap's value.
type wishes map[string]string

// ledger watches the spokes, and notes each wanted object that is deleted, comes back with another UID, or changes its password.
type ledger struct {
	fleet *fleet
	// scopes has the namespace of each resource that is watched.
	scopes map[schema.GroupVersionResource]string

	mutex   sync.Mutex
	entries map[entryKey]*entry
	harms   error
}

type entryKey struct{ spoke, object string }

type entry struct {
	value string
	// since is when it became wanted. An older object of the name is one that was withdrawn.
	since time.Time
	uid   types.UID
	// password is the one that a chart has generated for the object.
	password string
}

func newLedger(f *fleet) *ledger {
	l := &ledger{fleet: f, entries: map[entryKey]*entry{}, scopes: map[schema.GroupVersionResource]string{
		corev1.SchemeGroupVersion.WithResource("configmaps"):         f.site.Namespace,
		kmm.SchemeGroupVersion.WithResource("modules"):               f.site.Namespace,
		kyma.SchemeGroupVersion.WithResource("manifests"):            "",
		wheelwright.SchemeGroupVersion.WithResource("installations"): "",
	}}
	for _, spoke := range f.Spokes {
		for resource, namespace := range l.scopes {
			client := spoke.Dynamic.Resource(resource).Namespace(namespace)
			informer := cache.NewSharedInformer(&cache.ListWatch{
				ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
					return client.List(ctx, options)
				},
				WatchFuncWithContext: client.Watch,
			}, &unstructured.Unstructured{}, 0)
			fixture.Check(f.t, informer.SetWatchErrorHandler(func(*cache.Reflector, error) {}))
			fixture.Must(informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
				AddFunc:    func(item any) { l.observe(spoke.Name, item.(fixture.Object), false) },
				UpdateFunc: func(_, item any) { l.observe(spoke.Name, item.(fixture.Object), false) },
				DeleteFunc: func(item any) {
					if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
						item = tombstone.Obj
					}
					l.observe(spoke.Name, item.(fixture.Object), true)
				},
			}))(f.t)
			go informer.RunWithContext(f.t.Context())
		}
	}
	return l
}

func keyOf(spoke string, object fixture.Object) entryKey {
	return entryKey{spoke, object.GetKind() + " " + object.GetName()}
}

// expect takes what is wanted from now on. It comes before the hub hears of that.
func (l *ledger) expect(wanted map[string]wishes) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	next := map[entryKey]*entry{}
	for spoke, objects := range wanted {
		for object, value := range objects {
			key := entryKey{spoke, object}
			next[key] = cmp.Or(l.entries[key], &entry{since: time.Now().Truncate(time.Second)})
			next[key].value = value
		}
	}
	l.entries = next
}

func (l *ledger) observe(spoke string, object fixture.Object, deleted bool) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	key := keyOf(spoke, object)
	password, _, _ := unstructured.NestedString(object.Object, "data", "password")
	switch e := l.entries[key]; {
	case e == nil || object.GetCreationTimestamp().Time.Before(e.since):
	case deleted || object.GetDeletionTimestamp() != nil:
		l.harms = errors.Join(l.harms, fmt.Errorf("%s on %s is wanted, and was deleted by %s", key.object, spoke, time.Now().Format(time.StampMilli)))
	case e.uid != "" && e.uid != object.GetUID():
		l.harms = errors.Join(l.harms, fmt.Errorf("%s on %s is wanted, and was recreated at %s", key.object, spoke, object.GetCreationTimestamp()))
	case e.password != "" && e.password != password:
		l.harms = errors.Join(l.harms, fmt.Errorf("%s on %s is wanted, and has another password", key.object, spoke))
	default:
		e.uid, e.password = object.GetUID(), password
	}
}

func (l *ledger) addHarm(harm error) {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.harms = errors.Join(l.harms, harm)
}

func (l *ledger) harm() error {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.harms
}

// compare reads the spokes. It fails for a wanted object that is missing or differs, and names one that is not wanted.
func (l *ledger) compare(ctx context.Context) (surplus, _ error) {
	wanted := l.fleet.wishes()
	for _, spoke := range l.fleet.Spokes {
		for resource, namespace := range l.scopes {
			list, err := spoke.Dynamic.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
			if err != nil {
				return nil, err
			}
			for _, object := range list.Items {
				l.observe(spoke.Name, &object, false)
				name := keyOf(spoke.Name, &object).object
				value, found := wanted[spoke.Name][name]
				delete(wanted[spoke.Name], name)
				if got := fixture.Field(&object, "data.value"); found && value != "" && got != value {
					return nil, fmt.Errorf("%s on %s has the value %s, want %s", name, spoke.Name, got, value)
				} else if !found && object.GetName() != "kube-root-ca.crt" {
					surplus = fmt.Errorf("%s on %s is not wanted, and is still there with finalizers %v", name, spoke.Name, object.GetFinalizers())
				}
			}
		}
		if len(wanted[spoke.Name]) > 0 {
			return nil, fmt.Errorf("%s lacks %v", spoke.Name, wanted[spoke.Name])
		}
	}
	return surplus, nil
}
