package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
)

const (
	statePending     = "pending"
	stateJoining     = "joining"
	stateAvailable   = "available"
	stateUnavailable = "unavailable"
	stateUnreachable = "unreachable"
	stateDenied      = "denied"
	stateDeleting    = "deleting"
)

// clusterCollector counts the cached clusters at each scrape.
type clusterCollector struct {
	clusters clusterv1informers.ManagedClusterInformer
}

func (clusterCollector) description() *prometheus.Desc {
	return prometheus.NewDesc("wheelwright_managed_clusters", "Number of ManagedClusters in each state.", []string{"state"}, nil)
}

func (c clusterCollector) Describe(out chan<- *prometheus.Desc) { out <- c.description() }

func (c clusterCollector) Collect(out chan<- prometheus.Metric) {
	if !c.clusters.Informer().HasSynced() {
		return
	}
	counts := map[string]float64{}
	for _, cluster := range c.clusters.Informer().GetStore().List() {
		counts[clusterState(cluster.(*clusterv1.ManagedCluster))]++
	}
	for _, state := range []string{statePending, stateJoining, stateAvailable, stateUnavailable, stateUnreachable, stateDenied, stateDeleting} {
		out <- prometheus.MustNewConstMetric(c.description(), prometheus.GaugeValue, counts[state], state)
	}
}

func clusterState(cluster *clusterv1.ManagedCluster) string {
	available := findCondition(cluster, clusterv1.ManagedClusterConditionAvailable)
	switch {
	case cluster.DeletionTimestamp != nil:
		return stateDeleting
	case !cluster.Spec.HubAcceptsClient && wasEverAccepted(cluster):
		return stateDenied
	case !cluster.Spec.HubAcceptsClient:
		return statePending
	case available == nil:
		return stateJoining
	case available.Status == metav1.ConditionTrue:
		return stateAvailable
	case available.Status == metav1.ConditionFalse:
		return stateUnavailable
	default:
		return stateUnreachable
	}
}
