package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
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
	counts := map[membership.State]float64{}
	for _, cluster := range c.clusters.Informer().GetStore().List() {
		counts[membership.Of(cluster.(*clusterv1.ManagedCluster))]++
	}
	for _, state := range membership.States {
		out <- prometheus.MustNewConstMetric(c.description(), prometheus.GaugeValue, counts[state], string(state))
	}
}
