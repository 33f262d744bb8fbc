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

	// Spec says how new machines are named and labelled.
	// +optional
	Spec MachineRegistrationSpec `json:"spec,omitzero"`

	// Status says whether hosts can enrol. The hub's controller writes it.
	// +optional
	Status MachineRegistrationStatus `json:"status,omitzero"`
}

// MachineRegistrationList is a list of MachineRegistrations.
//
// +kubebuilder:object:root=true
type MachineRegistrationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the MachineRegistrations.
	Items []MachineRegistration `json:"items"`
}

// MachineRegistrationSpec says how new machines are named and labelled. In its templates, ${GROUP/NAME} stands for a fact of the host.
type MachineRegistrationSpec struct {
	// MachineName is the template for an inventory's name. The default is ${Runtime/Hostname}. A name that is taken, or
	// longer than 63 characters, gets a hash of the host's key at its end.
	// +optional
	MachineName string `json:"machineName,omitempty"`

	// MachineInventoryLabels gives a template for each label of a new inventory. A label whose fact is missing is left
	// out. A filled value is cut to 58 characters.
	// +optional
	MachineInventoryLabels map[string]string `json:"machineInventoryLabels,omitempty"`

	// MachineInventoryAnnotations gives a template for each annotation of a new inventory. An annotation whose fact is missing is left out.
	// +optional
	MachineInventoryAnnotations map[string]string `json:"machineInventoryAnnotations,omitempty"`

	// LabelPrefix is put before the keys of config.elemental.registration.labels. The default is elemental.cattle.io, and
	// "-" means no prefix.
	// +optional
	LabelPrefix string `json:"labelPrefix,omitempty"`

	// Token has no effect, because the API server issues the tokens.
	// +optional
	Token string `json:"token,omitempty"`

	// Config is the configuration of Elemental's operating system. Only elemental.reset.enabled and
	// elemental.registration.labels have an effect.
	// +optional
	Config Config `json:"config,omitzero"`
}

// Config is the configuration of Elemental's operating system.
type Config struct {
	// Elemental is the configuration of Elemental's programs.
	// +optional
	Elemental Elemental `json:"elemental,omitzero"`

	// CloudConfig is accepted and has no effect.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	CloudConfig *runtime.RawExtension `json:"cloud-config,omitempty"`

	// Network is accepted and has no effect.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Network *runtime.RawExtension `json:"network,omitempty"`
}

// Elemental is the configuration of Elemental's programs.
type Elemental struct {
	// Reset says what happens to a machine when its inventory is deleted.
	// +optional
	Reset Reset `json:"reset,omitzero"`

	// Registration holds the settings for enrolment.
	// +optional
	Registration Registration `json:"registration,omitzero"`

	// Install is accepted and has no effect.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Install *runtime.RawExtension `json:"install,omitempty"`

	// SystemAgent is accepted and has no effect.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	SystemAgent *runtime.RawExtension `json:"system-agent,omitempty"`
}

// Reset says what happens to a machine when its inventory is deleted.
type Reset struct {
	// Enabled makes new machines resettable, so that each runs its reset plan when its inventory is deleted.
	// +optional
	Enabled bool `json:"enabled,omitempty"`

	// ResetPersistent is accepted and has no effect.
	// +optional
	ResetPersistent bool `json:"reset-persistent,omitempty"`

	// ResetOEM is accepted and has no effect.
	// +optional
	ResetOEM bool `json:"reset-oem,omitempty"`

	// ConfigURLs is accepted and has no effect.
	// +optional
	ConfigURLs []string `json:"config-urls,omitempty"`

	// SystemURI is accepted and has no effect.
	// +optional
	SystemURI string `json:"system-uri,omitempty"`

	// Debug is accepted and has no effect.
	// +optional
	Debug bool `json:"debug,omitempty"`

	// PowerOff is accepted and has no effect.
	// +optional
	PowerOff bool `json:"poweroff,omitempty"`

	// Reboot is accepted and has no effect.
	// +optional
	Reboot bool `json:"reboot,omitempty"`

	// DisableBootEntry is accepted and has no effect.
	// +optional
	DisableBootEntry bool `json:"disable-boot-entry,omitempty"`
}

// Registration holds the settings for enrolment.
type Registration struct {
	// Labels gives templates for more labels of a new inventory. Their keys get the labelPrefix.
	// +optional
	Labels map[string]string `json:"labels,omitempty"`

	// URL is accepted and has no effect.
	// +optional
	URL string `json:"url,omitempty"`

	// CACert is accepted and has no effect.
	// +optional
	CACert string `json:"ca-cert,omitempty"`

	// Auth is accepted and has no effect.
	// +optional
	Auth string `json:"auth,omitempty"`

	// EmulateTPM is accepted and has no effect.
	// +optional
	EmulateTPM bool `json:"emulate-tpm,omitempty"`

	// EmulatedTPMSeed is accepted and has no effect.
	// +optional
	EmulatedTPMSeed int64 `json:"emulated-tpm-seed,omitempty"`

	// NoSMBIOS is accepted and has no effect.
	// +optional
	NoSMBIOS bool `json:"no-smbios,omitempty"`

	// NoToolkit is accepted and has no effect.
	// +optional
	NoToolkit bool `json:"no-toolkit,omitempty"`
}

// MachineRegistrationStatus says whether hosts can enrol. It never holds a token.
type MachineRegistrationStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions say whether hosts can enrol, and name the fields that have no effect.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// ServiceAccountRef names the ServiceAccount whose tokens can enrol a host. Deleting that account revokes all of its tokens.
	// +optional
	ServiceAccountRef *corev1.ObjectReference `json:"serviceAccountRef,omitempty"`
}
