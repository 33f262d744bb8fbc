package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// MachineInventory is one host. Its plan is in the Secret of its name, and whoever can write that is root on the host.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() <= 200",message="other objects are named after it: use at most 200 characters"
// +kubebuilder:printcolumn:name="Plan",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Source",type=string,JSONPath=`.status.plan.machinePlan`
// +kubebuilder:printcolumn:name="Connected",type=string,JSONPath=`.status.conditions[?(@.type=="Connected")].status`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type MachineInventory struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec MachineInventorySpec `json:"spec,omitzero"`

	// +optional
	Status MachineInventoryStatus `json:"status,omitzero"`
}

// MachineInventoryList is a list of them.
//
// +kubebuilder:object:root=true
type MachineInventoryList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []MachineInventory `json:"items"`
}

// MachineInventorySpec says which host it is.
type MachineInventorySpec struct {
	// AgentKey is the fingerprint of the key that reaches this machine's plan. Enrolment sets it, and removing it revokes that key.
	// +kubebuilder:validation:Pattern=`^[0-9a-f]{40}$`
	// +optional
	AgentKey string `json:"agentKey,omitempty"`

	// MachineHash is a hash of the host's identifiers.
	// +optional
	MachineHash string `json:"machineHash,omitempty"`

	// TPMHash is not supported.
	// +optional
	TPMHash string `json:"tpmHash,omitempty"`

	// IPAddressClaims is not supported.
	// +optional
	IPAddressClaims map[string]corev1.ObjectReference `json:"ipAddressClaims,omitempty"`

	// IPAddressPools is not supported.
	// +optional
	IPAddressPools map[string]corev1.TypedLocalObjectReference `json:"ipAddressPools,omitempty"`

	// Network is not supported.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Network *runtime.RawExtension `json:"network,omitempty"`
}

// MachineInventoryStatus is about the plan that the Secret now has.
type MachineInventoryStatus struct {
	// ObservedGeneration is that of the spec which this is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// +optional
	Plan PlanStatus `json:"plan,omitzero"`

	// LastHeartbeat is set, by the machine's clock, only while it is silent.
	// +optional
	LastHeartbeat *metav1.MicroTime `json:"lastHeartbeat,omitempty"`
}

// PlanState is a plan's result.
type PlanState string

// The results. A plan that has none yet has no state.
const (
	PlanApplied PlanState = "Applied"
	PlanFailed  PlanState = "Failed"
)

// PlanStatus describes a machine's plan.
type PlanStatus struct {
	// +optional
	SecretRef *corev1.ObjectReference `json:"secretRef,omitempty"`

	// Checksum is the SHA-256 of the plan's bytes.
	// +optional
	Checksum string `json:"checksum,omitempty"`

	// State is Applied or Failed, and absent until the agent has reported on this plan.
	// +optional
	State PlanState `json:"state,omitempty"`

	// MachinePlan names the one that wrote it.
	// +optional
	MachinePlan string `json:"machinePlan,omitempty"`
}
