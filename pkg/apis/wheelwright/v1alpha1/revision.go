package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// RolloutRevision holds one revision of a Rollout's history. The hub writes it, and `operator rollout history` shows it.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:printcolumn:name="Kind",type=string,JSONPath=`.spec.subject.kind`
// +kubebuilder:printcolumn:name="Subject",type=string,JSONPath=`.spec.subject.name`
// +kubebuilder:printcolumn:name="Number",type=integer,JSONPath=`.spec.number`
// +kubebuilder:printcolumn:name="Revision",type=string,JSONPath=`.spec.revision`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type RolloutRevision struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the revision.
	// +required
	Spec RolloutRevisionSpec `json:"spec"`
}

// RolloutRevisionList is a list of RolloutRevisions.
//
// +kubebuilder:object:root=true
type RolloutRevisionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the RolloutRevisions.
	Items []RolloutRevision `json:"items"`
}

// RolloutRevisionSpec is one revision of a subject.
type RolloutRevisionSpec struct {
	// Subject names what was rolled out.
	Subject RolloutSubject `json:"subject"`

	// Number is that of the revision's entry in the Rollout's history.
	Number int64 `json:"number"`

	// Revision names the change.
	Revision string `json:"revision"`

	// Description is the revision as YAML for people. A fingerprint stands in place of each secret value.
	// +optional
	Description string `json:"description,omitempty"`

	// Sealed is the content, encrypted with the hub's rollout key. It is present once the revision has completed.
	// +optional
	Sealed []byte `json:"sealed,omitempty"`
}

// HistoryEntry is one revision in a Rollout's history.
type HistoryEntry struct {
	// Number counts the Rollout's revisions, from 1.
	Number int64 `json:"number"`

	// Revision names the change. A change that is made again has its old name, and a new number.
	Revision string `json:"revision"`

	// Version is the source's commit or version, for a subject that has one.
	// +optional
	Version string `json:"version,omitempty"`

	// Cause says who or what has started the rollout.
	// +optional
	Cause string `json:"cause,omitempty"`

	// Started is when the rollout began.
	Started metav1.MicroTime `json:"started"`

	// Ended is when the rollout completed, stopped or was superseded.
	// +optional
	Ended metav1.MicroTime `json:"ended,omitzero"`

	// Outcome is Complete, Halted, RolledBack, Failing, Invalid or Superseded. It is absent while the rollout is under way.
	// +optional
	Outcome RolloutState `json:"outcome,omitempty"`

	// Described means that the revision has a RolloutRevision.
	// +optional
	Described bool `json:"described,omitempty"`

	// StoredDigest is the digest of the content in that RolloutRevision. Without it, there is no return to this revision.
	// +optional
	StoredDigest string `json:"storedDigest,omitempty"`
}

// OutcomeSuperseded is that of a revision whose rollout was still under way when the next one began.
const OutcomeSuperseded RolloutState = "Superseded"
