package why

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

func placing(p *clusterv1beta1.Placement) *Node {
	if placement.IsExternal(p) {
		return healthy(refOf(Placement, p), "Another scheduler writes its decisions.")
	}
	if fault := condition.Find(p.Status.Conditions, clusterv1beta1.PlacementConditionMisconfigured); fault.Status == metav1.ConditionTrue {
		return trouble(refOf(Placement, p).String(), fault.Message, "Correct the Placement.")
	}
	return byCondition(Placement, p, condition.Find(p.Status.Conditions, clusterv1beta1.PlacementConditionSatisfied),
		"Compare its sets, predicates and tolerations with: kubectl get managedclusters --show-labels")
}

func (h *hub) replicaSet(set *workv1alpha1.ManifestWorkReplicaSet) *Node {
	verdict := condition.Find(set.Status.Conditions, workv1alpha1.ManifestWorkReplicaSetConditionPlacementVerified)
	if verdict.Status == metav1.ConditionTrue {
		verdict = condition.Find(set.Status.Conditions, workv1alpha1.ManifestWorkReplicaSetConditionManifestworkApplied)
	}
	node := byCondition(ReplicaSet, set, verdict, "Remove the cause that it names.")
	node.because(leaving(set.Status.Conditions)...)
	for _, ref := range set.Spec.PlacementRefs {
		if p := h.placements.get(set.Namespace, ref.Name); p == nil {
			node.because(trouble(Ref{Placement, set.Namespace, ref.Name}.String(), "It does not exist.", "Create it, or correct spec.placementRefs."))
		} else {
			node.because(placing(p))
		}
	}
	h.withCaveats(node, set).because(h.rolloutsOf(set)...)
	for _, work := range h.works.all() {
		if work.Labels[workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey] == set.Namespace+"."+set.Name {
			node.because(h.work(work))
		}
	}
	return node
}
