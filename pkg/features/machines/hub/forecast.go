package hub

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

// Forecast returns the machines, of those in its namespace, that a sync would give a plan. It writes nothing.
// The checksum changes whenever they would run the plan again.
func Forecast(
	machinePlan *wheelwright.MachinePlan, machines []*elemental.MachineInventory, source func(name string) *corev1.Secret,
) (_ rollout.Intent, checksum string, fault error) {
	rendered := render(machinePlan, source)
	if rendered.fault != nil {
		return rollout.Intent{}, "", rendered.fault
	}
	return Intent(machinePlan, machines), rendered.content.checksum, nil
}

// Intent returns the group of each machine that a plan selects, of those in its namespace.
func Intent(machinePlan *wheelwright.MachinePlan, machines []*elemental.MachineInventory) rollout.Intent {
	// A broken selector is a fault of the plan, and selects nothing.
	selected, _ := selection.Of(machinePlan)
	strategy := rollout.ReadOwn(ptr.Deref(machinePlan.Spec.Rollout, wheelwright.RolloutStrategy{}), defaultDeadline(machinePlan))
	part := rollout.IntendedPart{Strategy: strategy, Groups: map[string]rollout.Group{}}
	for _, machine := range machines {
		if selected.Has(machine) {
			part.Groups[machine.Name] = strategy.GroupOf(machine.Labels)
		}
	}
	return rollout.Intent{Parts: []rollout.IntendedPart{part}}
}
