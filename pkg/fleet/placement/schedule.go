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

// group is one decision group.
type group struct {
	name      string
	decisions []clusterv1beta1.ClusterDecision
}

// schedule is the result of decide.
type schedule struct {
	// groups is never empty: a schedule without clusters has one empty group.
	groups          []group
	chosen          sets.Set[string]
	reason, message string
	unsupported     []string
	// expires is when a chosen cluster's toleration ends.
	expires time.Duration
}

// decide is a pure function. Its error is a fault in the spec. Whatever it reads of a cluster must be among the traits.
func decide(ctx context.Context, in input) (schedule, error) {
	spec := in.spec
	weights, unsupported, err := weightsOf(spec.PrioritizerPolicy)
	if err != nil {
		return schedule{}, err
	}
	if err := checkTolerations(spec.Tolerations); err != nil {
		return schedule{}, err
	}
	if ptr.Deref(spec.NumberOfClusters, 0) < 0 {
		return schedule{}, errors.New("numberOfClusters cannot be negative")
	}
	found, err := in.findCandidates(ctx)
	if err != nil {
		return schedule{}, err
	}

	chosen, scores := in.choose(found.matching, weights)
	if spec.SortBy != clusterv1beta1.PlacementSortByScore {
		// A score that is not recorded cannot rewrite a decision.
		clear(scores)
	}
	slices.SortFunc(chosen, func(a, b *clusterv1.ManagedCluster) int {
		return cmp.Or(cmp.Compare(scores[b.Name], scores[a.Name]), cmp.Compare(a.Name, b.Name))
	})

	result := schedule{
		chosen:      sets.New[string](),
		expires:     in.firstExpiry(chosen),
		unsupported: append(unsupported, unsupportedFields(spec)...),
	}
	for _, cluster := range chosen {
		result.chosen.Insert(cluster.Name)
	}
	result.reason, result.message = in.explain(found, len(chosen))
	result.groups, err = divide(ctx, spec.DecisionStrategy.GroupStrategy, chosen, scores)
	return result, err
}

func unsupportedFields(spec *clusterv1beta1.PlacementSpec) (fields []string) {
	if len(spec.SpreadPolicy.SpreadConstraints) > 0 {
		fields = append(fields, "spec.spreadPolicy")
	}
	if cmp.Or(spec.ScoreRateLimit, "1m") != "1m" {
		fields = append(fields, "spec.scoreRateLimit")
	}
	return fields
}

// candidates are what is left after each filter.
type candidates struct {
	usableSets clusterset.Bound
	members    []*clusterv1.ManagedCluster
	matching   []*clusterv1.ManagedCluster
}

func (in input) findCandidates(ctx context.Context) (found candidates, err error) {
	found.usableSets = usableSets(in.spec, in.bound)
	for _, cluster := range in.clusters {
		if isMember(cluster, found.usableSets) {
			found.members = append(found.members, cluster)
		}
	}
	found.matching, err = filter(ctx, in.spec.Predicates, found.members)
	if err != nil {
		return found, err
	}
	return found, checkExpressions(ctx, in.spec.Predicates, found.members)
}

// choose takes the best of the clusters whose taints are tolerated. A silent cluster keeps its place if none can take it.
func (in input) choose(matching []*clusterv1.ManagedCluster, weights map[string]int64) ([]*clusterv1.ManagedCluster, map[string]int64) {
	var tolerated, silent []*clusterv1.ManagedCluster
	for _, cluster := range matching {
		isPlaced := in.placed.Has(cluster.Name)
		switch {
		case toleratedFor(in.spec, cluster, isPlaced, in.now) > 0:
			tolerated = append(tolerated, cluster)
		case toleratedAlone(in.spec, cluster, isPlaced, in.now) > 0:
			silent = append(silent, cluster)
		}
	}
	scores := in.scores(weights, tolerated)
	slices.SortStableFunc(tolerated, func(a, b *clusterv1.ManagedCluster) int {
		return cmp.Or(cmp.Compare(scores[b.Name], scores[a.Name]), cmp.Compare(in.rank(a), in.rank(b)))
	})
	if in.spec.NumberOfClusters == nil {
		return tolerated, scores
	}
	ranked := slices.Concat(tolerated, silent)
	return ranked[:min(int(*in.spec.NumberOfClusters), len(ranked))], scores
}

// firstExpiry returns the time until one of the chosen clusters' taints is no longer tolerated.
func (in input) firstExpiry(chosen []*clusterv1.ManagedCluster) time.Duration {
	expires := forEver
	for _, cluster := range chosen {
		left := toleratedFor(in.spec, cluster, in.placed.Has(cluster.Name), in.now)
		if left <= 0 {
			left = toleratedAlone(in.spec, cluster, true, in.now)
		}
		expires = min(expires, left)
	}
	return expires
}

// explain returns the reason and the message of the condition PlacementSatisfied.
func (in input) explain(found candidates, chosen int) (reason, message string) {
	namesOf := func(bound clusterset.Bound) string { return messages.List(slices.Sorted(maps.Keys(bound))) }
	wanted := int(ptr.Deref(in.spec.NumberOfClusters, 0))
	switch {
	case len(in.bound) == 0:
		return ReasonNoBindings, "No ManagedClusterSet is bound to this namespace. Create a ManagedClusterSetBinding."
	case len(found.usableSets) == 0:
		return ReasonNoSets, "None of spec.clusterSets is bound to this namespace, which has " + namesOf(in.bound) + "."
	case len(found.members) == 0:
		return ReasonEmptySets, "The sets " + namesOf(found.usableSets) + " have no accepted cluster."
	case len(found.matching) == 0:
		return ReasonNoMatch, "The predicates match none of " + messages.Count(len(found.members), "cluster") + "."
	case chosen == 0 && in.spec.NumberOfClusters == nil:
		return ReasonNoMatch, "Every matching cluster has a taint that is not tolerated."
	case chosen < wanted:
		return ReasonTooFew, fmt.Sprintf("Only %d of the %d wanted clusters match and have no taint that is not tolerated.", chosen, wanted)
	}
	return ReasonScheduled, "The Placement has " + messages.Count(chosen, "cluster") + "."
}

func usableSets(spec *clusterv1beta1.PlacementSpec, bound clusterset.Bound) clusterset.Bound {
	usable := maps.Clone(bound)
	maps.DeleteFunc(usable, func(name string, _ labels.Selector) bool {
		return len(spec.ClusterSets) > 0 && !slices.Contains(spec.ClusterSets, name)
	})
	return usable
}

func isMember(cluster *clusterv1.ManagedCluster, usable clusterset.Bound) bool {
	return membership.IsMember(cluster) && usable.Has(cluster)
}

// rank breaks a tie, so that nothing moves without a gain.
func (in input) rank(cluster *clusterv1.ManagedCluster) int {
	isDiscouraging := func(taint clusterv1.Taint) bool { return taint.Effect == clusterv1.TaintEffectPreferNoSelect }
	switch {
	case in.placed.Has(cluster.Name):
		return 0
	case !slices.ContainsFunc(cluster.Spec.Taints, isDiscouraging):
		return 1
	}
	return 2
}

// divide makes the named groups and then those of the rest, none of them larger than clustersPerDecisionGroup.
func divide(
	ctx context.Context, strategy clusterv1beta1.GroupStrategy, rest []*clusterv1.ManagedCluster, scores map[string]int64,
) (groups []group, _ error) {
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
			groups = append(groups, group{name: named.GroupName, decisions: part})
		}
	}
	if len(groups) == 0 {
		groups = []group{{}}
	}
	return groups, nil
}
