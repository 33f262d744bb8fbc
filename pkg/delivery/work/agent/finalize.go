package agent

import (
	"context"
	"errors"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// isDetached reports whether the hub has given a work up without wanting its objects removed.
func isDetached(work *workv1.ManifestWork) bool {
	return work.Annotations[wheelwright.DetachedAnnotation] == "true"
}

// finalize removes a deleted work's objects, then its AppliedManifestWork, then its finalizer.
// The function confirm gets the hub's live word for that.
func (c *controller) finalize(
	ctx context.Context, set *workSet, work *workv1.ManifestWork, appliedWork *workv1.AppliedManifestWork, confirm func() error,
) error {
	if appliedWork == nil {
		return c.hub.removeFinalizer(ctx, work)
	}
	spec := c.readSpec(ctx, &work.Spec)
	policy, err := c.policyOfWork(ctx, work, appliedWork, spec)
	if err != nil {
		return errors.Join(err, c.reportDeleting(ctx, work, "Nothing is deleted yet: "+err.Error()))
	}
	inventory, err := c.completeInventory(ctx, appliedWork, spec.manifests)
	if err != nil {
		return err
	}
	followDeletionAnnotations(inventory, spec)
	if latestVersion(work, appliedWork).Rewound {
		return c.finalizeRewound(ctx, set, work, appliedWork, inventory, policy)
	}

	if err := confirm(); err != nil {
		return err
	}
	pruned, pruneErr := c.prune(ctx, set, work, inventory, policy)
	set.ForgetAll()
	if len(pruned.Blockers) > 0 {
		inventoryErr := c.appliedWorks.keepOnly(ctx, appliedWork, pruned.Remaining())
		return errors.Join(pruneErr, inventoryErr, c.reportDeleting(ctx, work, describeBlockers(pruned.Blockers)))
	}

	orphansAny := spec.rules.orphansAny() || finalizer.Has(work, metav1.FinalizerOrphanDependents)
	if err := c.appliedWorks.delete(ctx, appliedWork, orphansAny); err != nil {
		return err
	}
	return c.hub.removeFinalizer(ctx, work)
}

// followDeletionAnnotations gives the entries what their manifests say now, as the agent may not have got to the work's last spec.
func followDeletionAnnotations(inventory []apply.Entry, spec workSpec) {
	for at := range inventory {
		if wanted := spec.index.Get(inventory[at].ID); wanted != nil {
			inventory[at].Deletion = wanted.Deletion
		}
	}
}

// reportDeleting has nowhere to write for a work that was deleted past its finalizer.
func (c *controller) reportDeleting(ctx context.Context, work *workv1.ManifestWork, message string) error {
	if !finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return nil
	}
	deleting := newCondition(workv1.WorkDeleting, metav1.ConditionTrue, workstatus.ReasonDeleting, message)
	return c.hub.writeStatus(ctx, work, withCondition(work, deleting))
}

// finalizeRewound removes the work's finalizer and keeps its AppliedManifestWork, since a deletion that stems from a backup
// must remove nothing. What the work orphans leaves the inventory, as an eviction knows no deleteOption.
func (c *controller) finalizeRewound(
	ctx context.Context, set *workSet, work *workv1.ManifestWork, appliedWork *workv1.AppliedManifestWork,
	inventory []apply.Entry, policy objects.Policy,
) error {
	set.ForgetAll()
	orphans := slices.DeleteFunc(slices.Clone(inventory), func(entry apply.Entry) bool { return !policy.Orphans(entry.ID) })
	if _, err := c.prune(ctx, set, work, orphans, policy); err != nil {
		return err
	}
	// The inventory is read anew, because the annotations in a backup's manifests count no more than its deletion.
	kept := slices.DeleteFunc(inventoryOf(appliedWork), func(entry apply.Entry) bool { return policy.Orphans(entry.ID) })
	if err := c.appliedWorks.keepOnly(ctx, appliedWork, kept); err != nil {
		return err
	}
	c.hub.deletedPastFinalizer.Delete(set.Key)
	set.WakeAt(time.Now())
	return c.hub.removeFinalizer(ctx, work)
}

// replaceAppliedWork answers the deletion of an AppliedManifestWork whose work still exists. It is first taken off its
// objects, so that they outlive it, and the next sync takes them up under a new one.
func (c *controller) replaceAppliedWork(ctx context.Context, set *workSet, appliedWork *workv1.AppliedManifestWork) error {
	if !finalizer.Has(appliedWork, workv1.AppliedManifestWorkFinalizer) {
		return nil
	}
	inventory, err := c.completeInventory(ctx, appliedWork, nil)
	if err != nil {
		return err
	}
	set.ForgetAll()
	if _, err := c.prune(ctx, set, nil, inventory, handOverPolicy(appliedWork)); err != nil {
		return err
	}
	return c.appliedWorks.delete(ctx, appliedWork, true)
}
