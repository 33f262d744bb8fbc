package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachineEnrolment is a machine agent's request for a credential. The hub answers the request, and deletes it a minute later.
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

	// Spec is the request. It cannot be changed.
	// +required
	Spec MachineEnrolmentSpec `json:"spec,omitzero"`

	// Status is the hub's answer.
	// +optional
	Status MachineEnrolmentStatus `json:"status,omitzero"`
}

// MachineEnrolmentList is a list of MachineEnrolments.
//
// +kubebuilder:object:root=true
type MachineEnrolmentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the MachineEnrolments.
	Items []MachineEnrolment `json:"items"`
}

// MachineEnrolmentSpec is a machine agent's request.
//
// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a request cannot be changed: make another"
type MachineEnrolmentSpec struct {
	// Registration names the MachineRegistration that the token belongs to. A renewal has neither this nor a
	// replacement, and its own name is the key's fingerprint.
	// +kubebuilder:validation:MaxLength=200
	// +optional
	Registration string `json:"registration,omitempty"`

	// Replacement is the ID in the spec.replacement of the MachineInventory that the token belongs to.
	// +kubebuilder:validation:MaxLength=32
	// +optional
	Replacement string `json:"replacement,omitempty"`

	// Request is a certificate request in PEM.
	// +kubebuilder:validation:MaxLength=8192
	Request string `json:"request"`

	// Facts holds what the host reports about itself, keyed by GROUP/NAME.
	// +kubebuilder:validation:MaxProperties=1024
	// +optional
	Facts map[string]Fact `json:"facts,omitempty"`

	// TokenOnly asks for a token. An agent sets it when its certificate does not reach the hub, as behind a proxy that ends TLS.
	// +optional
	TokenOnly bool `json:"tokenOnly,omitempty"`
}

// Fact is something that a host reports about itself.
//
// +kubebuilder:validation:MaxLength=256
type Fact string

// MachineEnrolmentStatus is the hub's answer to a request.
type MachineEnrolmentStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions has Ready, which says whether the credential was issued or refused.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Inventory names the machine's MachineInventory.
	// +optional
	Inventory string `json:"inventory,omitempty"`

	// Certificate is the client certificate that the hub has issued, in PEM.
	// +optional
	Certificate string `json:"certificate,omitempty"`

	// Sealed is the whole credential, encrypted to the request's key. On a hub that issues tokens, it is the only answer.
	// +optional
	Sealed []byte `json:"sealed,omitempty"`
}
