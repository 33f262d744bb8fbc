package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Withdrawal holds the state of a subject's removal from clusters. The hub creates it when a cluster leaves the
// subject, and deletes it ten minutes after the last cluster has gone. `operator rollout confirm` lets a held
// withdrawal proceed.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.subject.kind`
// +kubebuilder:printcolumn:name="Subject",type=string,JSONPath=`.spec.subject.name`
// +kubebuilder:printcolumn:name="Held",type=string,JSONPath=`.status.reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Withdrawal struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec names the subject, and holds a person's confirmation.
	// +required
	Spec WithdrawalSpec `json:"spec,omitzero"`

	// Status lists the clusters that are leaving. The hub's controller writes it.
	// +optional
	Status WithdrawalStatus `json:"status,omitzero"`
}

// WithdrawalList is a list of Withdrawals.
//
// +kubebuilder:object:root=true
type WithdrawalList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Withdrawals.
	Items []Withdrawal `json:"items"`
}

// WithdrawalSpec names a subject and holds a person's confirmation.
type WithdrawalSpec struct {
	// Subject names what is withdrawn. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the subject cannot be changed"
	Subject WithdrawalSubject `json:"subject"`

	// Confirm lets the held clusters go if it equals status.id. It does not apply to any other cluster, or to a later hold.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	Confirm string `json:"confirm,omitempty"`
}

// WithdrawalSubject names what is withdrawn.
type WithdrawalSubject struct {
	// Kind is the kind of the subject.
	Kind string `json:"kind"`

	// Name is the name of the subject. If the kind is ModuleReleaseMeta, this is the module's name.
	Name string `json:"name"`
}

// WithdrawalStatus is everything that the hub remembers of a subject's withdrawals.
type WithdrawalStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Reason says why some clusters keep a subject that is no longer meant for them. It is empty if no cluster does.
	// +optional
	Reason HoldReason `json:"reason,omitempty"`

	// Message explains the reason, and says what to do.
	// +optional
	Message string `json:"message,omitempty"`

	// Held lists the clusters that wait for a confirmation, sorted by name.
	// +listType=atomic
	// +optional
	Held []string `json:"held,omitempty"`

	// ID identifies this hold. It changes whenever the list of held clusters does.
	// +optional
	ID string `json:"id,omitempty"`

	// Limit is the value that the subject's annotation wheelwright.io/withdrawal-limit had.
	// +optional
	Limit string `json:"limit,omitempty"`

	// Paused lists the clusters that wait for a rollout to be resumed, sorted by name.
	// +listType=atomic
	// +optional
	Paused []string `json:"paused,omitempty"`

	// Released lists the clusters that may go, or that have gone within the last ten minutes.
	// +listType=atomic
	// +optional
	Released []ReleasedCluster `json:"released,omitempty"`
}

// ReleasedCluster is a cluster from which the subject may be withdrawn.
type ReleasedCluster struct {
	// Name is the name of the cluster.
	Name string `json:"name"`

	// Time is when the cluster was released.
	Time metav1.Time `json:"time"`
}

// HoldReason says why a withdrawal is held. It is also the reason of the subject's condition WithdrawalHeld.
type HoldReason string

// These are the reasons for which a withdrawal is held.
const (
	HoldOverLimit    HoldReason = "OverLimit"
	HoldNoneLeft     HoldReason = "NoClusterLeft"
	HoldInvalidLimit HoldReason = "InvalidLimit"
	HoldPaused       HoldReason = "RolloutPaused"
)

// ConditionWithdrawalHeld is present on a subject, and True, while clusters keep it although it is no longer meant for them.
const ConditionWithdrawalHeld = "WithdrawalHeld"

// ConditionAwaitingSuccessor is present on a subject, and True, while it stays on clusters until another subject takes over there.
const ConditionAwaitingSuccessor = "AwaitingSuccessor"

// ReasonStillWanted is the reason of ConditionAwaitingSuccessor.
const ReasonStillWanted = "StillWanted"

// WithdrawalLimitAnnotation sets how many clusters can leave a subject within ten minutes without a confirmation. Its
// value is a number, or a percentage of the subject's clusters. The default is 10%. A percentage above 0 allows at
// least one cluster.
const WithdrawalLimitAnnotation = GroupName + "/withdrawal-limit"
