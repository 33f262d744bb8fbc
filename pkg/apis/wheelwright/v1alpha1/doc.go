// Package v1alpha1 holds MachinePlan and MachineEnrolment.
//
// +kubebuilder:object:generate=true
// +groupName=wheelwright.io
package v1alpha1
