package agent

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// keepUnknown is for an AppliedManifestWork whose work the hub does not have. Absence is not deletion, so its objects stay.
func (c *controller) keepUnknown(ctx context.Context, set *workSet, appliedWork *workv1.AppliedManifestWork) error {
	set.ForgetAll()
	if appliedWork.Spec.HubHash == c.hub.hash {
		return c.markUnknown(ctx, appliedWork, inventoryOf(appliedWork))
	}

	c.ofOtherHubs.Store(set.Key, true)
	rest, err := c.handOverToThisHub(ctx, set, appliedWork)
	if err != nil {
		return err
	}
	if len(rest) > 0 {
		return c.markUnknown(ctx, appliedWork, rest)
	}
	klog.InfoS("This hub's works have taken over all objects of another hub's work", "appliedManifestWork", appliedWork.Name)
	set.WakeAt(time.Now().Add(objects.FirstRetry))
	return c.appliedWorks.delete(ctx, appliedWork, true)
}

// markUnknown stores the inventory with the time since when the work is missing, and tells of that once.
func (c *controller) markUnknown(ctx context.Context, appliedWork *workv1.AppliedManifestWork, inventory []apply.Entry) error {
	since := appliedWork.Status.EvictionStartTime
	if _, err := c.appliedWorks.setInventory(ctx, appliedWork, inventory, cmp.Or(since, new(metav1.Now()))); err != nil {
		return err
	}
	if since != nil {
		return nil
	}
	klog.InfoS("Keeping the objects of a work that the hub does not have", "appliedManifestWork", appliedWork.Name)
	c.runtime.Events.Eventf(referenceTo(appliedWork), corev1.EventTypeWarning, "EvictionPending",
		"The hub has no work %s. Its objects stay until a work delivers them again, or somebody runs `operator evict %s` against the hub.",
		appliedWork.Spec.ManifestWorkName, c.options.ClusterName)
	return nil
}

// handOverToThisHub takes another hub's AppliedManifestWork off the objects that this hub's works own, or those works could
// never delete them. It returns the rest of the inventory.
func (c *controller) handOverToThisHub(ctx context.Context, set *workSet, appliedWork *workv1.AppliedManifestWork) ([]apply.Entry, error) {
	inventory, err := c.completeInventory(ctx, appliedWork, nil)
	if err != nil {
		return nil, err
	}
	var takenOver, rest []apply.Entry
	for _, entry := range inventory {
		if c.isListedByThisHub(ctx, entry) {
			takenOver = append(takenOver, entry)
		} else {
			rest = append(rest, entry)
		}
	}
	_, err = c.prune(ctx, set, nil, takenOver, handOverPolicy(appliedWork))
	return rest, err
}

// isListedByThisHub reports whether the inventory of one of the hub's works has the very object.
func (c *controller) isListedByThisHub(ctx context.Context, entry apply.Entry) bool {
	isTheObject := func(resource workv1.AppliedManifestResourceMeta) bool { return resource.UID == string(entry.UID) }
	return slices.ContainsFunc(c.otherWorksDelivering(ctx, "", entry.ID), func(work string) bool {
		appliedWork := c.appliedWorks.Get(c.hub.keyOf(work))
		return appliedWork != nil && slices.ContainsFunc(appliedWork.Status.AppliedResources, isTheObject)
	})
}

// evict removes the objects of a work that the hub does not have, once a person has had its AppliedManifestWork deleted.
func (c *controller) evict(ctx context.Context, set *workSet, appliedWork *workv1.AppliedManifestWork) error {
	set.ForgetAll()
	keepsObjects := c.appliedWorks.keepsObjects(appliedWork)
	policy := c.basePolicy(ctx, appliedWork)
	if keepsObjects {
		// Keeping the objects needs no word from the hub.
		policy.Orphans = objects.Always
	} else if err := c.hub.confirmMissing(ctx, appliedWork); err != nil {
		return err
	}
	inventory, err := c.completeInventory(ctx, appliedWork, nil)
	if err != nil {
		return err
	}

	pruned, err := c.prune(ctx, set, c.standInFor(appliedWork), inventory, policy)
	if len(pruned.Blockers) > 0 {
		return errors.Join(err, c.appliedWorks.keepOnly(ctx, appliedWork, pruned.Remaining()))
	}
	klog.InfoS("Evicted a work that the hub does not have", "appliedManifestWork", appliedWork.Name, "keptObjects", keepsObjects)
	set.WakeAt(time.Now().Add(objects.FirstRetry))
	return c.appliedWorks.delete(ctx, appliedWork, false)
}

// standInFor returns a work that has only a name. The hub has no such work, and gets the Events under that name all the same.
func (c *controller) standInFor(appliedWork *workv1.AppliedManifestWork) *workv1.ManifestWork {
	return &workv1.ManifestWork{ObjectMeta: metav1.ObjectMeta{Namespace: c.options.ClusterName, Name: appliedWork.Spec.ManifestWorkName}}
}
