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
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func isDetached(work *workv1.ManifestWork) bool {
	return work.Annotations[wheelwright.DetachedAnnotation] == "true"
}

// finalize removes a deleted work's objects, then its record, then its finalizer. Confirm gets the hub's live word for that.
func (c *controller) finalize(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork, confirm func() error) error {
	if record == nil {
		return c.hub.letGo(ctx, work)
	}
	entries, rules := c.planOf(ctx, &work.Spec)
	policy, err := c.policyOfWork(ctx, work, record, entries, rules)
	if err != nil {
		return errors.Join(err, c.reportDeleting(ctx, work, "Nothing is deleted yet: "+err.Error()))
	}
	inventory, err := c.everythingOwned(ctx, record, entries)
	if err != nil {
		return err
	}
	// The agent may not have got to the work's last spec.
	listed := entries.index()
	for at := range inventory {
		if e := listed.byID[inventory[at].ID]; e != nil {
			inventory[at].Deletion = e.Deletion
		}
	}
	if latestOrder(work, record).Rewound {
		return c.finalizeRewound(ctx, d, work, record, inventory, policy)
	}
	if err := confirm(); err != nil {
		return err
	}

	pruned, err := c.prune(ctx, d, work, inventory, policy)
	d.keepObjects(nil)
	if len(pruned.Blockers) > 0 {
		_, recordErr := c.records.setInventory(ctx, record, entriesOf(pruned.Blockers), record.Status.EvictionStartTime)
		return errors.Join(err, recordErr, c.reportDeleting(ctx, work, describeBlockers(pruned.Blockers)))
	}
	orphansAny := rules.policy == workv1.DeletePropagationPolicyTypeOrphan || len(rules.orphaning) > 0 || finalizer.Has(work, metav1.FinalizerOrphanDependents)
	if err := c.records.delete(ctx, record, orphansAny); err != nil {
		return err
	}
	return c.hub.letGo(ctx, work)
}

// reportDeleting has nowhere to write for a work that was deleted past its finalizer.
func (c *controller) reportDeleting(ctx context.Context, work *workv1.ManifestWork, message string) error {
	if !finalizer.Has(work, workv1.ManifestWorkFinalizer) {
		return nil
	}
	return c.hub.writeStatus(ctx, work, withCondition(work, condition(workv1.WorkDeleting, metav1.ConditionTrue, workstatus.ReasonDeleting, message)))
}

// finalizeRewound lets the work go and keeps its record, since a deletion that stems from a backup is no order.
// What the work orphans leaves the record, as an eviction knows no deleteOption.
func (c *controller) finalizeRewound(ctx context.Context, d *delivery, work *workv1.ManifestWork, record *workv1.AppliedManifestWork,
	inventory []apply.Entry, policy objectset.Policy,
) error {
	d.keepObjects(nil)
	orphans := slices.DeleteFunc(slices.Clone(inventory), func(entry apply.Entry) bool { return !policy.Orphans(entry.ID) })
	if _, err := c.prune(ctx, d, work, orphans, policy); err != nil {
		return err
	}
	// The annotations in a backup's manifests count no more than its deletion.
	kept := slices.DeleteFunc(inventoryOf(record), func(entry apply.Entry) bool { return policy.Orphans(entry.ID) })
	if _, err := c.records.setInventory(ctx, record, kept, record.Status.EvictionStartTime); err != nil {
		return err
	}
	c.hub.overtaken.Delete(d.Key)
	d.WakeAt(time.Now())
	return c.hub.letGo(ctx, work)
}

// replaceRecord answers the deletion of a record whose work still exists: the objects are set free
// first, so that they outlive it, and the next sync takes them up under a new one.
func (c *controller) replaceRecord(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork) error {
	if !finalizer.Has(record, workv1.AppliedManifestWorkFinalizer) {
		return nil
	}
	inventory, err := c.everythingOwned(ctx, record, nil)
	if err != nil {
		return err
	}
	d.keepObjects(nil)
	policy := objectset.Policy{Owner: apply.OwnerOfWork(record), IsWanted: func(apply.ID) bool { return true }}
	if _, err := c.prune(ctx, d, nil, inventory, policy); err != nil {
		return err
	}
	return c.records.delete(ctx, record, true)
}
