package hub

import (
	"cmp"
	"context"
	"errors"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/selection"
)

var machineKind = elemental.SchemeGroupVersion.WithKind("MachineInventory")

func (h *Hub) syncMachine(ctx context.Context, key string) (err error) {
	machine := h.machines.Get(key)
	if machine == nil {
		h.silence.Forget(key)
		return nil
	}
	if machine.DeletionTimestamp != nil {
		if stays, err := h.staysForReset(ctx, machine); !stays {
			return err
		}
	}
	if machine, err = h.updateMetadata(ctx, machine); err != nil {
		return err
	}

	secret, chosen, secretErr := h.deliver(ctx, machine)
	if apierrors.IsConflict(secretErr) {
		return secretErr
	}
	if selection.IsResetting(machine) && secretErr == nil && chosen.obstacle == "" && secret.holdsReset() && secret.state == elemental.PlanApplied {
		if err := h.release(ctx, machine); err != nil {
			return err
		}
		about := reference.To(machine, machineKind)
		h.runtime.Events.Eventf(about, corev1.EventTypeNormal, "MachineReset", "The reset is applied. Its MachinePlan: %s.", cmp.Or(secret.writer(), "none"))
		return nil
	}
	// Access goes by name, so it must end when another's Secret has that name.
	var accessErr error
	if machine.Spec.AgentKey == "" || errors.As(secretErr, new(foreignError)) {
		accessErr = h.revoke(ctx, machine)
	} else if secret != nil {
		accessErr = h.grant(ctx, machine)
	}

	status := machine.Status.DeepCopy()
	judge(machine, status, secret, chosen, cmp.Or(secretErr, accessErr))
	silenceErr := h.listen(ctx, machine, status)
	if !equality.Semantic.DeepEqual(&machine.Status, status) {
		changed := *machine
		changed.Status = *status
		err = h.machines.RecordResult(h.client.ElementalV1beta1().MachineInventories(machine.Namespace).UpdateStatus(ctx, &changed, metav1.UpdateOptions{}))
	}
	return errors.Join(secretErr, accessErr, silenceErr, err)
}

// staysForReset releases a deleted machine that has no reset to run.
func (h *Hub) staysForReset(ctx context.Context, machine *elemental.MachineInventory) (bool, error) {
	// The garbage collector would delete a Secret as fast as it is written.
	if !finalizer.Has(machine, elemental.InventoryFinalizer) || finalizer.Has(machine, metav1.FinalizerDeleteDependents) {
		return false, nil
	}
	if selection.IsResetting(machine) {
		if swept, err := issuer.IsSweptAway(ctx, h.metadata, machine.Namespace, "machineinventories."+elemental.GroupName); !swept {
			return err == nil, err
		}
	}
	return false, h.release(ctx, machine)
}

// release does not leave a machine's access to the garbage collector, which takes the rest.
func (h *Hub) release(ctx context.Context, machine *elemental.MachineInventory) error {
	if err := h.revoke(ctx, machine); err != nil {
		return err
	}
	patch := finalizer.Remove(machine, elemental.InventoryFinalizer)
	_, err := h.client.ElementalV1beta1().MachineInventories(machine.Namespace).Patch(ctx, machine.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if apierrors.IsNotFound(err) {
		return nil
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
	if equality.Semantic.DeepEqual(machine.ObjectMeta, changed.ObjectMeta) {
		return machine, nil
	}
	written, err := h.client.ElementalV1beta1().MachineInventories(machine.Namespace).Update(ctx, changed, metav1.UpdateOptions{})
	return written, h.machines.RecordResult(written, err)
}

// deliver returns the machine's own Secret, which is nil only with an error.
func (h *Hub) deliver(ctx context.Context, machine *elemental.MachineInventory) (secret *planSecret, chosen choice, err error) {
	isForeign := func() bool { return secret != nil && !metav1.IsControlledBy(secret, machine) }
	if secret = h.secrets.Get(keyOf(machine)); !isForeign() {
		switch {
		case !selection.IsResetting(machine):
			chosen = choose(h.claimsOn(machine, secret, false), secret)
		case machine.Annotations[elemental.UnmanagedAnnotation] == "true":
			chosen = chooseReset(nil, secret)
		default:
			chosen = chooseReset(h.claimsOn(machine, secret, true), secret)
		}
		secret, err = h.writeSecret(ctx, machine, secret, chosen.content)
	}
	if isForeign() {
		return nil, choice{}, foreignError{"Secret", machine.Name}
	}
	return secret.seenBy(machine.Spec.AgentKey), chosen, err
}
