package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
)

// RolloutStrategy is that of a ManifestWorkReplicaSet, with what that takes from its Placement and its annotation.
type RolloutStrategy struct {
	clusterv1alpha1.RolloutStrategy `json:",inline"`

	// Groups go in order. A target is in the first that selects it, and the others make up a last one.
	// +kubebuilder:validation:MaxItems=100
	// +optional
	Groups []RolloutGroup `json:"groups,omitempty"`

	// Rollback returns to the last good revision when the rollout halts.
	// +optional
	Rollback bool `json:"rollback,omitempty"`
}

// RolloutGroup is a stage of a rollout.
type RolloutGroup struct {
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`

	// Selector is over the labels of clusters, or of machines.
	Selector metav1.LabelSelector `json:"selector"`
}
