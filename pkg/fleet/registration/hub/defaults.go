package hub

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

const (
	// cleanupFinalizer holds a cluster until its add-ons and works are gone.
	cleanupFinalizer = "cluster.open-cluster-management.io/resource-cleanup"
	// accessFinalizer then holds it until its agents have lost their access.
	accessFinalizer = clusterv1.ManagedClusterFinalizer
)

// newDefaultsController keeps what the hub adds to a cluster's metadata and spec: finalizers, the
// default set and taints. They share a controller so that a new cluster gets them in one write.
func newDefaultsController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterDefaults")
	sync := func(ctx context.Context, key string) error {
		cluster := hub.clusters.Get(key)
		if cluster == nil {
			return nil
		}
		desired := withDefaults(cluster, hub.options.DefaultClusterSet, time.Now())
		_, err := hub.clusters.update(ctx, cluster, desired)
		return err
	}
	hub.clusters.wakes(queue)
	return queue.Controller(busyWorkers, sync)
}

func withDefaults(cached *clusterv1.ManagedCluster, defaultSet bool, now time.Time) *clusterv1.ManagedCluster {
	// The status is left shared, which makes an unchanged cluster quick to compare.
	cluster := new(*cached)
	cluster.ObjectMeta = *cached.ObjectMeta.DeepCopy()
	if cluster.DeletionTimestamp != nil {
		return cluster
	}
	for _, name := range []string{cleanupFinalizer, accessFinalizer} {
		cluster.Finalizers = finalizer.With(cluster, name)
	}
	if defaultSet && cluster.Labels[clusterv1beta2.ClusterSetLabel] == "" {
		metav1.SetMetaDataLabel(&cluster.ObjectMeta, clusterv1beta2.ClusterSetLabel, defaultSetName)
	}
	cluster.Spec.Taints = desiredTaints(cluster.Spec.Taints, findCondition(cluster, clusterv1.ManagedClusterConditionAvailable), now)
	return cluster
}

// desiredTaints mirrors the Available condition in a taint, and dates the taints that lack a date.
func desiredTaints(current []clusterv1.Taint, available *metav1.Condition, now time.Time) []clusterv1.Taint {
	var wanted string
	switch {
	case available == nil || available.Status == metav1.ConditionUnknown:
		wanted = clusterv1.ManagedClusterTaintUnreachable
	case available.Status == metav1.ConditionFalse:
		wanted = clusterv1.ManagedClusterTaintUnavailable
	}
	isWanted := func(taint clusterv1.Taint) bool {
		return taint.Key == wanted && taint.Effect == clusterv1.TaintEffectNoSelect
	}
	taints := slices.DeleteFunc(slices.Clone(current), func(taint clusterv1.Taint) bool {
		ours := taint.Key == clusterv1.ManagedClusterTaintUnreachable || taint.Key == clusterv1.ManagedClusterTaintUnavailable
		return ours && !isWanted(taint)
	})
	if wanted != "" && !slices.ContainsFunc(taints, isWanted) {
		taints = append(taints, clusterv1.Taint{Key: wanted, Effect: clusterv1.TaintEffectNoSelect})
	}
	for i := range taints {
		if taints[i].TimeAdded.IsZero() {
			taints[i].TimeAdded = metav1.NewTime(now)
		}
	}
	return taints
}
