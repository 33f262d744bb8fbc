package hub

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// replicaSetLabel marks a work that a ManifestWorkReplicaSet would create, and so run, again.
const replicaSetLabel = "work.open-cluster-management.io/manifestworkreplicaset"

// expiry returns when a work is due for deletion, if it is at all.
func expiry(work *workv1.ManifestWork) (time.Time, bool) {
	complete := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkComplete)
	hasTTL := work.Spec.DeleteOption != nil && work.Spec.DeleteOption.TTLSecondsAfterFinished != nil
	// What has completed may be an earlier spec than the one that the agent is about to see.
	isComplete := complete != nil && complete.Status == metav1.ConditionTrue && complete.ObservedGeneration == work.Generation
	hasFailed := meta.IsStatusConditionFalse(work.Status.Conditions, workv1.WorkApplied)
	if !hasTTL || !isComplete || hasFailed || work.DeletionTimestamp != nil || metav1.HasLabel(work.ObjectMeta, replicaSetLabel) {
		return time.Time{}, false
	}
	const century = 100 * 365 * 24 * 3600 // keeps the duration from overflowing
	seconds := min(*work.Spec.DeleteOption.TTLSecondsAfterFinished, century)
	// The condition is dated by the cluster's clock, which may be behind.
	finished := complete.LastTransitionTime
	if finished.Before(&work.CreationTimestamp) {
		finished = work.CreationTimestamp
	}
	return finished.Add(time.Duration(max(seconds, 0)) * time.Second), true
}

func (h *Hub) newExpiryController(runtime *server.Runtime) server.Controller {
	h.expiryQueue = runtime.NewQueue("WorkExpiry")
	h.expiryQueue.Follow(keyIf(func(work metav1.Object) bool {
		_, expires := expiry(work.(*workv1.ManifestWork))
		return expires
	}), h.works)
	return h.expiryQueue.Controller(workers, h.syncExpiry)
}

func (h *Hub) syncExpiry(ctx context.Context, key string) error {
	work := h.works.Get(key)
	if work == nil {
		return nil
	}
	due, expires := expiry(work)
	if !expires {
		return nil
	}
	if time.Now().Before(due) {
		h.expiryQueue.AddAfter(key, time.Until(due))
		return nil
	}
	return h.issuer.DeleteUnchanged(ctx, work, "The work is complete, and its ttlSecondsAfterFinished have passed.")
}
