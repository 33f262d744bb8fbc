package hub

import (
	"cmp"
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/grant"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

var machineKind = elemental.SchemeGroupVersion.WithKind("MachineInventory")

func (h *Hub) syncMachine(ctx context.Context, key string) error {
	machine := h.machines.Get(key)
	if machine == nil {
		h.silence.Forget(key)
		return nil
	}
	if machine.DeletionTimestamp != nil {
		if stays, err := h.releaseUnlessResetting(ctx, machine); !stays {
			return err
		}
	}
	machine, err := h.updateMetadata(ctx, machine)
	if err != nil {
		return err
	}

	secrets, err := h.secrets.Of(ctx, machine.Namespace)
	if err != nil {
		// Taking a machine's access away waits for nothing.
		return cmp.Or(h.syncAccess(ctx, machine, nil, nil), err)
	}
	secret, chosen, secretErr := h.deliver(ctx, secrets, machine)
	if apierrors.IsConflict(secretErr) || grant.IsMissing(secretErr, machine.Namespace) {
		return secretErr
	}
	if secretErr == nil && isResetApplied(machine, secret, chosen) {
		return h.finishReset(ctx, machine, secret)
	}
	accessErr := h.syncAccess(ctx, machine, secret, secretErr)
	if grant.IsMissing(accessErr, machine.Namespace) {
		return accessErr
	}

	changed := *machine
	changed.Status = *machine.Status.DeepCopy()
	reportPlan(machine, &changed.Status, secret, chosen, cmp.Or(secretErr, accessErr))
	h.reportReturn(machine, &changed.Status)
	heartbeatErr := h.reportHeartbeat(ctx, machine, &changed.Status)
	_, statusErr := h.machines.UpdateStatus(ctx, machine, &changed)
	return errors.Join(secretErr, accessErr, heartbeatErr, statusErr)
}

// syncAccess takes the outcome of deliver. Access goes by name, so it must end when another's Secret has that name.
func (h *Hub) syncAccess(ctx context.Context, machine *elemental.MachineInventory, secret *planSecret, secretErr error) error {
	var err error
	switch {
	case machine.Spec.AgentKey == "" || errors.As(secretErr, new(store.ForeignError)):
		err = h.revoke(ctx, machine)
	case secret != nil:
		err = h.grant(ctx, machine)
	}
	if err != nil {
		return err
	}
	return h.syncReplacementAccess(ctx, machine)
}

// releaseUnlessResetting takes a deleted machine, and reports whether that stays to run a reset.
func (h *Hub) releaseUnlessResetting(ctx context.Context, machine *elemental.MachineInventory) (stays bool, _ error) {
	// In a foreground deletion, the garbage collector would delete a Secret as fast as it is written.
	if !finalizer.Has(machine, elemental.InventoryFinalizer) || finalizer.Has(machine, metav1.FinalizerDeleteDependents) {
		return false, nil
	}
	if selection.IsResetting(machine) {
		isBulk, err := withdrawal.IsBulkDeletion(ctx, h.metadata, machine.Namespace, "machineinventories."+elemental.GroupName)
		if !isBulk {
			return err == nil, err
		}
	}
	return false, h.release(ctx, machine)
}

func isResetApplied(machine *elemental.MachineInventory, secret *planSecret, chosen choice) bool {
	return selection.IsResetting(machine) && chosen.obstacle == "" && secret.holdsReset() && secret.state == elemental.PlanApplied
}

func (h *Hub) finishReset(ctx context.Context, machine *elemental.MachineInventory, secret *planSecret) error {
	if err := h.release(ctx, machine); err != nil {
		return err
	}
	h.runtime.Events.Eventf(reference.To(machine, machineKind), corev1.EventTypeNormal, "MachineReset",
		"The reset is applied. Its MachinePlan: %s.", cmp.Or(secret.writer(), "none"))
	return nil
}

// release does not leave a machine's access to the garbage collector, which takes the rest.
func (h *Hub) release(ctx context.Context, machine *elemental.MachineInventory) error {
	if err := h.revoke(ctx, machine); err != nil {
		return err
	}
	_, err := h.machines.RemoveFinalizer(ctx, machine, elemental.InventoryFinalizer)
	if apierrors.IsNotFound(err) {
		return nil
	}
	if err == nil {
		klog.InfoS("Released a deleted machine", "machineInventory", klog.KObj(machine))
	}
	return err
}

// updateMetadata adds the finalizer, and keeps the marks of adoption true.
func (h *Hub) updateMetadata(ctx context.Context, machine *elemental.MachineInventory) (*elemental.MachineInventory, error) {
	adopter, err := h.rightfulAdopter(ctx, machine)
	if err != nil {
		return nil, err
	}
	changed := withAdopter(machine, adopter)
	changed.Finalizers = finalizer.With(machine, elemental.InventoryFinalizer)
	return h.machines.Update(ctx, machine, changed)
}

// deliver chooses the machine's plan, and writes it. It returns the machine's own Secret, which is nil only with an error.
func (h *Hub) deliver(ctx context.Context, secrets *namespaceSecrets, machine *elemental.MachineInventory) (*planSecret, choice, error) {
	isForeign := func(secret *planSecret) bool { return secret != nil && !metav1.IsControlledBy(secret, machine) }
	errForeign := store.ForeignError{Kind: "Secret", Name: machine.Name}

	secret := secrets.plans.Get(caches.KeyOf(machine))
	if isForeign(secret) {
		return nil, choice{}, errForeign
	}
	chosen := h.chooseFor(secrets, machine, secret)
	secret, err := h.writeSecret(ctx, secrets, machine, secret, chosen.content)
	if isForeign(secret) {
		return nil, choice{}, errForeign
	}
	secret, clearErr := h.clearForReplacement(ctx, secrets, machine, secret)
	if clearErr != nil {
		return nil, choice{}, clearErr
	}
	return secret.seenBy(machine), chosen, err
}

func (h *Hub) chooseFor(secrets *namespaceSecrets, machine *elemental.MachineInventory, secret *planSecret) choice {
	hold := h.holdOnReset(machine, secret)
	switch {
	case selection.IsRevoked(machine) && secret != nil:
		// The plan waits for the next host. A new one would reach a watch that the revoked key still has open.
		return choice{}
	case hold != "":
		return choice{obstacle: hold}
	case !selection.IsResetting(machine):
		chosen := choose(h.claimsOn(secrets, machine, secret, false), secret)
		if chosen.content != nil && h.keepsItsPlan(machine, secret) && chosen.content.writer != secret.writer() {
			return choice{conflict: chosen.conflict}
		}
		return chosen
	case machine.Annotations[elemental.UnmanagedAnnotation] == "true":
		return chooseReset(nil, secret)
	}
	return chooseReset(h.claimsOn(secrets, machine, secret, true), secret)
}
