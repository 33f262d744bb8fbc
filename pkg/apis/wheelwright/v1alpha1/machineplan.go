package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MachinePlan holds a plan that the hub writes to the Secret of every selected machine in its namespace. Whoever can
// write a MachinePlan is root on those machines.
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

	// Spec says what to run, and on which machines.
	// +required
	Spec MachinePlanSpec `json:"spec,omitzero"`

	// Status counts the selected machines by their results. The hub's controller writes it.
	// +optional
	Status MachinePlanStatus `json:"status,omitzero"`
}

// MachinePlanList is a list of MachinePlans.
//
// +kubebuilder:object:root=true
type MachinePlanList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the MachinePlans.
	Items []MachinePlan `json:"items"`
}

// MachinePlanSpec says what to run, and on which machines.
//
// +kubebuilder:validation:XValidation:rule="!has(self.rollout) || !has(self.reset) || !self.reset",message="a reset runs when its machine is deleted: remove rollout"
type MachinePlanSpec struct {
	// Selector matches the labels of MachineInventories. An empty selector matches every machine of the namespace.
	// +required
	Selector metav1.LabelSelector `json:"selector"`

	// Plan lists the files to write, the commands to run and the probes to make.
	// +required
	Plan Plan `json:"plan"`

	// Reset makes this the plan that a resettable machine runs when its inventory is deleted, and at no other time. It cannot be changed.
	// +kubebuilder:default=false
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a change would run this plan at another time than it was written for: create another MachinePlan"
	// +optional
	Reset bool `json:"reset,omitempty"`

	// MaxFailures is how many times a machine tries a plan that fails. By default there is no limit. Raising the number
	// makes failed machines try again.
	// +kubebuilder:validation:Minimum=1
	// +optional
	MaxFailures int32 `json:"maxFailures,omitempty"`

	// ProbePeriodSeconds is the time between two runs of the probes. The default is 5.
	// +kubebuilder:validation:Minimum=1
	// +optional
	ProbePeriodSeconds int32 `json:"probePeriodSeconds,omitempty"`

	// Rollout takes a change to the machines step by step. Without it, all machines get a change at once. A plan cannot be rolled back.
	// +kubebuilder:validation:XValidation:rule="!has(self.rollback) || !self.rollback",message="what a plan has done to a host cannot be rolled back: remove rollback"
	// +optional
	Rollout *RolloutStrategy `json:"rollout,omitempty"`
}

// MachinePlanStatus counts the selected machines by their results.
type MachinePlanStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions include Ready, which is True with the reason Applied, or StandingBy for a reset plan.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Selected counts the machines that the selector matches.
	// +optional
	Selected int32 `json:"selected"`

	// Applied counts the machines that have applied the plan.
	// +optional
	Applied int32 `json:"applied"`

	// Waiting counts the machines that have no result for the plan yet.
	// +optional
	Waiting int32 `json:"waiting"`

	// Failed counts the machines on which the plan has failed.
	// +optional
	Failed int32 `json:"failed"`

	// Conflicting counts the machines for which another writer has a plan too.
	// +optional
	Conflicting int32 `json:"conflicting"`

	// Failing lists up to 20 failed or conflicting machines.
	// +optional
	Failing []FailingMachine `json:"failing,omitempty"`
}

// FailingMachine says what is wrong with one machine.
type FailingMachine struct {
	// Name is the name of the MachineInventory.
	Name string `json:"name"`

	// Message explains the failure or the conflict.
	Message string `json:"message"`
}
