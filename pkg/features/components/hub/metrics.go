package hub

import (
	"cmp"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

type metrics struct {
	bytes prometheus.Counter
}

func newMetrics(registry prometheus.Registerer, subscriptions cache.SharedInformer) *metrics {
	auto := promauto.With(registry)
	for _, status := range []metav1.ConditionStatus{metav1.ConditionTrue, metav1.ConditionFalse, metav1.ConditionUnknown} {
		auto.NewGaugeFunc(prometheus.GaugeOpts{
			Name:        "wheelwright_component_subscriptions",
			Help:        "Number of ComponentSubscriptions by the status of Ready.",
			ConstLabels: prometheus.Labels{"ready": string(status)},
		}, func() float64 { return countByReadiness(subscriptions, status) })
	}
	return &metrics{bytes: auto.NewCounter(prometheus.CounterOpts{
		Name: "wheelwright_component_read_bytes_total",
		Help: "Bytes of components' blobs read to copy or verify them.",
	})}
}

// countByReadiness counts a subscription that has no Ready condition yet as Unknown.
func countByReadiness(subscriptions cache.SharedInformer, status metav1.ConditionStatus) (count float64) {
	for _, item := range subscriptions.GetStore().List() {
		ready := condition.Find(item.(*api.ComponentSubscription).Status.Conditions, api.ConditionReady)
		if cmp.Or(ready.Status, metav1.ConditionUnknown) == status {
			count++
		}
	}
	return count
}
