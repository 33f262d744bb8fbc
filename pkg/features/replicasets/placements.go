package replicasets

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// defaultDeadline gives a Deployment, which fails by itself after ten minutes, the time to say why.
const defaultDeadline = 15 * time.Minute

func strategyOf(set *workv1alpha1.ManifestWorkReplicaSet, ref workv1alpha1.LocalPlacementReference) rollout.Strategy {
	strategy := rollout.Read(wheelwright.RolloutStrategy{
		RolloutStrategy: ref.RolloutStrategy,
		Rollback:        set.Annotations[wheelwright.RollbackAnnotation] == "true",
	}, defaultDeadline).WithAnnotations(set)
	if strategy.Concurrency == (intstr.IntOrString{}) {
		// That comes to a whole decision group.
		strategy.Concurrency = intstr.FromString("100%")
	}
	return strategy
}

func (c *Controller) cachedPlacements(set *workv1alpha1.ManifestWorkReplicaSet) (all []placement.Decided) {
	seen := sets.New[string]()
	for _, ref := range set.Spec.PlacementRefs {
		if seen.Has(ref.Name) {
			continue
		}
		seen.Insert(ref.Name)
		all = append(all, placement.CachedDecisions(c.fleet, set.Namespace, ref.Name, strategyOf(set, ref)))
	}
	return all
}

func (c *Controller) livePlacements(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet) (all []placement.Decided, _ error) {
	for _, ref := range set.Spec.PlacementRefs {
		decided, err := placement.LiveDecisions(ctx, c.fleet, set.Namespace, ref.Name, strategyOf(set, ref))
		if err != nil {
			return nil, err
		}
		all = append(all, decided)
	}
	return all, nil
}

// mayWant is false only for a cluster that surely is in none of the Placements.
func mayWant(placements []placement.Decided, cluster string) bool {
	return slices.ContainsFunc(placements, func(decided placement.Decided) bool {
		_, isChosen := decided.Groups[cluster]
		return isChosen || decided.Obstacle != ""
	})
}

// share is the part of a set's clusters that follows one Placement's rollout.
type share struct {
	placement.Decided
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
		obstacle = cmp.Or(decided.Obstacle, obstacle)
		next := share{Decided: decided}
		next.Obstacle = obstacle
		for _, name := range slices.Sorted(maps.Keys(decided.Groups)) {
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
		if decided.Obstacle != "" {
			return decided.Obstacle
		}
	}
	return ""
}
