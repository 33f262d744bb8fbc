package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// MachineInventory is one host. The host's plan is in the Secret of the same name, so whoever can write that Secret is root on the host.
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

	// Spec identifies the host.
	// +optional
	Spec MachineInventorySpec `json:"spec,omitzero"`

	// Status reports the host's plan and connection. The hub's controller writes it.
	// +optional
	Status MachineInventoryStatus `json:"status,omitzero"`
}

// MachineInventoryList is a list of MachineInventories.
//
// +kubebuilder:object:root=true
type MachineInventoryList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the MachineInventories.
	Items []MachineInventory `json:"items"`
}

// MachineInventorySpec identifies a host.
//
// +kubebuilder:validation:XValidation:rule="!has(self.agentKey) || !has(self.revokedKeys) || !(self.agentKey in self.revokedKeys)",message="a revoked key cannot be the agentKey"
type MachineInventorySpec struct {
	// AgentKey is the fingerprint of the key that may read this machine's plan. Enrolment sets it. Removing it ends the key's rights.
	// +kubebuilder:validation:Pattern=`^[0-9a-f]{40}$`
	// +optional
	AgentKey string `json:"agentKey,omitempty"`

	// RevokedKeys are the fingerprints of the keys that can never have this inventory again. `operator revoke` adds to them.
	// +kubebuilder:validation:MaxItems=1000
	// +kubebuilder:validation:items:MaxLength=40
	// +kubebuilder:validation:items:Pattern=`^[0-9a-f]{40}$`
	// +listType=set
	// +optional
	RevokedKeys []string `json:"revokedKeys,omitempty"`

	// Replacement lets one host take over an inventory that has no key. `operator revoke --replace` sets it.
	// +optional
	Replacement *Replacement `json:"replacement,omitempty"`

	// MachineHash identifies the host. It is a hash of the product UUID, the serial number and the lowest MAC address, or
	// of the machine ID if the host has none of those.
	// +optional
	MachineHash string `json:"machineHash,omitempty"`

	// TPMHash is accepted and has no effect.
	// +optional
	TPMHash string `json:"tpmHash,omitempty"`

	// IPAddressClaims is accepted and has no effect.
	// +optional
	IPAddressClaims map[string]corev1.ObjectReference `json:"ipAddressClaims,omitempty"`

	// IPAddressPools is accepted and has no effect.
	// +optional
	IPAddressPools map[string]corev1.TypedLocalObjectReference `json:"ipAddressPools,omitempty"`

	// Network is accepted and has no effect.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Network *runtime.RawExtension `json:"network,omitempty"`
}

// Replacement is an invitation to take over one inventory.
type Replacement struct {
	// ID names the invitation. Its tokens are those of the ServiceAccount wheelwright-replace-ID, which the hub creates.
	// +kubebuilder:validation:Pattern=`^[0-9a-z]{16,32}$`
	ID string `json:"id"`

	// UsedBy is the fingerprint of the key that has taken the inventory over. The hub sets it, and then admits no other.
	// +kubebuilder:validation:Pattern=`^[0-9a-f]{40}$`
	// +optional
	UsedBy string `json:"usedBy,omitempty"`
}

// MachineInventoryStatus reports on the plan that is in the machine's Secret now.
type MachineInventoryStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions say whether the plan is applied, whether the machine is connected, and whether its probes pass.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Plan identifies the present plan and gives its result.
	// +optional
	Plan PlanStatus `json:"plan,omitzero"`

	// LastHeartbeat is the time of the last heartbeat, by the machine's clock. It is set only while the machine is silent.
	// +optional
	LastHeartbeat *metav1.MicroTime `json:"lastHeartbeat,omitempty"`
}

// PlanState is the result of a plan.
type PlanState string

// These are the results of a plan. The state is empty until there is a result.
const (
	PlanApplied PlanState = "Applied"
	PlanFailed  PlanState = "Failed"
)

// PlanStatus identifies a machine's plan and gives its result.
type PlanStatus struct {
	// SecretRef names the Secret that holds the plan.
	// +optional
	SecretRef *corev1.ObjectReference `json:"secretRef,omitempty"`

	// Checksum is the SHA-256 of the plan's bytes.
	// +optional
	Checksum string `json:"checksum,omitempty"`

	// State is Applied or Failed. It is absent until the agent has reported on the plan with this checksum.
	// +optional
	State PlanState `json:"state,omitempty"`

	// MachinePlan names the MachinePlan that the plan came from.
	// +optional
	MachinePlan string `json:"machinePlan,omitempty"`
}
