package v1beta1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const (
	// BuildNamespace is the hub's namespace for the build and sign Jobs, and for the ConfigMaps and Secrets that they use.
	BuildNamespace = "kmm-operator-system"
	// NameLabel marks a ManagedClusterModule's works and Jobs with its name.
	NameLabel = "kmm.node.kubernetes.io/managedclustermodule.name"
	// Finalizer keeps a deleted ManagedClusterModule until its works are gone.
	Finalizer = GroupName + "/works"
)

// ManagedClusterModule builds and signs a kernel module for every kernel of the clusters that it selects, and has
// those clusters load it. Whoever can write a ManagedClusterModule is root on all of their nodes, and on the hub's
// nodes.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,shortName=mcm,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Clusters",type=integer,JSONPath=`.status.numberDesired`
// +kubebuilder:printcolumn:name="Ready",type=integer,JSONPath=`.status.numberReady`
// +kubebuilder:printcolumn:name="Degraded",type=integer,JSONPath=`.status.numberDegraded`
// +kubebuilder:printcolumn:name="Images",type=string,JSONPath=`.status.conditions[?(@.type=="ImagesReady")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() + self.spec.spokeNamespace.size() <= 41",message="the name and spokeNamespace become part of node labels: use at most 41 characters for both"
type ManagedClusterModule struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says which kernel module to build, and which clusters load it.
	// +required
	Spec ManagedClusterModuleSpec `json:"spec"`

	// Status reports the state of the images and the clusters. The hub's controller writes it.
	// +optional
	Status ManagedClusterModuleStatus `json:"status,omitzero"`
}

// ManagedClusterModuleSpec says which kernel module to build, and which clusters load it.
type ManagedClusterModuleSpec struct {
	// Selector lists the labels that a ManagedCluster must have. An empty selector matches every accepted cluster.
	// +required
	Selector map[string]string `json:"selector"`

	// SpokeNamespace is the namespace of the Module on each cluster. It is created if it is missing, and never deleted. It cannot be changed.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a move would unload the module everywhere: create another ManagedClusterModule, and then delete this one"
	// +required
	SpokeNamespace string `json:"spokeNamespace"`

	// ModuleSpec is the spec of the Module that each cluster gets, together with the settings for building and signing its images.
	// +required
	ModuleSpec kmmv1beta1.ModuleSpec `json:"moduleSpec"`

	// Rollout takes a change to the clusters step by step. Without it, all clusters get a change at once.
	// +optional
	Rollout *wheelwright.RolloutStrategy `json:"rollout,omitempty"`
}

// ManagedClusterModuleStatus is the state of a module's images and clusters.
type ManagedClusterModuleStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions include Ready, ImagesReady and UnsupportedFields.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// NumberDesired counts the selected clusters, including those that wait for an image.
	// +optional
	NumberDesired int32 `json:"numberDesired"`

	// NumberApplied counts the clusters that have the Module.
	// +optional
	NumberApplied int32 `json:"numberApplied"`

	// NumberReady counts the clusters whose Module is ready.
	// +optional
	NumberReady int32 `json:"numberReady"`

	// NumberDegraded counts the clusters on which the module has failed.
	// +optional
	NumberDegraded int32 `json:"numberDegraded"`

	// Kernels has an entry for each kernel and architecture of the selected clusters.
	// +listType=atomic
	// +optional
	Kernels []KernelStatus `json:"kernels,omitempty"`

	// Clusters lists up to 20 clusters, with those in trouble first. Each cluster's work has that cluster's own report.
	// +listType=atomic
	// +optional
	Clusters []ClusterStatus `json:"clusters,omitempty"`
}

// KernelStatus is the state of one kernel's image.
type KernelStatus struct {
	// Kernel is the kernel, written as `uname -r` prints it.
	Kernel string `json:"kernel"`

	// Architecture is the architecture of the nodes that run the kernel.
	Architecture string `json:"architecture"`

	// State is Unmapped, Building, Signing, Ready or Failed.
	State KernelState `json:"state"`

	// Message explains the state. For a failed Job, it has the end of the Job's log.
	// +optional
	Message string `json:"message,omitempty"`

	// Clusters counts the clusters that run the kernel.
	Clusters int32 `json:"clusters"`

	// Pin is the image that clusters get. It stays during a rebuild and after a failure.
	// +optional
	Pin *Pin `json:"pin,omitempty"`
}

// Pin identifies the last image that was ready for a kernel.
type Pin struct {
	// Image is the image's name with its digest.
	Image string `json:"image"`

	// Version is the version of the module in the image.
	// +optional
	Version string `json:"version,omitempty"`

	// Inputs is a hash of everything that the image was to be made from.
	Inputs string `json:"inputs"`

	// Loading is a hash of the modprobe and in-tree settings that the image is meant for.
	// +optional
	Loading string `json:"loading,omitempty"`
}

// KernelState sums up a kernel's image.
type KernelState string

// These are the states of a kernel's image, from worst to best. The worst state is the reason of the condition
// ImagesReady, for which Unmapped is not a fault.
const (
	KernelFailed   KernelState = "Failed"
	KernelBuilding KernelState = "Building"
	KernelSigning  KernelState = "Signing"
	KernelReady    KernelState = "Ready"
	KernelUnmapped KernelState = "Unmapped"
)

// ClusterStatus is a module's state on one cluster.
type ClusterStatus struct {
	// Name is the name of the cluster.
	Name string `json:"name"`

	// State is Degraded, Removing, Waiting, Loading or Ready.
	State ClusterState `json:"state"`

	// Message explains the state.
	// +optional
	Message string `json:"message,omitempty"`

	// Nodes lists up to 20 of the cluster's nodes, with those in trouble first.
	// +listType=atomic
	// +optional
	Nodes []kmmv1beta1.NodeStatus `json:"nodes,omitempty"`
}

// ClusterState sums up a module on one cluster.
type ClusterState string

// These are the states of a cluster, from worst to best. The worst state is the reason of the condition Ready.
const (
	ClusterDegraded ClusterState = "Degraded"
	ClusterRemoving ClusterState = "Removing"
	// ClusterWaiting means that the cluster has no image yet, or has not reported.
	ClusterWaiting ClusterState = "Waiting"
	ClusterLoading ClusterState = "Loading"
	ClusterReady   ClusterState = "Ready"
)

// ConditionImagesReady is True while every kernel that has a mapping has its image.
const ConditionImagesReady = "ImagesReady"

// ManagedClusterModuleList is a list of ManagedClusterModules.
//
// +kubebuilder:object:root=true
type ManagedClusterModuleList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the ManagedClusterModules.
	Items []ManagedClusterModule `json:"items"`
}
