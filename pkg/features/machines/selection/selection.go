// Package selection says which machines a MachinePlan is for.
package selection

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Selection is among the machines of the plan's namespace.
type Selection struct {
	Selector labels.Selector
	Reset    bool
}

// Of returns a selection of nothing, beside the error, for a broken selector.
func Of(p *wheelwright.MachinePlan) (Selection, error) {
	selector, err := metav1.LabelSelectorAsSelector(&p.Spec.Selector)
	if err != nil {
		return Selection{labels.Nothing(), p.Spec.Reset}, fmt.Errorf("selector: %w", err)
	}
	return Selection{selector, p.Spec.Reset}, nil
}

// Has reports whether the plan is for the machine now.
func (s Selection) Has(machine *elemental.MachineInventory) bool {
	return s.Selector.Matches(labels.Set(machine.Labels)) && s.Reset == IsResetting(machine)
}

// IsResetting reports whether a machine takes a reset plan, and no other.
func IsResetting(machine *elemental.MachineInventory) bool {
	return machine.DeletionTimestamp != nil && machine.Annotations[elemental.ResettableAnnotation] == "true"
}
