package why

import (
	"cmp"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func (e explainer) replicaSet(set *workv1alpha1.ManifestWorkReplicaSet) *Node {
	ready := condition.Find(set.Status.Conditions, workv1alpha1.ManifestWorkReplicaSetConditionPlacementVerified)
	if ready.Status == metav1.ConditionTrue {
		ready = condition.Find(set.Status.Conditions, workv1alpha1.ManifestWorkReplicaSetConditionManifestworkApplied)
	}
	node := byCondition(view.ReplicaSet, set, ready, "Remove the cause that is named here.")
	node.state = cmp.Or(replicaSetStates[node.state], node.state)

	node.because(unfinishedWithdrawals(set.Status.Conditions)...)
	for _, ref := range set.Spec.PlacementRefs {
		node.because(e.placementNamed(set.Namespace, ref.Name, "spec.placementRefs"))
	}
	node.because(e.unfinishedRollouts(set)...)
	node.because(e.worksOf(view.RefOf(view.ReplicaSet, set))...)
	return e.sumUp(node, set)
}

// replicaSetStates has plainer words for the reasons that come from Open Cluster Management's API.
var replicaSetStates = map[string]string{
	workv1alpha1.ReasonProcessing:                stateProgressing,
	workv1alpha1.ReasonNotAsExpected:             stateDegraded,
	workv1alpha1.ReasonPlacementDecisionEmpty:    "No clusters",
	workv1alpha1.ReasonPlacementDecisionNotFound: "Not placed",
}
