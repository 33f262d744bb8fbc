// Package hub reconciles ComponentSubscriptions.
package hub

import (
	"cmp"
	"context"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	deliveryinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Options are the choices of a hub's administrator.
type Options struct {
	Enabled bool
	// MPAS demands a destination and a product description, and signs the copies.
	MPAS bool
	// Catalogues are the namespaces whose subscriptions can publish modules.
	Catalogues []string
}

// Controller only starts and stops checks. Each runs on a goroutine of its own, so that no registry can take up the workers.
type Controller struct {
	runtime   *server.Runtime
	options   Options
	client    versioned.Interface
	informer  cache.SharedIndexInformer
	queue     server.Queue
	named     *namedObjects
	lanes     lanes
	metrics   *metrics
	manifests *oci.ManifestCache

	checks        sync.WaitGroup
	mutex         sync.Mutex
	subscriptions map[string]*tracked
}

// tracked is what is remembered of a subscription between checks.
type tracked struct {
	uid types.UID
	// stop is set while a check of this generation runs, and again means that another is due after it.
	stop       context.CancelFunc
	generation int64
	again      bool

	// Only the running check touches the rest.
	written  *api.ComponentSubscription
	failures int
	// verified holds the fingerprints of graphs whose content has been read, for a subscription that copies nothing.
	verified sets.Set[string]
}

// New prepares the controller. Nothing is watched before Run.
func New(runtime *server.Runtime, options Options) (*Controller, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	c := &Controller{
		runtime: runtime, options: options, client: client, subscriptions: map[string]*tracked{},
		informer:  deliveryinformers.NewComponentSubscriptionInformer(client, "", 0, nil),
		queue:     runtime.NewQueue("ComponentSubscription"),
		manifests: oci.NewManifestCache(),
	}
	c.named, c.metrics = newNamedObjects(runtime.Kube, c.queue.Add), newMetrics(runtime.Metrics, c.informer)
	caches.OnTransition(c.informer, func(was, is *api.ComponentSubscription) {
		if was == nil || is == nil || was.Generation != is.Generation || reconcileNow(was) != reconcileNow(is) {
			c.queue.Add(cache.MetaObjectToName(cmp.Or(is, was)).String())
		}
	})
	return c, nil
}

func reconcileNow(subscription *api.ComponentSubscription) string {
	return subscription.Annotations[api.ReconcileNowAnnotation]
}

// Run returns when ctx has ended and all checks have stopped.
func (c *Controller) Run(ctx context.Context) {
	if !c.options.Enabled {
		return
	}
	defer c.checks.Wait()
	go c.informer.RunWithContext(ctx)
	c.queue.Await(c.informer)
	c.queue.Run(ctx, 1, c.sync)
}

func (c *Controller) sync(ctx context.Context, key string) error {
	subscription := caches.Item[*api.ComponentSubscription](c.informer, key)
	exists := subscription != nil && subscription.DeletionTimestamp == nil

	c.mutex.Lock()
	defer c.mutex.Unlock()
	t := c.subscriptions[key]
	switch {
	case t != nil && t.stop != nil:
		if t.again = true; !exists || subscription.UID != t.uid || subscription.Generation != t.generation {
			t.stop()
		}
		return nil
	case !exists:
		delete(c.subscriptions, key)
		c.named.release(key, nil)
		return nil
	case t == nil || t.uid != subscription.UID:
		t = &tracked{uid: subscription.UID}
		c.subscriptions[key] = t
	}

	running, stop := context.WithCancel(ctx)
	t.stop, t.generation, t.again = stop, subscription.Generation, false
	c.checks.Go(func() {
		defer stop()
		next := c.check(running, key, t, subscription)
		c.mutex.Lock()
		defer c.mutex.Unlock()
		if t.stop = nil; t.again {
			c.queue.Add(key)
		} else if next > 0 {
			c.queue.AddAfter(key, next)
		}
	})
	return nil
}

// check returns the time until the next one, or 0 for none.
func (c *Controller) check(ctx context.Context, key string, t *tracked, cached *api.ComponentSubscription) (next time.Duration) {
	defer func() {
		// What a registry sends must not take the hub down.
		if fault := recover(); fault != nil {
			klog.ErrorS(fmt.Errorf("%v\n%s", fault, debug.Stack()), "Internal error", "componentSubscription", key)
			next = longestRetry
		}
	}()
	subscription := cached.DeepCopy()
	if t.written != nil && store.Newer(t.written.ResourceVersion, cached.ResourceVersion) {
		t.written.Status.DeepCopyInto(&subscription.Status)
	}
	p := &pass{Controller: c, tracked: t, subscription: subscription, stored: *subscription.Status.DeepCopy(), objects: c.named.readerFor(key)}
	return p.run(ctx)
}
