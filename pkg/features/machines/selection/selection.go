// Package selection says which machines a MachinePlan is for, so that the hub and `operator why` agree. It does not choose
// among several plans for one machine.
package selection

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Selection is the machines, of its own namespace, that a plan is for.
type Selection struct {
	Selector labels.Selector
	// Reset means that the plan is for machines that are being reset, and for no others.
	Reset bool
}

// Of returns a plan's selection. For a broken selector, it returns a selection of nothing beside the error.
func Of(plan *wheelwright.MachinePlan) (Selection, error) {
	selector, err := metav1.LabelSelectorAsSelector(&plan.Spec.Selector)
	if err != nil {
		return Selection{Selector: labels.Nothing(), Reset: plan.Spec.Reset}, fmt.Errorf("selector: %w", err)
	}
	return Selection{Selector: selector, Reset: plan.Spec.Reset}, nil
}

// Has reports whether the plan is for the machine now.
func (s Selection) Has(machine *elemental.MachineInventory) bool {
	return s.Selector.Matches(labels.Set(machine.Labels)) && s.Reset == IsResetting(machine) && !IsRevoked(machine)
}

// IsRevoked reports whether a machine has lost its host to a revocation, and has no other yet. No plan is for such a machine.
func IsRevoked(machine *elemental.MachineInventory) bool {
	return machine.Spec.AgentKey == "" && len(machine.Spec.RevokedKeys) > 0
}

// IsResetting reports whether a machine takes a reset plan, and no other.
func IsResetting(machine *elemental.MachineInventory) bool {
	isResettable := machine.Annotations[elemental.ResettableAnnotation] == "true" && !IsRevoked(machine)
	return machine.DeletionTimestamp != nil && isResettable
}
