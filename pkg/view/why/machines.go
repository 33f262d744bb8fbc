package why

import (
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// machineAlone is about the machine, and not about the plans that are meant for it.
func machineAlone(machine *elemental.MachineInventory) *Node {
	state, message := machinestate.Of(machine)
	node := func(level Level, next string) *Node {
		return newNode(level, view.RefOf(view.Machine, machine).String(), string(state), message).withNext(next).withOwnName(machine.Name)
	}
	const readAgentLog = "that the host is up, and read its agent's log there with `journalctl -u wheelwright-machine`."
	switch state {
	case machinestate.Applied:
		return node(Healthy, "")
	case machinestate.Waiting:
		return node(Waiting, "If this lasts, check "+readAgentLog)
	case machinestate.Deleting:
		return node(Waiting, "If this lasts, correct the reset plan, or skip the reset in the way that is named here.")
	case machinestate.Revoked:
		return node(Fault, "Replace the host in the way that is named here, or delete the MachineInventory.")
	case machinestate.Unconfirmed:
		return node(Fault, "If the host is yours, accept it in the way that is named here. Otherwise revoke the machine.")
	case machinestate.Silent:
		return node(Fault, "Check "+readAgentLog)
	case machinestate.Conflict:
		return node(Fault, "Leave the machine's plan one writer.")
	case machinestate.Rewound:
		return node(Fault, "Give the machine its current plan, or accept the restored plan in the way that is named here.")
	case machinestate.Unhealthy:
		return node(Fault, "Look at the probed service on the host.")
	}
	return node(Fault, "Correct the plan or the host. `operator machine output "+machine.Namespace+"/"+machine.Name+"` prints more.")
}

func (e explainer) machine(machine *elemental.MachineInventory) *Node {
	node := machineAlone(machine)
	if node.Level != Waiting {
		return node
	}
	// The machine may wait for a plan that has not reached it.
	for _, plan := range e.MachinePlans.In(machine.Namespace) {
		if !selects(plan, machine) || machine.Status.Plan.MachinePlan == plan.Name {
			continue
		}
		node.because(e.unfinishedRollouts(plan)...)
		if isInvalid(plan) {
			node.because(planAlone(plan))
		}
	}
	return node
}

func planAlone(plan *wheelwright.MachinePlan) *Node {
	ready := condition.Find(plan.Status.Conditions, wheelwright.ConditionReady)
	return byCondition(view.MachinePlan, plan, ready, "Correct what is named here in the MachinePlan.")
}

func (e explainer) machinePlan(plan *wheelwright.MachinePlan) *Node {
	node := planAlone(plan)
	if isInvalid(plan) {
		return node
	}
	node.because(e.unfinishedRollouts(plan)...)
	for _, machine := range e.Machines.In(plan.Namespace) {
		state, _ := machinestate.Of(machine)
		// The rollout explains a machine that awaits its turn.
		awaitsTurn := plan.Spec.Rollout != nil && state == machinestate.Waiting && machine.Status.Plan.MachinePlan != plan.Name
		isExplainedAlone := e.isOfFleet && view.HealthOfMachine(state) == view.Offline
		if selects(plan, machine) && !awaitsTurn && !isExplainedAlone {
			node.because(machineAlone(machine))
		}
	}
	return e.sumUp(node, plan)
}

func selects(plan *wheelwright.MachinePlan, machine *elemental.MachineInventory) bool {
	// A broken selector is in the plan's condition.
	selected, _ := selection.Of(plan)
	return selected.Has(machine)
}

func isInvalid(plan *wheelwright.MachinePlan) bool {
	return condition.Find(plan.Status.Conditions, wheelwright.ConditionReady).Reason == wheelwright.ReasonInvalid
}
