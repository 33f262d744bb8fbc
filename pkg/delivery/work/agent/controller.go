package agent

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

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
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
	// ofOtherHubs has the keys of the records that an earlier hub has left.
	ofOtherHubs sync.Map
	reporter    *reporter
}

// delivery is what is remembered of one key between syncs. Only the worker that holds the key touches it.
type delivery struct {
	*objectset.Set
	// work and generation are what objects' failures and permissions were last judged for.
	work       types.UID
	generation int64
	verdicts   map[apply.ID]*verdicts
}

func newController(ctx context.Context, runtime *server.Runtime, options Options, hubConfig *rest.Config, metrics *metrics) (*controller, error) {
	c := &controller{runtime: runtime, options: options, metrics: metrics, queue: runtime.NewQueue("ManifestWork")}
	var err error
	if c.cluster, err = objectset.NewCluster(ctx, runtime.Config, c.queue, options.Agent); err != nil {
		return nil, err
	}
	if c.records, err = newRecords(runtime.Config, options.AgentID, c.queue.Add); err != nil {
		return nil, err
	}
	if c.hub, err = newHub(ctx, hubConfig, options.ClusterName, metrics.hubReachable, c.queue.Add); err != nil {
		return nil, err
	}
	c.reporter, err = newReporter(c, hubConfig)
	return c, err
}

func (c *controller) run(ctx context.Context) {
	defer c.metrics.pendingEvictions.Set(0)
	go c.records.informer.RunWithContext(ctx)
	go c.hub.informer.RunWithContext(ctx)
	// Until the hub has listed its works, nothing is known to be missing.
	c.queue.Await(c.hub.informer, c.records.informer)
	server.RunControllers(ctx, c.queue.Controller(workers, c.sync), c.reporter.run)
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
	work, record, overtaken := c.hub.workOf(d.Key), c.records.Get(d.Key), c.hub.overtakenWork(d.Key)
	if work != nil && overtaken != nil && work.UID != overtaken.UID {
		c.hub.overtaken.CompareAndDelete(d.Key, overtaken)
	}
	switch {
	case work != nil && isDetached(work):
		d.keepObjects(nil)
		return c.hub.letGo(ctx, work)
	case work != nil && work.DeletionTimestamp == nil:
		return errors.Join(c.deliver(ctx, d, work, record), c.protectEarlierObjects(ctx, d))
	case work != nil:
		return c.finalize(ctx, d, work, record, func() error { return c.hub.confirm(ctx, work) })
	case record == nil || !c.records.isOurs(record):
		if err := c.protectEarlierObjects(ctx, d); err != nil {
			return err
		}
		c.forget(d)
		return nil
	case record.DeletionTimestamp != nil:
		return c.evict(ctx, d, record)
	case overtaken != nil && !isDetached(overtaken):
		// No event follows the agent's own deletion of the record, and the key must be forgotten.
		d.WakeAt(time.Now().Add(time.Minute))
		return c.finalize(ctx, d, overtaken, record, func() error { return c.hub.confirmMissing(ctx, record) })
	default:
		return errors.Join(c.keepUnknown(ctx, d, record), c.protectEarlierObjects(ctx, d))
	}
}

// protectEarlierObjects is for the record's objects whose origin is still unknown. Another agent's record is left to that agent.
func (c *controller) protectEarlierObjects(ctx context.Context, d *delivery) error {
	record := c.records.Get(d.Key)
	if record == nil || record.DeletionTimestamp != nil || !c.records.isOurs(record) && !isReleased(record) {
		return nil
	}
	return d.Protect(ctx, inventoryOf(record), apply.OwnerOfWork(record))
}

func (c *controller) forget(d *delivery) {
	d.keepObjects(nil)
	d.StopAwaiting()
	c.deliveries.Delete(d.Key)
	c.ofOtherHubs.Delete(d.Key)
	c.hub.overtaken.Delete(d.Key)
	c.records.orphaned.Delete(d.Key)
}

// wakeRecordsOfOtherHubs follows a delivery, which may have taken over their objects.
func (c *controller) wakeRecordsOfOtherHubs() {
	for key := range c.ofOtherHubs.Range {
		c.queue.AddAfter(key.(string), objectset.FirstRetry)
	}
}

// keepObjects forgets the objects for which keep does not hold. Nil keeps none.
func (d *delivery) keepObjects(keep func(apply.ID) bool) {
	d.Keep(keep)
	maps.DeleteFunc(d.verdicts, func(id apply.ID, _ *verdicts) bool { return keep == nil || !keep(id) })
}
