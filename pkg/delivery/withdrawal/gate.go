package withdrawal

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Gate is a controller's view of a stored status. The zero one lets no cluster go.
type Gate struct {
	status wheelwright.WithdrawalStatus
}

// Allows reports whether the subject may be taken from a cluster that has left it.
func (g Gate) Allows(cluster string) bool {
	isReleased := slices.ContainsFunc(g.status.Released, func(released wheelwright.ReleasedCluster) bool {
		return released.Name == cluster
	})
	return isReleased && !has(g.status.Paused, cluster)
}

// IsHeld reports whether any cluster waits for a person.
func (g Gate) IsHeld() bool { return g.status.Reason != "" }

// Holds reports whether a cluster waits for a person.
func (g Gate) Holds(cluster string) bool { return Holds(g.status, cluster) }

// HoldOn returns the reason and the message for one held cluster. They say nothing of the other clusters,
// or each that joins a hold would rewrite the status of all before it. The subject is as the commands take it.
func (g Gate) HoldOn(cluster, subject string) (wheelwright.HoldReason, string) {
	if !has(g.status.Held, cluster) {
		return wheelwright.HoldPaused, fmt.Sprintf(
			"While the rollout is paused, nothing is withdrawn. To go on, run `operator rollout resume %s`.", subject)
	}
	return g.status.Reason, fmt.Sprintf("The withdrawal is held, and everything keeps running. "+
		"`operator why %[1]s` tells from which clusters. "+
		"Correct the mistake, or run `operator rollout confirm %[1]s`.", subject)
}

// Report sets or removes the subject's condition.
func (g Gate) Report(conditions condition.Writer) {
	conditions.Flag(wheelwright.ConditionWithdrawalHeld, g.IsHeld(), string(g.status.Reason), g.status.Message)
}

// Holds reports whether a status has a cluster wait for a person.
func Holds(status wheelwright.WithdrawalStatus, cluster string) bool {
	return has(status.Held, cluster) || has(status.Paused, cluster)
}

// Mentions reports whether a status says anything of a cluster.
func Mentions(status wheelwright.WithdrawalStatus, cluster string) bool {
	return Holds(status, cluster) || Gate{status: status}.Allows(cluster)
}

func has(sorted []string, name string) bool {
	_, found := slices.BinarySearch(sorted, name)
	return found
}

// explain returns a status's message. The subject is as the commands take it.
func explain(status wheelwright.WithdrawalStatus, subject string) string {
	var sentences []string
	if len(status.Held) > 0 {
		sentences = append(sentences,
			fmt.Sprintf("The withdrawal from %s is held, as %s: %s.",
				messages.Count(len(status.Held), "cluster"), causeOf(status), messages.List(status.Held)),
			fmt.Sprintf("Everything keeps running. Correct the mistake, or run `operator rollout confirm %s --id %s`.", subject, status.ID))
	}
	if len(status.Paused) > 0 {
		sentences = append(sentences, fmt.Sprintf("While the rollout is paused, nothing is withdrawn from %s.", messages.List(status.Paused)))
	}
	if status.Reason == wheelwright.HoldPaused {
		sentences = append(sentences, fmt.Sprintf("To go on, run `operator rollout resume %s`.", subject))
	}
	return strings.Join(sentences, " ")
}

func causeOf(status wheelwright.WithdrawalStatus) string {
	switch status.Reason {
	case wheelwright.HoldInvalidLimit:
		_, err := allowance(status.Limit, 0)
		return fmt.Sprintf("the annotation %s is %q, and %v", wheelwright.WithdrawalLimitAnnotation, status.Limit, err)
	case wheelwright.HoldNoneLeft:
		return "an edit has left no cluster"
	}
	return fmt.Sprintf("that is above the limit of %s in ten minutes", cmp.Or(status.Limit, "10%"))
}

// ReportSuccessors sets or removes a subject's condition. It takes the other subjects that this one waits for, and the
// clusters on which it does.
func ReportSuccessors(conditions condition.Writer, successors, clusters sets.Set[string]) {
	conditions.Flag(wheelwright.ConditionAwaitingSuccessor, len(clusters) > 0, wheelwright.ReasonStillWanted, fmt.Sprintf(
		"What was delivered stays on %s until %s has taken over there. "+
			"Let that successor's rollout go on, or correct or delete the successor.",
		messages.List(sets.List(clusters)), messages.List(sets.List(successors))))
}
