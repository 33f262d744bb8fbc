package v1beta1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta2"
)

// PreflightValidation is the same kind as in v1beta2. This version is served so that YAML which names it still applies.
//
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=pfv,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Kernel",type=string,JSONPath=`.spec.kernelVersion`
// +kubebuilder:printcolumn:name="Result",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type PreflightValidation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec names the kernel to check.
	// +required
	Spec kmmv1beta2.PreflightValidationSpec `json:"spec"`

	// Status has the result for each module. The hub's controller writes it.
	// +optional
	Status kmmv1beta2.PreflightValidationStatus `json:"status,omitzero"`
}

// PreflightValidationList is a list of PreflightValidations.
//
// +kubebuilder:object:root=true
type PreflightValidationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the PreflightValidations.
	Items []PreflightValidation `json:"items"`
}
