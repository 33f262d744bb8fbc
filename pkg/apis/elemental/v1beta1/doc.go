// Package v1beta1 holds the kinds of machines, with Elemental's field names.
//
// +kubebuilder:object:generate=true
// +groupName=elemental.cattle.io
package v1beta1
