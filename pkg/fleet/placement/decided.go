package placement

import (
	"context"
	"strconv"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// Resource is that of Placements.
var Resource = schema.GroupVersion(clusterv1beta1.GroupVersion).WithResource("placements")

// Decided is what one Placement has decided, as a subject that names it takes that.
type Decided struct {
	Name string
	// Placement is nil if there is none.
	Placement *clusterv1beta1.Placement
	// Groups has the group of each chosen cluster.
	Groups   map[string]rollout.Group
	Strategy rollout.Strategy
	// Obstacle is a sentence on why the decisions cannot be relied on. Nothing is then started or withdrawn.
	Obstacle string
}

// CachedDecisions reads a Placement's decisions from the hub's caches.
func CachedDecisions(fleet *hubcache.Caches, namespace, name string, strategy rollout.Strategy) Decided {
	key := namespace + "/" + name
	return readDecisions(name, strategy, fleet.Placements.Get(key), fleet.Decisions.ByIndex(hubcache.ByPlacement, key))
}

// LiveDecisions asks the API server for a Placement's decisions.
func LiveDecisions(ctx context.Context, fleet *hubcache.Caches, namespace, name string, strategy rollout.Strategy) (Decided, error) {
	client := fleet.ClusterClient.ClusterV1beta1()
	live, err := client.Placements(namespace).Get(ctx, name, metav1.GetOptions{})
	if err != nil {
		return Decided{}, err
	}
	list, err := client.PlacementDecisions(namespace).List(ctx, metav1.ListOptions{LabelSelector: clusterv1beta1.PlacementLabel + "=" + name})
	if err != nil {
		return Decided{}, err
	}
	var pages []*clusterv1beta1.PlacementDecision
	for at := range list.Items {
		pages = append(pages, &list.Items[at])
	}
	return readDecisions(name, strategy, live, pages), nil
}

// readDecisions takes a Placement, or nil, with its PlacementDecisions.
func readDecisions(name string, strategy rollout.Strategy, p *clusterv1beta1.Placement, pages []*clusterv1beta1.PlacementDecision) Decided {
	decided := Decided{Name: name, Placement: p, Groups: map[string]rollout.Group{}, Strategy: strategy}
	if p == nil || p.DeletionTimestamp != nil {
		decided.Obstacle = "There is no Placement " + name + ": create it, or correct the reference to it."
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
		group := decided.Strategy.GroupAt(index, page.Labels[clusterv1beta1.DecisionGroupNameLabel])
		groupNames.Insert(group.Name)
		for _, decision := range page.Status.Decisions {
			decided.Groups[decision.ClusterName] = group
		}
		listed += len(page.Status.Decisions)
	}
	decided.Strategy = decided.Strategy.WithGroups(groupNames)

	isOurs := !IsExternal(p)
	switch {
	case isOurs && meta.IsStatusConditionTrue(p.Status.Conditions, clusterv1beta1.PlacementConditionMisconfigured):
		decided.Obstacle = "Placement " + name + " is misconfigured: correct what its condition PlacementMisconfigured names."
	case len(pages) == 0, isOurs && !decided.matchesStatus(listed):
		decided.Obstacle = "Waiting for the decisions of Placement " + name + "."
	}
	return decided
}

// matchesStatus reports whether the pages, which list so many clusters, are whole. A Placement's status is written after
// its pages, so they are whole once the two agree.
func (d Decided) matchesStatus(listed int) bool {
	status := d.Placement.Status
	checked := condition.Find(status.Conditions, clusterv1beta1.PlacementConditionMisconfigured)
	isCurrent := checked.ObservedGeneration == d.Placement.Generation
	// A cluster that moves between two pages is listed twice for a moment.
	if !isCurrent || listed != len(d.Groups) || listed != int(status.NumberOfSelectedClusters) {
		return false
	}
	sizes := map[rollout.Group]int32{}
	for _, group := range d.Groups {
		sizes[group]++
	}
	for _, group := range status.DecisionGroups {
		if sizes[d.Strategy.GroupAt(int(group.DecisionGroupIndex), group.DecisionGroupName)] != group.ClustersCount {
			return false
		}
	}
	return true
}
