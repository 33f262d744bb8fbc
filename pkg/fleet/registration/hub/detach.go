package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// acknowledgementTimeout is how long a deleted cluster's agent may let go of no work before the hub does it in its place.
const acknowledgementTimeout = 30 * time.Second

// detachProgress changes whenever a deleted cluster's agent lets go of a work.
type detachProgress struct {
	cluster        types.UID
	unacknowledged int
}

func deletionOf(cluster *clusterv1.ManagedCluster) wheelwright.Deletion {
	return wheelwright.Deletion(cluster.Annotations[wheelwright.DeletionAnnotation])
}

// RemovesWorkloads reports whether the cluster's deletion is to remove what its works delivered.
func RemovesWorkloads(cluster *clusterv1.ManagedCluster) bool {
	return deletionOf(cluster) == wheelwright.DeletionDelete
}

// describeWorkloads says what the cluster's deletion does to what runs there.
func describeWorkloads(cluster *clusterv1.ManagedCluster) string {
	switch deletion := deletionOf(cluster); deletion {
	case wheelwright.DeletionDelete:
		return fmt.Sprintf("The annotation %s asks the agent to remove what the works delivered.", wheelwright.DeletionAnnotation)
	case wheelwright.DeletionKeep, "":
		return "What the works delivered keeps running."
	default:
		return fmt.Sprintf("What the works delivered keeps running, as the annotation %s is %q, and not %q.",
			wheelwright.DeletionAnnotation, messages.Clip(string(deletion), 64), wheelwright.DeletionDelete)
	}
}

// wasDeletedBefore reports whether the work's deletion is an order of its own, which the cluster's does not take back.
func wasDeletedBefore(work metav1.Object, cluster *clusterv1.ManagedCluster) bool {
	return work.GetDeletionTimestamp() != nil && work.GetDeletionTimestamp().Before(cluster.DeletionTimestamp)
}

// needsDetaching holds for every work that is yet to be deleted, since whoever issued it may have put its deleteOption back.
func needsDetaching(work metav1.Object, cluster *clusterv1.ManagedCluster) bool {
	if work.GetDeletionTimestamp() == nil {
		return true
	}
	return !issuer.IsDetached(work) && !wasDeletedBefore(work, cluster)
}

// detach makes a work's deletion harmless. It returns nil for a work that is gone.
func (c *cleanupController) detach(ctx context.Context, work metav1.Object) (*workv1.ManifestWork, error) {
	cause := fmt.Sprintf("ManagedCluster %s is leaving the fleet, so the work is detached.", work.GetNamespace())
	detached, err := c.hub.issuer.Detach(ctx, work, cause)
	if err != nil {
		return nil, fmt.Errorf("cannot detach ManifestWork %s, which therefore stays: %w", work.GetName(), err)
	}
	return detached, nil
}

// detachAll asks the API server for the works, so that it misses none.
func (c *cleanupController) detachAll(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	works, err := c.listLive(ctx, issuer.Resource, cluster.Name)
	if err != nil {
		return err
	}
	for _, work := range works {
		if !needsDetaching(work, cluster) {
			continue
		}
		if _, err := c.detach(ctx, work); err != nil {
			return err
		}
	}
	return nil
}

// detachAndDelete takes a cluster's works off the hub and leaves their objects running. As nothing is removed from
// the cluster, the works go in no order.
func (c *cleanupController) detachAndDelete(ctx context.Context, cluster *clusterv1.ManagedCluster, works []metav1.Object) error {
	attached := slices.DeleteFunc(slices.Clone(works), func(work metav1.Object) bool { return !needsDetaching(work, cluster) })
	if len(attached) == 0 {
		return c.awaitAcknowledgements(ctx, cluster, works)
	}
	if confirmed, err := c.isStillDeleting(ctx, cluster); !confirmed {
		return err
	}
	cause := fmt.Sprintf("ManagedCluster %s was deleted. What the work delivered keeps running.", cluster.Name)
	var firstErr error
	for _, work := range attached {
		detached, err := c.detach(ctx, work)
		if detached != nil {
			// A work that changes in between wakes this controller, and is detached again.
			err = c.hub.issuer.DeleteUnchanged(ctx, detached, cause)
		}
		firstErr = cmp.Or(firstErr, err)
	}
	return firstErr
}

// awaitAcknowledgements gives the agent time to take its finalizer off the deleted works, and then does that for it.
// An agent that has missed the deletion keeps the objects too, as those of works that the hub does not know.
func (c *cleanupController) awaitAcknowledgements(ctx context.Context, cluster *clusterv1.ManagedCluster, works []metav1.Object) error {
	unacknowledged := slices.DeleteFunc(slices.Clone(works), func(work metav1.Object) bool { return !issuer.AwaitsAgent(work) })
	if len(unacknowledged) == 0 {
		return nil
	}
	if membership.AgentCanAct(cluster) {
		progress := detachProgress{cluster: cluster.UID, unacknowledged: len(unacknowledged)}
		if left := c.acknowledgements.Left(cluster.Name, progress, acknowledgementTimeout, time.Now()); left > 0 {
			c.queue.AddAfter(cluster.Name, left)
			return nil
		}
	}
	if confirmed, err := c.isStillDeleting(ctx, cluster); !confirmed {
		return err
	}
	for _, work := range unacknowledged {
		const cause = "The cluster is leaving the fleet, and its agent has not let go of the work."
		if err := c.hub.issuer.RemoveAgentFinalizer(ctx, work, cause); err != nil {
			return err
		}
	}
	return nil
}
