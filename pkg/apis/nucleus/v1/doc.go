// Package v1 holds HubCore and SpokeCore, the two objects that say how
// Wheelwright is installed on a hub and on a managed cluster.
// It only defines the API, and must not know the clients or controllers that use it.
//
// +kubebuilder:object:generate=true
// +groupName=nucleus.open-cluster-management.io
// +groupGoName=Nucleus
package v1
