// Package machinestate sums up a machine's conditions in a word.
package machinestate

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// State is the most pressing thing about a machine.
type State string

// The states.
const (
	Deleting  State = "deleting"
	Silent    State = "silent"
	Failed    State = "failed"
	Rewound   State = "rewound"
	Conflict  State = "conflict"
	Waiting   State = "waiting"
	Unhealthy State = "unhealthy"
	Applied   State = "applied"
)

// States has the most pressing first.
var States = []State{Deleting, Silent, Failed, Rewound, Conflict, Waiting, Unhealthy, Applied}

// Of also returns the message that explains a state other than Applied.
func Of(machine *elemental.MachineInventory) (_ State, message string) {
	find := func(conditionType string) metav1.Condition {
		return condition.Find(machine.Status.Conditions, conditionType)
	}
	ready, connected, conflict, probes := find(elemental.ConditionReady), find(elemental.ConditionConnected), find(elemental.ConditionPlanConflict), find(elemental.ConditionProbesHealthy)
	switch {
	case machine.DeletionTimestamp != nil:
		return Deleting, find(elemental.ConditionResetting).Message
	case connected.Reason == elemental.ReasonSilent:
		return Silent, connected.Message
	case ready.Reason == elemental.ReasonPlanFailure || ready.Reason == elemental.ReasonPlanCreationFailure:
		return Failed, ready.Message
	case find(elemental.ConditionRewound).Status == metav1.ConditionTrue:
		return Rewound, find(elemental.ConditionRewound).Message
	case conflict.Status == metav1.ConditionTrue:
		return Conflict, conflict.Message
	case ready.Status != metav1.ConditionTrue:
		return Waiting, ready.Message
	case probes.Status == metav1.ConditionFalse:
		return Unhealthy, probes.Message
	}
	return Applied, ""
}
