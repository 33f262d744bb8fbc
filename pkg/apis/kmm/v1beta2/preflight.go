package v1beta2

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// PreflightValidation asks whether every ManagedClusterModule has, or can build, an image for a kernel.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:storageversion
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

	// Spec names the kernel.
	// +required
	Spec PreflightValidationSpec `json:"spec"`

	// Status is written by the hub's controller.
	// +optional
	Status PreflightValidationStatus `json:"status,omitzero"`
}

// PreflightValidationSpec names a kernel.
type PreflightValidationSpec struct {
	// KernelVersion is as `uname -r` prints it.
	// +kubebuilder:validation:Pattern=`^[0-9][-\w.+~]{0,63}$`
	// +required
	KernelVersion string `json:"kernelVersion"`

	// Architecture defaults to the one that the kernel's name shows, and else to that of each module's clusters.
	// +kubebuilder:validation:Pattern=`^[a-z0-9]{0,16}$`
	// +optional
	Architecture string `json:"architecture,omitempty"`

	// PushBuiltImage keeps what is built, so that the fleet need not wait for it later.
	// +optional
	PushBuiltImage bool `json:"pushBuiltImage,omitempty"`
}

// PreflightValidationStatus has the answer.
type PreflightValidationStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions has Ready, whose reason is the worst of the modules' statuses.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Modules has each ManagedClusterModule that loads a module, by name.
	// +listType=atomic
	// +optional
	Modules []ModuleVerification `json:"modules,omitempty"`
}

// ModuleVerification is the answer for one module.
type ModuleVerification struct {
	Name string `json:"name"`

	// Namespace is the module's on its clusters.
	Namespace string `json:"namespace"`

	// +kubebuilder:validation:Enum=Success;Failure;InProgress
	VerificationStatus string `json:"verificationStatus"`

	// +kubebuilder:validation:Enum=Image;Done
	VerificationStage string `json:"verificationStage"`

	// +optional
	StatusReason string `json:"statusReason,omitempty"`

	LastTransitionTime metav1.Time `json:"lastTransitionTime"`

	// Inputs is a hash of all that a success is about.
	// +optional
	Inputs string `json:"inputs,omitempty"`
}

// Values of a ModuleVerification.
const (
	VerificationSuccess    = "Success"
	VerificationFailure    = "Failure"
	VerificationInProgress = "InProgress"

	VerificationStageImage = "Image"
	VerificationStageDone  = "Done"
)

// PreflightValidationList is a list of PreflightValidations.
//
// +kubebuilder:object:root=true
type PreflightValidationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []PreflightValidation `json:"items"`
}
