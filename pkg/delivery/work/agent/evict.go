package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
)

// keepUnknown is for a record whose work the hub does not have. Absence is no order, so its objects stay.
func (c *controller) keepUnknown(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork) error {
	d.keepObjects(nil)
	inventory := inventoryOf(record)
	if record.Spec.HubHash != c.hub.hash {
		c.ofOtherHubs.Store(d.Key, true)
		var err error
		if inventory, err = c.handOverToThisHub(ctx, d, record); err != nil {
			return err
		}
		if len(inventory) == 0 {
			klog.InfoS("This hub's works have taken over all objects of another hub's work", "appliedManifestWork", record.Name)
			d.WakeAt(time.Now().Add(objectset.FirstRetry))
			return c.records.delete(ctx, record, true)
		}
	}
	since := record.Status.EvictionStartTime
	if _, err := c.records.setInventory(ctx, record, inventory, cmp.Or(since, new(metav1.Now()))); err != nil || since != nil {
		return err
	}
	klog.InfoS("Keeping the objects of a work that the hub does not have", "appliedManifestWork", record.Name)
	about := reference.To(record, schema.GroupVersion(workv1.GroupVersion).WithKind("AppliedManifestWork"))
	c.runtime.Events.Eventf(about, corev1.EventTypeWarning, "EvictionPending",
		"The hub has no work %s. Its objects stay until a work delivers them again, or somebody runs `operator evict %s` against the hub.",
		record.Spec.ManifestWorkName, c.options.ClusterName)
	return nil
}

// handOverToThisHub takes what this hub's works own off another hub's record, or they could never delete it. It returns the rest.
func (c *controller) handOverToThisHub(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork) (rest []apply.Entry, _ error) {
	inventory, err := c.everythingOwned(ctx, record, nil)
	if err != nil {
		return nil, err
	}
	var wanted []apply.Entry
	for _, entry := range inventory {
		if c.isListedByThisHub(ctx, entry) {
			wanted = append(wanted, entry)
		} else {
			rest = append(rest, entry)
		}
	}
	policy := objectset.Policy{Owner: apply.OwnerOfWork(record), IsWanted: func(apply.ID) bool { return true }}
	_, err = c.prune(ctx, d, nil, wanted, policy)
	return rest, err
}

// isListedByThisHub reports whether the record of one of the hub's works has the very object.
func (c *controller) isListedByThisHub(ctx context.Context, entry apply.Entry) bool {
	return slices.ContainsFunc(c.rivalsOf(ctx, "", entry.ID), func(work string) bool {
		record := c.records.Get(c.hub.keyOf(work))
		return record != nil && slices.ContainsFunc(record.Status.AppliedResources, func(line workv1.AppliedManifestResourceMeta) bool {
			return line.UID == string(entry.UID)
		})
	})
}

// evict removes the objects of a work that the hub does not have, once a person has had its record deleted.
func (c *controller) evict(ctx context.Context, d *delivery, record *workv1.AppliedManifestWork) error {
	d.keepObjects(nil)
	keep := c.records.keepsObjects(record)
	// Keeping the objects needs no word from the hub.
	if !keep {
		if err := c.hub.confirmMissing(ctx, record); err != nil {
			return err
		}
	}
	inventory, err := c.everythingOwned(ctx, record, nil)
	if err != nil {
		return err
	}
	policy := c.policyFor(ctx, record)
	policy.Orphans = func(apply.ID) bool { return keep }
	// The hub has no such work, and gets the Events under its name all the same.
	absent := &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: c.options.ClusterName, Name: record.Spec.ManifestWorkName}}
	pruned, err := c.prune(ctx, d, absent, inventory, policy)
	if len(pruned.Blockers) > 0 {
		_, recordErr := c.records.setInventory(ctx, record, entriesOf(pruned.Blockers), record.Status.EvictionStartTime)
		return errors.Join(err, recordErr)
	}
	klog.InfoS("Evicted a work that the hub does not have", "appliedManifestWork", record.Name, "keptObjects", keep)
	d.WakeAt(time.Now().Add(objectset.FirstRetry))
	return c.records.delete(ctx, record, false)
}
