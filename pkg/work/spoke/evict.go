package spoke

import (
	"context"
	"errors"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/reference"
)

// evict removes the objects of a work that the hub does not have, or that came from another hub,
// after the grace period. Deleting the record ends that period early.
func (c *controller) evict(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork) (err error) {
	d.keepObjects(nil)
	d.doubt = doubt{}
	if _, deleted := c.hub.overtaken.Load(d.Key); !deleted && record.DeletionTimestamp == nil {
		if due, err := c.graceEnds(ctx, d, record); err != nil || time.Now().Before(due) {
			if err == nil {
				d.WakeAt(due)
			}
			return err
		}
	} else if record.DeletionTimestamp != nil && !finalizer.Has(record, workv1.AppliedManifestWorkFinalizer) {
		return nil
	}

	// `kubectl delete --cascade=orphan` keeps the objects, and needs no word from the hub.
	keep := finalizer.Has(record, metav1.FinalizerOrphanDependents)
	if !keep {
		if err := c.hub.confirmMissing(ctx, record); err != nil {
			return err
		}
	}
	blockers, err := c.remove(ctx, d, record, record.Status.AppliedResources, func(apply.ID) bool { return keep })
	if len(blockers) > 0 {
		_, recordErr := c.records.setStatus(ctx, record, remainderOf(record, blockers))
		return errors.Join(err, recordErr)
	}
	klog.InfoS("Evicted a work that the hub no longer has", "appliedManifestWork", record.Name)
	d.WakeAt(time.Now().Add(objectset.FirstRetry))
	return c.records.delete(ctx, record, false)
}

// graceEnds starts the grace period if need be. It must also pass on this process's monotonic clock,
// so that neither a jump of the wall clock nor a long shutdown can cut it short.
func (c *controller) graceEnds(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork) (time.Time, error) {
	if d.missingSince.IsZero() {
		d.missingSince = time.Now()
		c.metrics.pendingEvictions.Inc()
	}
	if record.Status.EvictionStartTime == nil {
		status := workv1.AppliedManifestWorkStatus{AppliedResources: record.Status.AppliedResources, EvictionStartTime: new(metav1.Now())}
		if _, err := c.records.setStatus(ctx, record, status); err != nil {
			return time.Time{}, err
		}
		about := reference.To(record, schema.GroupVersion(workv1.GroupVersion).WithKind("AppliedManifestWork"))
		c.runtime.Events.Eventf(about, corev1.EventTypeWarning, "EvictionPending",
			"The hub has no work %s. Its objects are deleted in %s, unless a work delivers them again.", record.Spec.ManifestWorkName, c.options.EvictionGracePeriod)
	}
	return d.missingSince.Add(c.options.EvictionGracePeriod), nil
}

func (c *controller) notMissing(d *delivery) {
	if !d.missingSince.IsZero() {
		d.missingSince = time.Time{}
		c.metrics.pendingEvictions.Dec()
	}
}
