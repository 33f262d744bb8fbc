package why

import (
	"cmp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// placementNamed is nil if the user may not see Placements. The field is the one that names the Placement.
func (e explainer) placementNamed(namespace, name, field string) *Node {
	if e.Placements.Err() != nil {
		return nil
	}
	if found := e.Placements.Get(namespace, name); found != nil {
		return e.placement(found)
	}
	subject := view.Ref{Kind: view.Placement, Namespace: namespace, Name: name}.String()
	return newNode(Fault, subject, "Missing", "The namespace has no such Placement.").
		withNext("Create the Placement, or correct " + field + ".")
}

func (e explainer) placement(stored *clusterv1beta1.Placement) *Node {
	subject := view.RefOf(view.Placement, stored).String()
	if placement.IsExternal(stored) {
		return newNode(Healthy, subject, "External", "Another scheduler writes the decisions.")
	}
	misconfigured := condition.Find(stored.Status.Conditions, clusterv1beta1.PlacementConditionMisconfigured)
	if misconfigured.Status == metav1.ConditionTrue {
		return newNode(Fault, subject, "Misconfigured", misconfigured.Message).withNext("Correct the Placement.")
	}

	satisfied := condition.Find(stored.Status.Conditions, clusterv1beta1.PlacementConditionSatisfied)
	listBindings := shell.Command("kubectl", "-n", stored.Namespace, "get", "managedclustersetbindings")
	node := byCondition(view.Placement, stored, satisfied, "Compare spec.clusterSets and the clusters' sets with `"+listBindings+"`.")
	lacksClusters := satisfied.Reason == placement.ReasonNoMatch || satisfied.Reason == placement.ReasonTooFew
	if node.Level != Fault || !lacksClusters {
		return node
	}
	node.withNext("Compare the Placement's predicates with `kubectl get managedclusters --show-labels`.")
	if cmp.Or(e.Clusters.Err(), e.ClusterSets.Err(), e.SetBindings.Err()) != nil {
		return node.withNext("Ask the hub's administrator for the clusters' labels and taints, and compare the Placement with them.")
	}
	return node.because(e.taintedClusters(stored)...)
}

// taintedClusters explains the clusters that a Placement would have, but for their taints.
func (e explainer) taintedClusters(stored *clusterv1beta1.Placement) []*Node {
	bound := e.boundSets(stored.Namespace)
	chosen := e.chosenBy(stored)
	var nodes []*Node
	for _, cluster := range e.Clusters.All() {
		if chosen.Has(cluster.Name) {
			continue
		}
		if taints := placement.ExcludingTaints(e.ctx, stored, bound, cluster); len(taints) > 0 {
			nodes = append(nodes, e.taintedCluster(cluster.Name, taints))
		}
	}
	return nodes
}

func (e explainer) taintedCluster(name string, taints []clusterv1.Taint) *Node {
	var written []string
	for _, taint := range taints {
		written = append(written, strings.TrimSuffix(taint.Key+"="+taint.Value, "=")+":"+string(taint.Effect))
	}
	detail := "The Placement does not tolerate " + messages.List(written) + "."
	// The hub taints a cluster that is not available, and that taint goes only when the cluster is back.
	if node := e.membershipOf(name); !node.isHealthy() {
		node.addDetail(detail)
		return node
	}
	return newNode(Fault, view.Ref{Kind: view.Cluster, Name: name}.String(), "Tainted", detail).
		withNext("Add a toleration to the Placement's spec.tolerations, or remove the taint with `kubectl edit managedcluster " + name + "`.")
}

func (e explainer) boundSets(namespace string) clusterset.Bound {
	bound := clusterset.Bound{}
	for _, binding := range e.SetBindings.In(namespace) {
		set := e.ClusterSets.Get("", binding.Spec.ClusterSet)
		if set == nil {
			continue
		}
		// A set whose selector is broken has no cluster.
		if selector, err := clusterset.Selector(set); err == nil {
			bound[set.Name] = selector
		}
	}
	return bound
}

func (e explainer) chosenBy(stored *clusterv1beta1.Placement) sets.Set[string] {
	chosen := sets.New[string]()
	for _, decision := range e.Decisions.In(stored.Namespace) {
		if decision.Labels[clusterv1beta1.PlacementLabel] != stored.Name {
			continue
		}
		for _, cluster := range decision.Status.Decisions {
			chosen.Insert(cluster.ClusterName)
		}
	}
	return chosen
}
