package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachinePlan is written to the Secret of every machine that it selects in its namespace. Whoever can write one is root on those.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Machines",type=integer,JSONPath=`.status.selected`
// +kubebuilder:printcolumn:name="Applied",type=integer,JSONPath=`.status.applied`
// +kubebuilder:printcolumn:name="Failed",type=integer,JSONPath=`.status.failed`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type MachinePlan struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +required
	Spec MachinePlanSpec `json:"spec,omitzero"`

	// +optional
	Status MachinePlanStatus `json:"status,omitzero"`
}

// MachinePlanList is a list of them.
//
// +kubebuilder:object:root=true
type MachinePlanList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []MachinePlan `json:"items"`
}

// MachinePlanSpec says what runs where.
//
// +kubebuilder:validation:XValidation:rule="!has(self.rollout) || !has(self.reset) || !self.reset",message="a reset runs when its machine is deleted: remove rollout"
type MachinePlanSpec struct {
	// Selector is over MachineInventories. An empty one selects all.
	// +required
	Selector metav1.LabelSelector `json:"selector"`

	// +required
	Plan Plan `json:"plan"`

	// Reset makes this the plan that a resettable machine runs when its inventory is deleted, and only then.
	// +kubebuilder:default=false
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a change would run this plan at another time than it was written for: create another MachinePlan"
	// +optional
	Reset bool `json:"reset,omitempty"`

	// MaxFailures is how often a machine tries. By default it goes on.
	// +kubebuilder:validation:Minimum=1
	// +optional
	MaxFailures int32 `json:"maxFailures,omitempty"`

	// ProbePeriodSeconds is 5 by default.
	// +kubebuilder:validation:Minimum=1
	// +optional
	ProbePeriodSeconds int32 `json:"probePeriodSeconds,omitempty"`

	// Rollout takes a change to the machines step by step. Without it, all get it at once.
	// +kubebuilder:validation:XValidation:rule="!has(self.rollback) || !self.rollback",message="what a plan has done to a host cannot be rolled back: remove rollback"
	// +optional
	Rollout *RolloutStrategy `json:"rollout,omitempty"`
}

// MachinePlanStatus counts the selected machines.
type MachinePlanStatus struct {
	// ObservedGeneration is that of the spec which this is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// +optional
	Selected int32 `json:"selected"`
	// +optional
	Applied int32 `json:"applied"`
	// +optional
	Waiting int32 `json:"waiting"`
	// +optional
	Failed int32 `json:"failed"`
	// Conflicting counts those that another writer claims too.
	// +optional
	Conflicting int32 `json:"conflicting"`

	// Failing lists up to 20 failed or conflicting machines.
	// +optional
	Failing []FailingMachine `json:"failing,omitempty"`
}

// FailingMachine says what is wrong with one.
type FailingMachine struct {
	Name    string `json:"name"`
	Message string `json:"message"`
}
