package spoke

import (
	"context"
	"errors"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
	"github.com/wheelwright-fleet/wheelwright/pkg/reference"
)

// blocker is an object that is still there after the attempt to remove it.
type blocker struct {
	recorded
	// why reads on from the object's name.
	why string
}

func describeBlockers(blockers []blocker) string {
	names := make([]string, len(blockers))
	for at, b := range blockers {
		names[at] = apply.IDOf(b.ResourceIdentifier).String() + b.why
	}
	return fmt.Sprintf("Waiting for %s to go: %s.", phrase.Count(len(blockers), "object"), phrase.List(names))
}

// remove lets go of recorded objects, last first. It is the only way by which the agent deletes one,
// and its callers have the hub's live word for it.
func (c *controller) remove(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork, lines []recorded, orphan func(apply.ID) bool) ([]blocker, error) {
	// A work of another hub that has this name is a rival like any other.
	work := ""
	if record.Spec.HubHash == c.hub.hash {
		work = record.Spec.ManifestWorkName
	}
	var blockers []blocker
	var failures error
	for _, line := range slices.Backward(definitionsFirst(lines)) {
		removal := apply.RemovalOf(record, line)
		removal.Abandoned = func() bool { return len(c.rivalsOf(ctx, work, removal.ID)) == 0 }
		removal.Orphan, removal.Wanted = orphan(removal.ID), !removal.Abandoned()
		why, err := c.removeOne(ctx, d, removal, blockers)
		if err != nil {
			why, failures = " ("+err.Error()+")", errors.Join(failures, fmt.Errorf("cannot remove %s: %w", removal.ID, err))
		}
		if why != "" {
			blockers = append(blockers, blocker{line, why})
		} else {
			c.metrics.deletions.Inc()
		}
	}
	d.KeepAwaiting(func(id apply.ID) bool {
		return slices.ContainsFunc(blockers, func(b blocker) bool { return apply.IDOf(b.ResourceIdentifier) == id })
	})
	return blockers, failures
}

// definitionsFirst makes sure that a CRD goes after its objects, in a record of any order.
func definitionsFirst(lines []recorded) []recorded {
	rank := func(line recorded) int {
		if objectset.IsCRD(apply.IDOf(line.ResourceIdentifier)) {
			return 0
		}
		return 1
	}
	return slices.SortedStableFunc(slices.Values(lines), func(a, b recorded) int { return rank(a) - rank(b) })
}

// removeOne returns why the object is still there, or nothing once the work is rid of it.
func (c *controller) removeOne(ctx context.Context, d *delivery, removal apply.Removal, earlier []blocker) (why string, err error) {
	if c.options.ProtectCRDs && objectset.IsCRD(removal.ID) && !removal.Orphan && !removal.Wanted {
		if slices.ContainsFunc(earlier, func(b blocker) bool { return b.Resource+"."+b.Group == removal.Name }) {
			return " (until its objects are gone)", nil
		}
		if removal.Orphan, err = c.cluster.HasObjects(ctx, removal.Name); err != nil {
			return "", err
		}
		if removal.Orphan {
			about := reference.To(&metav1.ObjectMeta{Name: removal.Name, UID: removal.UID}, apiextensionsv1.SchemeGroupVersion.WithKind("CustomResourceDefinition"))
			c.runtime.Events.Event(about, corev1.EventTypeWarning, "CRDProtected", "No work delivers this CRD any more. It stays, as it still has objects.")
		}
	}

	return d.Remove(ctx, removal)
}

// finalize removes a deleted work's objects, then its record, then its finalizer.
func (c *controller) finalize(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) error {
	confirm := func() error { return c.hub.confirm(ctx, work) }
	if record == nil {
		return c.hub.letGo(ctx, work)
	}
	// A deletion that stems from a backup is no order. Without its work, the record is evicted after the grace period.
	if c.judge(d, work, record, confirm).Rewound {
		if err := c.freeOrphans(ctx, d, work, record); err != nil {
			return err
		}
		return c.hub.letGo(ctx, work)
	}
	if err := confirm(); err != nil {
		return err
	}
	lines, err := c.everythingOwned(ctx, work, record)
	if err != nil {
		return err
	}
	blockers, err := c.remove(ctx, d, record, lines, func(id apply.ID) bool { return orphans(&work.Spec, id) })
	d.keepObjects(nil)
	if len(blockers) > 0 {
		_, recordErr := c.records.setStatus(ctx, record, remainderOf(record, blockers))
		return errors.Join(err, recordErr, c.hub.writeStatus(ctx, work, deletingStatus(work, blockers)))
	}
	policy := ptr.Deref(work.Spec.DeleteOption, workv1.DeleteOption{}).PropagationPolicy
	if err := c.records.delete(ctx, record, policy != "" && policy != workv1.DeletePropagationPolicyTypeForeground); err != nil {
		return err
	}
	return c.hub.letGo(ctx, work)
}

// freeOrphans takes the objects that a work orphans off its record, since an eviction knows no deleteOption.
func (c *controller) freeOrphans(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) error {
	lines, err := c.everythingOwned(ctx, work, record)
	if err != nil {
		return err
	}
	status := workv1.AppliedManifestWorkStatus{EvictionStartTime: record.Status.EvictionStartTime}
	var freed []recorded
	for _, line := range lines {
		if orphans(&work.Spec, apply.IDOf(line.ResourceIdentifier)) {
			freed = append(freed, line)
		} else {
			status.AppliedResources = append(status.AppliedResources, line)
		}
	}
	d.keepObjects(nil)
	if _, err := c.remove(ctx, d, record, freed, func(apply.ID) bool { return true }); err != nil {
		return err
	}
	_, err = c.records.setStatus(ctx, record, status)
	return err
}

func remainderOf(record *workv1.AppliedManifestWork, blockers []blocker) workv1.AppliedManifestWorkStatus {
	status := workv1.AppliedManifestWorkStatus{EvictionStartTime: record.Status.EvictionStartTime}
	for _, blocker := range slices.Backward(blockers) {
		status.AppliedResources = append(status.AppliedResources, blocker.recorded)
	}
	return status
}

// everythingOwned adds to a record's lines the objects that were written just before a crash, and
// never listed. Left to the garbage collector, they would go even if they are to be orphaned.
func (c *controller) everythingOwned(ctx context.Context, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) ([]recorded, error) {
	lines, _, err := c.unlisted(ctx, record, newPlan(&work.Spec, c.cluster.MapKinds(ctx)).intent())
	return slices.Concat(record.Status.AppliedResources, lines), err
}

// replaceRecord answers the deletion of a record whose work still exists: the objects are set free
// first, so that they outlive it, and the next sync adopts them under a new one.
func (c *controller) replaceRecord(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork) error {
	if !finalizer.Has(record, workv1.AppliedManifestWorkFinalizer) {
		return nil
	}
	lines, err := c.everythingOwned(ctx, work, record)
	if err != nil {
		return err
	}
	d.keepObjects(nil)
	if _, err := c.remove(ctx, d, record, lines, func(apply.ID) bool { return true }); err != nil {
		return err
	}
	return c.records.delete(ctx, record, true)
}
