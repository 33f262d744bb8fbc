package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Rollout holds the state of a subject's change on its way to the fleet. The hub creates it, and `operator rollout` steers it.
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

	// Spec names the subject, and holds a person's commands.
	// +required
	Spec RolloutSpec `json:"spec,omitzero"`

	// Status holds the progress of the rollout. The hub's controller writes it.
	// +optional
	Status RolloutStatus `json:"status,omitzero"`
}

// RolloutList is a list of Rollouts.
//
// +kubebuilder:object:root=true
type RolloutList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Rollouts.
	Items []Rollout `json:"items"`
}

// RolloutSpec names a subject and holds a person's commands. The strategy is in the subject.
type RolloutSpec struct {
	// Subject names what is rolled out. It cannot be changed.
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the subject cannot be changed"
	Subject RolloutSubject `json:"subject"`

	// Paused keeps further targets from being started, for this revision and later ones.
	// +optional
	Paused bool `json:"paused,omitempty"`

	// Order is a command to resume, undo or approve. The hub carries it out once for each ID.
	// +optional
	Order RolloutOrder `json:"order,omitzero"`
}

// RolloutSubject names what is rolled out.
type RolloutSubject struct {
	// Kind is the kind of the subject.
	Kind string `json:"kind"`

	// Name is the name of the subject.
	Name string `json:"name"`

	// Part is the Placement of a replica set, or the channel of a module. Each part has its own Rollout.
	// +optional
	Part string `json:"part,omitempty"`
}

// RolloutAction says what a command to a rollout does.
//
// +kubebuilder:validation:Enum=Resume;Undo;Approve
type RolloutAction string

// These are the actions of a command.
const (
	// Resume ends a halt or a rollback, and gives the failed targets their time again.
	Resume RolloutAction = "Resume"
	// Undo returns every target to the last good revision, or to the one that the command names.
	Undo RolloutAction = "Undo"
	// Approve lets the revision go on to the group that awaits approval.
	Approve RolloutAction = "Approve"
)

// RolloutOrder is a person's command. It applies to the revision that is in the status.
type RolloutOrder struct {
	// Action says what to do.
	Action RolloutAction `json:"action"`

	// ID tells this command from earlier ones.
	ID int64 `json:"id"`

	// ToRevision, for Undo, is the number in the history of the revision to return to.
	// +optional
	ToRevision int64 `json:"toRevision,omitempty"`

	// Group, for Approve, is the group that is approved.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Group string `json:"group,omitempty"`
}

// RolloutState sums up a rollout. It is also the reason of the condition RolledOut, on the Rollout and on its subject.
type RolloutState string

// These are the states of a rollout.
const (
	RolloutProgressing RolloutState = "Progressing"
	RolloutComplete    RolloutState = "Complete"
	RolloutPaused      RolloutState = "Paused"
	// RolloutHalted and RolloutRolledBack last until the next revision, or until a person resumes the rollout.
	RolloutHalted     RolloutState = "Halted"
	RolloutRolledBack RolloutState = "RolledBack"
	// RolloutFailing means that more targets have failed than the budget allows, with the type All or after completion.
	// The state ends when its cause does.
	RolloutFailing RolloutState = "Failing"
	// RolloutInvalid means that the strategy cannot be followed, or that no target could take the change. No target is started.
	RolloutInvalid RolloutState = "Invalid"
	// RolloutWithdrawalHeld means that the rollout would be complete, except that a withdrawal of its subject is held.
	RolloutWithdrawalHeld RolloutState = "WithdrawalHeld"
	// RolloutAwaitingApproval means that the next group requires a person's approval.
	RolloutAwaitingApproval RolloutState = "AwaitingApproval"
)

// ConditionRolledOut is True while a rollout is complete.
const ConditionRolledOut = "RolledOut"

// RollbackAnnotation, set to "true", is a ManifestWorkReplicaSet's form of RolloutStrategy.Rollback.
const RollbackAnnotation = GroupName + "/rollback"

// These annotations list with commas the decision groups of a subject's Placements that have a RolloutGroup's settings.
const (
	RequireApprovalAnnotation = GroupName + "/require-approval"
	WaitForAllAnnotation      = GroupName + "/wait-for-all"
)

// ChangeCauseAnnotation, written together with a subject's spec, says in the history who has made the change, or why.
const ChangeCauseAnnotation = "kubernetes.io/change-cause"

// RolloutStatus is everything that the hub remembers of a rollout.
type RolloutStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Subject names the subject as the commands take it, such as app/retail/shop.
	// +optional
	Subject string `json:"subject,omitempty"`

	// SubjectGeneration is the generation of the subject that this status describes.
	// +optional
	SubjectGeneration int64 `json:"subjectGeneration,omitempty"`

	// Inputs lists the other objects that the revision or its targets were derived from.
	// +optional
	Inputs []RolloutInput `json:"inputs,omitempty"`

	// Conditions has RolledOut, whose reason is the state.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Revision names the change.
	// +optional
	Revision string `json:"revision,omitempty"`

	// Started is when the rollout of this revision began.
	// +optional
	Started metav1.MicroTime `json:"started,omitzero"`

	// Completed means that this revision has reached the state Complete at some time.
	// +optional
	Completed bool `json:"completed,omitempty"`

	// State sums up the rollout.
	// +optional
	State RolloutState `json:"state,omitempty"`

	// Message explains the state.
	// +optional
	Message string `json:"message,omitempty"`

	// Counts says how far the targets are.
	// +optional
	Counts RolloutCounts `json:"counts,omitzero"`

	// Caveats say where the rollout has proved less than its state suggests.
	// +optional
	Caveats []string `json:"caveats,omitempty"`

	// PassedOver names the first canaries that were offline when later targets got the revision.
	// +optional
	PassedOver []string `json:"passedOver,omitempty"`

	// AllAtOnce means that every target gets the revision, whether or not it is listed in targets.
	// +optional
	AllAtOnce bool `json:"allAtOnce,omitempty"`

	// Targets lists the targets that have been started and are not done.
	// +optional
	Targets []RolloutTarget `json:"targets,omitempty"`

	// LastOrder is the ID of the last command that the hub has taken from spec.order.
	// +optional
	LastOrder int64 `json:"lastOrder,omitempty"`

	// Good lists the last two revisions that completed, with the later one first.
	// +optional
	Good []GoodRevision `json:"good,omitempty"`

	// Fallback names the good revision that a rollback returns to, if there is one.
	// +optional
	Fallback string `json:"fallback,omitempty"`

	// ReturnedTo is the number in the history of the fallback, while a person's undo has chosen that.
	// +optional
	ReturnedTo int64 `json:"returnedTo,omitempty"`

	// Approved lists the groups that a person has approved for this revision.
	// +optional
	Approved []string `json:"approved,omitempty"`

	// AwaitedGroup is the group whose approval the rollout waits for.
	// +optional
	AwaitedGroup string `json:"awaitedGroup,omitempty"`

	// History lists the last revisions, with the present one first.
	// +optional
	History []HistoryEntry `json:"history,omitempty"`

	// Milestones lists the last moments that Notifiers send, with the latest one last.
	// +optional
	Milestones []Milestone `json:"milestones,omitempty"`
}

// RolloutInput identifies one version of an object in the Rollout's namespace.
type RolloutInput struct {
	// APIVersion is the object's API group and version.
	APIVersion string `json:"apiVersion"`

	// Resource is the plural name of the object's kind.
	Resource string `json:"resource"`

	// Name is the name of the object.
	Name string `json:"name"`

	// Version is the object's generation, or its resourceVersion if its kind has no generation.
	Version string `json:"version"`
}

// RolloutCounts counts a rollout's targets. Each target is in exactly one of Done, InFlight, Failed, Waiting and Offline.
type RolloutCounts struct {
	// Total counts all targets.
	Total int32 `json:"total"`

	// Done counts the targets that have taken the change successfully.
	Done int32 `json:"done"`

	// InFlight counts the targets that have been started, and are neither done nor failed.
	InFlight int32 `json:"inFlight"`

	// Failed counts the targets on which the change has failed.
	Failed int32 `json:"failed"`

	// Waiting counts the targets that wait for their turn.
	Waiting int32 `json:"waiting"`

	// Offline counts the targets that cannot take the change now. It includes those in deferred and notApplicable.
	Offline int32 `json:"offline"`

	// Deferred counts the targets that are held or frozen, wait for a maintenance window, or have their reconciliation switched off.
	// +optional
	Deferred int32 `json:"deferred,omitempty"`

	// Held counts those of the deferred targets that have a Hold.
	// +optional
	Held int32 `json:"held,omitempty"`

	// NotApplicable counts the targets for which the change has nothing, such as a cluster with no mapped kernel.
	// +optional
	NotApplicable int32 `json:"notApplicable,omitempty"`

	// Restored counts the targets that are online, healthy and no longer have the change, while the state is RolledBack.
	// The rollback is finished when restored and offline add up to total.
	// +optional
	Restored int32 `json:"restored,omitempty"`
}

// TargetHealth is the health of a target at the new revision.
type TargetHealth string

// These are the healths of a target. TargetLost means that the target went offline without having answered, which only
// the rollout itself can tell.
const (
	TargetUnanswered  TargetHealth = "Unanswered"
	TargetProgressing TargetHealth = "Progressing"
	TargetHealthy     TargetHealth = "Healthy"
	TargetUnhealthy   TargetHealth = "Unhealthy"
	TargetLost        TargetHealth = "Lost"
)

// RolloutTarget is a cluster or a machine that has been started. Its times are by the hub's clock.
type RolloutTarget struct {
	// Name is the name of the cluster or the machine.
	Name string `json:"name"`

	// Started is when the target's turn came.
	Started metav1.MicroTime `json:"started"`

	// Health is Unanswered, Progressing, Healthy, Unhealthy or Lost.
	Health TargetHealth `json:"health"`

	// Since is when the target's health last changed.
	Since metav1.MicroTime `json:"since"`

	// Failure says why the target has failed. It is set only for a target that counts against the budget.
	// +optional
	Failure string `json:"failure,omitempty"`
}

// GoodRevision is a revision that completed, and that a rollback can return to.
type GoodRevision struct {
	// Revision names the change.
	Revision string `json:"revision"`

	// Digest is the digest of the content, which can change within a revision.
	Digest string `json:"digest"`

	// Content is the revision as gzipped JSON. The hub never writes this field, and moves anything that it finds here into sealed.
	// +optional
	Content []byte `json:"content,omitempty"`

	// Sealed is the content, encrypted with the hub's rollout key. Without it, there is no rollback to this revision.
	// +optional
	Sealed []byte `json:"sealed,omitempty"`
}
