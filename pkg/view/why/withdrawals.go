package why

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

const nextForHold = "If that is a mistake, correct it. The held clusters have lost nothing."

// leaving explains, from a subject's conditions, the clusters that keep it although they have left it.
func leaving(conditions []metav1.Condition) (nodes []*Node) {
	if held := condition.Find(conditions, wheelwright.ConditionWithdrawalHeld); held.Status == metav1.ConditionTrue {
		nodes = append(nodes, trouble("withdrawal", held.Message, nextForHold))
	}
	if awaiting := condition.Find(conditions, wheelwright.ConditionAwaitingSuccessor); awaiting.Status == metav1.ConditionTrue {
		nodes = append(nodes, trouble("withdrawal", awaiting.Message, "Ask `operator why` about the subject that it names."))
	}
	return nodes
}

// heldOn explains the withdrawals that are held on one cluster.
func (h *hub) heldOn(cluster string) (nodes []*Node) {
	for _, w := range h.withdrawals.all() {
		if withdrawal.Holds(w.Status, cluster) {
			nodes = append(nodes, trouble(SubjectOfWithdrawal(w).String(), w.Status.Message, nextForHold))
		}
	}
	return nodes
}

// unknownWorks is nil unless the cluster runs works that the hub does not have.
func unknownWorks(cluster *clusterv1.ManagedCluster) *Node {
	unknown := condition.Find(cluster.Status.Conditions, wheelwright.ConditionUnknownWorks)
	if unknown.Status != metav1.ConditionTrue {
		return nil
	}
	return trouble("unknown works", unknown.Message, "Apply their YAML to this hub, or run: operator evict "+cluster.Name)
}

// ineffectiveRules is nil unless a work has a rule that does nothing.
func ineffectiveRules(work *workv1.ManifestWork) *Node {
	found := workstatus.Condition(work, workstatus.IneffectiveRules)
	if found.Status != metav1.ConditionTrue {
		return nil
	}
	return trouble("rules", found.Message, "Correct the rules, or remove them.")
}
