package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
)

// clusterCollector counts the cached clusters at each scrape.
type clusterCollector struct {
	clusters caches.Informer[*clusterv1.ManagedCluster]
}

func (clusterCollector) description() *prometheus.Desc {
	return prometheus.NewDesc("wheelwright_managed_clusters", "Number of ManagedClusters in each state.", []string{"state"}, nil)
}

func (c clusterCollector) Describe(out chan<- *prometheus.Desc) { out <- c.description() }

func (c clusterCollector) Collect(out chan<- prometheus.Metric) {
	if !c.clusters.HasSynced() {
		return
	}
	counts := map[membership.State]float64{}
	for _, cluster := range c.clusters.GetStore().List() {
		counts[membership.Of(cluster.(*clusterv1.ManagedCluster))]++
	}
	for _, state := range membership.States {
		out <- prometheus.MustNewConstMetric(c.description(), prometheus.GaugeValue, counts[state], string(state))
	}
}
