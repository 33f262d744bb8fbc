package replicasets

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strconv"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// defaultDeadline gives a Deployment, which fails by itself after ten minutes, the time to say why.
const defaultDeadline = 15 * time.Minute

var placementResource = schema.GroupVersion(clusterv1beta1.GroupVersion).WithResource("placements")

// placementDecisions is what one of a set's Placements has decided.
type placementDecisions struct {
	name string
	// placement is nil if there is none.
	placement *clusterv1beta1.Placement
	// groups has the group of each chosen cluster.
	groups   map[string]rollout.Group
	strategy rollout.Strategy
	// obstacle is a sentence on why the decisions cannot be relied on. Nothing is then started or withdrawn.
	obstacle string
}

func strategyOf(set *workv1alpha1.ManifestWorkReplicaSet, ref workv1alpha1.LocalPlacementReference) rollout.Strategy {
	strategy := rollout.Read(wheelwright.RolloutStrategy{
		RolloutStrategy: ref.RolloutStrategy,
		Rollback:        set.Annotations[wheelwright.RollbackAnnotation] == "true",
	}, defaultDeadline)
	if strategy.Concurrency == (intstr.IntOrString{}) {
		// That comes to a whole decision group.
		strategy.Concurrency = intstr.FromString("100%")
	}
	return strategy
}

// readPlacement takes a Placement, or nil, with its PlacementDecisions.
func readPlacement(
	set *workv1alpha1.ManifestWorkReplicaSet, ref workv1alpha1.LocalPlacementReference,
	p *clusterv1beta1.Placement, pages []*clusterv1beta1.PlacementDecision,
) placementDecisions {
	decided := placementDecisions{name: ref.Name, placement: p, groups: map[string]rollout.Group{}, strategy: strategyOf(set, ref)}
	if p == nil || p.DeletionTimestamp != nil {
		decided.obstacle = "There is no Placement " + ref.Name + ": create it, or correct placementRefs."
		return decided
	}
	groupNames := sets.New[string]()
	for _, group := range p.Spec.DecisionStrategy.GroupStrategy.DecisionGroups {
		groupNames.Insert(group.GroupName)
	}
	listed := 0
	for _, page := range pages {
		// A page with no index is in the first group.
		index, _ := strconv.Atoi(page.Labels[clusterv1beta1.DecisionGroupIndexLabel])
		group := decided.strategy.GroupAt(index, page.Labels[clusterv1beta1.DecisionGroupNameLabel])
		groupNames.Insert(group.Name)
		for _, decision := range page.Status.Decisions {
			decided.groups[decision.ClusterName] = group
		}
		listed += len(page.Status.Decisions)
	}
	decided.strategy = decided.strategy.WithGroups(groupNames)

	isOurs := !placement.IsExternal(p)
	switch {
	case isOurs && meta.IsStatusConditionTrue(p.Status.Conditions, clusterv1beta1.PlacementConditionMisconfigured):
		decided.obstacle = "Placement " + ref.Name + " is misconfigured: correct what its condition PlacementMisconfigured names."
	case len(pages) == 0, isOurs && !decided.matchesStatus(listed):
		decided.obstacle = "Waiting for the decisions of Placement " + ref.Name + "."
	}
	return decided
}

// matchesStatus reports whether the pages, which list so many clusters, are whole. A Placement's status is written after
// its pages, so they are whole once the two agree.
func (d placementDecisions) matchesStatus(listed int) bool {
	status := d.placement.Status
	checked := condition.Find(status.Conditions, clusterv1beta1.PlacementConditionMisconfigured)
	isCurrent := checked.ObservedGeneration == d.placement.Generation
	// A cluster that moves between two pages is listed twice for a moment.
	if !isCurrent || listed != len(d.groups) || listed != int(status.NumberOfSelectedClusters) {
		return false
	}
	sizes := map[rollout.Group]int32{}
	for _, group := range d.groups {
		sizes[group]++
	}
	for _, group := range status.DecisionGroups {
		if sizes[d.strategy.GroupAt(int(group.DecisionGroupIndex), group.DecisionGroupName)] != group.ClustersCount {
			return false
		}
	}
	return true
}

func (c *Controller) cachedPlacements(set *workv1alpha1.ManifestWorkReplicaSet) (all []placementDecisions) {
	seen := sets.New[string]()
	for _, ref := range set.Spec.PlacementRefs {
		if seen.Has(ref.Name) {
			continue
		}
		seen.Insert(ref.Name)
		key := set.Namespace + "/" + ref.Name
		all = append(all, readPlacement(set, ref, c.fleet.Placements.Get(key), c.fleet.Decisions.ByIndex(hubcache.ByPlacement, key)))
	}
	return all
}

func (c *Controller) livePlacements(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet) (all []placementDecisions, _ error) {
	client := c.fleet.ClusterClient.ClusterV1beta1()
	for _, ref := range set.Spec.PlacementRefs {
		live, err := client.Placements(set.Namespace).Get(ctx, ref.Name, metav1.GetOptions{})
		if err != nil {
			return nil, err
		}
		ofPlacement := metav1.ListOptions{LabelSelector: clusterv1beta1.PlacementLabel + "=" + ref.Name}
		list, err := client.PlacementDecisions(set.Namespace).List(ctx, ofPlacement)
		if err != nil {
			return nil, err
		}
		var pages []*clusterv1beta1.PlacementDecision
		for at := range list.Items {
			pages = append(pages, &list.Items[at])
		}
		all = append(all, readPlacement(set, ref, live, pages))
	}
	return all, nil
}

// mayWant is false only for a cluster that surely is in none of the Placements.
func mayWant(placements []placementDecisions, cluster string) bool {
	return slices.ContainsFunc(placements, func(decided placementDecisions) bool {
		_, isChosen := decided.groups[cluster]
		return isChosen || decided.obstacle != ""
	})
}

// share is the part of a set's clusters that follows one Placement's rollout.
type share struct {
	placementDecisions
	// clusters are those that the Placement has chosen, that the namespace can reach, and that no earlier Placement has.
	clusters []*clusterv1.ManagedCluster
	// unbound are chosen, and are in no cluster set that is bound to the namespace, or have never been accepted.
	unbound []string
}

// divideClusters checks the cluster sets again, since a namespace's users may be able to write its decisions.
func (s *setSync) divideClusters() (shares []share) {
	bound := s.fleet.BoundTo(s.set.Namespace)
	taken := sets.New[string]()
	obstacle := ""
	for _, decided := range s.placements {
		// An earlier Placement may turn out to have some of this one's clusters, and a stricter strategy.
		obstacle = cmp.Or(decided.obstacle, obstacle)
		next := share{placementDecisions: decided}
		next.obstacle = obstacle
		for _, name := range slices.Sorted(maps.Keys(decided.groups)) {
			cluster := s.fleet.Clusters.Get(name)
			isLeavingTheFleet := cluster == nil || cluster.DeletionTimestamp != nil
			if isLeavingTheFleet || taken.Has(name) {
				continue
			}
			if !bound.Has(cluster) || !membership.WasEverAccepted(cluster) {
				next.unbound = append(next.unbound, name)
				continue
			}
			next.clusters = append(next.clusters, cluster)
			taken.Insert(name)
		}
		shares = append(shares, next)
	}
	return shares
}

// obstacle is a sentence on the first Placement whose decisions cannot be relied on, or empty.
func (s *setSync) obstacle() string {
	for _, decided := range s.placements {
		if decided.obstacle != "" {
			return decided.obstacle
		}
	}
	return ""
}
