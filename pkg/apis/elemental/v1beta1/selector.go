package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachineInventorySelector adopts one free machine of its namespace, and keeps it until the selector or the machine is deleted.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Machine",type=string,JSONPath=`.status.machineInventoryRef.name`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type MachineInventorySelector struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says which machines the selector may adopt.
	// +optional
	Spec MachineInventorySelectorSpec `json:"spec,omitzero"`

	// Status names the adopted machine. The hub's controller writes it.
	// +optional
	Status MachineInventorySelectorStatus `json:"status,omitzero"`
}

// MachineInventorySelectorList is a list of MachineInventorySelectors.
//
// +kubebuilder:object:root=true
type MachineInventorySelectorList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the MachineInventorySelectors.
	Items []MachineInventorySelector `json:"items"`
}

// MachineInventorySelectorSpec says which machines a selector may adopt.
type MachineInventorySelectorSpec struct {
	// Selector matches the labels of MachineInventories. An empty selector matches any machine.
	// +optional
	Selector metav1.LabelSelector `json:"selector,omitzero"`

	// ProviderID is accepted and has no effect.
	// +optional
	ProviderID string `json:"providerID,omitempty"`
}

// MachineInventorySelectorStatus names the adopted machine.
type MachineInventorySelectorStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions say whether a machine is adopted, and whether it has applied its plan.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Ready means that the machine has applied its plan.
	// +optional
	Ready bool `json:"ready,omitempty"`

	// MachineInventoryRef names the adopted machine.
	// +optional
	MachineInventoryRef *corev1.LocalObjectReference `json:"machineInventoryRef,omitempty"`

	// Addresses are taken from the machine's labels elemental.cattle.io/ExternalIP, InternalIP and Hostname.
	// +optional
	Addresses []corev1.NodeAddress `json:"addresses,omitempty"`
}
