package hub

import (
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
)

func (h *Hub) registerMetrics() {
	for _, state := range machinestate.States {
		promauto.With(h.runtime.Metrics).NewGaugeFunc(prometheus.GaugeOpts{
			Name:        "wheelwright_machines",
			Help:        "Number of MachineInventories in each state.",
			ConstLabels: prometheus.Labels{"state": string(state)},
		}, func() (count float64) {
			for _, machine := range h.machineInformer.GetStore().List() {
				if found, _ := machinestate.Of(machine.(*elemental.MachineInventory)); found == state {
					count++
				}
			}
			return count
		})
	}
}
