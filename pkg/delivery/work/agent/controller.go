package agent

import (
	"context"
	"errors"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

const workers = 16

// controller has one queue key for each AppliedManifestWork's name, so that a work's delivery,
// deletion and eviction never run at once.
type controller struct {
	*Agent
	hub          *hub
	appliedWorks *appliedWorks
	copies       *copyStore
	engine       *objects.Engine
	resources    *resourceResolver

	queue server.Queue
	// sets maps a queue key to its *workSet.
	sets sync.Map
	// ofOtherHubs has the keys of the AppliedManifestWorks that an earlier hub has left.
	ofOtherHubs sync.Map
}

// workSet is what is remembered of one key between syncs. Only the worker that has the key touches it.
type workSet struct {
	*objects.Set
	// uid and generation are those of the work that was last applied.
	uid        types.UID
	generation int64
	// copied is what the work's copy holds, as of that revision of its Secret.
	copied       copyIdentity
	copyRevision string
	// fromCopy is the copy that repairs go by, until the hub has listed its works.
	fromCopy *workCopy
}

// follow forgets what was true only of an earlier work, or of an earlier spec.
func (s *workSet) follow(work *workv1.ManifestWork) {
	if s.uid == work.UID && s.generation == work.Generation {
		return
	}
	if s.uid != work.UID {
		s.ForgetAll()
	}
	s.StartOver()
	s.uid, s.generation = work.UID, work.Generation
}

func newController(ctx context.Context, agent *Agent, hubConfig *rest.Config) (*controller, error) {
	queue := agent.runtime.NewQueue("ManifestWork")
	engine, err := objects.NewEngine(ctx, agent.runtime.Config, queue, agent.options.Agent)
	if err != nil {
		return nil, err
	}
	appliedWorks, err := newAppliedWorks(agent.runtime.Config, agent.options.AgentID, queue.Add)
	if err != nil {
		return nil, err
	}
	hub, err := newHub(ctx, hubConfig, agent.options.ClusterName, agent.metrics.hubReachable, queue.Add)
	if err != nil {
		return nil, err
	}
	return &controller{
		Agent: agent, hub: hub, appliedWorks: appliedWorks, engine: engine, queue: queue,
		copies: newCopyStore(agent.runtime, queue.Add), resources: &resourceResolver{cluster: engine.Cluster},
	}, nil
}

func (c *controller) run(ctx context.Context) {
	go c.appliedWorks.informer.RunWithContext(ctx)
	go c.copies.informer.RunWithContext(ctx)
	go c.hub.informer.RunWithContext(ctx)
	c.awaitHubBriefly(ctx)
	c.queue.Await(c.appliedWorks.informer, c.copies.informer)
	c.queue.Run(ctx, workers, c.sync)
}

// runWithoutHub is run for an agent that has no credential, and so knows its hub only by the copies.
func (c *controller) runWithoutHub(ctx context.Context) {
	if server.StartInformers(ctx, []cache.SharedIndexInformer{c.appliedWorks.informer, c.copies.informer}) {
		c.hub.hash = c.copies.latestHub()
	}
	c.queue.Run(ctx, workers, c.sync)
}

// sync returns no error, because the set schedules its own retries.
func (c *controller) sync(ctx context.Context, key string) error {
	stored, isKnown := c.sets.Load(key)
	if !isKnown {
		stored = &workSet{Set: c.engine.NewSet(key)}
		c.sets.Store(key, stored)
	}
	set := stored.(*workSet)
	delay, err := set.Sync(ctx, func() error { return c.reconcile(ctx, set) })
	if err != nil && !apierrors.IsConflict(err) && !errors.Is(err, errHubAway) {
		klog.ErrorS(err, "Will try a work again", "appliedManifestWork", key, "after", delay)
	}
	return nil
}

// reconcile chooses what to do by what the hub has, and by what the cluster has.
func (c *controller) reconcile(ctx context.Context, set *workSet) error {
	// Until the hub has listed its works, nothing is known to be missing.
	if !c.hub.informer.HasSynced() {
		return c.repairFromCopy(ctx, set)
	}
	set.leaveCopy()
	work := c.hub.workOf(set.Key)
	appliedWork := c.appliedWorks.Get(set.Key)
	if work == nil || isDetached(work) || work.DeletionTimestamp != nil {
		// The copy goes first, or a restart would bring back what the next steps let go of.
		if err := c.copies.remove(ctx, set.Key); err != nil {
			return err
		}
	}
	if work == nil {
		return c.reconcileWithoutWork(ctx, set, appliedWork)
	}
	c.hub.forgetDeletedPredecessor(work)

	switch {
	case isDetached(work):
		set.ForgetAll()
		return c.hub.removeFinalizer(ctx, work)
	case work.DeletionTimestamp != nil:
		return c.finalize(ctx, set, work, appliedWork, func() error { return c.hub.confirm(ctx, work) })
	}
	deliveryErr := c.deliver(ctx, set, work, appliedWork)
	return errors.Join(deliveryErr, c.protectEarlierObjects(ctx, set))
}

// reconcileWithoutWork is for a key that the hub's cache has no work for. That alone never removes an object.
func (c *controller) reconcileWithoutWork(ctx context.Context, set *workSet, appliedWork *workv1.AppliedManifestWork) error {
	deleted := c.hub.workDeletedPastFinalizer(set.Key)
	switch {
	case appliedWork == nil || !c.appliedWorks.isOurs(appliedWork):
		if err := c.protectEarlierObjects(ctx, set); err != nil {
			return err
		}
		c.forget(set)
		return nil
	case appliedWork.DeletionTimestamp != nil:
		return c.evict(ctx, set, appliedWork)
	case deleted != nil && !isDetached(deleted):
		// No event follows the agent's own deletion of the AppliedManifestWork, and the key must be forgotten.
		set.WakeAt(time.Now().Add(time.Minute))
		return c.finalize(ctx, set, deleted, appliedWork, func() error { return c.hub.confirmMissing(ctx, appliedWork) })
	}
	keepErr := c.keepUnknown(ctx, set, appliedWork)
	return errors.Join(keepErr, c.protectEarlierObjects(ctx, set))
}

// protectEarlierObjects is for the objects whose origin is still unknown. Another agent's objects are left to that agent.
func (c *controller) protectEarlierObjects(ctx context.Context, set *workSet) error {
	appliedWork := c.appliedWorks.Get(set.Key)
	if appliedWork == nil || appliedWork.DeletionTimestamp != nil {
		return nil
	}
	if !c.appliedWorks.isOurs(appliedWork) && !isReleased(appliedWork) {
		return nil
	}
	return set.Protect(ctx, inventoryOf(appliedWork), apply.OwnerOfWork(appliedWork))
}

func (c *controller) forget(set *workSet) {
	set.ForgetAll()
	set.StopAwaiting()
	c.sets.Delete(set.Key)
	c.ofOtherHubs.Delete(set.Key)
	c.hub.deletedPastFinalizer.Delete(set.Key)
	c.hub.statuses.left.Delete(set.Key)
	c.appliedWorks.orphaned.Delete(set.Key)
}

// wakeWorksOfOtherHubs follows a delivery, which may have taken over their objects.
func (c *controller) wakeWorksOfOtherHubs() {
	for key := range c.ofOtherHubs.Range {
		c.queue.AddAfter(key.(string), objects.FirstRetry)
	}
}
