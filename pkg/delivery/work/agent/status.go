package agent

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

const (
	messageLimit = 1024
	// statusBudget keeps a work of the largest size, with its status, within what etcd stores.
	statusBudget = 640 << 10
)

func condition(conditionType string, status metav1.ConditionStatus, reason, message string) metav1.Condition {
	return metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: message}
}

// stamp dates conditions, keeping the date of each that has not changed its status.
func stamp(conditions, previous []metav1.Condition, generation int64) []metav1.Condition {
	for at := range conditions {
		c := &conditions[at]
		c.ObservedGeneration, c.Message = generation, messages.Clip(c.Message, messageLimit)
		if old := meta.FindStatusCondition(previous, c.Type); old != nil && old.Status == c.Status {
			c.LastTransitionTime = old.LastTransitionTime
		} else {
			c.LastTransitionTime = metav1.Now().Rfc3339Copy()
		}
	}
	return conditions
}

func reportedByObject(work *workv1.ManifestWork) map[apply.ID]workv1.ManifestCondition {
	reported := make(map[apply.ID]workv1.ManifestCondition, len(work.Status.ResourceStatus.Manifests))
	// Backwards, so that a duplicate does not hide the manifest that was applied.
	for _, manifest := range slices.Backward(work.Status.ResourceStatus.Manifests) {
		m := manifest.ResourceMeta
		reported[apply.ID{Group: m.Group, Resource: m.Resource, Namespace: m.Namespace, Name: m.Name}] = manifest
	}
	return reported
}

// statusOf is a work's whole status after a pass. Conditions that others set stay.
func statusOf(work *workv1.ManifestWork, outcomes []outcome, more ...metav1.Condition) workv1.ManifestWorkStatus {
	outcomes = slices.SortedFunc(slices.Values(outcomes), func(a, b outcome) int { return a.ordinal - b.ordinal })
	previous := make(map[workv1.ManifestResourceMeta][]metav1.Condition, len(outcomes))
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		previous[manifest.ResourceMeta] = manifest.Conditions
	}
	manifests := make([]workv1.ManifestCondition, len(outcomes))
	for at, o := range outcomes {
		about := workv1.ManifestResourceMeta{
			Ordinal: int32(o.ordinal), Group: o.Ref.Group, Version: o.Ref.Version, Kind: o.Content.GetKind(),
			Resource: o.Ref.Resource, Namespace: o.Ref.Namespace, Name: o.Ref.Name,
		}
		manifests[at] = workv1.ManifestCondition{
			ResourceMeta: about, StatusFeedbacks: workv1.StatusFeedbackResult{Values: o.values},
			Conditions: stamp(append([]metav1.Condition{o.applied, o.available}, o.others...), previous[about], work.Generation),
		}
	}

	conditions := append(aggregate(manifests), more...)
	if manifests = withinBudget(manifests); len(manifests) < len(outcomes) {
		conditions[0].Message += fmt.Sprintf(" The status has room for %d of them; split the work to see all.", len(manifests))
	}
	conditions = stamp(conditions, work.Status.Conditions, work.Generation)
	for _, other := range work.Status.Conditions {
		if !isAgents(other) && meta.FindStatusCondition(conditions, other.Type) == nil {
			conditions = append(conditions, other)
		}
	}
	return workv1.ManifestWorkStatus{Conditions: conditions, ResourceStatus: workv1.ManifestResourceStatus{Manifests: manifests}}
}

// passingConditions are the agent's, and are present only while they hold.
var passingConditions = []string{
	workstatus.Contested, workstatus.Pruning, workstatus.Rewound, workstatus.Retained, workstatus.IneffectiveRules, wheelwright.ConditionUnproven,
}

func isAgents(c metav1.Condition) bool {
	return c.Reason == workstatus.ReasonRulesAggregated || slices.Contains(passingConditions, c.Type)
}

// aggregate returns a condition for each type that the manifests have, Applied and Available first.
func aggregate(manifests []workv1.ManifestCondition) []metav1.Condition {
	var conditions []metav1.Condition
	for _, manifest := range manifests {
		for _, c := range manifest.Conditions {
			isManifestsAlone := c.Type == workstatus.FeedbackSynced || c.Type == workstatus.Adopted
			if !isManifestsAlone && meta.FindStatusCondition(conditions, c.Type) == nil {
				conditions = append(conditions, aggregateType(manifests, c.Type))
			}
		}
	}
	return conditions
}

var troubleWhenTrue = []string{workv1.WorkProgressing, workv1.WorkDegraded, workstatus.Contested, wheelwright.ConditionUnproven}

// aggregateType takes the status of the manifest that is worst off, and quotes it.
func aggregateType(manifests []workv1.ManifestCondition, conditionType string) metav1.Condition {
	worstFirst := []metav1.ConditionStatus{metav1.ConditionFalse, metav1.ConditionUnknown, metav1.ConditionTrue}
	if slices.Contains(troubleWhenTrue, conditionType) {
		slices.Reverse(worstFirst)
	}
	var worst *metav1.Condition
	var first workv1.ManifestResourceMeta
	var alike, total int
	for _, manifest := range manifests {
		c := meta.FindStatusCondition(manifest.Conditions, conditionType)
		if c == nil {
			continue
		}
		if total++; worst == nil || slices.Index(worstFirst, c.Status) < slices.Index(worstFirst, worst.Status) {
			worst, first, alike = c, manifest.ResourceMeta, 0
		}
		if c.Status == worst.Status {
			alike++
		}
	}
	message := fmt.Sprintf("%s is %s for %d of %s.", conditionType, worst.Status, alike, messages.Count(total, "manifest"))
	object := strings.TrimSpace(first.Kind + " " + path.Join(first.Namespace, first.Name))
	if conditionType == wheelwright.ConditionUnproven {
		message = object + ": " + worst.Message
	} else if worst.Status != worstFirst[2] {
		message += fmt.Sprintf(" Manifest %d (%s): %s", first.Ordinal, object, worst.Message)
	}
	return condition(conditionType, worst.Status, workReason(conditionType, worst.Status), message)
}

func workReason(conditionType string, status metav1.ConditionStatus) string {
	switch {
	case conditionType == workv1.WorkApplied && status == metav1.ConditionTrue:
		return workstatus.ReasonWorkApplied
	case conditionType == workv1.WorkApplied:
		return workstatus.ReasonWorkFailed
	case conditionType == workv1.WorkAvailable && status == metav1.ConditionTrue:
		return workstatus.ReasonAllAvailable
	case conditionType == workv1.WorkAvailable && status == metav1.ConditionFalse:
		return workstatus.ReasonSomeUnavailable
	case conditionType == workv1.WorkAvailable:
		return workstatus.ReasonSomeUnknown
	case conditionType == workstatus.Contested:
		return workstatus.ReasonRewritten
	case conditionType == wheelwright.ConditionUnproven:
		return wheelwright.ReasonNotExercised
	default:
		return workstatus.ReasonRulesAggregated
	}
}

// withinBudget drops entries if there are too many to store: first those that say only that all is well, last to first.
func withinBudget(manifests []workv1.ManifestCondition) []workv1.ManifestCondition {
	excess := -statusBudget
	for _, manifest := range manifests {
		excess += sizeOf(manifest)
	}
	for _, droppable := range []func(workv1.ManifestCondition) bool{isPlain, func(workv1.ManifestCondition) bool { return true }} {
		for at := len(manifests) - 1; at >= 0 && excess > 0; at-- {
			if droppable(manifests[at]) {
				excess -= sizeOf(manifests[at])
				manifests = slices.Delete(manifests, at, at+1)
			}
		}
	}
	return manifests
}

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
	m := manifest.ResourceMeta
	size := fieldNames + len(m.Group+m.Version+m.Kind+m.Resource+m.Namespace+m.Name)
	for _, c := range manifest.Conditions {
		size += fieldNames + len(c.Type) + len(c.Reason) + len(c.Message)
	}
	for _, value := range manifest.StatusFeedbacks.Values {
		size += fieldNames + len(value.Name) + len(ptr.Deref(value.Value.String, "")) + len(ptr.Deref(value.Value.JsonRaw, ""))
	}
	return size
}

// refusedStatus is for a work of which no manifest can be tried.
func refusedStatus(work *workv1.ManifestWork, cause error) workv1.ManifestWorkStatus {
	return withCondition(work, condition(workv1.WorkApplied, metav1.ConditionFalse, workstatus.ReasonWorkFailed, cause.Error()))
}

func withCondition(work *workv1.ManifestWork, c metav1.Condition) workv1.ManifestWorkStatus {
	status := workv1.ManifestWorkStatus{Conditions: slices.Clone(work.Status.Conditions), ResourceStatus: work.Status.ResourceStatus}
	meta.SetStatusCondition(&status.Conditions, stamp([]metav1.Condition{c}, status.Conditions, work.Generation)[0])
	return status
}
