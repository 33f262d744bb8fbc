package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Notifier sends the milestones of its namespace's rollouts to a webhook. In the namespace of the hub's controller, it sends
// those of all rollouts.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Format",type=string,JSONPath=`.spec.format`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Notifier struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to send, and where to.
	// +required
	Spec NotifierSpec `json:"spec"`

	// Status says what has been sent. The hub's controller writes it.
	// +optional
	Status NotifierStatus `json:"status,omitzero"`
}

// NotifierList is a list of Notifiers.
//
// +kubebuilder:object:root=true
type NotifierList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Notifiers.
	Items []Notifier `json:"items"`
}

// NotifierSpec says what to send, and where to.
//
// +kubebuilder:validation:XValidation:rule="has(self.url) != has(self.secretRef)",message="set either url, or secretRef for a URL that is a secret"
type NotifierSpec struct {
	// URL is the webhook's address. Whoever can read the Notifier can read it.
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:Pattern=`^https?://[^/@ ]+(/[^ ]*)?$`
	// +optional
	URL string `json:"url,omitempty"`

	// SecretRef names a Secret with the key url. It can also have a bearer token in token, and certificates in ca.crt.
	// +optional
	SecretRef *LocalReference `json:"secretRef,omitempty"`

	// Format is JSON or Slack.
	// +kubebuilder:default=JSON
	// +optional
	Format NotificationFormat `json:"format,omitempty"`

	// Milestones lists the kinds of milestone to send. The default is all of them.
	// +kubebuilder:validation:MinItems=1
	// +listType=set
	// +optional
	Milestones []MilestoneType `json:"milestones,omitempty"`
}

// NotificationFormat is the form of a webhook's requests.
//
// +kubebuilder:validation:Enum=JSON;Slack
type NotificationFormat string

// These are the formats.
const (
	FormatJSON  NotificationFormat = "JSON"
	FormatSlack NotificationFormat = "Slack"
)

// NotifierStatus says what has been sent.
type NotifierStatus struct {
	// Conditions has Ready, which is False while the webhook cannot be used.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Sent has the last milestone of each Rollout that the Notifier is done with.
	// +listType=atomic
	// +optional
	Sent []SentMilestone `json:"sent,omitempty"`
}

// SentMilestone names one milestone of one Rollout.
type SentMilestone struct {
	// Rollout is the Rollout's UID.
	Rollout types.UID `json:"rollout"`

	// ID is the milestone's.
	ID int64 `json:"id"`
}

// ReasonWebhookFailed is a reason of a Notifier's condition Ready, beside ReasonReady and ReasonInvalid.
const ReasonWebhookFailed = "WebhookFailed"

// MilestoneType is the state that a rollout has come to.
//
// +kubebuilder:validation:Enum=Complete;Halted;RolledBack;Failing;AwaitingApproval
type MilestoneType string

// Milestone is a moment of a rollout that people want to hear of.
type Milestone struct {
	// ID counts the Rollout's milestones, from 1.
	ID int64 `json:"id"`

	// Type is the state that the rollout has come to.
	Type MilestoneType `json:"type"`

	// Time is when it has.
	Time metav1.MicroTime `json:"time"`

	// Revision names the change.
	Revision string `json:"revision"`

	// Version is the source's commit or version, for a subject that has one.
	// +optional
	Version string `json:"version,omitempty"`

	// Group is the one that awaits approval.
	// +optional
	Group string `json:"group,omitempty"`

	// Fallback is the revision that a rollback returns to.
	// +optional
	Fallback string `json:"fallback,omitempty"`

	// Counts says how far the targets were.
	Counts RolloutCounts `json:"counts"`

	// Failed names the first targets that had failed.
	// +listType=atomic
	// +optional
	Failed []string `json:"failed,omitempty"`
}
