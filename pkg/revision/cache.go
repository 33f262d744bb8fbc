package revision

import (
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
)

// patience is how long a write overlays the informer's store. An informer that lists again never reports one that has been
// undone meanwhile, by a deletion or by a restore from a backup. It waits up to a minute before it lists.
const patience = 90 * time.Second

// Cache is an informer's store, overlaid with the writes that the informer has not reported yet.
// Over all namespaces, a name is NAMESPACE/NAME.
type Cache[T metav1.Object] struct {
	store     cache.Store
	namespace string
	lapsed    func(T)

	mutex   sync.Mutex
	written map[string]T
	deleted map[string]types.UID
	// position is the resource version of the informer's last event.
	position string
}

// NewCache overlays an informer for one namespace, or with none given for all. It calls wake
// with an object's name for every change but those given to Wrote and Deleted in time.
func NewCache[T metav1.Object](informer cache.SharedInformer, namespace string, wake func(name string)) (*Cache[T], error) {
	c := newCache[T](informer.GetStore(), namespace)
	c.lapsed = func(object T) { wake(c.nameOf(object)) }
	return c, c.follow(informer, c.lapsed)
}

// NewOverlay is NewCache over all namespaces, for a caller that handles the informer's events itself. It calls lapsed
// only with what no event tells: an object whose write or deletion the informer has never reported.
func NewOverlay[T metav1.Object](informer cache.SharedInformer, lapsed func(T)) (*Cache[T], error) {
	c := newCache[T](informer.GetStore(), "")
	c.lapsed = lapsed
	return c, c.follow(informer, func(T) {})
}

func newCache[T metav1.Object](store cache.Store, namespace string) *Cache[T] {
	return &Cache[T]{store: store, namespace: namespace, written: map[string]T{}, deleted: map[string]types.UID{}}
}

func (c *Cache[T]) follow(informer cache.SharedInformer, news func(T)) error {
	handle := func(item any, deleted bool) {
		if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
			item = tombstone.Obj
		}
		if object, ok := item.(T); ok && c.observe(object, deleted) {
			news(object)
		}
	}
	_, err := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(item any) { handle(item, false) },
		UpdateFunc: func(_, item any) { handle(item, false) },
		DeleteFunc: func(item any) { handle(item, true) },
	})
	return err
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
	if name, version := c.nameOf(object), object.GetResourceVersion(); Newer(version, c.position) {
		c.written[name] = object
		c.expire(name, func() (T, bool) {
			written, pending := c.written[name]
			return written, pending && written.GetResourceVersion() == version
		})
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
	name, uid := c.nameOf(object), object.GetUID()
	delete(c.written, name)
	if stored, ok := c.stored(name); ok && stored.GetUID() == uid {
		c.deleted[name] = uid
		c.expire(name, func() (T, bool) { return stored, c.deleted[name] == uid })
	}
}

// expire falls back to the informer's revision if a write is still unreported when the patience ends.
func (c *Cache[T]) expire(name string, unreported func() (T, bool)) {
	time.AfterFunc(patience, func() {
		c.mutex.Lock()
		object, expired := unreported()
		if expired {
			delete(c.written, name)
			delete(c.deleted, name)
		}
		c.mutex.Unlock()
		if expired {
			c.lapsed(object)
		}
	})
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
