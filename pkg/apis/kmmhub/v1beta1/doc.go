// Package v1beta1 holds ManagedClusterModule, with the field names of Kernel Module Management.
//
// +kubebuilder:object:generate=true
// +groupName=hub.kmm.sigs.x-k8s.io
// +groupGoName=KmmHub
package v1beta1
