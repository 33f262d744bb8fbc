package hub

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

// This file describes a MachinePlan to the rollout driver. Each machine's Secret is written in a sync of its own.

var planKind = wheelwright.SchemeGroupVersion.WithKind("MachinePlan")

// probeGracePeriod is how long a service has to start after its plan.
const probeGracePeriod = 5 * time.Minute

func (h *Hub) rolloutKind() rollout.Kind {
	return rollout.Kind{
		GVK: planKind,
		// What a plan has done cannot be taken back, and a plan can hold secrets.
		IsIrreversible: true,
		Pace:           func() time.Duration { return burstDelay },
		WakeAll:        h.wakeAll,
		SiteOf: func(subject rollout.Subject, machine string) steering.Site {
			return SiteOf(machine, h.machines.Get(subject.Owner.GetNamespace()+"/"+machine))
		},
		WakeSubject: func(machinePlan cache.ObjectName, delay time.Duration) {
			h.planQueue.AddAfter(machinePlan.String(), delay)
		},
		WakeTarget: func(machinePlan cache.ObjectName, machine string) {
			h.machineQueue.Add(machinePlan.Namespace + "/" + machine)
		},
		WakeAllTargets: func(machinePlan cache.ObjectName) {
			if last, known := h.renderings.Load(machinePlan.String()); known {
				h.wakeMachines(last.(*rendering))
			}
		},
	}
}

func (h *Hub) wakeAll() {
	for _, key := range h.planInformer.Keys() {
		h.planQueue.AddAfter(key, burstDelay)
	}
	for _, key := range h.machineInformer.Keys() {
		h.machineQueue.Add(key)
	}
}

// SiteOf takes nil for a machine that is gone.
func SiteOf(name string, machine *elemental.MachineInventory) steering.Site {
	if machine == nil {
		return steering.Site{Name: name, IsMachine: true, IsOffline: true}
	}
	return steering.Site{
		Name:      name,
		IsMachine: true,
		Labels:    machine.Labels,
		TimeZone:  machine.Annotations[wheelwright.TimeZoneAnnotation],
		IsOffline: meta.IsStatusConditionFalse(machine.Status.Conditions, elemental.ConditionConnected),
	}
}

// keepsItsPlan reports whether a machine may not be rid of the plan that it has now. That plan need not exist any more.
func (h *Hub) keepsItsPlan(machine *elemental.MachineInventory, secret *planSecret) bool {
	if secret == nil || secret.writer() == "" {
		return false
	}
	present := &wheelwright.MachinePlan{ObjectMeta: metav1.ObjectMeta{Namespace: machine.Namespace, Name: secret.writer()}}
	return h.rollouts.Deferral(subjectOf(present), machine.Name).Applies()
}

// defaultDeadline is an hour more than the time limits that the plan's instructions name.
func defaultDeadline(machinePlan *wheelwright.MachinePlan) time.Duration {
	deadline := time.Hour
	for _, instruction := range machinePlan.Spec.Plan.Instructions {
		deadline += time.Duration(max(instruction.TimeoutSeconds, 0)) * time.Second
	}
	return deadline
}

func subjectOf(machinePlan *wheelwright.MachinePlan) rollout.Subject {
	return rollout.Subject{Owner: machinePlan, Ref: "machineplan/" + caches.KeyOf(machinePlan)}
}

// holdOnReset returns a sentence if a Hold for all subjects keeps back a reset that has not been sent. No window or freeze does.
func (h *Hub) holdOnReset(machine *elemental.MachineInventory, secret *planSecret) string {
	if !selection.IsResetting(machine) || secret == nil || secret.holdsReset() {
		return ""
	}
	anyPlan := rollout.Subject{Owner: machine, Ref: "machineplan/" + machine.Namespace + "/-"}
	if deferral := h.rollouts.Deferral(anyPlan, machine.Name); deferral.Cause == steering.Held {
		return deferral.Message
	}
	return ""
}

func (c *content) offer() rollout.Offer[content] {
	return rollout.Offer[content]{Revision: c.checksum[:12], Content: c}
}

// assigned returns the rendering as one machine gets it: without its content, if the machine's turn has not come.
func (h *Hub) assigned(
	machinePlan *wheelwright.MachinePlan, rendered *rendering, machine *elemental.MachineInventory, secret *planSecret,
) *rendering {
	// A reset answers the deletion of its machine, and is no change of the fleet's.
	if machinePlan.Spec.Reset || rendered.content == nil {
		return rendered
	}
	has := hasOf(machine, secret, rendered.content)
	assignment := h.rollouts.AssignAtOnce(subjectOf(machinePlan), rendered.content.offer(), machine.Name, has)
	if machinePlan.Spec.Rollout != nil {
		// Only the reading of an earlier revision can fail, and a plan's is never stored.
		assignment, _ = h.rollouts.Assign(subjectOf(machinePlan), rendered.content.offer(), machine.Name, has)
	}
	if assignment.Content == rendered.content {
		return rendered
	}
	return &rendering{name: rendered.name, waitReason: assignment.Reason}
}

// hasOf goes by the machine's status where its Secret is missing.
func hasOf(machine *elemental.MachineInventory, secret *planSecret, wanted *content) rollout.Has {
	checksum := machine.Status.Plan.Checksum
	if secret != nil {
		checksum = secret.checksum
	}
	switch {
	case checksum == wanted.checksum:
		return rollout.Current
	case secret == nil || secret.isEmpty:
		return rollout.Nothing
	}
	return rollout.Other
}

func (h *Hub) stepRollout(
	ctx context.Context, machinePlan *wheelwright.MachinePlan, rendered *rendering, machines []*elemental.MachineInventory,
) (rollout.Progress, error) {
	if machinePlan.Spec.Rollout == nil {
		return h.rollouts.Step(ctx, subjectOf(machinePlan))
	}
	if rendered.content == nil {
		// The plan is invalid. Its Rollout stays as it is, so that a typo ends no pause or halt.
		return rollout.Progress{}, nil
	}
	strategy := rollout.ReadOwn(*machinePlan.Spec.Rollout, defaultDeadline(machinePlan))
	return h.rollouts.Step(ctx, subjectOf(machinePlan), rollout.Part[content]{
		Offer:    rendered.content.offer(),
		Strategy: strategy,
		Inputs:   rendered.sources,
		Describe: func() (any, error) { return machinePlan.Spec.Plan, nil },
		Targets:  func() []rollout.Target { return targetsOf(machines, rendered, strategy) },
	})
}

func targetsOf(machines []*elemental.MachineInventory, rendered *rendering, strategy rollout.Strategy) (targets []rollout.Target) {
	for _, machine := range machines {
		// A machine that another writer has would never take the plan.
		hasConflict := meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionPlanConflict)
		if !hasConflict || machine.Status.Plan.MachinePlan == rendered.name {
			targets = append(targets, targetOf(machine, rendered.content, strategy.GroupOf(machine.Labels)))
		}
	}
	return targets
}

func targetOf(machine *elemental.MachineInventory, wanted *content, group rollout.Group) rollout.Target {
	conditions := machine.Status.Conditions
	target := rollout.Target{Name: machine.Name, Group: group, Has: rollout.Other, Health: wheelwright.TargetUnanswered}
	if meta.IsStatusConditionFalse(conditions, elemental.ConditionConnected) {
		target.Availability = rollout.Offline
	}
	// result is empty until the machine has answered this very plan.
	var result elemental.PlanState
	if machine.Status.Plan.Checksum == wanted.checksum {
		target.Has = rollout.Current
		result = machine.Status.Plan.State
	}

	ready := condition.Find(conditions, elemental.ConditionReady)
	probes := meta.FindStatusCondition(conditions, elemental.ConditionProbesHealthy)
	switch {
	case ready.Reason == elemental.ReasonPlanCreationFailure, result == elemental.PlanFailed:
		target.Health = wheelwright.TargetUnhealthy
		target.Message = ready.Message
	case result == "":
	case probes != nil && probes.Status != metav1.ConditionTrue:
		target.Health = wheelwright.TargetUnhealthy
		target.Message = probes.Message
		target.FailureGracePeriod = probeGracePeriod
	default:
		target.Health = wheelwright.TargetHealthy
	}
	return target
}
