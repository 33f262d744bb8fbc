package why

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// link is about the cluster itself. It is nil for one that the user cannot see.
func (h *hub) link(name string) *Node {
	ref, cluster := Ref{Kind: Cluster, Name: name}, h.clusters.get("", name)
	if cluster == nil && len(h.refused) > 0 {
		return nil
	} else if cluster == nil {
		return trouble(ref.String(), "The hub has no such cluster.", "Join it with the command from `operator token`, or correct the name.").at(name)
	}
	const onCluster = "Run `operator status` against that cluster, which tells of its link to the hub."
	var finding, next string
	switch available := condition.Find(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable); membership.Of(cluster) {
	case membership.Available:
		return healthy(ref, "It is available.")
	case membership.Pending:
		finding, next = "It has asked to join, and is not accepted.", "operator accept "+name
	case membership.Denied:
		finding, next = "It is denied, so its agents have no access.", "operator accept "+name
	case membership.Joining:
		finding, next = "It is accepted, and its agent has not reported yet.", onCluster
	case membership.Unavailable:
		finding, next = "Its API server is not healthy. "+available.Message, "Repair that cluster's control plane."
	case membership.Unreachable:
		finding, next = "It is unreachable. "+available.Message, onCluster
	case membership.Deleting:
		finding, next = "It is being deleted, and waits for its works.", "If it is dead, run: operator release "+name
	}
	return trouble(ref.String(), finding, next).at(name)
}

func (h *hub) cluster(cluster *clusterv1.ManagedCluster) *Node {
	node, works := h.link(cluster.Name), h.works.in(cluster.Name)
	if !node.Healthy && !membership.AgentCanAct(cluster) {
		// What it last said of its works may be long out of date.
		return node
	}
	modulesAreExplained := false
	node.Finding += " It has " + messages.Count(len(works), "work") + "."
	if retained := condition.Find(cluster.Status.Conditions, wheelwright.ConditionObjectsRetained); retained.Status == metav1.ConditionTrue {
		node.Finding += " " + messages.Clip(retained.Message, findingLength)
	}
	node.because(h.heldOn(cluster.Name)...).because(unknownWorks(cluster))
	for _, kyma := range h.kymas.all() {
		if kyma.Name == cluster.Name {
			// Its tree has the modules' works.
			own := h.kyma(kyma)
			node.because(own)
			modulesAreExplained = modulesAreExplained || !own.Healthy
		}
	}
	for _, work := range works {
		if work.Labels[protocol.IssuerLabel] != protocol.ModulesIssuer || !modulesAreExplained {
			node.because(h.work(work))
		}
	}
	for _, driver := range h.drivers.all() {
		// Its work cannot tell of an image that was never sent.
		if labels.SelectorFromSet(driver.Spec.Selector).Matches(labels.Set(cluster.Labels)) {
			platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
			node.because(healthy(refOf(Driver, driver), "One of this cluster's kernels has no image.").because(kernels(driver, platforms)...), unmapped(driver, platforms), h.heldBy(Driver, driver, ""))
		}
	}
	for _, page := range h.decisions.all() {
		if !slices.ContainsFunc(page.Status.Decisions, func(d clusterv1beta1.ClusterDecision) bool { return d.ClusterName == cluster.Name }) {
			continue
		}
		for _, set := range h.replicaSets.in(page.Namespace) {
			node.because(h.heldBy(ReplicaSet, set, page.Labels[clusterv1beta1.PlacementLabel]))
		}
	}
	return node
}
