// Package v1beta2 holds the kinds of versioned add-on modules, with the field
// names of Kyma's lifecycle-manager.
//
// +kubebuilder:object:generate=true
// +groupName=operator.kyma-project.io
// +groupGoName=Kyma
package v1beta2
