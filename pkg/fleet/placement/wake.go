package placement

import (
	"cmp"
	"context"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// watch schedules a Placement for whatever can change its clusters.
func (c *Controller) watch() {
	caches.OnChange(c.fleet.Decisions, c.pageChanged)
	caches.OnTransition(c.fleet.Clusters, c.clusterChanged)
	for _, informer := range []cache.SharedIndexInformer{c.fleet.Sets, c.fleet.Bindings} {
		caches.OnSpecChange(informer, func(metav1.Object) {
			for _, key := range c.fleet.Placements.Keys() {
				c.queue.AddAfter(key, burstDelay)
			}
		})
	}
}

func (c *Controller) pageChanged(page metav1.Object) {
	c.queue.AddAfter(hubcache.PlacementOf(page), c.pace())
}

// comparisonTimeout keeps one Placement's costly expression from delaying all others' schedules.
const comparisonTimeout = 10 * time.Millisecond

// clusterChanged schedules the Placements that see a difference. If one's spec or sets change meanwhile, that schedules it too.
func (c *Controller) clusterChanged(was, is *clusterv1.ManagedCluster) {
	for _, item := range c.fleet.Placements.GetStore().List() {
		p := item.(*clusterv1beta1.Placement)
		if seesDifference(&p.Spec, c.fleet.BoundTo(p.Namespace), was, is) {
			c.queue.AddAfter(caches.KeyOf(p), c.pace())
		}
	}
}

// seesDifference is false only if a cluster's change cannot change a schedule. Nil is a cluster that does not exist.
func seesDifference(spec *clusterv1beta1.PlacementSpec, bound clusterset.Bound, was, is *clusterv1.ManagedCluster) bool {
	ctx, cancel := context.WithTimeout(context.Background(), comparisonTimeout)
	defer cancel()
	usable := usableSets(spec, bound)
	before, errBefore := traitsOf(ctx, spec, usable, was)
	after, errAfter := traitsOf(ctx, spec, usable, is)
	return errBefore != nil || errAfter != nil || !equality.Semantic.DeepEqual(before, after)
}

// traits are all that decide reads of a cluster.
type traits struct {
	IsMember, Matches bool
	Taints            []clusterv1.Taint
	Amounts           clusterv1.ResourceList
	Group             int
	Expressions       []expressionTraits
}

type expressionTraits struct {
	Fails, IsReached bool
}

func traitsOf(
	ctx context.Context, spec *clusterv1beta1.PlacementSpec, usable clusterset.Bound, cluster *clusterv1.ManagedCluster,
) (traits, error) {
	if cluster == nil || !isMember(cluster, usable) {
		return traits{}, nil
	}
	var expressions []expressionTraits
	for _, predicate := range spec.Predicates {
		selector := predicate.RequiredClusterSelector
		for position, text := range selector.CelSelector.CelExpressions {
			fails := failureOn(ctx, text, cluster) != nil
			// Where it has a value on this cluster, no check asks who reaches it.
			expressions = append(expressions, expressionTraits{Fails: fails, IsReached: fails && reaches(ctx, selector, position, cluster)})
		}
	}
	if matching, err := filter(ctx, spec.Predicates, []*clusterv1.ManagedCluster{cluster}); len(matching) == 0 {
		return traits{IsMember: true, Expressions: expressions}, cmp.Or(err, ctx.Err())
	}
	t := traits{IsMember: true, Matches: true, Expressions: expressions, Taints: cluster.Spec.Taints, Amounts: clusterv1.ResourceList{}}
	// With a fault in these, nothing is scheduled whatever the clusters do.
	weights, _, _ := weightsOf(spec.PrioritizerPolicy)
	for prioritizer, resource := range scoredResources {
		if amount, known := cluster.Status.Allocatable[resource]; known && weights[prioritizer] != 0 {
			t.Amounts[resource] = amount
		}
	}
	t.Group = slices.IndexFunc(spec.DecisionStrategy.GroupStrategy.DecisionGroups, func(g clusterv1beta1.DecisionGroup) bool {
		m, err := newMatcher(g.ClusterSelector.LabelSelector, g.ClusterSelector.ClaimSelector, nil)
		if err != nil {
			return false
		}
		// Only an expression can fail.
		matches, _ := m.matches(ctx, cluster)
		return matches
	})
	return t, nil
}
