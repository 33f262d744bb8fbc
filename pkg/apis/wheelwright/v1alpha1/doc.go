// Package v1alpha1 holds Wheelwright's own kinds, such as Application, MachinePlan, Rollout and Hold, and the labels,
// annotations and conditions that Wheelwright puts on other kinds.
// It only defines the API, and must not know the clients or controllers that use it.
//
// +kubebuilder:object:generate=true
// +groupName=wheelwright.io
package v1alpha1
