package v1beta1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const (
	// BuildNamespace holds the Jobs, and the ConfigMaps and Secrets that they use.
	BuildNamespace = "kmm-operator-system"
	// NameLabel has a ManagedClusterModule's name on its works and Jobs.
	NameLabel = "kmm.node.kubernetes.io/managedclustermodule.name"
	// Finalizer holds a ManagedClusterModule until its works are gone.
	Finalizer = GroupName + "/works"
)

// ManagedClusterModule builds and signs a kernel module for every kernel of the clusters that it selects,
// and has them load it. Whoever can write one is root on all their nodes, and on the hub's.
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

	// Spec says what goes where.
	// +required
	Spec ManagedClusterModuleSpec `json:"spec"`

	// Status is written by the hub's controller.
	// +optional
	Status ManagedClusterModuleStatus `json:"status,omitzero"`
}

// ManagedClusterModuleSpec says what goes where.
type ManagedClusterModuleSpec struct {
	// Selector lists labels that a ManagedCluster must have. An empty one selects every accepted cluster.
	// +required
	Selector map[string]string `json:"selector"`

	// SpokeNamespace is the Module's on each cluster.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="a move would unload the module everywhere: create another ManagedClusterModule, and then delete this one"
	// +required
	SpokeNamespace string `json:"spokeNamespace"`

	// ModuleSpec is the Module's, with how to build and sign its images.
	// +required
	ModuleSpec kmmv1beta1.ModuleSpec `json:"moduleSpec"`

	// Rollout takes a change to the clusters step by step. Without it, all get it at once.
	// +optional
	Rollout *wheelwright.RolloutStrategy `json:"rollout,omitempty"`
}

// ManagedClusterModuleStatus is the state of a module's images and clusters.
type ManagedClusterModuleStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions are Ready, ImagesReady and UnsupportedFields.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// NumberDesired counts the selected clusters, also those that wait for an image.
	// +optional
	NumberDesired int32 `json:"numberDesired"`

	// NumberApplied counts those that have the Module.
	// +optional
	NumberApplied int32 `json:"numberApplied"`

	// NumberReady counts those whose Module is ready.
	// +optional
	NumberReady int32 `json:"numberReady"`

	// NumberDegraded counts those that have failed.
	// +optional
	NumberDegraded int32 `json:"numberDegraded"`

	// Kernels has each kernel and architecture of the selected clusters.
	// +listType=atomic
	// +optional
	Kernels []KernelStatus `json:"kernels,omitempty"`

	// Clusters has up to 20 clusters, trouble first. Each cluster's work has its own report.
	// +listType=atomic
	// +optional
	Clusters []ClusterStatus `json:"clusters,omitempty"`
}

// KernelStatus is the state of one kernel's image.
type KernelStatus struct {
	Kernel       string      `json:"kernel"`
	Architecture string      `json:"architecture"`
	State        KernelState `json:"state"`

	// Message says why, and for a failed Job has the end of its log.
	// +optional
	Message string `json:"message,omitempty"`

	// Clusters counts those that run the kernel.
	Clusters int32 `json:"clusters"`

	// Pin is what clusters get. It outlasts a rebuild and a failure.
	// +optional
	Pin *Pin `json:"pin,omitempty"`
}

// Pin is an image that was ready.
type Pin struct {
	// Image has the name and the digest.
	Image string `json:"image"`

	// Version is the module's.
	// +optional
	Version string `json:"version,omitempty"`

	// Inputs is a hash of all that the image was to be made from.
	Inputs string `json:"inputs"`

	// Loading is a hash of the modprobe and in-tree settings that the image is meant for.
	// +optional
	Loading string `json:"loading,omitempty"`
}

// KernelState sums up a kernel's image.
type KernelState string

// The states, the worst first. The worst one is the reason of ImagesReady, in which Unmapped is no fault.
const (
	KernelFailed   KernelState = "Failed"
	KernelBuilding KernelState = "Building"
	KernelSigning  KernelState = "Signing"
	KernelReady    KernelState = "Ready"
	KernelUnmapped KernelState = "Unmapped"
)

// ClusterStatus is a module's state on one cluster.
type ClusterStatus struct {
	Name  string       `json:"name"`
	State ClusterState `json:"state"`

	// +optional
	Message string `json:"message,omitempty"`

	// Nodes has up to 20, trouble first.
	// +listType=atomic
	// +optional
	Nodes []kmmv1beta1.NodeStatus `json:"nodes,omitempty"`
}

// ClusterState sums up a module on one cluster.
type ClusterState string

// The states, the worst first. The worst one is the reason of Ready.
const (
	ClusterDegraded ClusterState = "Degraded"
	ClusterRemoving ClusterState = "Removing"
	// ClusterWaiting has no image yet, or has not reported.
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

	Items []ManagedClusterModule `json:"items"`
}
