package rollout

import (
	"cmp"
	"fmt"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// States has the most pressing first.
var States = []wheelwright.RolloutState{
	wheelwright.RolloutInvalid, wheelwright.RolloutHalted, wheelwright.RolloutRolledBack, wheelwright.RolloutFailing,
	wheelwright.RolloutPaused, wheelwright.RolloutWithdrawalHeld, wheelwright.RolloutProgressing, wheelwright.RolloutComplete,
}

// Compare puts the more pressing state first.
func Compare(a, b wheelwright.RolloutState) int {
	return cmp.Compare(slices.Index(States, a), slices.Index(States, b))
}

// IsStopped reports whether a rollout needs a person.
func IsStopped(state wheelwright.RolloutState) bool {
	return state != "" && Compare(state, wheelwright.RolloutPaused) < 0
}

// Report sets a condition from the most pressing of a subject's rollouts, and removes it if there is none.
// It has no counts, so that progress does not rewrite the subject.
func Report(conditions condition.Writer, conditionType string, statuses ...*wheelwright.RolloutStatus) {
	if len(statuses) == 0 {
		conditions.Remove(conditionType)
		return
	}
	worst := slices.MinFunc(statuses, func(a, b *wheelwright.RolloutStatus) int {
		// A part that has targets says more than one that has none.
		return cmp.Or(Compare(a.State, b.State), cmp.Compare(min(b.Counts.Total, 1), min(a.Counts.Total, 1)), len(b.Caveats)-len(a.Caveats))
	})
	message := fmt.Sprintf("Revision %s is %s.", worst.Revision, worst.State)
	if IsStopped(worst.State) {
		message += " " + worst.Message
	}
	for _, caveat := range worst.Caveats {
		message += " " + caveat
	}
	conditions.Set(conditionType, worst.State == wheelwright.RolloutComplete, string(worst.State), message)
}
