package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Rollout is the state of one object's changes on their way to the fleet. The hub makes it, and `operator rollout` steers it.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.subject.kind`
// +kubebuilder:printcolumn:name="Subject",type=string,JSONPath=`.spec.subject.name`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Done",type=integer,JSONPath=`.status.counts.done`
// +kubebuilder:printcolumn:name="Targets",type=integer,JSONPath=`.status.counts.total`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Rollout struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +required
	Spec RolloutSpec `json:"spec,omitzero"`

	// +optional
	Status RolloutStatus `json:"status,omitzero"`
}

// RolloutList is a list of them.
//
// +kubebuilder:object:root=true
type RolloutList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Rollout `json:"items"`
}

// RolloutSpec has a person's orders. The strategy is the subject's.
type RolloutSpec struct {
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the subject cannot be changed"
	Subject RolloutSubject `json:"subject"`

	// Paused starts no further target, for this revision and later ones.
	// +optional
	Paused bool `json:"paused,omitempty"`

	// Order is carried out once for each ID.
	// +optional
	Order RolloutOrder `json:"order,omitzero"`
}

// RolloutSubject is what is rolled out.
type RolloutSubject struct {
	Kind string `json:"kind"`
	Name string `json:"name"`
	// Part is a Placement, or a channel.
	// +optional
	Part string `json:"part,omitempty"`
}

// RolloutAction is an order's.
//
// +kubebuilder:validation:Enum=Resume;Undo
type RolloutAction string

// The actions.
const (
	// Resume ends a halt or a rollback, and gives the failed targets their time again.
	Resume RolloutAction = "Resume"
	Undo   RolloutAction = "Undo"
)

// RolloutOrder is about the revision in the status.
type RolloutOrder struct {
	Action RolloutAction `json:"action"`
	ID     int64         `json:"id"`
}

// RolloutState sums up a rollout. It is also the reason of the condition RolledOut, here and on the subject.
type RolloutState string

// The states.
const (
	RolloutProgressing RolloutState = "Progressing"
	RolloutComplete    RolloutState = "Complete"
	RolloutPaused      RolloutState = "Paused"
	// RolloutHalted and RolloutRolledBack last until the next revision, or an order to resume.
	RolloutHalted     RolloutState = "Halted"
	RolloutRolledBack RolloutState = "RolledBack"
	// RolloutFailing is past its budget with the type All, or after it has completed. It ends with its cause.
	RolloutFailing RolloutState = "Failing"
	// RolloutInvalid has a strategy that cannot be followed or a change that no target could take, and starts nothing.
	RolloutInvalid RolloutState = "Invalid"
	// RolloutWithdrawalHeld would be complete, but that clusters which have left its subject are held.
	RolloutWithdrawalHeld RolloutState = "WithdrawalHeld"
)

// ConditionRolledOut is True while a rollout is complete.
const ConditionRolledOut = "RolledOut"

// RollbackAnnotation, set to "true", is a ManifestWorkReplicaSet's form of RolloutStrategy.Rollback.
const RollbackAnnotation = GroupName + "/rollback"

// RolloutStatus is all that the hub remembers of a rollout.
type RolloutStatus struct {
	// ObservedGeneration is that of the spec which this is about, and SubjectGeneration that of the subject.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`
	// +optional
	SubjectGeneration int64 `json:"subjectGeneration,omitempty"`

	// Inputs are the other objects that the revision or its targets were made from.
	// +optional
	Inputs []RolloutInput `json:"inputs,omitempty"`

	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Revision names the change.
	// +optional
	Revision string `json:"revision,omitempty"`
	// Started is when it began.
	// +optional
	Started metav1.MicroTime `json:"started,omitzero"`
	// Completed means that it has been Complete since then.
	// +optional
	Completed bool `json:"completed,omitempty"`
	// +optional
	State RolloutState `json:"state,omitempty"`
	// +optional
	Message string `json:"message,omitempty"`
	// +optional
	Counts RolloutCounts `json:"counts,omitzero"`

	// Caveats say where the rollout has proved less than its state suggests.
	// +optional
	Caveats []string `json:"caveats,omitempty"`

	// PassedOver names the first canaries that were offline when later targets got the revision.
	// +optional
	PassedOver []string `json:"passedOver,omitempty"`

	// AllAtOnce means that a target need not be among Targets to get the revision.
	// +optional
	AllAtOnce bool `json:"allAtOnce,omitempty"`

	// Targets have been started, and are not done.
	// +optional
	Targets []RolloutTarget `json:"targets,omitempty"`

	// LastOrder is the ID of the last one that was taken.
	// +optional
	LastOrder int64 `json:"lastOrder,omitempty"`

	// Good has the last two revisions that completed, the later first.
	// +optional
	Good []GoodRevision `json:"good,omitempty"`
	// Fallback names the one of those to which a rollback goes, if there is one.
	// +optional
	Fallback string `json:"fallback,omitempty"`
}

// RolloutInput is one revision of an object in the Rollout's namespace.
type RolloutInput struct {
	APIVersion string `json:"apiVersion"`
	Resource   string `json:"resource"`
	Name       string `json:"name"`

	// Version is the object's generation, or for a kind that has none, its resourceVersion.
	Version string `json:"version"`
}

// RolloutCounts has each target once.
type RolloutCounts struct {
	Total    int32 `json:"total"`
	Done     int32 `json:"done"`
	InFlight int32 `json:"inFlight"`
	Failed   int32 `json:"failed"`
	Waiting  int32 `json:"waiting"`
	// Offline counts the targets that cannot take the change now. It includes those of Deferred and NotApplicable.
	Offline int32 `json:"offline"`

	// Deferred counts the targets that wait for a maintenance window, or whose reconciliation a person has switched off.
	// +optional
	Deferred int32 `json:"deferred,omitempty"`
	// NotApplicable counts the targets for which the change has nothing, such as a cluster with no mapped kernel.
	// +optional
	NotApplicable int32 `json:"notApplicable,omitempty"`
	// Restored counts, while the state is RolledBack, the targets that are online, rid of the change and healthy.
	// The rollback is through when Restored and Offline add up to Total.
	// +optional
	Restored int32 `json:"restored,omitempty"`
}

// TargetHealth is a target's, at the new revision.
type TargetHealth string

// The healths. Only a rollout itself finds that a target is Lost: it went offline without having answered.
const (
	TargetUnanswered  TargetHealth = "Unanswered"
	TargetProgressing TargetHealth = "Progressing"
	TargetHealthy     TargetHealth = "Healthy"
	TargetUnhealthy   TargetHealth = "Unhealthy"
	TargetLost        TargetHealth = "Lost"
)

// RolloutTarget is a cluster or a machine. Its times are the hub's.
type RolloutTarget struct {
	Name    string           `json:"name"`
	Started metav1.MicroTime `json:"started"`
	Health  TargetHealth     `json:"health"`
	// Since is when it came to that health.
	Since metav1.MicroTime `json:"since"`
	// Failure is set for one that counts against the budget.
	// +optional
	Failure string `json:"failure,omitempty"`
}

// GoodRevision is one that completed.
type GoodRevision struct {
	Revision string `json:"revision"`
	// Digest is of the content, which can change within a revision.
	Digest string `json:"digest"`
	// Content is gzipped JSON. The hub stores it only as Sealed, and seals what it finds here.
	// +optional
	Content []byte `json:"content,omitempty"`

	// Sealed is the content, encrypted with the hub's rollout key. Without it there is no way back.
	// +optional
	Sealed []byte `json:"sealed,omitempty"`
}
