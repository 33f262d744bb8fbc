package placement

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"time"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
)

// defaultFailover is how long a Placement with numberOfClusters waits for a silent cluster, unless a toleration says.
const defaultFailover = 15 * time.Minute

func checkTolerations(tolerations []clusterv1beta1.Toleration) error {
	for at, t := range tolerations {
		switch exists := t.Operator == clusterv1beta1.TolerationOpExists; {
		case !exists && t.Operator != clusterv1beta1.TolerationOpEqual && t.Operator != "":
			return fmt.Errorf("tolerations[%d]: the operator must be Equal or Exists", at)
		case t.Key == "" && !exists:
			return fmt.Errorf("tolerations[%d]: with no key, the operator must be Exists", at)
		case t.Value != "" && exists:
			return fmt.Errorf("tolerations[%d]: with the operator Exists, there can be no value", at)
		}
	}
	return nil
}

const forEver = time.Duration(math.MaxInt64)

// toleratedFor returns how much longer a cluster's taints are tolerated.
func toleratedFor(spec *clusterv1beta1.PlacementSpec, cluster *clusterv1.ManagedCluster, isPlaced bool, now time.Time) time.Duration {
	left := forEver
	for _, taint := range cluster.Spec.Taints {
		period := periodOf(spec, taint, isPlaced)
		if period == 0 {
			return 0
		}
		if period != forEver {
			// The hub is about to date one that has no date.
			left = min(left, period-max(0, now.Sub(cmp.Or(taint.TimeAdded.Time, now))))
		}
	}
	return left
}

// toleratedAlone is toleratedFor while no other cluster can take this one's place.
func toleratedAlone(spec *clusterv1beta1.PlacementSpec, cluster *clusterv1.ManagedCluster, isPlaced bool, now time.Time) time.Duration {
	return toleratedFor(&clusterv1beta1.PlacementSpec{Tolerations: spec.Tolerations}, cluster, isPlaced, now)
}

// periodOf is counted from when the taint was added.
func periodOf(spec *clusterv1beta1.PlacementSpec, taint clusterv1.Taint, isPlaced bool) (period time.Duration) {
	if taint.Effect == clusterv1.TaintEffectPreferNoSelect || taint.Effect == clusterv1.TaintEffectNoSelectIfNew && isPlaced {
		return forEver
	}
	isNamed := false
	for _, t := range spec.Tolerations {
		if !covers(t, taint) {
			continue
		}
		isNamed = true
		if t.TolerationSeconds == nil || *t.TolerationSeconds > int64(forEver/time.Second) {
			return forEver
		}
		period = max(period, time.Duration(max(*t.TolerationSeconds, 0))*time.Second)
	}
	switch {
	case isNamed || !isSilence(taint) || !isPlaced:
		return period
	case spec.NumberOfClusters == nil:
		// No other cluster would take its place, so dropping it could only uninstall.
		return forEver
	}
	return defaultFailover
}

// covers reports whether a toleration is about a taint. An empty effect or key stands for any.
func covers(toleration clusterv1beta1.Toleration, taint clusterv1.Taint) bool {
	hasEffect := toleration.Effect == "" || toleration.Effect == taint.Effect
	hasKey := toleration.Key == "" || toleration.Key == taint.Key
	hasValue := toleration.Operator == clusterv1beta1.TolerationOpExists || toleration.Value == taint.Value
	return hasEffect && hasKey && hasValue
}

// isSilence holds for the taints that the hub puts on a cluster which is not heard from.
func isSilence(taint clusterv1.Taint) bool {
	return taint.Key == clusterv1.ManagedClusterTaintUnreachable || taint.Key == clusterv1.ManagedClusterTaintUnavailable
}

func asIfOnline(cluster *clusterv1.ManagedCluster) *clusterv1.ManagedCluster {
	online := *cluster
	online.Spec.Taints = slices.DeleteFunc(slices.Clone(cluster.Spec.Taints), isSilence)
	return &online
}
