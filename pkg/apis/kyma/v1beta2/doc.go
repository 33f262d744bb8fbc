// Package v1beta2 holds the kinds of versioned add-on modules, with the field
// names of Kyma's lifecycle-manager.
// It only defines the API, and must not know the clients or controllers that use it.
//
// +kubebuilder:object:generate=true
// +groupName=operator.kyma-project.io
// +groupGoName=Kyma
package v1beta2
