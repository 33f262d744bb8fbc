package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/client-go/tools/cache"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// These keep a plan's status small when a whole fleet fails.
const (
	shownFailures = 20
	shownFailure  = 512
)

// syncPlan counts, and takes the rollout a step further. Each machine's own sync writes its Secret.
func (h *Hub) syncPlan(ctx context.Context, key string) error {
	machinePlan := h.plans.Get(key)
	if machinePlan == nil {
		if last, known := h.renderings.LoadAndDelete(key); known {
			h.wakeMachines(last.(*rendering))
		}
		namespace, name, _ := strings.Cut(key, "/")
		return h.rollouts.Forget(ctx, cache.NewObjectName(namespace, name))
	}
	secrets, err := h.secrets.Of(ctx, machinePlan.Namespace)
	if err != nil {
		return err
	}
	rendered := h.rendered(secrets, machinePlan)
	machines := slices.DeleteFunc(h.machinesIn(machinePlan.Namespace), func(machine *elemental.MachineInventory) bool {
		return !rendered.Has(machine)
	})
	progress, err := h.stepRollout(ctx, machinePlan, rendered, machines)
	if err != nil {
		return err
	}

	changed := *machinePlan
	changed.Status = summarise(machinePlan, rendered, machines)
	progress.Report(condition.Writer{Conditions: &changed.Status.Conditions, Generation: changed.Generation}, wheelwright.ConditionRolledOut)
	_, err = h.plans.UpdateStatus(ctx, machinePlan, &changed)
	return err
}

func summarise(
	machinePlan *wheelwright.MachinePlan, rendered *rendering, machines []*elemental.MachineInventory,
) wheelwright.MachinePlanStatus {
	status := wheelwright.MachinePlanStatus{
		ObservedGeneration: machinePlan.Generation,
		Conditions:         slices.Clone(machinePlan.Status.Conditions),
	}
	for _, machine := range machines {
		countMachine(&status, rendered, machine)
	}
	slices.SortFunc(status.Failing, func(a, b wheelwright.FailingMachine) int { return cmp.Compare(a.Name, b.Name) })
	status.Failing = status.Failing[:min(len(status.Failing), shownFailures)]

	reason, message := describePlan(status, rendered)
	isReady := reason == wheelwright.ReasonApplied || reason == wheelwright.ReasonStandingBy
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: machinePlan.Generation}
	conditions.Set(wheelwright.ConditionReady, isReady, reason, message)
	return status
}

func countMachine(status *wheelwright.MachinePlanStatus, rendered *rendering, machine *elemental.MachineInventory) {
	listAsFailing := func(conditionType string) {
		message := messages.Clip(condition.Find(machine.Status.Conditions, conditionType).Message, shownFailure)
		status.Failing = append(status.Failing, wheelwright.FailingMachine{Name: machine.Name, Message: message})
	}
	has := machine.Status.Plan
	isCurrent := rendered.content != nil && has.MachinePlan == rendered.name && has.Checksum == rendered.content.checksum
	isWaitingForAccess := condition.Find(machine.Status.Conditions, elemental.ConditionReady).Reason == wheelwright.ReasonWaitingForAccess
	hasNoSecret := has.SecretRef == nil && len(machine.Status.Conditions) > 0 && !isWaitingForAccess

	status.Selected++
	switch {
	case meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionPlanConflict):
		status.Conflicting++
		listAsFailing(elemental.ConditionPlanConflict)
	case isCurrent && has.State == elemental.PlanApplied:
		status.Applied++
	case isCurrent && has.State == elemental.PlanFailed, hasNoSecret:
		status.Failed++
		listAsFailing(elemental.ConditionReady)
	default:
		status.Waiting++
	}
}

// describePlan returns the reason and the message of the condition Ready.
func describePlan(status wheelwright.MachinePlanStatus, rendered *rendering) (reason, message string) {
	ofAll := func(count int32) string {
		return fmt.Sprintf("%d of %s", count, messages.Count(int(status.Selected), "machine"))
	}
	switch {
	case rendered.fault != nil:
		return wheelwright.ReasonInvalid, fmt.Sprintf("No machine gets this plan, and each keeps its last one: %v.", rendered.fault)
	case status.Failed > 0:
		return wheelwright.ReasonFailed, "The plan has failed on " + ofAll(status.Failed) + ". See status.failing."
	case status.Conflicting > 0:
		return wheelwright.ReasonConflict, "Another writer claims " + ofAll(status.Conflicting) + ". See status.failing."
	case status.Waiting > 0:
		return wheelwright.ReasonWaiting, "Waiting for " + ofAll(status.Waiting) + "."
	case rendered.Reset:
		return wheelwright.ReasonStandingBy, "The plan runs when a selected, resettable machine is deleted."
	case status.Selected == 0:
		return wheelwright.ReasonNoMachines, "The selector matches no MachineInventory of this namespace."
	}
	return wheelwright.ReasonApplied, "The plan is applied on " + ofAll(status.Applied) + "."
}
