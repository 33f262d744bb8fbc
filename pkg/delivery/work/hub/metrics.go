package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// workCollector counts the cached works at each scrape.
type workCollector struct {
	works caches.Informer[*workv1.ManifestWork]
}

func (workCollector) description() *prometheus.Desc {
	return prometheus.NewDesc("wheelwright_manifestworks",
		"Number of ManifestWorks by a condition's status. A work without it counts as Unknown.", []string{"condition", "status"}, nil)
}

func (c workCollector) Describe(out chan<- *prometheus.Desc) { out <- c.description() }

func (c workCollector) Collect(out chan<- prometheus.Metric) {
	if !c.works.HasSynced() {
		return
	}
	works := c.works.GetStore().List()
	for _, conditionType := range []string{
		workv1.WorkApplied, workv1.WorkAvailable, workv1.WorkComplete, workv1.WorkDeleting,
		workstatus.Contested, workstatus.Pruning, workstatus.Rewound, workstatus.DeletionStalled,
	} {
		counts := map[metav1.ConditionStatus]float64{}
		for _, work := range works {
			found := meta.FindStatusCondition(work.(*workv1.ManifestWork).Status.Conditions, conditionType)
			counts[ptr.Deref(found, metav1.Condition{Status: metav1.ConditionUnknown}).Status]++
		}
		for _, status := range []metav1.ConditionStatus{metav1.ConditionTrue, metav1.ConditionFalse, metav1.ConditionUnknown} {
			out <- prometheus.MustNewConstMetric(c.description(), prometheus.GaugeValue, counts[status], conditionType, string(status))
		}
	}
}
