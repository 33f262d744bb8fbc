package replicasets

import (
	"context"
	"slices"
	"strconv"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// defaultDeadline gives a Deployment, which fails by itself after ten minutes, the time to say why.
const defaultDeadline = 15 * time.Minute

// placed is one Placement's decisions.
type placed struct {
	ref workv1alpha1.LocalPlacementReference
	// placement is nil if there is none.
	placement *clusterv1beta1.Placement
	groups    map[string]rollout.Group
	// strategy has the groups' names checked.
	strategy rollout.Strategy
	// doubt is a sentence on why the decisions cannot be relied on. Nothing is then started or withdrawn.
	doubt string
}

// readPlacement takes a Placement, or nil, with its PlacementDecisions.
func readPlacement(set *workv1alpha1.ManifestWorkReplicaSet, ref workv1alpha1.LocalPlacementReference, p *clusterv1beta1.Placement, pages []*clusterv1beta1.PlacementDecision) placed {
	result := placed{ref: ref, placement: p, groups: map[string]rollout.Group{}}
	result.strategy = rollout.Read(wheelwright.RolloutStrategy{RolloutStrategy: ref.RolloutStrategy, Rollback: set.Annotations[wheelwright.RollbackAnnotation] == "true"}, defaultDeadline)
	if result.strategy.Concurrency == (intstr.IntOrString{}) {
		// That comes to a whole decision group.
		result.strategy.Concurrency = intstr.FromString("100%")
	}
	if p == nil || p.DeletionTimestamp != nil {
		result.doubt = "There is no Placement " + ref.Name + "."
		return result
	}
	names, sizes, decided := sets.New[string](), map[rollout.Group]int32{}, 0
	for _, group := range p.Spec.DecisionStrategy.GroupStrategy.DecisionGroups {
		names.Insert(group.GroupName)
	}
	for _, page := range pages {
		// A page with no index is in the first group.
		index, _ := strconv.Atoi(page.Labels[clusterv1beta1.DecisionGroupIndexLabel])
		group := result.strategy.GroupAt(index, page.Labels[clusterv1beta1.DecisionGroupNameLabel])
		names.Insert(group.Name)
		for _, decision := range page.Status.Decisions {
			result.groups[decision.ClusterName] = group
			sizes[group]++
			decided++
		}
	}
	result.strategy = result.strategy.WithGroups(names)

	// The Placement's status is written after its pages, so it tells when they are whole.
	verdict := condition.Find(p.Status.Conditions, clusterv1beta1.PlacementConditionMisconfigured)
	isWhole := verdict.ObservedGeneration == p.Generation && decided == len(result.groups) && decided == int(p.Status.NumberOfSelectedClusters) &&
		!slices.ContainsFunc(p.Status.DecisionGroups, func(g clusterv1beta1.DecisionGroupStatus) bool {
			return sizes[result.strategy.GroupAt(int(g.DecisionGroupIndex), g.DecisionGroupName)] != g.ClustersCount
		})
	switch external := placement.IsExternal(p); {
	case verdict.Status == metav1.ConditionTrue && !external:
		result.doubt = "Placement " + ref.Name + " is misconfigured."
	case len(pages) == 0 || !isWhole && !external:
		result.doubt = "Waiting for the decisions of Placement " + ref.Name + "."
	}
	return result
}

func (h *Hub) cachedPlacements(set *workv1alpha1.ManifestWorkReplicaSet) (all []placed) {
	for _, ref := range set.Spec.PlacementRefs {
		key := set.Namespace + "/" + ref.Name
		if !slices.ContainsFunc(all, func(p placed) bool { return p.ref.Name == ref.Name }) {
			all = append(all, readPlacement(set, ref, caches.Item[*clusterv1beta1.Placement](h.placements.Placements, key),
				caches.Indexed[*clusterv1beta1.PlacementDecision](h.placements.Decisions, placement.ByPlacement, key)))
		}
	}
	return all
}

func (h *Hub) livePlacements(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet) (all []placed, _ error) {
	client := h.clusters.ClusterV1beta1()
	for _, ref := range set.Spec.PlacementRefs {
		p, err := client.Placements(set.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		list, err := client.PlacementDecisions(set.Namespace).List(ctx, metav1.ListOptions{LabelSelector: clusterv1beta1.PlacementLabel + "=" + ref.Name})
		if err != nil {
			return nil, err
		}
		var pages []*clusterv1beta1.PlacementDecision
		for at := range list.Items {
			pages = append(pages, &list.Items[at])
		}
		all = append(all, readPlacement(set, ref, p, pages))
	}
	return all, nil
}

// mayWant is false only for a cluster that surely is in none of the Placements.
func mayWant(placements []placed, cluster string) bool {
	return slices.ContainsFunc(placements, func(p placed) bool {
		_, has := p.groups[cluster]
		return has || p.doubt != ""
	})
}
