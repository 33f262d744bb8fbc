package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// These keep a plan's status small when a whole fleet fails.
const shownFailures, shownFailure = 20, 512

// syncPlan counts, and takes the rollout a step further. Each machine's own sync writes its Secret.
func (h *Hub) syncPlan(ctx context.Context, key string) error {
	p := h.plans.Get(key)
	if p == nil {
		if last, known := h.renderings.LoadAndDelete(key); known {
			h.wakeMachines(last.(*rendering))
		}
		return nil
	}
	r := h.rendered(p)
	machines := slices.DeleteFunc(h.machinesIn(p.Namespace), func(machine *elemental.MachineInventory) bool { return !r.Has(machine) })
	status := summarise(p, r, machines)
	if err := h.roll(ctx, p, r, machines, condition.Writer{Conditions: &status.Conditions, Generation: p.Generation}); err != nil {
		return err
	}
	if equality.Semantic.DeepEqual(p.Status, status) {
		return nil
	}
	changed := *p
	changed.Status = status
	return h.plans.RecordResult(h.client.WheelwrightV1alpha1().MachinePlans(p.Namespace).UpdateStatus(ctx, &changed, metav1.UpdateOptions{}))
}

func summarise(p *wheelwright.MachinePlan, r *rendering, machines []*elemental.MachineInventory) wheelwright.MachinePlanStatus {
	status := wheelwright.MachinePlanStatus{ObservedGeneration: p.Generation, Conditions: slices.Clone(p.Status.Conditions)}
	fail := func(machine *elemental.MachineInventory, conditionType string) {
		message := condition.Find(machine.Status.Conditions, conditionType).Message
		status.Failing = append(status.Failing, wheelwright.FailingMachine{Name: machine.Name, Message: messages.Clip(message, shownFailure)})
	}
	for _, machine := range machines {
		status.Selected++
		has := machine.Status.Plan
		switch isCurrent := r.content != nil && has.MachinePlan == p.Name && has.Checksum == r.content.checksum; {
		case meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionPlanConflict):
			status.Conflicting++
			fail(machine, elemental.ConditionPlanConflict)
		case isCurrent && has.State == elemental.PlanApplied:
			status.Applied++
		case isCurrent && has.State == elemental.PlanFailed, has.SecretRef == nil && len(machine.Status.Conditions) > 0:
			status.Failed++
			fail(machine, elemental.ConditionReady)
		default:
			status.Waiting++
		}
	}
	slices.SortFunc(status.Failing, func(a, b wheelwright.FailingMachine) int { return cmp.Compare(a.Name, b.Name) })
	status.Failing = status.Failing[:min(len(status.Failing), shownFailures)]

	of := func(count int32) string {
		return fmt.Sprintf("%d of %s", count, messages.Count(int(status.Selected), "machine"))
	}
	ready, reason, message := false, "", ""
	switch {
	case r.fault != nil:
		reason, message = wheelwright.ReasonInvalid, fmt.Sprintf("No machine gets this plan, and each keeps its last one: %v.", r.fault)
	case status.Failed > 0:
		reason, message = wheelwright.ReasonFailed, "It has failed on "+of(status.Failed)+". See status.failing."
	case status.Conflicting > 0:
		reason, message = wheelwright.ReasonConflict, "Another writer claims "+of(status.Conflicting)+". See status.failing."
	case status.Waiting > 0:
		reason, message = wheelwright.ReasonWaiting, "Waiting for "+of(status.Waiting)+"."
	case r.Reset:
		ready, reason, message = true, wheelwright.ReasonStandingBy, "It runs when a selected, resettable machine is deleted."
	case status.Selected == 0:
		reason, message = wheelwright.ReasonNoMachines, "The selector matches no MachineInventory of this namespace."
	default:
		ready, reason, message = true, wheelwright.ReasonApplied, "It is applied on "+of(status.Applied)+"."
	}
	condition.Writer{Conditions: &status.Conditions, Generation: p.Generation}.Set(wheelwright.ConditionReady, ready, reason, message)
	return status
}
