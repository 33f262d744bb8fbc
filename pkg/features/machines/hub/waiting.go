package hub

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// These report a lasting wait for a namespace's grant. They leave what a status says of plans as it is, so no rollout moves.

func (h *Hub) reportWaitingMachine(ctx context.Context, key string, ready metav1.Condition) error {
	machine := h.machines.Get(key)
	if machine == nil {
		return nil
	}
	changed := machine.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions, Generation: machine.Generation}.Put(ready)
	heartbeatErr := h.reportHeartbeat(ctx, machine, &changed.Status)
	_, err := h.machines.UpdateStatus(ctx, machine, changed)
	return errors.Join(heartbeatErr, err)
}

func (h *Hub) reportWaitingPlan(ctx context.Context, key string, ready metav1.Condition) error {
	machinePlan := h.plans.Get(key)
	if machinePlan == nil {
		return nil
	}
	changed := machinePlan.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions, Generation: machinePlan.Generation}.Put(ready)
	_, err := h.plans.UpdateStatus(ctx, machinePlan, changed)
	return err
}

func (h *Hub) reportWaitingRegistration(ctx context.Context, key string, ready metav1.Condition) error {
	registration := h.registrations.Get(key)
	if registration == nil {
		return nil
	}
	changed := registration.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions, Generation: registration.Generation}.Put(ready)
	_, err := h.registrations.UpdateStatus(ctx, registration, changed)
	return err
}
