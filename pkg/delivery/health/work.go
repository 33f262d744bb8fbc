package health

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// FallbackRulesAnnotation, with the value "true", is on a work that has FallbackRules.
// Some agents report on rules later than on the rest.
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
	// WorkHeld is behind because of a Hold.
	WorkHeld WorkState = "held"
)

// IsReady is also true of a work that has run to its end.
func (s WorkState) IsReady() bool { return s == WorkReady || s == WorkComplete }

// OfTarget is OfWork as a rollout takes it.
func OfTarget(work *workv1.ManifestWork) (_ wheelwright.TargetHealth, message string) {
	state, message := OfWork(work)
	switch state {
	case WorkReady, WorkComplete:
		return wheelwright.TargetHealthy, message
	case WorkFailed, WorkDegraded:
		return wheelwright.TargetUnhealthy, message
	case WorkPending:
		return wheelwright.TargetUnanswered, message
	case WorkRewound:
		if current(work, workv1.WorkApplied).Status == "" {
			return wheelwright.TargetUnanswered, message
		}
		// The work has all that it lists, and only keeps more. After a restore, rollouts must catch up before a person
		// looks at that.
		return wheelwright.TargetHealthy, message
	}
	return wheelwright.TargetProgressing, message
}

// current returns the zero condition for one that is about an earlier spec.
func current(work *workv1.ManifestWork, conditionType string) metav1.Condition {
	if found := condition.Find(work.Status.Conditions, conditionType); found.ObservedGeneration == work.Generation {
		return found
	}
	return metav1.Condition{}
}

// OfWork returns the state of a work at its present spec. The message explains the state, or is a ready work's caveat.
func OfWork(work *workv1.ManifestWork) (_ WorkState, message string) {
	for _, check := range workChecks {
		if state, message := check(work); state != WorkReady {
			return state, message
		}
	}
	if isComplete(work) {
		return WorkComplete, CaveatOf(work)
	}
	return WorkReady, CaveatOf(work)
}

// workChecks are in the order of their weight. Each returns WorkReady if it finds nothing.
var workChecks = []func(*workv1.ManifestWork) (WorkState, string){checkDelivery, ofCarriedObject, checkObjects, checkLeftovers}

func isComplete(work *workv1.ManifestWork) bool {
	return current(work, workv1.WorkComplete).Status == metav1.ConditionTrue
}

// checkDelivery asks whether the cluster has taken the work's spec.
func checkDelivery(work *workv1.ManifestWork) (WorkState, string) {
	applied := current(work, workv1.WorkApplied)
	rewound := current(work, workstatus.Rewound)
	rules := current(work, workstatus.RulesValid)
	switch {
	case work.DeletionTimestamp != nil:
		stalled := workstatus.Condition(work, workstatus.DeletionStalled)
		return WorkDeleting, cmp.Or(stalled.Message, workstatus.Condition(work, workv1.WorkDeleting).Message)
	// Of a module's or a driver's rewound work, nothing is applied.
	case applied.Status == "" && rewound.Status == metav1.ConditionTrue:
		return WorkRewound, rewound.Message
	case applied.Status == "":
		return WorkPending, "The agent has not reported on this spec yet."
	case applied.Status != metav1.ConditionTrue:
		return WorkFailed, describeRefusal(work, applied)
	case rules.Status == metav1.ConditionFalse:
		return WorkFailed, rules.Message
	}
	return WorkReady, ""
}

// checkObjects asks whether the delivered objects are healthy.
func checkObjects(work *workv1.ManifestWork) (WorkState, string) {
	degraded := current(work, workv1.WorkDegraded)
	contested := current(work, workstatus.Contested)
	available := current(work, workv1.WorkAvailable)
	progressing := current(work, workv1.WorkProgressing)
	// Other agents call a finished Job unavailable, or know nothing of it, once it has been cleaned up.
	isRunning := !isComplete(work)
	switch {
	case degraded.Status == metav1.ConditionTrue:
		return WorkDegraded, degraded.Message
	case contested.Status == metav1.ConditionTrue:
		return WorkContested, contested.Message
	case isRunning && available.Status != metav1.ConditionTrue:
		return WorkUnavailable, available.Message
	case progressing.Status == metav1.ConditionTrue, isRunning && progressing.Status == metav1.ConditionUnknown:
		return WorkProgressing, progressing.Message
	case isRunning && degraded.Status == metav1.ConditionUnknown:
		return WorkProgressing, degraded.Message
	case isRunning && progressing.Status == "" && work.Annotations[FallbackRulesAnnotation] == "true":
		return WorkProgressing, "The cluster has not said that the workloads are ready."
	}
	return WorkReady, ""
}

// checkLeftovers asks whether the cluster still has objects that the spec does not list.
func checkLeftovers(work *workv1.ManifestWork) (WorkState, string) {
	if pruning := current(work, workstatus.Pruning); pruning.Status == metav1.ConditionTrue {
		return WorkPruning, pruning.Message
	}
	if rewound := current(work, workstatus.Rewound); rewound.Status == metav1.ConditionTrue {
		return WorkRewound, rewound.Message
	}
	return WorkReady, ""
}

// CaveatOf says why a ready work proves little about its present spec, or nothing.
func CaveatOf(work *workv1.ManifestWork) string {
	return current(work, wheelwright.ConditionUnproven).Message
}

// HasHealth reports whether anything in a work could have been unhealthy.
func HasHealth(work *workv1.ManifestWork) bool {
	if work.Labels[protocol.IssuerLabel] == protocol.ApplicationsIssuer {
		// The health of an Application's objects comes as its Installation's feedback, and not as the work's conditions.
		return true
	}
	return current(work, workv1.WorkProgressing).Status != "" || current(work, workv1.WorkDegraded).Status != ""
}
