package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// ConditionEnrolled, on a ManagedCluster, says which agent has the cluster's rights.
const ConditionEnrolled = "Enrolled"

// These are the reasons of ConditionEnrolled.
const (
	// ReasonAgentEnrolled means that one agent has the rights.
	ReasonAgentEnrolled = "AgentEnrolled"
	// ReasonAnyAgent means that the cluster joined before its hub kept enrolments, so any certificate for its name has the rights.
	ReasonAnyAgent = "AnyAgent"
	// ReasonNoAgent means that no agent has been approved yet.
	ReasonNoAgent = "NoAgent"
	// ReasonRevoked means that the last agent has lost its rights. It is also a reason of a CredentialRequest's condition Ready.
	ReasonRevoked = "Revoked"
)

// ConditionDuplicateAgent is on a ManagedCluster while two live clusters have its credential. Its reason is ReasonCopyStandsBy.
const (
	ConditionDuplicateAgent = "DuplicateAgent"
	ReasonCopyStandsBy      = "CopyStandsBy"
)

// ConditionConfirmationNeeded is on a ManagedCluster or a MachineInventory while a CredentialRequest of its key waits for
// `operator accept`. Its reason is ReasonReturnUnconfirmed or ReasonOtherSite.
const ConditionConfirmationNeeded = "ConfirmationNeeded"

// ClusterEnrolment says which agent has the rights of the ManagedCluster of the same name. The hub writes it when an agent's
// request is approved, `operator revoke` empties it, and it is deleted with its cluster.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:printcolumn:name="Agent",type=string,JSONPath=`.spec.agent.name`
// +kubebuilder:printcolumn:name="Key",type=string,JSONPath=`.spec.agent.key`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type ClusterEnrolment struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec names the agent, and those that were before it.
	// +optional
	Spec ClusterEnrolmentSpec `json:"spec,omitzero"`
}

// ClusterEnrolmentList is a list of ClusterEnrolments.
//
// +kubebuilder:object:root=true
type ClusterEnrolmentList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the ClusterEnrolments.
	Items []ClusterEnrolment `json:"items"`
}

// MaxRevokedAgents is how many of a cluster's earlier agents are remembered.
const MaxRevokedAgents = 64

// ClusterEnrolmentSpec names a cluster's agent, and those that were before it.
type ClusterEnrolmentSpec struct {
	// ClusterUID is the UID of the ManagedCluster. The enrolment counts for no other of the same name. Without it, the
	// enrolment counts for any.
	// +optional
	ClusterUID types.UID `json:"clusterUID,omitempty"`

	// Agent has the cluster's rights. Without one, nobody has them.
	// +optional
	Agent EnrolledAgent `json:"agent,omitzero"`

	// Site identifies the cluster on which the agent runs: it is the UID of the namespace kube-system there. It is empty
	// until the agent has first asked for a credential, which Open Cluster Management's agent never does. Until then, the
	// agent may create and list CertificateSigningRequests.
	// +kubebuilder:validation:MaxLength=128
	// +optional
	Site string `json:"site,omitempty"`

	// Revoked lists the last 64 agents that have lost the cluster's rights. The hub denies their requests.
	// +kubebuilder:validation:MaxItems=64
	// +listType=atomic
	// +optional
	Revoked []EnrolledAgent `json:"revoked,omitempty"`
}

// EnrolledAgent is a registration agent and its key.
type EnrolledAgent struct {
	// Name is the last part of the agent's user name.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Name string `json:"name,omitempty"`

	// Key is the fingerprint of the agent's public key.
	// +kubebuilder:validation:Pattern=`^sha256:[0-9a-f]{64}$`
	// +optional
	Key string `json:"key,omitempty"`
}
