package spoke

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectwatch"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

const (
	workers      = 16
	firstRetry   = 250 * time.Millisecond
	longestRetry = time.Minute
)

// controller has one queue key for each AppliedManifestWork's name, so that a work's delivery,
// deletion and eviction never run at once.
type controller struct {
	runtime *server.Runtime
	options Options
	metrics *metrics

	hub     *hub
	records *records
	client  *apply.Client
	mapper  *apply.Mapper
	watcher *objectwatch.Watcher

	syncContext factory.SyncContext
	// deliveries maps a queue key to its *delivery.
	deliveries sync.Map
}

// delivery is what is remembered of one key between syncs. Only the worker that holds the key touches it.
type delivery struct {
	key string
	// work and generation are what objects' failures and permissions were last judged for.
	work       types.UID
	generation int64
	objects    map[apply.ID]*object
	// blockers watches the objects whose removal is under way.
	blockers map[apply.ID]*objectwatch.Subscription
	// missingSince is when this process found the work missing from the hub.
	missingSince time.Time

	retryDelay time.Duration
	retryAt    time.Time
}

func newController(ctx context.Context, runtime *server.Runtime, options Options, hubConfig *rest.Config, metrics *metrics) (*controller, error) {
	c := &controller{runtime: runtime, options: options, metrics: metrics, syncContext: factory.NewSyncContext("ManifestWork", runtime.Recorder)}
	wake := func(key string) { c.syncContext.Queue().Add(key) }
	objects, err := dynamic.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	if c.client, err = apply.NewClient(runtime.Config); err != nil {
		return nil, err
	}
	c.mapper, c.watcher = apply.NewMapper(c.client), objectwatch.New(ctx, objects, wake)
	if c.records, err = newRecords(runtime.Config, options.AgentID, wake); err != nil {
		return nil, err
	}
	c.hub, err = newHub(ctx, hubConfig, options.ClusterName, metrics.hubReachable, wake)
	return c, err
}

func (c *controller) run(ctx context.Context) {
	defer c.metrics.pendingEvictions.Set(0)
	defer c.syncContext.Queue().ShutDown()
	go c.records.informer.RunWithContext(ctx)
	go c.hub.informer.RunWithContext(ctx)
	// Until the hub has listed its works, nothing is known to be missing. The wait is not
	// library-go's, which would end the process after ten minutes without a hub.
	if cache.WaitForCacheSync(ctx.Done(), c.hub.informer.HasSynced, c.records.informer.HasSynced) {
		factory.New().WithSyncContext(c.syncContext).WithSync(c.sync).ToController("ManifestWork", c.runtime.Recorder).Run(ctx, workers)
	}
}

// sync retries by itself: the queue's rate limit is shared by all keys, and its back-off grows to many minutes.
func (c *controller) sync(ctx context.Context, syncContext factory.SyncContext) error {
	key := syncContext.QueueKey()
	stored, _ := c.deliveries.LoadOrStore(key, &delivery{key: key})
	d := stored.(*delivery)

	err := c.step(ctx, d)
	switch {
	case err == nil:
		d.retryDelay, d.retryAt = 0, time.Time{}
	case ctx.Err() != nil:
	default:
		if !time.Now().Before(d.retryAt) {
			d.retryDelay = min(max(2*d.retryDelay, firstRetry), longestRetry)
			d.retryAt = time.Now().Add(wait.Jitter(d.retryDelay, 0.1))
			if !apierrors.IsConflict(err) && !errors.Is(err, errHubAway) {
				klog.ErrorS(err, "Will try a work again", "appliedManifestWork", key, "after", d.retryDelay)
			}
		}
		c.wakeAt(d, d.retryAt)
	}
	return nil
}

func (c *controller) step(ctx context.Context, d *delivery) (err error) {
	defer func() {
		// One work's content must not take the others down with it.
		if fault := recover(); fault != nil {
			err = fmt.Errorf("internal error: %v\n%s", fault, debug.Stack())
		}
	}()
	work, record := c.hub.workOf(d.key), c.records.Get(d.key)
	if work != nil {
		c.notMissing(d)
		if uid, found := c.hub.overtaken.Load(d.key); found && uid != work.UID {
			c.hub.overtaken.CompareAndDelete(d.key, uid)
		}
	}
	switch {
	case work != nil && work.DeletionTimestamp == nil:
		return c.deliver(ctx, d, work, record)
	case work != nil:
		return c.finalize(ctx, d, work, record)
	case record != nil && record.Spec.AgentID == c.options.AgentID:
		return c.evict(ctx, d, record)
	default:
		c.notMissing(d)
		d.keepObjects(nil)
		d.keepBlockers(nil)
		c.deliveries.Delete(d.key)
		c.hub.overtaken.Delete(d.key)
		return nil
	}
}

func (c *controller) wakeAt(d *delivery, when time.Time) {
	c.syncContext.Queue().AddAfter(d.key, time.Until(when))
}

// keepObjects stops watching the objects for which keep does not hold. Nil keeps none.
func (d *delivery) keepObjects(keep func(apply.ID) bool) {
	for id, object := range d.objects {
		if keep == nil || !keep(id) {
			object.subscription.Cancel()
			delete(d.objects, id)
		}
	}
}

// keepBlockers does the same for the objects whose removal was under way.
func (d *delivery) keepBlockers(keep func(apply.ID) bool) {
	for id, subscription := range d.blockers {
		if keep == nil || !keep(id) {
			subscription.Cancel()
			delete(d.blockers, id)
		}
	}
}
