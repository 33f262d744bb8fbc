package revision

import (
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
)

// Cache is an informer's store, overlaid with the writes that the informer has not reported yet.
// Over all namespaces, a name is NAMESPACE/NAME.
type Cache[T metav1.Object] struct {
	store     cache.Store
	namespace string

	mutex   sync.Mutex
	written map[string]T
	deleted map[string]types.UID
	// position is the resource version of the informer's last event.
	position string
}

// NewCache overlays an informer for one namespace, or with none given for all. It calls wake
// with an object's name for every change but those given to Wrote and Deleted in time.
func NewCache[T metav1.Object](informer cache.SharedInformer, namespace string, wake func(name string)) (*Cache[T], error) {
	c := &Cache[T]{store: informer.GetStore(), namespace: namespace, written: map[string]T{}, deleted: map[string]types.UID{}}
	handle := func(item any, deleted bool) {
		if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
			item = tombstone.Obj
		}
		if object, ok := item.(T); ok && c.observe(object, deleted) {
			wake(c.nameOf(object))
		}
	}
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(item any) { handle(item, false) },
		UpdateFunc: func(_, item any) { handle(item, false) },
		DeleteFunc: func(item any) { handle(item, true) },
	})
	return c, err
}

// Get returns the latest known revision, or the zero value. The result must not be modified.
func (c *Cache[T]) Get(name string) (object T) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	stored, isStored := c.stored(name)
	if written, ok := c.written[name]; ok && (!isStored || Newer(written.GetResourceVersion(), stored.GetResourceVersion())) {
		return written
	}
	if isStored && stored.GetUID() != c.deleted[name] {
		return stored
	}
	return object
}

// Wrote notes the result of a write or of a live read.
func (c *Cache[T]) Wrote(object T) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if Newer(object.GetResourceVersion(), c.position) {
		c.written[c.nameOf(object)] = object
	}
}

// Note takes a write's result, calls Wrote if it has succeeded, and returns its error.
func (c *Cache[T]) Note(written T, err error) error {
	if err == nil {
		c.Wrote(written)
	}
	return err
}

// Deleted notes that an object is gone.
func (c *Cache[T]) Deleted(object T) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.written, c.nameOf(object))
	if stored, ok := c.stored(c.nameOf(object)); ok && stored.GetUID() == object.GetUID() {
		c.deleted[c.nameOf(object)] = object.GetUID()
	}
}

// Doubt falls back to the informer's revision, for when the server has refused ours.
func (c *Cache[T]) Doubt(name string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.written, name)
}

// observe takes an informer's event, and reports whether it is news.
func (c *Cache[T]) observe(object T, deleted bool) bool {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	name := c.nameOf(object)
	c.position = object.GetResourceVersion()
	if c.deleted[name] == object.GetUID() {
		if deleted {
			delete(c.deleted, name)
		}
		return false
	}
	// An informer that lists again reports a deleted and recreated object as one update.
	if stored, ok := c.stored(name); !ok || stored.GetUID() != c.deleted[name] {
		delete(c.deleted, name)
	}
	written, pending := c.written[name]
	if !pending {
		return true
	}
	sameInstance := written.GetUID() == object.GetUID()
	if Newer(written.GetResourceVersion(), c.position) && (!deleted || !sameInstance) {
		return false
	}
	delete(c.written, name)
	return deleted || written.GetResourceVersion() != c.position
}

func (c *Cache[T]) stored(name string) (object T, ok bool) {
	item, _, _ := c.store.GetByKey(cache.NewObjectName(c.namespace, name).String())
	object, ok = item.(T)
	return object, ok
}

func (c *Cache[T]) nameOf(object T) string {
	if c.namespace != "" {
		return object.GetName()
	}
	return cache.MetaObjectToName(object).String()
}
