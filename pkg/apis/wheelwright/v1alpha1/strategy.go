package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
)

// RolloutStrategy is the strategy of a ManifestWorkReplicaSet, together with the settings that a replica set takes
// from its Placement and its annotation.
type RolloutStrategy struct {
	clusterv1alpha1.RolloutStrategy `json:",inline"`

	// Groups lists the stages of the rollout, in order. A target is in the first group that selects it, and the remaining
	// targets form a last group.
	// +kubebuilder:validation:MaxItems=100
	// +optional
	Groups []RolloutGroup `json:"groups,omitempty"`

	// Rollback returns to the last good revision when the rollout halts.
	// +optional
	Rollback bool `json:"rollback,omitempty"`
}

// RolloutGroup is a stage of a rollout.
type RolloutGroup struct {
	// Name is the name by which mandatoryDecisionGroups refers to the group.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`

	// Selector matches the labels of machines, or of clusters and their Kymas.
	Selector metav1.LabelSelector `json:"selector"`

	// RequireApproval keeps each revision from this group, and from the later ones, until `operator rollout approve`.
	// +optional
	RequireApproval bool `json:"requireApproval,omitempty"`

	// WaitForAll keeps each revision from the later groups until this one has taken it. The rollout then waits for a target
	// that is offline or outside its window, instead of passing over it, and does not go on if the group is empty.
	// +optional
	WaitForAll bool `json:"waitForAll,omitempty"`
}
