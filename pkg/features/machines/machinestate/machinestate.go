// Package machinestate sums up a machine's conditions in one word, for the hub's metrics and for the CLI alike. It reads
// only the MachineInventory, and knows nothing of plans or their Secrets.
package machinestate

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// State is the most pressing thing about a machine.
type State string

// These are the states of a machine. Of says which condition leads to each.
const (
	Deleting    State = "deleting"
	Revoked     State = "revoked"
	Unconfirmed State = "unconfirmed"
	Silent      State = "silent"
	Failed      State = "failed"
	Rewound     State = "rewound"
	Conflict    State = "conflict"
	Waiting     State = "waiting"
	Unhealthy   State = "unhealthy"
	Applied     State = "applied"
)

// States lists them all, the most pressing first.
var States = []State{Deleting, Revoked, Unconfirmed, Silent, Failed, Rewound, Conflict, Waiting, Unhealthy, Applied}

// Of returns a machine's state, and for any but Applied the message that explains it.
func Of(machine *elemental.MachineInventory) (_ State, message string) {
	conditions := machine.Status.Conditions
	ready := condition.Find(conditions, elemental.ConditionReady)
	connected := condition.Find(conditions, elemental.ConditionConnected)
	confirmation := condition.Find(conditions, wheelwright.ConditionConfirmationNeeded)
	rewound := condition.Find(conditions, elemental.ConditionRewound)
	conflict := condition.Find(conditions, elemental.ConditionPlanConflict)
	probes := condition.Find(conditions, elemental.ConditionProbesHealthy)
	switch {
	case machine.DeletionTimestamp != nil:
		return Deleting, condition.Find(conditions, elemental.ConditionResetting).Message
	case connected.Reason == elemental.ReasonRevoked:
		return Revoked, connected.Message
	case confirmation.Status == metav1.ConditionTrue:
		return Unconfirmed, confirmation.Message
	case connected.Reason == elemental.ReasonSilent:
		return Silent, connected.Message
	case ready.Reason == elemental.ReasonPlanFailure || ready.Reason == elemental.ReasonPlanCreationFailure:
		return Failed, ready.Message
	case rewound.Status == metav1.ConditionTrue:
		return Rewound, rewound.Message
	case conflict.Status == metav1.ConditionTrue:
		return Conflict, conflict.Message
	case ready.Status != metav1.ConditionTrue:
		return Waiting, ready.Message
	case probes.Status == metav1.ConditionFalse:
		return Unhealthy, probes.Message
	default:
		return Applied, ""
	}
}
