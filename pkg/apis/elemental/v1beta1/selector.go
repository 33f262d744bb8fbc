package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachineInventorySelector holds one machine of its namespace, until either is deleted.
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

	// +optional
	Spec MachineInventorySelectorSpec `json:"spec,omitzero"`

	// +optional
	Status MachineInventorySelectorStatus `json:"status,omitzero"`
}

// MachineInventorySelectorList is a list of them.
//
// +kubebuilder:object:root=true
type MachineInventorySelectorList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []MachineInventorySelector `json:"items"`
}

// MachineInventorySelectorSpec says which machines will do.
type MachineInventorySelectorSpec struct {
	// Selector is over MachineInventories. An empty one takes any.
	// +optional
	Selector metav1.LabelSelector `json:"selector,omitzero"`

	// ProviderID is not supported.
	// +optional
	ProviderID string `json:"providerID,omitempty"`
}

// MachineInventorySelectorStatus names the machine.
type MachineInventorySelectorStatus struct {
	// ObservedGeneration is that of the spec which this is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Ready means that the machine has applied its plan.
	// +optional
	Ready bool `json:"ready,omitempty"`

	// +optional
	MachineInventoryRef *corev1.LocalObjectReference `json:"machineInventoryRef,omitempty"`

	// Addresses are from the machine's labels elemental.cattle.io/ExternalIP, InternalIP and Hostname.
	// +optional
	Addresses []corev1.NodeAddress `json:"addresses,omitempty"`
}
