package health

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// FallbackRulesAnnotation, with the value "true", is on a work that has FallbackRules. Some agents report on rules later than on the rest.
const FallbackRulesAnnotation = wheelwright.GroupName + "/has-workloads"

// WorkState sums up a work's conditions.
type WorkState string

// The states.
const (
	WorkReady       WorkState = "ready"
	WorkComplete    WorkState = "complete"
	WorkPending     WorkState = "pending"
	WorkFailed      WorkState = "failed"
	WorkContested   WorkState = "contested"
	WorkDegraded    WorkState = "degraded"
	WorkUnavailable WorkState = "unavailable"
	WorkProgressing WorkState = "progressing"
	WorkPruning     WorkState = "pruning"
	WorkRewound     WorkState = "rewound"
	WorkDeleting    WorkState = "deleting"
	// WorkBehind is ready at another revision than its subject has. The work alone cannot tell that.
	WorkBehind WorkState = "behind"
)

// IsReady is also true of a work that has run to its end.
func (s WorkState) IsReady() bool { return s == WorkReady || s == WorkComplete }

// TargetHealth is the state as a rollout takes it.
func (s WorkState) TargetHealth() wheelwright.TargetHealth {
	switch s {
	// A rewound work has all that it lists, and only keeps more. After a restore, rollouts must catch up before a person looks at that.
	case WorkReady, WorkComplete, WorkRewound:
		return wheelwright.TargetHealthy
	case WorkFailed, WorkDegraded:
		return wheelwright.TargetUnhealthy
	case WorkPending:
		return wheelwright.TargetUnanswered
	}
	return wheelwright.TargetProgressing
}

// current returns the zero condition for one that is about an earlier spec.
func current(work *workv1.ManifestWork, conditionType string) metav1.Condition {
	if found := condition.Find(work.Status.Conditions, conditionType); found.ObservedGeneration == work.Generation {
		return found
	}
	return metav1.Condition{}
}

// OfWork judges a work at its present spec. The message explains the state, or is a ready work's caveat.
func OfWork(work *workv1.ManifestWork) (_ WorkState, message string) {
	latest := func(conditionType string) metav1.Condition {
		return condition.Find(work.Status.Conditions, conditionType)
	}
	applied, available := current(work, workv1.WorkApplied), current(work, workv1.WorkAvailable)
	progressing, degraded := current(work, workv1.WorkProgressing), current(work, workv1.WorkDegraded)
	rules, contested, pruning := current(work, workstatus.RulesValid), current(work, workstatus.Contested), current(work, workstatus.Pruning)
	rewound := current(work, workstatus.Rewound)
	isComplete := current(work, workv1.WorkComplete).Status == metav1.ConditionTrue

	switch {
	case work.DeletionTimestamp != nil:
		return WorkDeleting, cmp.Or(latest(workstatus.DeletionStalled).Message, latest(workv1.WorkDeleting).Message)
	// Of a module's or a driver's rewound work, nothing is applied.
	case applied.Status == "" && rewound.Status == metav1.ConditionTrue:
		return WorkRewound, rewound.Message
	case applied.Status == "":
		return WorkPending, "The agent has not reported on this spec yet."
	case applied.Status != metav1.ConditionTrue:
		return WorkFailed, applied.Message
	case rules.Status == metav1.ConditionFalse:
		return WorkFailed, rules.Message
	case degraded.Status == metav1.ConditionTrue:
		return WorkDegraded, degraded.Message
	case contested.Status == metav1.ConditionTrue:
		return WorkContested, contested.Message
	// Other agents call a finished Job unavailable once it has been cleaned up.
	case available.Status != metav1.ConditionTrue && !isComplete:
		return WorkUnavailable, available.Message
	case progressing.Status == metav1.ConditionTrue, progressing.Status == metav1.ConditionUnknown && !isComplete:
		return WorkProgressing, progressing.Message
	case degraded.Status == metav1.ConditionUnknown && !isComplete:
		return WorkProgressing, degraded.Message
	case progressing.Status == "" && !isComplete && work.Annotations[FallbackRulesAnnotation] == "true":
		return WorkProgressing, "The cluster has not said that the workloads are ready."
	case pruning.Status == metav1.ConditionTrue:
		return WorkPruning, pruning.Message
	case rewound.Status == metav1.ConditionTrue:
		return WorkRewound, rewound.Message
	case isComplete:
		return WorkComplete, CaveatOf(work)
	}
	return WorkReady, CaveatOf(work)
}

// CaveatOf says why a ready work proves little about its present spec, or nothing.
func CaveatOf(work *workv1.ManifestWork) string {
	return current(work, wheelwright.ConditionUnproven).Message
}

// HasHealth reports whether anything in a work could have been unhealthy.
func HasHealth(work *workv1.ManifestWork) bool {
	return current(work, workv1.WorkProgressing).Status != "" || current(work, workv1.WorkDegraded).Status != ""
}
