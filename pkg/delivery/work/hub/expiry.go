package hub

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// replicaSetLabel marks a work that a ManifestWorkReplicaSet would create, and so run, again.
const replicaSetLabel = "work.open-cluster-management.io/manifestworkreplicaset"

// expiry returns when a work is due for deletion, if it is at all.
func expiry(work *workv1.ManifestWork) (time.Time, bool) {
	complete := meta.FindStatusCondition(work.Status.Conditions, workv1.WorkComplete)
	if work.DeletionTimestamp != nil || work.Spec.DeleteOption == nil || work.Spec.DeleteOption.TTLSecondsAfterFinished == nil ||
		metav1.HasLabel(work.ObjectMeta, replicaSetLabel) ||
		meta.IsStatusConditionFalse(work.Status.Conditions, workv1.WorkApplied) ||
		// What completed may be an earlier spec than the one that the agent is about to see.
		complete == nil || complete.Status != metav1.ConditionTrue || complete.ObservedGeneration != work.Generation {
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

func newExpiryController(runtime *server.Runtime, deleter *issuer.Deleter, works workv1informers.ManifestWorkInformer) server.Controller {
	queue := runtime.NewQueue("WorkExpiry")
	expires := func(work *workv1.ManifestWork) bool {
		_, expires := expiry(work)
		return expires
	}
	sync := func(ctx context.Context, key string) error {
		work := caches.Item[*workv1.ManifestWork](works.Informer(), key)
		if work == nil || !expires(work) {
			return nil
		}
		if due, _ := expiry(work); time.Now().Before(due) {
			queue.AddAfter(key, time.Until(due))
			return nil
		}
		return deleter.DeleteUnchanged(ctx, work, "It is complete, and its ttlSecondsAfterFinished have passed.")
	}
	queue.Follow(keyIf(expires), works.Informer())
	return queue.Controller(workers, sync)
}
