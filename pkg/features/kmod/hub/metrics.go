package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
)

func (h *Hub) registerMetrics() {
	auto := promauto.With(h.runtime.Metrics)
	h.jobsStarted = auto.NewCounterVec(prometheus.CounterOpts{
		Name: "wheelwright_kmod_jobs_total",
		Help: "Jobs started to build or sign a kernel module's image.",
	}, []string{"step"})
	for _, state := range kernelStates {
		auto.NewGaugeFunc(prometheus.GaugeOpts{
			Name:        "wheelwright_kmod_kernels",
			Help:        "Number of kernels, over all ManagedClusterModules, by state.",
			ConstLabels: prometheus.Labels{"state": string(state)},
		}, func() float64 { return h.countKernels(state) })
	}
}

func (h *Hub) countKernels(state api.KernelState) (count float64) {
	for _, module := range h.moduleInformer.List() {
		for _, row := range module.Status.Kernels {
			if row.State == state {
				count++
			}
		}
	}
	return count
}
