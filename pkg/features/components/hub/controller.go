// Package hub reconciles ComponentSubscriptions: it looks for a component's versions in one registry, verifies them,
// copies them to another, and can publish them to a module catalogue. Reading and copying are package components' work.
// This package must not know of clusters, works or rollouts.
package hub

import (
	"cmp"
	"context"
	"sync"

	"k8s.io/apimachinery/pkg/types"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	deliveryinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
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

// Controller starts and stops the checks of subscriptions.
// Each check runs on a goroutine of its own, so that a slow registry cannot take up the queue's workers.
type Controller struct {
	runtime       *server.Runtime
	options       Options
	client        versioned.Interface
	informer      caches.Informer[*api.ComponentSubscription]
	subscriptions *store.Store[*api.ComponentSubscription]
	queue         server.Queue
	watches       *secretWatches
	waits         *grant.Waits
	limiter       *registryLimiter
	metrics       *metrics
	manifests     *oci.ManifestCache

	checks sync.WaitGroup
	mutex  sync.Mutex
	states map[string]*subscriptionState
}

// subscriptionState is what the controller remembers of one subscription.
type subscriptionState struct {
	uid types.UID
	// running is nil between checks.
	running *runningCheck
	// history is touched only by the running check, and so needs no lock.
	history checkHistory
}

type runningCheck struct {
	generation int64
	stop       context.CancelFunc
	// repeat means that something has changed meanwhile, so another check is due after this one.
	repeat bool
}

// New prepares the controller. Nothing is watched before Run.
func New(runtime *server.Runtime, options Options) (*Controller, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	informer := deliveryinformers.NewComponentSubscriptionInformer(client, "", 0, nil)
	queue := runtime.NewQueue("ComponentSubscription")
	enqueue := func(subscription *api.ComponentSubscription) { queue.Add(caches.KeyOf(subscription)) }
	caches.OnTransition(informer, func(was, is *api.ComponentSubscription) {
		if needsCheck(was, is) {
			enqueue(cmp.Or(is, was))
		}
	})
	clientFor := func(namespace string) statusPatcher {
		return statusPatcher{ComponentSubscriptionInterface: client.DeliveryV1alpha1().ComponentSubscriptions(namespace)}
	}
	return &Controller{
		runtime:       runtime,
		options:       options,
		client:        client,
		informer:      caches.Of[*api.ComponentSubscription](informer),
		subscriptions: store.New(store.NewOverlay(informer, enqueue), clientFor),
		queue:         queue,
		watches:       newSecretWatches(runtime.Kube, queue.Add),
		waits:         grant.NewWaits(queue),
		limiter:       newRegistryLimiter(),
		metrics:       newMetrics(runtime.Metrics, informer),
		manifests:     oci.NewManifestCache(),
		states:        map[string]*subscriptionState{},
	}, nil
}

// needsCheck is false for a change of the status alone, which would otherwise make each check start the next.
func needsCheck(was, is *api.ComponentSubscription) bool {
	return was == nil || is == nil || was.Generation != is.Generation || reconcileNow(was) != reconcileNow(is)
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

// sync starts a check of a subscription, unless one is running. It stops a running check that is out of date.
func (c *Controller) sync(ctx context.Context, key string) error {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	subscription := c.activeSubscription(key)
	state := c.states[key]

	if state != nil && state.running != nil {
		state.running.repeat = true
		isOutdated := subscription == nil || subscription.UID != state.uid || subscription.Generation != state.running.generation
		if isOutdated {
			state.running.stop()
		}
		return nil
	}
	if subscription == nil {
		delete(c.states, key)
		c.watches.unwatch(key, nil)
		c.waits.Forget(key)
		return nil
	}
	if state == nil || state.uid != subscription.UID {
		state = &subscriptionState{uid: subscription.UID}
		c.states[key] = state
	}
	c.startCheck(ctx, state, subscription)
	return nil
}

// activeSubscription returns nil for a subscription that is gone or being deleted.
func (c *Controller) activeSubscription(key string) *api.ComponentSubscription {
	// The store can hear of a deletion a moment later than the queue does, so the informer is asked first.
	if c.informer.Get(key) == nil {
		return nil
	}
	subscription := c.subscriptions.Get(key)
	if subscription == nil || subscription.DeletionTimestamp != nil {
		return nil
	}
	return subscription
}

// startCheck runs a check in the background, and schedules the next one when it ends. The caller holds the mutex.
func (c *Controller) startCheck(ctx context.Context, state *subscriptionState, subscription *api.ComponentSubscription) {
	key := caches.KeyOf(subscription)
	ctx, stop := context.WithCancel(ctx)
	running := &runningCheck{generation: subscription.Generation, stop: stop}
	state.running = running

	c.checks.Go(func() {
		defer stop()
		next := c.newCheck(subscription, &state.history).runAndRecover(ctx)

		c.mutex.Lock()
		defer c.mutex.Unlock()
		state.running = nil
		if running.repeat {
			c.queue.Add(key)
		} else if next != noNextCheck {
			c.queue.AddAfter(key, next)
		}
	})
}
