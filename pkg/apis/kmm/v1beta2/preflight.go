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

	// Spec names the kernel to check.
	// +required
	Spec PreflightValidationSpec `json:"spec"`

	// Status has the result for each module. The hub's controller writes it.
	// +optional
	Status PreflightValidationStatus `json:"status,omitzero"`
}

// PreflightValidationSpec names the kernel to check.
type PreflightValidationSpec struct {
	// KernelVersion is the kernel, written as `uname -r` prints it.
	// +kubebuilder:validation:Pattern=`^[0-9][-\w.+~]{0,63}$`
	// +required
	KernelVersion string `json:"kernelVersion"`

	// Architecture is the kernel's architecture. The default is the one in the kernel's name, or else the one that most of
	// a module's clusters have. Set it if neither shows one.
	// +kubebuilder:validation:Pattern=`^[a-z0-9]{0,16}$`
	// +optional
	Architecture string `json:"architecture,omitempty"`

	// PushBuiltImage builds, signs and keeps the images, so that a node which boots this kernel waits for no build.
	// Without it, only the first Job runs, and pushes nothing.
	// +optional
	PushBuiltImage bool `json:"pushBuiltImage,omitempty"`
}

// PreflightValidationStatus has the result for each module.
type PreflightValidationStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions has Ready, whose reason is the worst verificationStatus among the modules.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Modules lists the result for each ManagedClusterModule that loads a module, sorted by name.
	// +listType=atomic
	// +optional
	Modules []ModuleVerification `json:"modules,omitempty"`
}

// ModuleVerification is the result for one ManagedClusterModule.
type ModuleVerification struct {
	// Name is the name of the ManagedClusterModule.
	Name string `json:"name"`

	// Namespace is the namespace that the Module has on its clusters.
	Namespace string `json:"namespace"`

	// VerificationStatus says whether the module has, or can build, an image for the kernel.
	// +kubebuilder:validation:Enum=Success;Failure;InProgress
	VerificationStatus string `json:"verificationStatus"`

	// VerificationStage is Image while the check is in progress, and Done afterwards.
	// +kubebuilder:validation:Enum=Image;Done
	VerificationStage string `json:"verificationStage"`

	// StatusReason explains the result.
	// +optional
	StatusReason string `json:"statusReason,omitempty"`

	// LastTransitionTime is when the result last changed.
	LastTransitionTime metav1.Time `json:"lastTransitionTime"`

	// Inputs is a hash of the settings for which the check succeeded.
	// +optional
	Inputs string `json:"inputs,omitempty"`
}

// These are the values of a ModuleVerification's status and stage.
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

	// Items holds the PreflightValidations.
	Items []PreflightValidation `json:"items"`
}
