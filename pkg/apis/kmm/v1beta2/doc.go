// Package v1beta2 holds PreflightValidation, with the field names of Kernel Module Management.
// It only defines the API, and must not know the clients or controllers that use it.
//
// +kubebuilder:object:generate=true
// +groupName=kmm.sigs.x-k8s.io
// +groupGoName=Kmm
package v1beta2
