package spoke

import (
	"context"
	"errors"
	"maps"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

const workers = 16

// controller has one queue key for each AppliedManifestWork's name, so that a work's delivery,
// deletion and eviction never run at once.
type controller struct {
	runtime *server.Runtime
	options Options
	metrics *metrics

	hub     *hub
	records *records
	cluster *objectset.Cluster

	queue server.Queue
	// deliveries maps a queue key to its *delivery.
	deliveries sync.Map
}

// delivery is what is remembered of one key between syncs. Only the worker that holds the key touches it.
type delivery struct {
	*objectset.Set
	// work and generation are what objects' failures and permissions were last judged for.
	work       types.UID
	generation int64
	verdicts   map[apply.ID]*verdicts
	// missingSince is when this process found the work missing from the hub.
	missingSince time.Time
	// doubt lasts while the work is older than one that the cluster has had.
	doubt doubt
}

func newController(ctx context.Context, runtime *server.Runtime, options Options, hubConfig *rest.Config, metrics *metrics) (*controller, error) {
	c := &controller{runtime: runtime, options: options, metrics: metrics, queue: runtime.NewQueue("ManifestWork")}
	var err error
	if c.cluster, err = objectset.NewCluster(ctx, runtime.Config, c.queue); err != nil {
		return nil, err
	}
	if c.records, err = newRecords(runtime.Config, options.AgentID, c.queue.Add); err != nil {
		return nil, err
	}
	c.hub, err = newHub(ctx, hubConfig, options.ClusterName, metrics.hubReachable, c.queue.Add)
	return c, err
}

func (c *controller) run(ctx context.Context) {
	defer c.metrics.pendingEvictions.Set(0)
	go c.records.informer.RunWithContext(ctx)
	go c.hub.informer.RunWithContext(ctx)
	// Until the hub has listed its works, nothing is known to be missing.
	c.queue.Await(c.hub.informer, c.records.informer)
	c.queue.Run(ctx, workers, c.sync)
}

func (c *controller) sync(ctx context.Context, key string) error {
	stored, _ := c.deliveries.LoadOrStore(key, &delivery{Set: c.cluster.NewSet(key)})
	d := stored.(*delivery)
	delay, err := d.Sync(ctx, func() error { return c.step(ctx, d) })
	if err != nil && !apierrors.IsConflict(err) && !errors.Is(err, errHubAway) {
		klog.ErrorS(err, "Will try a work again", "appliedManifestWork", key, "after", delay)
	}
	return nil
}

func (c *controller) step(ctx context.Context, d *delivery) error {
	work, record := c.hub.workOf(d.Key), c.records.Get(d.Key)
	if work != nil {
		c.notMissing(d)
		if uid, found := c.hub.overtaken.Load(d.Key); found && uid != work.UID {
			c.hub.overtaken.CompareAndDelete(d.Key, uid)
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
		d.KeepAwaiting(nil)
		c.deliveries.Delete(d.Key)
		c.hub.overtaken.Delete(d.Key)
		return nil
	}
}

// keepObjects forgets the objects for which keep does not hold. Nil keeps none.
func (d *delivery) keepObjects(keep func(apply.ID) bool) {
	d.Keep(keep)
	maps.DeleteFunc(d.verdicts, func(id apply.ID, _ *verdicts) bool { return keep == nil || !keep(id) })
}
