package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachineEnrolment is an agent's request for a certificate. The hub answers it, and deletes it a minute later.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Machine",type=string,JSONPath=`.status.inventory`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type MachineEnrolment struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +required
	Spec MachineEnrolmentSpec `json:"spec,omitzero"`

	// +optional
	Status MachineEnrolmentStatus `json:"status,omitzero"`
}

// MachineEnrolmentList is a list of them.
//
// +kubebuilder:object:root=true
type MachineEnrolmentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []MachineEnrolment `json:"items"`
}

// MachineEnrolmentSpec is the request.
//
// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a request cannot be changed: make another"
type MachineEnrolmentSpec struct {
	// Registration is that of the token. A renewal has none, and is named after the key's fingerprint.
	// +kubebuilder:validation:MaxLength=200
	// +optional
	Registration string `json:"registration,omitempty"`

	// Request is a certificate request in PEM.
	// +kubebuilder:validation:MaxLength=8192
	Request string `json:"request"`

	// Facts are the host's, by GROUP/NAME.
	// +kubebuilder:validation:MaxProperties=1024
	// +optional
	Facts map[string]Fact `json:"facts,omitempty"`
}

// Fact is something that a host says of itself.
//
// +kubebuilder:validation:MaxLength=256
type Fact string

// MachineEnrolmentStatus is the answer.
type MachineEnrolmentStatus struct {
	// ObservedGeneration is that of the spec which this is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Inventory names the machine.
	// +optional
	Inventory string `json:"inventory,omitempty"`

	// Certificate is in PEM.
	// +optional
	Certificate string `json:"certificate,omitempty"`
}
