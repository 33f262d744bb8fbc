package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Withdrawal is the state of one subject's removal from clusters. The hub makes it when a cluster leaves the subject,
// and deletes it ten minutes after the last has gone. `operator rollout confirm` lets a held one go.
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

	// +required
	Spec WithdrawalSpec `json:"spec,omitzero"`
	// +optional
	Status WithdrawalStatus `json:"status,omitzero"`
}

// WithdrawalList is a list of them.
//
// +kubebuilder:object:root=true
type WithdrawalList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Withdrawal `json:"items"`
}

// WithdrawalSpec has a person's answer.
type WithdrawalSpec struct {
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the subject cannot be changed"
	Subject WithdrawalSubject `json:"subject"`

	// Confirm lets the held clusters go if it equals status.id. It says nothing about any other clusters, or any later hold.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	Confirm string `json:"confirm,omitempty"`
}

// WithdrawalSubject is what is withdrawn.
type WithdrawalSubject struct {
	Kind string `json:"kind"`
	// Name is a module's own name, where the kind is ModuleReleaseMeta.
	Name string `json:"name"`
}

// WithdrawalStatus is all that the hub remembers of a subject's withdrawals.
type WithdrawalStatus struct {
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Reason says why some clusters keep what is no longer meant for them. It is empty if none does.
	// +optional
	Reason HoldReason `json:"reason,omitempty"`
	// +optional
	Message string `json:"message,omitempty"`

	// Held are the clusters that wait for a confirmation, in order.
	// +listType=atomic
	// +optional
	Held []string `json:"held,omitempty"`
	// ID names exactly this hold. It changes with Held.
	// +optional
	ID string `json:"id,omitempty"`
	// Limit is the value that the subject's annotation wheelwright.io/withdrawal-limit had.
	// +optional
	Limit string `json:"limit,omitempty"`

	// Paused are the clusters that wait for a rollout to be resumed, in order.
	// +listType=atomic
	// +optional
	Paused []string `json:"paused,omitempty"`

	// Released are the clusters that may go, or have gone within the last ten minutes.
	// +listType=atomic
	// +optional
	Released []ReleasedCluster `json:"released,omitempty"`
}

// ReleasedCluster is a cluster from which the subject may be withdrawn.
type ReleasedCluster struct {
	Name string      `json:"name"`
	Time metav1.Time `json:"time"`
}

// HoldReason says why a withdrawal is held. It is also the reason of the subject's condition WithdrawalHeld.
type HoldReason string

// The reasons.
const (
	HoldOverLimit    HoldReason = "OverLimit"
	HoldNoneLeft     HoldReason = "NoClusterLeft"
	HoldInvalidLimit HoldReason = "InvalidLimit"
	HoldPaused       HoldReason = "RolloutPaused"
)

// ConditionWithdrawalHeld is present on a subject, and True, while clusters keep what is no longer meant for them.
const ConditionWithdrawalHeld = "WithdrawalHeld"

// ConditionAwaitingSuccessor is present on a subject, and True, while it stays on clusters until another subject has taken over there.
const ConditionAwaitingSuccessor = "AwaitingSuccessor"

// ReasonStillWanted is the reason of ConditionAwaitingSuccessor.
const ReasonStillWanted = "StillWanted"

// WithdrawalLimitAnnotation, on a subject, is the most clusters that can leave it within ten minutes without a confirmation:
// a number, or a percentage of its clusters. The default is 10%. A percentage above 0 allows at least one.
const WithdrawalLimitAnnotation = GroupName + "/withdrawal-limit"
