// Package placement chooses each Placement's clusters, and writes its PlacementDecisions.
package placement

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

// Reasons of a Placement's conditions.
const (
	ReasonScheduled     = "AllDecisionsScheduled"
	ReasonTooFew        = "NotAllDecisionsScheduled"
	ReasonNoBindings    = "NoManagedClusterSetBindings"
	ReasonNoSets        = "NoIntersection"
	ReasonEmptySets     = "AllManagedClusterSetsEmpty"
	ReasonNoMatch       = "NoManagedClusterMatched"
	ReasonMisconfigured = "Misconfigured"
	ReasonConfigured    = "Succeedconfigured"
)

// input is all that a schedule depends on.
type input struct {
	spec *clusterv1beta1.PlacementSpec
	// clusters are sorted by name.
	clusters []*clusterv1.ManagedCluster
	bound    clusterset.Bound
	placed   sets.Set[string]
	// loads counts other Placements' decisions for each cluster.
	loads map[string]int
	now   time.Time
}

type group struct {
	name      string
	decisions []clusterv1beta1.ClusterDecision
}

type schedule struct {
	// groups has at least one.
	groups          []group
	chosen          sets.Set[string]
	reason, message string
	unsupported     []string
	// expires is when a chosen cluster's toleration ends.
	expires time.Duration
}

// decide is a pure function. Its error is a fault in the spec. Whatever it reads of a cluster must be among the traits.
func decide(ctx context.Context, in input) (s schedule, err error) {
	spec := in.spec
	weights, unsupported, err := weights(spec.PrioritizerPolicy)
	if err = cmp.Or(err, checkTolerations(spec.Tolerations)); err != nil {
		return s, err
	}
	if s.unsupported = unsupported; len(spec.SpreadPolicy.SpreadConstraints) > 0 {
		s.unsupported = append(s.unsupported, "spec.spreadPolicy")
	}
	if cmp.Or(spec.ScoreRateLimit, "1m") != "1m" {
		s.unsupported = append(s.unsupported, "spec.scoreRateLimit")
	}
	usable := usableSets(spec, in.bound)
	members := slices.DeleteFunc(slices.Clone(in.clusters), func(c *clusterv1.ManagedCluster) bool { return !isMember(c, usable) })
	matching, err := filter(ctx, spec.Predicates, members)
	if err != nil {
		return s, err
	}
	if err := checkExpressions(ctx, spec.Predicates, members); err != nil {
		return s, err
	}
	tolerated := func(c *clusterv1.ManagedCluster) time.Duration {
		return toleratedFor(spec, c, in.placed.Has(c.Name), in.now)
	}
	chosen := slices.DeleteFunc(slices.Clone(matching), func(c *clusterv1.ManagedCluster) bool { return tolerated(c) <= 0 })
	scores := in.scores(weights, chosen)
	slices.SortStableFunc(chosen, func(a, b *clusterv1.ManagedCluster) int {
		return cmp.Or(cmp.Compare(scores[b.Name], scores[a.Name]), cmp.Compare(in.rank(a), in.rank(b)))
	})
	wanted := int(ptr.Deref(spec.NumberOfClusters, int32(len(chosen))))
	if wanted < 0 {
		return s, errors.New("numberOfClusters cannot be negative")
	}
	if len(chosen) < wanted {
		chosen = append(chosen, slices.DeleteFunc(slices.Clone(matching), func(c *clusterv1.ManagedCluster) bool {
			return tolerated(c) > 0 || toleratedAlone(spec, c, in.placed.Has(c.Name), in.now) <= 0
		})...)
	}
	chosen, s.chosen, s.expires = chosen[:min(wanted, len(chosen))], sets.New[string](), forEver
	for _, cluster := range chosen {
		s.chosen.Insert(cluster.Name)
		if left := tolerated(cluster); left > 0 {
			s.expires = min(s.expires, left)
		} else {
			s.expires = min(s.expires, toleratedAlone(spec, cluster, true, in.now))
		}
	}
	if spec.SortBy != clusterv1beta1.PlacementSortByScore {
		// A score that is not recorded cannot rewrite a decision.
		clear(scores)
	}
	slices.SortFunc(chosen, func(a, b *clusterv1.ManagedCluster) int {
		return cmp.Or(cmp.Compare(scores[b.Name], scores[a.Name]), cmp.Compare(a.Name, b.Name))
	})

	switch {
	case len(in.bound) == 0:
		s.reason, s.message = ReasonNoBindings, "No ManagedClusterSet is bound to this namespace. Create a ManagedClusterSetBinding."
	case len(usable) == 0:
		s.reason, s.message = ReasonNoSets, "None of spec.clusterSets is bound to this namespace, which has "+messages.List(slices.Sorted(maps.Keys(in.bound)))+"."
	case len(members) == 0:
		s.reason, s.message = ReasonEmptySets, "The sets "+messages.List(slices.Sorted(maps.Keys(usable)))+" have no accepted cluster."
	case len(matching) == 0:
		s.reason, s.message = ReasonNoMatch, "The predicates match none of "+messages.Count(len(members), "cluster")+"."
	case len(chosen) == 0 && spec.NumberOfClusters == nil:
		s.reason, s.message = ReasonNoMatch, "Every matching cluster has a taint that is not tolerated."
	case len(chosen) < wanted:
		s.reason, s.message = ReasonTooFew, fmt.Sprintf("Only %d of the %d wanted clusters match and have no taint that is not tolerated.", len(chosen), wanted)
	default:
		s.reason, s.message = ReasonScheduled, "It has "+messages.Count(len(chosen), "cluster")+"."
	}
	s.groups, err = divide(ctx, spec.DecisionStrategy.GroupStrategy, chosen, scores)
	return s, err
}

func usableSets(spec *clusterv1beta1.PlacementSpec, bound clusterset.Bound) clusterset.Bound {
	usable := maps.Clone(bound)
	maps.DeleteFunc(usable, func(name string, _ labels.Selector) bool {
		return len(spec.ClusterSets) > 0 && !slices.Contains(spec.ClusterSets, name)
	})
	return usable
}

// isMember is false for a cluster that only asks to join, which is nobody's yet.
func isMember(cluster *clusterv1.ManagedCluster, usable clusterset.Bound) bool {
	return cluster.DeletionTimestamp == nil && membership.WasEverAccepted(cluster) && usable.Has(cluster)
}

// rank breaks a tie, so that nothing moves without a gain.
func (in input) rank(cluster *clusterv1.ManagedCluster) int {
	if in.placed.Has(cluster.Name) {
		return 0
	} else if !slices.ContainsFunc(cluster.Spec.Taints, func(t clusterv1.Taint) bool { return t.Effect == clusterv1.TaintEffectPreferNoSelect }) {
		return 1
	}
	return 2
}

// divide makes the named groups and then those of the rest, none of them larger than clustersPerDecisionGroup.
func divide(ctx context.Context, strategy clusterv1beta1.GroupStrategy, rest []*clusterv1.ManagedCluster, scores map[string]int64) (groups []group, _ error) {
	size, err := intstr.GetScaledValueFromIntOrPercent(&strategy.ClustersPerDecisionGroup, len(rest), true)
	if err != nil {
		return nil, fmt.Errorf("clustersPerDecisionGroup: %w", err)
	}
	if size <= 0 {
		size = max(len(rest), 1)
	}
	for _, named := range append(slices.Clone(strategy.DecisionGroups), clusterv1beta1.DecisionGroup{}) {
		m, err := newMatcher(named.ClusterSelector.LabelSelector, named.ClusterSelector.ClaimSelector, nil)
		if err != nil {
			return nil, fmt.Errorf("decision group %s: %w", named.GroupName, err)
		}
		var taken []clusterv1beta1.ClusterDecision
		rest = slices.DeleteFunc(rest, func(cluster *clusterv1.ManagedCluster) bool {
			// Only an expression can fail.
			matches, _ := m.matches(ctx, cluster)
			if matches {
				taken = append(taken, clusterv1beta1.ClusterDecision{ClusterName: cluster.Name, Score: scores[cluster.Name]})
			}
			return matches
		})
		for part := range slices.Chunk(taken, size) {
			groups = append(groups, group{named.GroupName, part})
		}
	}
	if len(groups) == 0 {
		groups = []group{{}}
	}
	return groups, nil
}
