package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// Installation is one cluster's instance of an Application. The hub delivers it in a ManifestWork, and the work agent renders
// and applies it. Whoever can write an Installation is the cluster's administrator.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Namespace",type=string,JSONPath=`.spec.namespace`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Installation struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to render. The hub's controller writes it.
	// +required
	Spec InstallationSpec `json:"spec,omitzero"`

	// Status has the inventory and the health. The work agent writes it.
	// +optional
	Status InstallationStatus `json:"status,omitzero"`
}

// InstallationList is a list of Installations.
//
// +kubebuilder:object:root=true
type InstallationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Installations.
	Items []Installation `json:"items"`
}

// InstallationSpec is an Application's settings for one cluster, with no expression left in them.
type InstallationSpec struct {
	// Content is the digest under which the hub has the files to render.
	// +kubebuilder:validation:Pattern=`^sha256:[0-9a-f]{64}$`
	Content string `json:"content"`

	// Folder is the folder of those files that holds the chart, the kustomization or the YAML. It is empty for the root.
	// +optional
	Folder string `json:"folder,omitempty"`

	// Settings has the cluster's values and patches as JSON, if they are small and none comes from a secret.
	// +optional
	Settings string `json:"settings,omitempty"`

	// StoredSettings is otherwise the digest under which the hub has that JSON.
	// +kubebuilder:validation:Pattern=`^sha256:[0-9a-f]{64}$`
	// +optional
	StoredSettings string `json:"storedSettings,omitempty"`

	// Namespace is where the objects go that name no namespace of their own.
	// +kubebuilder:validation:MinLength=1
	Namespace string `json:"namespace"`

	// Confined limits rendering and applying to what an administrator of that namespace may do.
	// +optional
	Confined bool `json:"confined,omitempty"`

	// Helm has the release's name, and says which parts of a chart to use.
	// +optional
	Helm HelmRelease `json:"helm,omitzero"`

	// DependsOn lists what must be ready first. Each entry has its kind, and an Application's has its namespace.
	// +optional
	DependsOn []Dependency `json:"dependsOn,omitempty"`
}

// InstallationStatus has an Installation's inventory and health.
type InstallationStatus struct {
	// ObservedGeneration is the generation of the spec that this status is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Inventory lists the objects that the Installation has written, or is about to.
	// +listType=atomic
	// +optional
	Inventory []InventoryObject `json:"inventory,omitempty"`

	// Conditions has Ready. While they hold, it also has Stalled, Unproven, Contested and Retained.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// InventoryObject is one object of an Installation.
type InventoryObject struct {
	// Group is the object's API group.
	// +optional
	Group string `json:"group,omitempty"`

	// Version is the API version in which the object is written.
	Version string `json:"version"`

	// Kind is the object's kind.
	Kind string `json:"kind"`

	// Resource is the plural name of that kind.
	Resource string `json:"resource"`

	// Namespace is the object's namespace, if it has one.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the object's name.
	Name string `json:"name"`

	// UID is that of the instance which Origin is about.
	// +optional
	UID types.UID `json:"uid,omitempty"`

	// Origin says whether Wheelwright has created the object.
	// +optional
	Origin Origin `json:"origin,omitempty"`

	// Deletion is what the object's manifest says is to become of it.
	// +optional
	Deletion Deletion `json:"deletion,omitempty"`

	// Run is set for an object that runs once for each content, such as a Job.
	// +optional
	Run Run `json:"run,omitzero"`
}

// ConditionStalled is present on an Installation, and True, while it has a failure that will not pass by itself.
const ConditionStalled = "Stalled"
