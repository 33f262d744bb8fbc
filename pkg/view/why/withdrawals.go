package why

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

const nextForHeldWithdrawal = "If the withdrawal is a mistake, correct the mistake. The held clusters have lost nothing."

// unfinishedWithdrawals explains, from a subject's conditions, the clusters that keep it although they have left it.
func unfinishedWithdrawals(conditions []metav1.Condition) []*Node {
	var nodes []*Node
	if held := condition.Find(conditions, wheelwright.ConditionWithdrawalHeld); held.Status == metav1.ConditionTrue {
		nodes = append(nodes, heldWithdrawal("withdrawal", wheelwright.HoldReason(held.Reason), held.Message))
	}
	if awaiting := condition.Find(conditions, wheelwright.ConditionAwaitingSuccessor); awaiting.Status == metav1.ConditionTrue {
		node := newNode(Waiting, "withdrawal", "Waiting", awaiting.Message)
		nodes = append(nodes, node.withNext("If this lasts, run `operator why` on the successor that is named here."))
	}
	if deferred := condition.Find(conditions, wheelwright.ConditionRemovalDeferred); deferred.Status == metav1.ConditionTrue {
		nodes = append(nodes, newNode(Waiting, "withdrawal", "Deferred", deferred.Message).withNext(nextForDeferral))
	}
	return nodes
}

const nextForDeferral = "Wait, or end a hold with `operator unhold`, or pass a window or a freeze with `operator exempt`."

// heldWithdrawalsOn explains the withdrawals that are held on one cluster.
func (e explainer) heldWithdrawalsOn(cluster string) []*Node {
	var nodes []*Node
	for _, stored := range e.Withdrawals.All() {
		if withdrawal.Holds(stored.Status, cluster) {
			nodes = append(nodes, heldWithdrawal(view.SubjectOfWithdrawal(stored).String(), stored.Status.Reason, stored.Status.Message))
		}
	}
	return nodes
}

// heldWithdrawal is a fault if the hub suspects a mistake, and not if a person has paused the rollout.
func heldWithdrawal(subject string, reason wheelwright.HoldReason, message string) *Node {
	level := Fault
	if reason == wheelwright.HoldPaused {
		level = Waiting
	}
	return newNode(level, subject, "Held", message).withNext(nextForHeldWithdrawal)
}
