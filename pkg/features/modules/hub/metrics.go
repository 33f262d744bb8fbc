package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/util/sets"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

var (
	kymasMetric  = prometheus.NewDesc("wheelwright_kymas", "Number of Kymas by state.", []string{"state"}, nil)
	moduleMetric = prometheus.NewDesc("wheelwright_module_state",
		"1 for each module in a Kyma's status.", []string{"namespace", "kyma", "module", "version", "state"}, nil)
)

// collector reads the cached Kymas at each scrape, so a series lasts exactly as long as its module's status.
type collector struct {
	kymas caches.Informer[*api.Kyma]
}

func (collector) Describe(out chan<- *prometheus.Desc) {
	out <- kymasMetric
	out <- moduleMetric
}

func (c collector) Collect(out chan<- prometheus.Metric) {
	if !c.kymas.HasSynced() {
		return
	}
	counts := map[api.State]float64{}
	for _, kyma := range c.kymas.List() {
		counts[kyma.Status.State]++
		// A name that came twice would fail the whole scrape.
		seen := sets.New[string]()
		for _, row := range kyma.Status.Modules {
			if !seen.Has(row.Name) {
				seen.Insert(row.Name)
				out <- prometheus.MustNewConstMetric(moduleMetric, prometheus.GaugeValue, 1,
					kyma.Namespace, kyma.Name, row.Name, row.Version, string(row.State))
			}
		}
	}
	for _, state := range worstFirst {
		if state != api.StateUnmanaged {
			out <- prometheus.MustNewConstMetric(kymasMetric, prometheus.GaugeValue, counts[state], string(state))
		}
	}
}
