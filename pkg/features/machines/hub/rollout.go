package hub

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

var planKind = wheelwright.SchemeGroupVersion.WithKind("MachinePlan")

// probePatience is how long a service has to start after its plan.
const probePatience = 5 * time.Minute

// defaultDeadline is an hour more than the time limits that the plan's instructions name.
func defaultDeadline(p *wheelwright.MachinePlan) time.Duration {
	deadline := time.Hour
	for _, instruction := range p.Spec.Plan.Instructions {
		deadline += time.Duration(max(instruction.TimeoutSeconds, 0)) * time.Second
	}
	return deadline
}

// change has no content: what a plan has done cannot be taken back, and it can hold secrets.
func (c *content) change() rollout.Change { return rollout.Change{Revision: c.checksum[:12]} }

// gated returns the rendering without its content for a machine whose turn has not come.
func (h *Hub) gated(p *wheelwright.MachinePlan, r *rendering, machine *elemental.MachineInventory, secret *planSecret) *rendering {
	if p.Spec.Rollout == nil || r.content == nil {
		return r
	}
	has, gate := rollout.Other, h.options.Rollouts.Gate(rollout.Subject{Owner: p, Kind: planKind}, r.content.change().Revision)
	if secret != nil && secret.checksum == r.content.checksum || secret == nil && machine.Status.Plan.Checksum == r.content.checksum {
		has = rollout.Current
	} else if secret == nil || secret.isEmpty {
		has = rollout.Nothing
	}
	if gate.Verdict(machine.Name, has) == rollout.Send {
		return r
	}
	return &rendering{name: r.name, held: gate.Reason()}
}

func (h *Hub) rolloutChanged(news rollout.News) {
	key := news.Namespace + "/" + news.Name
	h.planQueue.AddAfter(key, gather)
	if last, known := h.renderings.Load(key); known && news.Everyone {
		h.wakeMachines(last.(*rendering))
	}
	for _, machine := range news.Started {
		h.machineQueue.Add(news.Namespace + "/" + machine)
	}
}

func (h *Hub) roll(ctx context.Context, p *wheelwright.MachinePlan, r *rendering, machines []*elemental.MachineInventory, conditions condition.Writer) error {
	if p.Spec.Rollout == nil || r.content == nil {
		if rollout.Report(conditions, wheelwright.ConditionRolledOut); p.Spec.Rollout == nil {
			return h.options.Rollouts.Prune(ctx, p)
		}
		return nil
	}
	strategy := rollout.ReadOwn(*p.Spec.Rollout, defaultDeadline(p))
	var targets []rollout.Target
	for _, machine := range machines {
		// One that another writer holds would never take the plan.
		if machine.Status.Plan.MachinePlan == p.Name || !meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionPlanConflict) {
			targets = append(targets, targetOf(machine, r, strategy.GroupOf(machine.Labels)))
		}
	}
	change := r.content.change()
	change.Inputs = r.sources
	status, wake, err := h.options.Rollouts.Advance(ctx, rollout.Subject{Owner: p, Kind: planKind}, strategy, change, targets)
	if err != nil {
		return err
	}
	if rollout.Report(conditions, wheelwright.ConditionRolledOut, status); wake > 0 {
		h.planQueue.AddAfter(keyOf(p), wake)
	}
	return nil
}

func targetOf(machine *elemental.MachineInventory, r *rendering, group rollout.Group) rollout.Target {
	conditions, has := machine.Status.Conditions, machine.Status.Plan
	ready := condition.Find(conditions, elemental.ConditionReady)
	t := rollout.Target{
		Name: machine.Name, Group: group, Current: has.Checksum == r.content.checksum, Offline: meta.IsStatusConditionFalse(conditions, elemental.ConditionConnected),
		Health: wheelwright.TargetUnanswered,
	}
	switch probes := meta.FindStatusCondition(conditions, elemental.ConditionProbesHealthy); {
	case ready.Reason == elemental.ReasonPlanCreationFailure, t.Current && has.State == elemental.PlanFailed:
		t.Health, t.Message = wheelwright.TargetUnhealthy, ready.Message
	case !t.Current || has.State == "":
	case probes != nil && probes.Status != metav1.ConditionTrue:
		t.Health, t.Message, t.Patience = wheelwright.TargetUnhealthy, probes.Message, probePatience
	default:
		t.Health = wheelwright.TargetHealthy
	}
	return t
}
