package store

import (
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
)

// overlayTimeout is how long a write overlays the informer's store. An informer that lists again never reports a write
// that has been undone meanwhile, by a deletion or by a restore from a backup. It waits up to a minute before it lists.
const overlayTimeout = 90 * time.Second

// Cache is an informer's store, overlaid with the writes that the informer has not reported yet.
// Over all namespaces, a name is NAMESPACE/NAME.
type Cache[T metav1.Object] struct {
	store     cache.Store
	namespace string
	onExpiry  func(T)

	mutex   sync.Mutex
	written map[string]T
	deleted map[string]types.UID
	// position is the resource version of the informer's last event.
	position string
}

// NewCache overlays an informer for one namespace, or with none given for all. It calls wake with an object's name for
// every change but this process's own, which are those given to Record and RecordDeletion.
func NewCache[T metav1.Object](informer cache.SharedInformer, namespace string, wake func(name string)) *Cache[T] {
	c := newCache[T](informer.GetStore(), namespace)
	c.onExpiry = func(object T) { wake(c.nameOf(object)) }
	c.follow(informer, c.onExpiry)
	return c
}

// NewOverlay is NewCache over all namespaces, for a caller that handles the informer's events itself. It calls onExpiry
// only with what no event tells: an object whose write or deletion the informer has never reported.
func NewOverlay[T metav1.Object](informer cache.SharedInformer, onExpiry func(T)) *Cache[T] {
	c := newCache[T](informer.GetStore(), "")
	c.onExpiry = onExpiry
	c.follow(informer, func(T) {})
	return c
}

func newCache[T metav1.Object](store cache.Store, namespace string) *Cache[T] {
	return &Cache[T]{store: store, namespace: namespace, written: map[string]T{}, deleted: map[string]types.UID{}}
}

func (c *Cache[T]) follow(informer cache.SharedInformer, onChange func(T)) {
	handle := func(item any, deleted bool) {
		if tombstone, ok := item.(cache.DeletedFinalStateUnknown); ok {
			item = tombstone.Obj
		}
		if object, ok := item.(T); ok && c.observe(object, deleted) {
			onChange(object)
		}
	}
	// This fails only for an informer that has stopped, which has nothing more to tell.
	_, _ = informer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc:    func(item any) { handle(item, false) },
		UpdateFunc: func(_, item any) { handle(item, false) },
		DeleteFunc: func(item any) { handle(item, true) },
	})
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

// Record takes note of the result of a write or of a live read.
func (c *Cache[T]) Record(object T) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	name := c.nameOf(object)
	version := object.GetResourceVersion()
	if !Newer(version, c.position) {
		return
	}
	c.written[name] = object
	c.expire(name, func() (T, bool) {
		written, pending := c.written[name]
		return written, pending && written.GetResourceVersion() == version
	})
}

// RecordResult takes what a client's write returns, records the object if the write has succeeded, and passes the error on.
func (c *Cache[T]) RecordResult(written T, err error) error {
	if err == nil {
		c.Record(written)
	}
	return err
}

// RecordDeletion takes note that an object is gone.
func (c *Cache[T]) RecordDeletion(object T) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	name := c.nameOf(object)
	uid := object.GetUID()
	delete(c.written, name)
	if stored, ok := c.stored(name); ok && stored.GetUID() == uid {
		c.deleted[name] = uid
		c.expire(name, func() (T, bool) { return stored, c.deleted[name] == uid })
	}
}

// expire falls back to the informer's revision if a write is still unreported after the overlayTimeout.
func (c *Cache[T]) expire(name string, unreported func() (T, bool)) {
	time.AfterFunc(overlayTimeout, func() {
		c.mutex.Lock()
		object, expired := unreported()
		if expired {
			delete(c.written, name)
			delete(c.deleted, name)
		}
		c.mutex.Unlock()
		if expired {
			c.onExpiry(object)
		}
	})
}

// Invalidate falls back to the informer's revision, for when the server has refused ours.
func (c *Cache[T]) Invalidate(name string) {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	delete(c.written, name)
}

// observe takes an informer's event, and reports whether it tells of a change that this process has not made.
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
