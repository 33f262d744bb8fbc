package why

import (
	"fmt"
	"path"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/hubwork"
	"github.com/wheelwright-fleet/wheelwright/pkg/kmod/inventory"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
	"github.com/wheelwright-fleet/wheelwright/pkg/placement"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstate"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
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
	node.Finding += " It has " + phrase.Count(len(works), "work") + "."
	for _, kyma := range h.kymas.all() {
		if kyma.Name == cluster.Name {
			// Its tree has the modules' works.
			own := h.kyma(kyma)
			node.because(own)
			modulesAreExplained = modulesAreExplained || !own.Healthy
		}
	}
	for _, work := range works {
		if work.Labels[hubwork.IssuerLabel] != hubwork.ModulesIssuer || !modulesAreExplained {
			node.because(h.work(work))
		}
	}
	for _, driver := range h.drivers.all() {
		// Its work cannot tell of an image that was never sent.
		if labels.SelectorFromSet(driver.Spec.Selector).Matches(labels.Set(cluster.Labels)) {
			platforms, _ := inventory.Decode(cluster.Status.ClusterClaims)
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

var nextForWork = map[workstate.State]string{
	workstate.Pending:     "If this lasts, check the work agent: run `operator status` against that cluster.",
	workstate.Failed:      "Correct the manifest, or give the cluster what it lacks.",
	workstate.Contested:   "Stop the other writer, or leave its fields out of the manifest.",
	workstate.Degraded:    "Describe its pods on that cluster; an image that cannot be pulled is the usual cause.",
	workstate.Progressing: "If this lasts, describe its pods on that cluster.",
	workstate.Unavailable: "Describe it on that cluster.",
	workstate.Rewound:     "Apply your current YAML again, or accept the work as it is.",
	workstate.Pruning:     "Look at the named objects' finalizers on that cluster.",
	workstate.Deleting:    "Look at the named objects' finalizers on that cluster.",
}

// objectSigns has the condition, and its status, by which a manifest is the cause of a work's state.
var objectSigns = map[workstate.State]struct {
	condition string
	when      bool
}{
	workstate.Failed: {workv1.ManifestApplied, false}, workstate.Contested: {workstatus.Contested, true}, workstate.Degraded: {workv1.WorkDegraded, true},
	workstate.Unavailable: {workv1.ManifestAvailable, false}, workstate.Progressing: {workv1.WorkProgressing, true},
}

func (h *hub) work(work *workv1.ManifestWork) *Node {
	ref, link := refOf(Work, work), h.link(work.Namespace)
	state, message := workstate.Of(work)
	if link != nil && !link.Healthy && !membership.AgentCanAct(h.clusters.get("", work.Namespace)) {
		return trouble(ref.String(), fmt.Sprintf("It is %s, as far as the hub knows.", state), "").at(work.Namespace).because(link)
	} else if state.IsReady() {
		return healthy(ref, fmt.Sprintf("It is %s.", state))
	}
	node := trouble(ref.String(), fmt.Sprintf("It is %s.", state), nextForWork[state]).at(work.Namespace)
	for _, manifest := range work.Status.ResourceStatus.Manifests {
		sign, about := objectSigns[state], manifest.ResourceMeta
		if found := meta.FindStatusCondition(manifest.Conditions, sign.condition); found != nil && (found.Status == metav1.ConditionTrue) == sign.when {
			object := trouble(about.Kind+" "+path.Join(about.Namespace, about.Name), found.Message, nextForWork[state])
			if issuer := work.Labels[hubwork.IssuerLabel]; issuer == hubwork.KernelModulesIssuer && about.Ordinal == 0 {
				object.because(nodes(work)...)
			} else if issuer == hubwork.ModulesIssuer && state == workstate.Unavailable {
				object.Next = "Look at what it names on that cluster, or publish a corrected version."
			}
			node.because(object)
		}
	}
	if len(node.Causes) == 0 {
		return trouble(node.Subject, node.Finding+" "+message, node.Next).at(work.Namespace)
	}
	return node
}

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
	for _, ref := range set.Spec.PlacementRefs {
		if p := h.placements.get(set.Namespace, ref.Name); p == nil {
			node.because(trouble(Ref{Placement, set.Namespace, ref.Name}.String(), "It does not exist.", "Create it, or correct spec.placementRefs."))
		} else {
			node.because(placing(p))
		}
	}
	node.because(h.rolloutsOf(set)...)
	for _, work := range h.works.all() {
		if work.Labels[workv1alpha1.ManifestWorkReplicaSetControllerNameLabelKey] == set.Namespace+"."+set.Name {
			node.because(h.work(work))
		}
	}
	return node
}
