package agent

import (
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workcheck"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// hubGrace is how long a starting agent waits for the hub's works before it goes by its copies.
const hubGrace = time.Second

// awaitHubBriefly returns once the hub has listed its works, or after hubGrace. In that case a later list wakes every key.
func (c *controller) awaitHubBriefly(ctx context.Context) {
	grace, cancel := context.WithTimeout(ctx, hubGrace)
	defer cancel()
	if server.StartInformers(grace, nil, c.hub.informer) {
		return
	}
	klog.InfoS("The hub has not listed its works yet, so their objects are repaired from the cluster's copies")
	go func() {
		if !server.StartInformers(ctx, nil, c.hub.informer, c.appliedWorks.informer, c.copies.informer) {
			return
		}
		klog.InfoS("The hub has listed its works")
		c.hub.wakeAll()
		for _, key := range slices.Concat(c.appliedWorks.informer.Keys(), c.copies.keys()) {
			c.queue.Add(key)
		}
	}()
}

// storeCopy writes the work's copy, unless the cluster has just that one. A failure holds up no delivery, since it
// leaves a copy that isLatest refuses. So it is only noted, for the status and for a retry.
func (s *workSync) storeCopy(ctx context.Context) {
	key := s.set.Key
	if workcheck.Size(s.work.Spec.Workload.Manifests) != nil {
		// Nothing of the work is applied, so there is nothing to repair.
		s.copyErr = s.copies.remove(ctx, key)
		return
	}
	if revision := s.copies.revision(key); revision != s.set.copyRevision {
		s.set.copyRevision = revision
		s.set.copied = copyIdentity{}
		if stored := s.copies.get(key); stored != nil {
			s.set.copied = stored.copyIdentity
		}
	}
	identity := copyIdentity{Cluster: s.options.ClusterName, UID: s.work.UID, Generation: s.work.Generation, Version: s.version}
	if s.set.copied == identity {
		return
	}

	revision, err := s.copies.put(ctx, key, &workCopy{
		copyIdentity: identity, Previous: recordedVersion(s.appliedWork), Spec: s.work.Spec, Completed: completedManifests(s.work),
	})
	if err != nil {
		s.addCondition(workstatus.NotStored, workstatus.ReasonCopyFailed,
			"The cluster has no copy of the work, so an agent that restarts while the hub is away cannot repair its objects: "+err.Error())
		if !errors.Is(err, errCopyTooLarge) {
			s.copyErr = err
		}
		return
	}
	s.set.copyRevision = revision
	s.set.copied = identity
}

// repairFromCopy is the sync of a key until the hub has listed its works. It deletes nothing, and reports nothing.
func (c *controller) repairFromCopy(ctx context.Context, set *workSet) error {
	appliedWork := c.appliedWorks.Get(set.Key)
	stored := c.usableCopy(set, appliedWork)
	if stored == nil {
		set.ForgetAll()
		return nil
	}
	work := stored.work(appliedWork)
	s := &workSync{
		controller: c, set: set, work: work, appliedWork: appliedWork,
		spec: c.readSpec(ctx, &work.Spec), version: stored.Version, isFromCopy: true,
	}
	if _, isSuspended := s.statusIfSuspended(); isSuspended {
		return nil
	}
	if err := s.recordIntent(ctx); err != nil {
		return err
	}
	s.applyManifests(ctx)
	s.observeObjects(ctx)
	return errors.Join(s.storeInventory(ctx, s.applied.Dropped), s.reasonToRetry())
}

// usableCopy returns nil unless the key has a copy that is of this hub and this cluster, and the latest of a work that was being
// delivered. The AppliedManifestWork may be nil.
func (c *controller) usableCopy(set *workSet, appliedWork *workv1.AppliedManifestWork) *workCopy {
	if appliedWork == nil || !c.appliedWorks.isOurs(appliedWork) || appliedWork.Spec.HubHash != c.hub.hash {
		return nil
	}
	if appliedWork.DeletionTimestamp != nil || appliedWork.Status.EvictionStartTime != nil {
		return nil
	}
	if set.fromCopy == nil {
		set.fromCopy = c.copies.get(set.Key)
	}
	stored := set.fromCopy
	if stored != nil && stored.Cluster == c.options.ClusterName && stored.isLatest(appliedWork) {
		return stored
	}
	set.fromCopy = nil
	c.runtime.Events.Eventf(referenceTo(appliedWork), corev1.EventTypeWarning, "NoUsableCopy",
		"The cluster's copy of work %s is missing, damaged or out of date. Its objects stay, and are not repaired until the hub answers.",
		appliedWork.Spec.ManifestWorkName)
	return nil
}

// leaveCopy forgets what has failed only because the hub was away.
func (s *workSet) leaveCopy() {
	if s.fromCopy != nil {
		s.fromCopy = nil
		s.StartOver()
	}
}
