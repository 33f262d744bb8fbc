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

	// AppliedGeneration is the latest generation of the spec whose objects have begun to be applied.
	// +optional
	AppliedGeneration int64 `json:"appliedGeneration,omitempty"`

	// Current is the rendering whose objects are applied and repaired.
	// +optional
	Current *Rendering `json:"current,omitempty"`

	// Next is a later rendering, for as long as its pre-install or pre-upgrade hooks have not succeeded.
	// +optional
	Next *Rendering `json:"next,omitempty"`

	// Removal is set once a deleted Installation has begun to let go of its objects.
	// +optional
	Removal InstallationRemoval `json:"removal,omitempty"`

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

// InstallationRemoval says how a deleted Installation lets go of its objects.
//
// +kubebuilder:validation:Enum=Uninstall;Release
type InstallationRemoval string

// These are the values of an Installation's status.removal.
const (
	// RemovalUninstall deletes the objects, as far as the rules for deletion allow. Nothing is repaired any more.
	RemovalUninstall InstallationRemoval = "Uninstall"
	// RemovalRelease leaves the objects running, as their users'.
	RemovalRelease InstallationRemoval = "Release"
)

// Rendering is what a cluster has made of one set of files and settings, and how far it has come with that.
type Rendering struct {
	// Spec is a hash of those fields of the spec that name the files and the settings.
	Spec string `json:"spec"`

	// Output is the digest under which Secrets in the agent's namespace hold the objects.
	Output string `json:"output"`

	// Chart says that the files are a Helm chart.
	// +optional
	Chart bool `json:"chart,omitempty"`

	// Release is the chart's .Release.Name.
	// +optional
	Release string `json:"release,omitempty"`

	// Namespace is where the objects go that name no namespace of their own.
	Namespace string `json:"namespace"`

	// Number is the chart's .Release.Revision.
	Number int32 `json:"number"`

	// Upgrade is the chart's .Release.IsUpgrade.
	// +optional
	Upgrade bool `json:"upgrade,omitempty"`

	// Completed lists the events, such as pre-install or test, that are over. It has takeover once a Helm release is taken over.
	// +listType=atomic
	// +optional
	Completed []string `json:"completed,omitempty"`

	// Hooks says how far the hooks of the event under way have come.
	// +optional
	Hooks *HookProgress `json:"hooks,omitempty"`
}

// HookProgress says how far the hooks of one event have come. They run one after the other.
type HookProgress struct {
	// Event is like pre-upgrade.
	Event string `json:"event"`

	// Done counts the hooks that are over.
	// +optional
	Done int32 `json:"done,omitempty"`

	// DoneBefore is the highest count that an earlier attempt has reached. A retry does not run those Jobs and Pods again.
	// +optional
	DoneBefore int32 `json:"doneBefore,omitempty"`

	// Started says that the next hook's earlier object is gone, so that an object of its name is that of this run.
	// +optional
	Started bool `json:"started,omitempty"`

	// Failure says why that hook has failed.
	// +optional
	Failure string `json:"failure,omitempty"`

	// Retry is the value that the annotation wheelwright.io/retry had at the failure.
	// +optional
	Retry string `json:"retry,omitempty"`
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

	// Hook says that the object is a chart's hook, and so is not repaired.
	// +optional
	Hook bool `json:"hook,omitempty"`

	// Unmarked says that the object is the Installation's although it does not name it. That is so for a hook, for the
	// namespace, and for an object that has been taken over and not written yet.
	// +optional
	Unmarked bool `json:"unmarked,omitempty"`
}

// ConditionStalled is present on an Installation, and True, while it has a failure that will not pass by itself.
const ConditionStalled = "Stalled"

// These conditions are present on an Installation only while they are True.
const (
	// ConditionContested names the objects that something keeps rewriting.
	ConditionContested = "Contested"
	// ConditionRetained names the objects that the present spec has dropped, and that were kept instead of deleted.
	ConditionRetained = "Retained"
)

// These are further reasons of an Installation's conditions, beside ReasonReady and ReasonWaiting.
const (
	ReasonRendering         = "Rendering"
	ReasonFetchFailed       = "FetchFailed"
	ReasonRenderFailed      = "RenderFailed"
	ReasonTakeoverBlocked   = "TakeoverBlocked"
	ReasonNotPermitted      = "NotPermitted"
	ReasonHookRunning       = "HookRunning"
	ReasonHookFailed        = "HookFailed"
	ReasonApplying          = "Applying"
	ReasonApplyFailed       = "ApplyFailed"
	ReasonWorkloadsStarting = "WorkloadsStarting"
	ReasonWorkloadsFailed   = "WorkloadsFailed"
	ReasonObjectsRemain     = "ObjectsRemain"
	ReasonUninstalling      = "Uninstalling"
	ReasonRetrying          = "Retrying"
	ReasonRewritten         = "Rewritten"
	ReasonObjectsRetained   = "ObjectsRetained"
)

// These annotations go on an Installation, on its cluster.
const (
	// RetryAnnotation runs a failed hook again whenever its value changes.
	RetryAnnotation = GroupName + "/retry"
	// UninstallAnnotation changes what the Installation's deletion does. Its value is UninstallSkipHooks or UninstallKeepObjects.
	UninstallAnnotation = GroupName + "/uninstall"

	// UninstallSkipHooks leaves out the chart's pre-delete and post-delete hooks.
	UninstallSkipHooks = "skip-hooks"
	// UninstallKeepObjects runs no hook and deletes nothing, and leaves the objects to their users or to Helm.
	UninstallKeepObjects = "keep-objects"
)
