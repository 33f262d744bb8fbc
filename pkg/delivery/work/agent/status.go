package agent

import (
	"cmp"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// messageLimit is below the usual one, since a work can have thousands of conditions.
const messageLimit = 1024

func newCondition(conditionType string, status metav1.ConditionStatus, reason, message string) metav1.Condition {
	return metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: message}
}

func conditionWriter(conditions *[]metav1.Condition, generation int64) condition.Writer {
	return condition.Writer{Conditions: conditions, Generation: generation, Limit: messageLimit}
}

// restate returns just the current conditions, in their order. One that has had its status before keeps its time.
func restate(previous []metav1.Condition, generation int64, current ...metav1.Condition) []metav1.Condition {
	conditions := make([]metav1.Condition, 0, len(current))
	for _, c := range current {
		if earlier := meta.FindStatusCondition(previous, c.Type); earlier != nil {
			conditions = append(conditions, *earlier)
		}
		conditionWriter(&conditions, generation).Put(c)
	}
	return conditions
}

// statusOf is a work's whole status after a sync. Conditions that others set stay.
func statusOf(work *workv1.ManifestWork, statuses []manifestStatus, more ...metav1.Condition) workv1.ManifestWorkStatus {
	manifests := manifestConditionsOf(work, statuses)
	conditions := append(aggregate(manifests), more...)
	manifests = withinBudget(manifests)
	if len(manifests) < len(statuses) {
		applied := &conditions[0]
		applied.Message += fmt.Sprintf(" (The status has room for %d of %d manifests. Split the work to see all.)",
			len(manifests), len(statuses))
	}

	conditions = restate(work.Status.Conditions, work.Generation, conditions...)
	for _, other := range work.Status.Conditions {
		if !isSetOnlyWhileItApplies(other) && meta.FindStatusCondition(conditions, other.Type) == nil {
			conditions = append(conditions, other)
		}
	}
	return workv1.ManifestWorkStatus{Conditions: conditions, ResourceStatus: workv1.ManifestResourceStatus{Manifests: manifests}}
}

// manifestConditionsOf returns the manifests' entries in the order of the spec.
func manifestConditionsOf(work *workv1.ManifestWork, statuses []manifestStatus) []workv1.ManifestCondition {
	previous := make(map[workv1.ManifestResourceMeta][]metav1.Condition, len(statuses))
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		previous[manifest.ResourceMeta] = manifest.Conditions
	}
	manifests := make([]workv1.ManifestCondition, len(statuses))
	for at, status := range statuses {
		ref := status.manifest.Ref
		about := workv1.ManifestResourceMeta{
			Ordinal: int32(status.manifest.ordinal), Group: ref.Group, Version: ref.Version, Kind: status.manifest.Content.GetKind(),
			Resource: ref.Resource, Namespace: ref.Namespace, Name: ref.Name,
		}
		current := append([]metav1.Condition{status.applied, status.available}, status.others...)
		manifests[at] = workv1.ManifestCondition{
			ResourceMeta:    about,
			StatusFeedbacks: workv1.StatusFeedbackResult{Values: status.values},
			Conditions:      restate(previous[about], work.Generation, current...),
		}
	}
	slices.SortFunc(manifests, func(a, b workv1.ManifestCondition) int {
		return cmp.Compare(a.ResourceMeta.Ordinal, b.ResourceMeta.Ordinal)
	})
	return manifests
}

// isSetOnlyWhileItApplies is true of the agent's conditions that a sync removes by not setting them.
func isSetOnlyWhileItApplies(c metav1.Condition) bool {
	switch c.Type {
	case workstatus.Contested, workstatus.Pruning, workstatus.Rewound, workstatus.Retained, workstatus.IneffectiveRules,
		workstatus.NotStored, wheelwright.ConditionUnproven:
		return true
	}
	return c.Reason == workstatus.ReasonRulesAggregated
}

// refusedStatus is for a work of which no manifest can be tried.
func refusedStatus(work *workv1.ManifestWork, cause error) workv1.ManifestWorkStatus {
	return withCondition(work, newCondition(workv1.WorkApplied, metav1.ConditionFalse, workstatus.ReasonWorkFailed, cause.Error()))
}

// withCondition returns the work's status with one condition set.
func withCondition(work *workv1.ManifestWork, c metav1.Condition) workv1.ManifestWorkStatus {
	status := workv1.ManifestWorkStatus{Conditions: slices.Clone(work.Status.Conditions), ResourceStatus: work.Status.ResourceStatus}
	conditionWriter(&status.Conditions, work.Generation).Put(c)
	return status
}

// reportedByObject returns the entries of the work's last status.
func reportedByObject(work *workv1.ManifestWork) map[apply.ID]workv1.ManifestCondition {
	reported := make(map[apply.ID]workv1.ManifestCondition, len(work.Status.ResourceStatus.Manifests))
	// This goes backwards, so that a duplicate does not hide the manifest that was applied.
	for _, manifest := range slices.Backward(work.Status.ResourceStatus.Manifests) {
		reported[identityOf(manifest.ResourceMeta).ID] = manifest
	}
	return reported
}

func identityOf(about workv1.ManifestResourceMeta) objects.Identity {
	id := apply.ID{Group: about.Group, Resource: about.Resource, Namespace: about.Namespace, Name: about.Name}
	return objects.Identity{Ref: apply.Ref{ID: id, Version: about.Version}, Kind: about.Kind}
}
