package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// States has the most pressing first.
var States = []wheelwright.RolloutState{
	wheelwright.RolloutInvalid, wheelwright.RolloutHalted, wheelwright.RolloutRolledBack, wheelwright.RolloutFailing,
	wheelwright.RolloutPaused, wheelwright.RolloutAwaitingApproval, wheelwright.RolloutWithdrawalHeld,
	wheelwright.RolloutProgressing, wheelwright.RolloutComplete,
}

// Compare puts the more pressing state first.
func Compare(a, b wheelwright.RolloutState) int {
	return cmp.Compare(slices.Index(States, a), slices.Index(States, b))
}

// IsStopped reports whether a rollout needs a person.
func IsStopped(state wheelwright.RolloutState) bool {
	return state != "" && Compare(state, wheelwright.RolloutPaused) < 0
}

// Progress is where a subject's rollouts stand after a Step.
type Progress struct {
	statuses []*wheelwright.RolloutStatus
	// obstacle is a sentence on the first part that could take no step.
	obstacle string
	// SendErrors has the error of each target to which the change could not be sent.
	SendErrors map[string]error
}

// Report sets a condition from the most pressing of the rollouts, and removes it if there is none.
// The condition has no counts, so that progress does not rewrite the subject.
func (p Progress) Report(conditions condition.Writer, conditionType string) {
	var worst *wheelwright.RolloutStatus
	if len(p.statuses) > 0 {
		worst = slices.MinFunc(p.statuses, byUrgency)
	}
	switch {
	case p.obstacle != "" && (worst == nil || worst.State == wheelwright.RolloutComplete):
		conditions.Set(conditionType, false, string(wheelwright.RolloutProgressing), p.obstacle)
	case worst == nil:
		conditions.Remove(conditionType)
	default:
		reportStatus(conditions, conditionType, worst)
	}
}

func byUrgency(a, b *wheelwright.RolloutStatus) int {
	return cmp.Or(
		Compare(a.State, b.State),
		// A part that has targets says more than one that has none.
		cmp.Compare(min(b.Counts.Total, 1), min(a.Counts.Total, 1)),
		cmp.Compare(len(b.Caveats), len(a.Caveats)),
	)
}

func reportStatus(conditions condition.Writer, conditionType string, status *wheelwright.RolloutStatus) {
	sentences := []string{fmt.Sprintf("Revision %s is %s.", status.Revision, status.State)}
	if IsStopped(status.State) || status.State == wheelwright.RolloutAwaitingApproval {
		sentences = append(sentences, status.Message)
	}
	message := strings.Join(append(sentences, status.Caveats...), " ")
	conditions.Set(conditionType, status.State == wheelwright.RolloutComplete, string(status.State), message)
}
