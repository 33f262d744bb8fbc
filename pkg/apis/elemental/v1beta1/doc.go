// Package v1beta1 holds MachineInventory, MachineRegistration and MachineInventorySelector, with Elemental's field names.
// It only defines the API, and must not know the clients or controllers that use it.
//
// +kubebuilder:object:generate=true
// +groupName=elemental.cattle.io
package v1beta1
