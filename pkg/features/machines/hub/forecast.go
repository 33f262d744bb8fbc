package hub

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// Forecast returns the machines, of those in its namespace, that a sync would give a plan. It writes nothing.
// The checksum changes whenever they would run the plan again.
func Forecast(
	machinePlan *wheelwright.MachinePlan, machines []*elemental.MachineInventory, source func(name string) *corev1.Secret,
) (_ rollout.Intent, checksum string, fault error) {
	rendered := render(machinePlan, source)
	strategy := rollout.ReadOwn(ptr.Deref(machinePlan.Spec.Rollout, wheelwright.RolloutStrategy{}), defaultDeadline(machinePlan))
	part := rollout.IntendedPart{Strategy: strategy, Groups: map[string]rollout.Group{}}
	for _, machine := range machines {
		if rendered.Has(machine) {
			part.Groups[machine.Name] = strategy.GroupOf(machine.Labels)
		}
	}
	if rendered.fault != nil {
		return rollout.Intent{}, "", rendered.fault
	}
	return rollout.Intent{Parts: []rollout.IntendedPart{part}}, rendered.content.checksum, nil
}
