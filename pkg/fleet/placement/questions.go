package placement

import (
	"context"
	"slices"
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

// This file has what the readers of decisions ask about a Placement.

// IsExternal reports whether another scheduler writes a Placement's decisions.
func IsExternal(p *clusterv1beta1.Placement) bool {
	return p.Annotations[clusterv1beta1.PlacementDisableAnnotation] == "true"
}

// IsAboutToChoose reports whether a Placement's next schedule will have a cluster, as far as that cluster alone can tell.
// The decisions of two Placements follow one change of a cluster at different times, and an offline cluster is chosen
// when it returns. The Placement can be nil.
func IsAboutToChoose(ctx context.Context, p *clusterv1beta1.Placement, bound clusterset.Bound, cluster *clusterv1.ManagedCluster) bool {
	if p == nil || IsExternal(p) || p.Spec.NumberOfClusters != nil {
		return false
	}
	if !isMember(cluster, usableSets(&p.Spec, bound)) || toleratedFor(&p.Spec, asIfOnline(cluster), false, time.Now()) <= 0 {
		return false
	}
	// With a fault in the spec, the decisions stay as they are.
	matching, _ := filter(ctx, p.Spec.Predicates, []*clusterv1.ManagedCluster{cluster})
	return len(matching) > 0
}

// AreInUsableSets is false while a Placement's decisions have yet to follow a change of the sets or their bindings.
func AreInUsableSets(p *clusterv1beta1.Placement, bound clusterset.Bound, decided []*clusterv1.ManagedCluster) bool {
	usable := usableSets(&p.Spec, bound)
	return IsExternal(p) || !slices.ContainsFunc(decided, func(cluster *clusterv1.ManagedCluster) bool { return !usable.Has(cluster) })
}
