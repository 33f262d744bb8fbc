package why

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// rolloutsOf returns the rows of a subject's rollouts, the most pressing first.
func (e explainer) rolloutsOf(subject metav1.Object) []view.RolloutRow {
	var rows []view.RolloutRow
	for _, stored := range e.RolloutsOwnedBy(subject) {
		rows = append(rows, view.RolloutRowOf(stored))
	}
	slices.SortStableFunc(rows, func(a, b view.RolloutRow) int { return rollout.Compare(a.State, b.State) })
	return rows
}

func rolloutNode(subject string, row view.RolloutRow) *Node {
	level := Waiting
	if rollout.IsStopped(row.State) {
		level = Fault
	}
	progress := fmt.Sprintf("Revision %s: %s.", row.Revision, row.Progress())
	switch {
	case row.Revision == "":
		progress = "The hub has not begun the rollout yet."
	case row.State == wheelwright.RolloutRolledBack:
		progress = fmt.Sprintf("Revision %s is taken back.", row.Revision)
	}
	return newNode(level, subject, string(row.State), view.Sentences(progress, row.Explanation())).
		withNext(view.Sentences(row.NextSteps()...))
}

// unfinishedRollouts explains a subject's rollouts that have targets left. A held withdrawal has a node of its own.
func (e explainer) unfinishedRollouts(subject metav1.Object) []*Node {
	var nodes []*Node
	for _, row := range e.rolloutsOf(subject) {
		if row.State != wheelwright.RolloutComplete && row.State != wheelwright.RolloutWithdrawalHeld {
			nodes = append(nodes, rolloutNode(view.Sentences("rollout", row.Part), row))
		}
	}
	return nodes
}

// stoppedRollout is nil unless a rollout of the subject has stopped. If a part is named, only that part's counts.
func (e explainer) stoppedRollout(subject metav1.Object, part string) *Node {
	for _, row := range e.rolloutsOf(subject) {
		if rollout.IsStopped(row.State) && (part == "" || part == row.Part) {
			return rolloutNode(row.Subject, row)
		}
	}
	return nil
}

// sumUp gives the node of a rollout's subject, once it has all of its causes, the state that says most.
// It also adds what the complete rollouts have not proved, which is no trouble in itself.
func (e explainer) sumUp(node *Node, subject metav1.Object) *Node {
	rows := e.rolloutsOf(subject)
	for _, row := range rows {
		if row.State == wheelwright.RolloutComplete && row.Counts.Total > 0 && len(row.Caveats) > 0 {
			node.addDetail(row.Caveats...)
			break
		}
	}

	needsPerson := len(rows) > 0 && rollout.Compare(rows[0].State, wheelwright.RolloutProgressing) < 0
	switch {
	case needsPerson:
		node.state = string(rows[0].State)
	case node.state == stateReady && node.Level == Fault:
		node.state = stateDegraded
	case node.state == stateReady && node.Level == Waiting:
		node.state = stateProgressing
	}
	return node
}
