package agent

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// statusBudget keeps a work of the largest size, with its status, within what etcd stores.
const statusBudget = 640 << 10

// withinBudget drops entries if there are too many to store: first those that say only that all is well, last to first.
func withinBudget(manifests []workv1.ManifestCondition) []workv1.ManifestCondition {
	excess := sizeOfAll(manifests) - statusBudget
	dropFromTheEnd := func(mayDrop func(workv1.ManifestCondition) bool) {
		for at := len(manifests) - 1; at >= 0 && excess > 0; at-- {
			if mayDrop(manifests[at]) {
				excess -= sizeOf(manifests[at])
				manifests = slices.Delete(manifests, at, at+1)
			}
		}
	}
	dropFromTheEnd(isPlain)
	dropFromTheEnd(func(workv1.ManifestCondition) bool { return true })
	return manifests
}

// isPlain reports whether an entry says only that all is well.
func isPlain(manifest workv1.ManifestCondition) bool {
	routine := []string{workv1.ManifestApplied, workv1.ManifestAvailable, workstatus.FeedbackSynced}
	return len(manifest.StatusFeedbacks.Values) == 0 && !slices.ContainsFunc(manifest.Conditions, func(c metav1.Condition) bool {
		isWell := c.Reason == workstatus.ReasonHealthy || c.Status == metav1.ConditionTrue && slices.Contains(routine, c.Type)
		return !isWell
	})
}

// sizeOf is a little more than an entry's length as JSON.
func sizeOf(manifest workv1.ManifestCondition) int {
	const fieldNames = 140
	about := manifest.ResourceMeta
	size := fieldNames + len(about.Group+about.Version+about.Kind+about.Resource+about.Namespace+about.Name)
	for _, c := range manifest.Conditions {
		size += fieldNames + len(c.Type) + len(c.Reason) + len(c.Message)
	}
	for _, value := range manifest.StatusFeedbacks.Values {
		size += fieldNames + len(value.Name) + len(ptr.Deref(value.Value.String, "")) + len(ptr.Deref(value.Value.JsonRaw, ""))
	}
	return size
}

func sizeOfAll(manifests []workv1.ManifestCondition) (size int) {
	for _, manifest := range manifests {
		size += sizeOf(manifest)
	}
	return size
}
