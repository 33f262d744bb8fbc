package why

import (
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// membershipOf is about the cluster itself, and not what runs on it. It is nil if the user may not see clusters.
func (e explainer) membershipOf(name string) *Node {
	if e.Clusters.Err() != nil {
		return nil
	}
	subject := view.Ref{Kind: view.Cluster, Name: name}.String()
	cluster := e.Clusters.Get("", name)
	if cluster == nil {
		return newNode(Fault, subject, "Missing", "The hub has no such cluster.").
			withNext("Join the cluster with the command that `operator token` prints, or correct the name.")
	}

	state := membership.Of(cluster)
	node := func(level Level, detail, next string) *Node {
		return newNode(level, subject, string(state), detail).withNext(next).withOwnName(name)
	}
	available := condition.Find(cluster.Status.Conditions, clusterv1.ManagedClusterConditionAvailable)
	askCluster := "Run `operator status` against cluster " + name + ", which tells of its link to the hub."
	switch state {
	case membership.Pending:
		return node(Waiting, "The cluster has asked to join, and nobody has accepted it.", "operator accept "+name)
	case membership.Denied:
		return node(Fault, "The cluster's agents have no access to the hub.", "operator accept "+name)
	case membership.Revoked:
		return node(Fault, "The cluster's agent is revoked, and none has taken its place.", "operator revoke "+name+" --replace")
	case membership.Joining:
		return node(Waiting, "The cluster is accepted, and its agent has not reported yet.", askCluster)
	case membership.Unavailable:
		return node(Fault, "The cluster's API server is not healthy. "+available.Message, "Repair the control plane of cluster "+name+".")
	case membership.Unreachable:
		return node(Fault, available.Message, askCluster)
	case membership.Deleting:
		return node(Waiting, "The hub waits for the cluster's works to go.", "If the cluster is dead, run `operator release "+name+"`.")
	}
	return node(Healthy, "", "")
}

func (e explainer) cluster(cluster *clusterv1.ManagedCluster) *Node {
	node := e.membershipOf(cluster.Name)
	if trouble := view.CredentialTrouble(cluster); trouble.Type != "" {
		node.because(newNode(Fault, "credential", trouble.Reason, trouble.Message))
	}
	if !membership.AgentCanAct(cluster) {
		// What the cluster last said of its works may be long out of date.
		return node
	}
	if e.Works.Err() == nil {
		node.addDetail("The cluster has " + messages.Count(len(e.Works.In(cluster.Name)), "work") + ".")
	}
	if retained := condition.Find(cluster.Status.Conditions, wheelwright.ConditionObjectsRetained); retained.Status == metav1.ConditionTrue {
		node.addDetail(retained.Message)
	}
	node.addDetail(condition.Find(cluster.Status.Conditions, wheelwright.ConditionRepairSuspended).Message)
	for _, hold := range e.HoldsOn(cluster.Name) {
		node.addDetail(fmt.Sprintf("Hold %s/%s keeps changes back: %s.", hold.Namespace, hold.Name, strings.TrimSuffix(hold.Spec.Reason, ".")))
	}
	node.because(e.heldWithdrawalsOn(cluster.Name)...)
	node.because(unknownWorks(cluster))
	node.because(e.deliveriesOn(cluster.Name)...)
	node.because(e.unsentApplications(cluster.Name)...)
	node.because(e.unsentDrivers(cluster)...)
	return node.because(e.stoppedReplicaSetsOn(cluster.Name)...)
}

// unknownWorks is nil unless the cluster runs works that the hub does not have.
func unknownWorks(cluster *clusterv1.ManagedCluster) *Node {
	unknown := condition.Find(cluster.Status.Conditions, wheelwright.ConditionUnknownWorks)
	if unknown.Status != metav1.ConditionTrue {
		return nil
	}
	return newNode(Fault, "unknown works", "", unknown.Message).
		withNext("Apply the works' YAML to this hub, or remove their objects with `operator evict " + cluster.Name + "`.")
}

// deliveriesOn explains a cluster's Kymas and works. The tree of a Kyma in trouble has the modules' works already.
func (e explainer) deliveriesOn(cluster string) []*Node {
	var nodes []*Node
	modulesAreExplained := false
	for _, kyma := range e.Kymas.Named(cluster) {
		node := e.kyma(kyma)
		nodes = append(nodes, node)
		modulesAreExplained = modulesAreExplained || !node.isHealthy()
	}
	for _, work := range e.Works.In(cluster) {
		if !modulesAreExplained || !isModuleWork(work) {
			nodes = append(nodes, e.work(work))
		}
	}
	return nodes
}

// stoppedReplicaSetsOn explains the stopped rollouts of the replica sets whose Placements have chosen a cluster.
func (e explainer) stoppedReplicaSetsOn(cluster string) []*Node {
	var nodes []*Node
	for _, decision := range e.Decisions.All() {
		if !hasCluster(decision, cluster) {
			continue
		}
		for _, set := range e.ReplicaSets.In(decision.Namespace) {
			nodes = append(nodes, e.stoppedRollout(set, decision.Labels[clusterv1beta1.PlacementLabel]))
		}
	}
	return nodes
}

func hasCluster(decision *clusterv1beta1.PlacementDecision, cluster string) bool {
	isCluster := func(chosen clusterv1beta1.ClusterDecision) bool { return chosen.ClusterName == cluster }
	return slices.ContainsFunc(decision.Status.Decisions, isCluster)
}
