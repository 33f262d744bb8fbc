// Package v1alpha1 holds ComponentSubscription, with the field names of the Open
// Component Model's replication controller.
// It only defines the API, and must not know the clients or controllers that use it.
//
// +kubebuilder:object:generate=true
// +groupName=delivery.ocm.software
// +groupGoName=Delivery
package v1alpha1
