package why

import (
	"cmp"
	"fmt"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// NextForRollout tells what a rollout that is not complete needs.
func NextForRollout(r *wheelwright.Rollout) string {
	subject := SubjectOf(r).String()
	if r.Spec.Subject.Part != "" {
		subject += " --part " + r.Spec.Subject.Part
	}
	switch r.Status.State {
	case wheelwright.RolloutHalted, wheelwright.RolloutFailing:
		next := "Correct the change, or mend the targets and run `operator rollout resume " + subject + "`."
		if r.Status.Fallback != "" {
			next += " `operator rollout undo` returns to " + r.Status.Fallback + "."
		}
		if SubjectOf(r).Kind == Module && r.Status.Fallback != "" {
			next += " Setting the channel back does not, as a downgrade is refused."
		}
		return next
	case wheelwright.RolloutRolledBack:
		return "Correct the change, or try it again with `operator rollout resume " + subject + "`."
	case wheelwright.RolloutPaused:
		return "operator rollout resume " + subject
	case wheelwright.RolloutWithdrawalHeld:
		return "Correct the mistake, or let the clusters go: operator rollout confirm " + SubjectOf(r).String()
	case wheelwright.RolloutInvalid:
		return "Correct the spec, as the rollout's message says."
	}
	return "operator rollout status " + subject
}

func (h *hub) rolloutsOf(owner metav1.Object) (nodes []*Node) {
	for _, r := range h.rollouts.all() {
		if s := r.Status; metav1.IsControlledBy(r, owner) && s.State != wheelwright.RolloutComplete && s.State != wheelwright.RolloutWithdrawalHeld {
			finding := fmt.Sprintf("Revision %s is %s, with %d of %d done. %s", s.Revision, cmp.Or(s.State, wheelwright.RolloutProgressing), s.Counts.Done, s.Counts.Total, s.Message)
			finding += " " + strings.Join(s.Caveats, " ")
			nodes = append(nodes, trouble(strings.TrimSpace("rollout "+r.Spec.Subject.Part), finding, NextForRollout(r)))
		}
	}
	return nodes
}

// withCaveats adds to a subject's finding what its complete rollouts have not proved. That is no trouble in itself.
func (h *hub) withCaveats(node *Node, owner metav1.Object) *Node {
	for _, r := range h.rollouts.all() {
		if s := r.Status; metav1.IsControlledBy(r, owner) && s.State == wheelwright.RolloutComplete && s.Counts.Total > 0 && len(s.Caveats) > 0 {
			node.Finding += " " + messages.Clip(strings.Join(s.Caveats, " "), findingLength)
			break
		}
	}
	return node
}

// heldBy is nil unless a rollout of the owner has stopped, or of that part if one is named.
func (h *hub) heldBy(kind *Kind, owner metav1.Object, part string) *Node {
	for _, r := range h.rollouts.all() {
		if metav1.IsControlledBy(r, owner) && rollout.IsStopped(r.Status.State) && cmp.Or(part, r.Spec.Subject.Part) == r.Spec.Subject.Part {
			return trouble(refOf(kind, owner).String(), fmt.Sprintf("The rollout of revision %s is %s. %s", r.Status.Revision, r.Status.State, r.Status.Message), NextForRollout(r))
		}
	}
	return nil
}
