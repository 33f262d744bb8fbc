package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Preview asks a cluster what it would do with a work, and changes nothing there. `operator diff --live` writes it into the
// cluster's namespace. Whoever can write a Preview can read everything on that cluster.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Work",type=string,JSONPath=`.spec.work`
// +kubebuilder:printcolumn:name="Answered",type=boolean,JSONPath=`.status.answered`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Preview struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec is the question.
	// +required
	Spec PreviewSpec `json:"spec"`

	// Status is the answer. The cluster's work agent writes it.
	// +optional
	Status PreviewStatus `json:"status,omitzero"`
}

// PreviewList is a list of Previews.
//
// +kubebuilder:object:root=true
type PreviewList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Previews.
	Items []Preview `json:"items"`
}

// PreviewSpec is a work as it would be.
type PreviewSpec struct {
	// Work is the work's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Work string `json:"work"`

	// WorkSpec is the spec that the work would have. Without it, the question is about the work's deletion.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:Type=object
	// +optional
	WorkSpec *runtime.RawExtension `json:"workSpec,omitempty"`
}

// PreviewStatus is a cluster's answer.
type PreviewStatus struct {
	// Answered means that the remaining fields are final.
	// +optional
	Answered bool `json:"answered,omitempty"`

	// Error says why the cluster could not get as far as trying any object.
	// +optional
	Error string `json:"error,omitempty"`

	// Untried says why nothing could be tried, where that says nothing against the work.
	// +optional
	Untried string `json:"untried,omitempty"`

	// Steps lists what would happen to the objects that would not stay as they are, with the failures first.
	// +listType=atomic
	// +optional
	Steps []PreviewStep `json:"steps,omitempty"`

	// Omitted counts the steps for which the list has no room.
	// +optional
	Omitted int32 `json:"omitted,omitempty"`
}

// PreviewStep is what would happen to one object.
type PreviewStep struct {
	// Object reads like "Deployment shop/web".
	Object string `json:"object"`

	// Action is create, update, replace, prune, retain, release, wait or fail.
	Action string `json:"action"`

	// Reason is a clause that says why.
	// +optional
	Reason string `json:"reason,omitempty"`
}

// ConditionAPIsListed, on a ManagedCluster, has in its message each API group and version that the cluster serves.
const ConditionAPIsListed = "APIsListed"

// ReasonServed is the reason of ConditionAPIsListed.
const ReasonServed = "Served"
