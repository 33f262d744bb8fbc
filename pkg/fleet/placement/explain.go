package placement

import (
	"context"
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

// ExcludingTaints returns the taints that keep a cluster out of a Placement which has not chosen it.
// There are none if the Placement's sets or predicates leave the cluster out anyway.
func ExcludingTaints(
	ctx context.Context, placement *clusterv1beta1.Placement, bound clusterset.Bound, cluster *clusterv1.ManagedCluster,
) []clusterv1.Taint {
	spec := &placement.Spec
	if len(cluster.Spec.Taints) == 0 || !isMember(cluster, usableSets(spec, bound)) {
		return nil
	}
	// A fault in a predicate is in the Placement's conditions.
	if matching, _ := filter(ctx, spec.Predicates, []*clusterv1.ManagedCluster{cluster}); len(matching) == 0 {
		return nil
	}
	var excluding []clusterv1.Taint
	for _, taint := range cluster.Spec.Taints {
		withTaintAlone := &clusterv1.ManagedCluster{Spec: clusterv1.ManagedClusterSpec{Taints: []clusterv1.Taint{taint}}}
		if toleratedFor(spec, withTaintAlone, false, time.Now()) <= 0 {
			excluding = append(excluding, taint)
		}
	}
	return excluding
}
