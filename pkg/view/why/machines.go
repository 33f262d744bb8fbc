package why

import (
	"fmt"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

// host is about the machine, and not about what is meant for it.
func host(machine *elemental.MachineInventory) *Node {
	ref := refOf(Machine, machine)
	state, message := machinestate.Of(machine)
	if state == machinestate.Applied {
		return healthy(ref, "It has applied its plan.")
	}
	const agentsLog = "Check that the host is up, and read its agent's log: journalctl -u wheelwright-machine"
	next := map[machinestate.State]string{
		machinestate.Silent: agentsLog, machinestate.Waiting: agentsLog, machinestate.Conflict: "Leave it one writer.", machinestate.Deleting: "Correct the reset plan, or do without it as it says.",
		machinestate.Failed:    "Correct the plan or the host. `operator machine output " + machine.Namespace + "/" + machine.Name + "` prints more.",
		machinestate.Rewound:   "Give the machine its current plan, or accept the restored one as it says.",
		machinestate.Unhealthy: "Look at the probed service on the host.",
	}[state]
	return trouble(ref.String(), fmt.Sprintf("Its state is %s. %s", state, message), next).at(machine.Name)
}

func selects(p *wheelwright.MachinePlan, machine *elemental.MachineInventory) bool {
	// A broken selector is in the plan's condition.
	chosen, _ := selection.Of(p)
	return chosen.Has(machine)
}

func planItself(p *wheelwright.MachinePlan) *Node {
	return byCondition(MachinePlan, p, condition.Find(p.Status.Conditions, wheelwright.ConditionReady), "Correct what it names in the MachinePlan.")
}

func isInvalid(p *wheelwright.MachinePlan) bool {
	return condition.Find(p.Status.Conditions, wheelwright.ConditionReady).Reason == wheelwright.ReasonInvalid
}

func (h *hub) machine(machine *elemental.MachineInventory) *Node {
	node := host(machine)
	if state, _ := machinestate.Of(machine); state != machinestate.Waiting && state != machinestate.Deleting {
		return node
	}
	for _, p := range h.plans.in(machine.Namespace) {
		if !selects(p, machine) || machine.Status.Plan.MachinePlan == p.Name {
			continue
		}
		if node.because(h.rolloutsOf(p)...); isInvalid(p) {
			node.because(planItself(p))
		}
	}
	return node
}

func (h *hub) plan(p *wheelwright.MachinePlan) *Node {
	node := planItself(p)
	if isInvalid(p) {
		return node
	}
	node.because(h.rolloutsOf(p)...)
	for _, machine := range h.machines.in(p.Namespace) {
		// One that awaits its turn is the rollout's to explain.
		if state, _ := machinestate.Of(machine); selects(p, machine) && (state != machinestate.Waiting || machine.Status.Plan.MachinePlan == p.Name || p.Spec.Rollout == nil) {
			node.because(host(machine))
		}
	}
	return node
}
