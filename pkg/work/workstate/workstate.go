// Package workstate sums up a ManifestWork in one word.
package workstate

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/hubwork"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// State sums up a work's conditions.
type State string

// The states.
const (
	Ready       State = "ready"
	Complete    State = "complete"
	Pending     State = "pending"
	Failed      State = "failed"
	Contested   State = "contested"
	Degraded    State = "degraded"
	Unavailable State = "unavailable"
	Progressing State = "progressing"
	Pruning     State = "pruning"
	Rewound     State = "rewound"
	Deleting    State = "deleting"
)

// IsReady is also true of a work that has run to its end.
func (s State) IsReady() bool { return s == Ready || s == Complete }

// Of also returns the message that explains the state.
func Of(work *workv1.ManifestWork) (_ State, message string) {
	find := func(conditionType string) metav1.Condition { return hubwork.Condition(work, conditionType) }
	if work.DeletionTimestamp != nil {
		return Deleting, cmp.Or(find(workstatus.DeletionStalled).Message, find(workv1.WorkDeleting).Message)
	}
	if rewound := find(workstatus.Rewound); rewound.Status == metav1.ConditionTrue {
		return Rewound, rewound.Message
	}
	if find(workv1.WorkApplied).ObservedGeneration != work.Generation {
		return Pending, "The agent has not reported on this spec yet."
	}
	for _, sign := range []struct {
		condition string
		when      bool
		state     State
	}{
		{workv1.WorkApplied, false, Failed},
		{workstatus.Contested, true, Contested},
		{workv1.WorkDegraded, true, Degraded},
		{workv1.WorkComplete, true, Complete},
		{workv1.WorkAvailable, false, Unavailable},
		{workv1.WorkProgressing, true, Progressing},
		{workstatus.Pruning, true, Pruning},
	} {
		if found := find(sign.condition); (found.Status == metav1.ConditionTrue) == sign.when {
			return sign.state, found.Message
		}
	}
	return Ready, ""
}
