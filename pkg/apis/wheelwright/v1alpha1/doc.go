// Package v1alpha1 holds MachinePlan, MachineEnrolment and Rollout.
//
// +kubebuilder:object:generate=true
// +groupName=wheelwright.io
package v1alpha1
