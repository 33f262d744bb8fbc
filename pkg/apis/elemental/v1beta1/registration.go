package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// MachineRegistration lets hosts enrol, and says how they are named and labelled.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() <= 200",message="other objects are named after it: use at most 200 characters"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type MachineRegistration struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec MachineRegistrationSpec `json:"spec,omitzero"`

	// +optional
	Status MachineRegistrationStatus `json:"status,omitzero"`
}

// MachineRegistrationList is a list of them.
//
// +kubebuilder:object:root=true
type MachineRegistrationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []MachineRegistration `json:"items"`
}

// MachineRegistrationSpec has templates, in which ${GROUP/NAME} is a fact of the host.
type MachineRegistrationSpec struct {
	// MachineName is the template of an inventory's name. The default is the host's name.
	// +optional
	MachineName string `json:"machineName,omitempty"`

	// MachineInventoryLabels has templates as values.
	// +optional
	MachineInventoryLabels map[string]string `json:"machineInventoryLabels,omitempty"`

	// MachineInventoryAnnotations has templates as values.
	// +optional
	MachineInventoryAnnotations map[string]string `json:"machineInventoryAnnotations,omitempty"`

	// LabelPrefix goes before the keys of config.elemental.registration.labels. The default is elemental.cattle.io, and "-" means none.
	// +optional
	LabelPrefix string `json:"labelPrefix,omitempty"`

	// Token is not supported: the API server issues the tokens.
	// +optional
	Token string `json:"token,omitempty"`

	// Config is not supported, but for elemental.reset.enabled and elemental.registration.labels.
	// +optional
	Config Config `json:"config,omitzero"`
}

// Config is that of Elemental's operating system.
type Config struct {
	// +optional
	Elemental Elemental `json:"elemental,omitzero"`
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	CloudConfig *runtime.RawExtension `json:"cloud-config,omitempty"`
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Network *runtime.RawExtension `json:"network,omitempty"`
}

// Elemental is that of its programs.
type Elemental struct {
	// +optional
	Reset Reset `json:"reset,omitzero"`
	// +optional
	Registration Registration `json:"registration,omitzero"`
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Install *runtime.RawExtension `json:"install,omitempty"`
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	SystemAgent *runtime.RawExtension `json:"system-agent,omitempty"`
}

// Reset says what a machine's deletion does.
type Reset struct {
	// Enabled makes new machines resettable.
	// +optional
	Enabled bool `json:"enabled,omitempty"`
	// +optional
	ResetPersistent bool `json:"reset-persistent,omitempty"`
	// +optional
	ResetOEM bool `json:"reset-oem,omitempty"`
	// +optional
	ConfigURLs []string `json:"config-urls,omitempty"`
	// +optional
	SystemURI string `json:"system-uri,omitempty"`
	// +optional
	Debug bool `json:"debug,omitempty"`
	// +optional
	PowerOff bool `json:"poweroff,omitempty"`
	// +optional
	Reboot bool `json:"reboot,omitempty"`
	// +optional
	DisableBootEntry bool `json:"disable-boot-entry,omitempty"`
}

// Registration is about enrolment.
type Registration struct {
	// Labels are more templates of labels, whose keys get the labelPrefix.
	// +optional
	Labels map[string]string `json:"labels,omitempty"`
	// +optional
	URL string `json:"url,omitempty"`
	// +optional
	CACert string `json:"ca-cert,omitempty"`
	// +optional
	Auth string `json:"auth,omitempty"`
	// +optional
	EmulateTPM bool `json:"emulate-tpm,omitempty"`
	// +optional
	EmulatedTPMSeed int64 `json:"emulated-tpm-seed,omitempty"`
	// +optional
	NoSMBIOS bool `json:"no-smbios,omitempty"`
	// +optional
	NoToolkit bool `json:"no-toolkit,omitempty"`
}

// MachineRegistrationStatus holds no token.
type MachineRegistrationStatus struct {
	// ObservedGeneration is that of the spec which this is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// ServiceAccountRef names the account whose tokens enrol. Deleting it revokes them all.
	// +optional
	ServiceAccountRef *corev1.ObjectReference `json:"serviceAccountRef,omitempty"`
}
