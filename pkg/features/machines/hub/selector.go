package hub

import (
	"cmp"
	"context"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machinestate"
)

// isAdoption is true of Elemental's mark, with which a selector's deletion would take the machine along.
func isAdoption(owner metav1.OwnerReference) bool {
	return owner.Kind == "MachineInventorySelector" && owner.APIVersion == elemental.SchemeGroupVersion.String()
}

// adopterOf goes by name, so that each machine stays with its selector when a backup is restored.
func adopterOf(machine *elemental.MachineInventory) string {
	if at := slices.IndexFunc(machine.OwnerReferences, isAdoption); at >= 0 {
		return machine.OwnerReferences[at].Name
	}
	return machine.Annotations[wheelwright.AdoptedByAnnotation]
}

func machineOf(selector *elemental.MachineInventorySelector) string {
	return ptr.Deref(selector.Status.MachineInventoryRef, corev1.LocalObjectReference{}).Name
}

// withAdopter returns a copy that is marked as a selector's, or with no name as free.
func withAdopter(machine *elemental.MachineInventory, name string) *elemental.MachineInventory {
	changed := machine.DeepCopy()
	changed.OwnerReferences = slices.DeleteFunc(changed.OwnerReferences, isAdoption)
	delete(changed.Annotations, wheelwright.AdoptedByAnnotation)
	delete(changed.Labels, wheelwright.SelectorLabel)
	if name != "" {
		metav1.SetMetaDataAnnotation(&changed.ObjectMeta, wheelwright.AdoptedByAnnotation, name)
		if len(validation.IsValidLabelValue(name)) == 0 {
			metav1.SetMetaDataLabel(&changed.ObjectMeta, wheelwright.SelectorLabel, name)
		}
	}
	return changed
}

// heldBy returns the machine that a selector's status names, if that agrees.
func (h *Hub) heldBy(selector *elemental.MachineInventorySelector) *elemental.MachineInventory {
	machine := h.machines.Get(keyBeside(selector, machineOf(selector)))
	if machine == nil || machine.DeletionTimestamp != nil || adopterOf(machine) != selector.Name {
		return nil
	}
	return machine
}

// rightfulAdopter is empty once a machine's selector is gone, holds another, or is a new one that does not want it.
func (h *Hub) rightfulAdopter(ctx context.Context, machine *elemental.MachineInventory) (string, error) {
	name := adopterOf(machine)
	wants := func(selector *elemental.MachineInventorySelector) bool {
		if held := h.heldBy(selector); held != nil {
			return held.Name == machine.Name
		}
		matcher, err := metav1.LabelSelectorAsSelector(&selector.Spec.Selector)
		return err != nil || matcher.Matches(labels.Set(machine.Labels))
	}
	if name == "" || machine.DeletionTimestamp != nil {
		return name, nil
	}
	if cached := h.selectors.Get(keyBeside(machine, name)); cached != nil && wants(cached) {
		return name, nil
	}
	live, err := h.client.ElementalV1beta1().MachineInventorySelectors(machine.Namespace).Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || err == nil && !wants(live) {
		return "", nil
	}
	return name, err
}

// pick prefers a machine that is already marked as the selector's, and then one that is not silent.
func pick(selector string, matcher labels.Selector, machines []*elemental.MachineInventory) *elemental.MachineInventory {
	machines = slices.DeleteFunc(machines, func(m *elemental.MachineInventory) bool {
		isFree := adopterOf(m) == "" && metav1.GetControllerOf(m) == nil
		return m.DeletionTimestamp != nil || !isFree && adopterOf(m) != selector || !matcher.Matches(labels.Set(m.Labels))
	})
	if len(machines) == 0 {
		return nil
	}
	outOfReach := []machinestate.State{machinestate.Silent, machinestate.Revoked, machinestate.Unconfirmed}
	rank := func(m *elemental.MachineInventory) int {
		if adopterOf(m) == selector {
			return 0
		}
		if state, _ := machinestate.Of(m); !slices.Contains(outOfReach, state) {
			return 1
		}
		return 2
	}
	return slices.MinFunc(machines, func(a, b *elemental.MachineInventory) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Name, b.Name))
	})
}

func (h *Hub) syncSelector(ctx context.Context, key string) error {
	selector := h.selectors.Get(key)
	if selector == nil || selector.DeletionTimestamp != nil {
		return nil
	}
	matcher, fault := metav1.LabelSelectorAsSelector(&selector.Spec.Selector)
	machine := h.heldBy(selector)
	if machine == nil && fault == nil {
		machine = pick(selector.Name, matcher, h.machinesIn(selector.Namespace))
	}
	if machine != nil && adopterOf(machine) == "" {
		if err := h.adopt(ctx, machine, selector); err != nil {
			return err
		}
	}
	changed := *selector
	changed.Status = selectorStatus(selector, machine, fault)
	_, err := h.selectors.UpdateStatus(ctx, selector, &changed)
	return err
}

// adopt loses to any other write since the machine was read, so that no two selectors get one machine.
func (h *Hub) adopt(ctx context.Context, machine *elemental.MachineInventory, selector *elemental.MachineInventorySelector) error {
	_, err := h.machines.Update(ctx, machine, withAdopter(machine, selector.Name))
	h.machineQueue.Add(caches.KeyOf(machine))
	if err == nil {
		klog.InfoS("A selector has adopted a machine", "machineInventory", klog.KObj(machine), "selector", selector.Name)
	}
	return err
}

func selectorStatus(
	selector *elemental.MachineInventorySelector, machine *elemental.MachineInventory, fault error,
) elemental.MachineInventorySelectorStatus {
	status := elemental.MachineInventorySelectorStatus{
		ObservedGeneration: selector.Generation,
		Conditions:         slices.Clone(selector.Status.Conditions),
	}
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: selector.Generation}
	conditions.FlagUnsupported(setFields("spec.", map[string]bool{"providerID": selector.Spec.ProviderID != ""}))
	if machine == nil {
		reason := elemental.ReasonWaitingForInventory
		message := "No free MachineInventory of this namespace matches."
		if fault != nil {
			reason = elemental.ReasonAdoptionFailure
			message = "Correct the selector: " + fault.Error() + "."
		}
		conditions.Set(elemental.ConditionInventoryReady, false, reason, message)
		conditions.Set(elemental.ConditionReady, false, elemental.ReasonWaitingForInventory, message)
		return status
	}
	status.MachineInventoryRef = &corev1.LocalObjectReference{Name: machine.Name}
	for _, kind := range []corev1.NodeAddressType{corev1.NodeExternalIP, corev1.NodeInternalIP, corev1.NodeHostName} {
		if address := machine.Labels[elemental.GroupName+"/"+string(kind)]; address != "" {
			status.Addresses = append(status.Addresses, corev1.NodeAddress{Type: kind, Address: address})
		}
	}
	conditions.Set(elemental.ConditionInventoryReady, true, elemental.ReasonAdoptedInventory,
		"The selector holds MachineInventory "+machine.Name+".")
	// Adoption changes the machine's labels, and with them perhaps its plan, so its verdict must be from after that.
	adoption := meta.FindStatusCondition(machine.Status.Conditions, elemental.ConditionAdoptionReady)
	isAdopted := adoption != nil && adoption.Message == heldMessage(selector.Name)
	status.Ready = isAdopted && meta.IsStatusConditionTrue(machine.Status.Conditions, elemental.ConditionReady)
	if status.Ready {
		conditions.Set(elemental.ConditionReady, true, elemental.ReasonSelectorReady, "The machine has applied its plan.")
	} else {
		conditions.Set(elemental.ConditionReady, false, elemental.ReasonWaitingForInventory,
			"MachineInventory "+machine.Name+" has not applied its plan. See its conditions.")
	}
	return status
}
