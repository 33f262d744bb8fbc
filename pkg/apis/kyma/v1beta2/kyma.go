package v1beta2

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Kyma lists the modules for the ManagedCluster of the same name. The modules come from the catalogue in the Kyma's
// namespace, which the HubCore must list.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Channel",type=string,JSONPath=`.status.activeChannel`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.lastOperation.operation`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Kyma struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says which modules the cluster should have.
	// +optional
	Spec KymaSpec `json:"spec"`

	// Status reports the state of each module. The hub's controller writes it.
	// +optional
	Status KymaStatus `json:"status,omitzero"`
}

// KymaSpec says which modules a cluster should have.
type KymaSpec struct {
	// Channel is the channel of every module that names no channel or version itself. The default is regular.
	// +optional
	Channel Channel `json:"channel,omitempty"`

	// SkipMaintenanceWindows lets the cluster take a version that requires downtime at any time.
	// +optional
	SkipMaintenanceWindows bool `json:"skipMaintenanceWindows,omitempty"`

	// Modules lists up to 256 modules to install. A module that leaves the list is uninstalled.
	// ---
	// Without the default, a server-side apply that empties the list can leave a null, which is refused.
	// +kubebuilder:default={}
	// +listType=map
	// +listMapKey=name
	// +kubebuilder:validation:MaxItems=256
	// +optional
	Modules []Module `json:"modules,omitempty"`
}

// Channel is a line of releases, such as regular or fast.
// +kubebuilder:validation:Pattern=`^[a-z]+$`
// +kubebuilder:validation:MinLength=3
// +kubebuilder:validation:MaxLength=32
type Channel string

// Module is one module that a cluster should have.
// +kubebuilder:validation:XValidation:rule="!has(self.channel) || !has(self.version)",message="a module follows a channel or is pinned to a version: remove one of the two"
type Module struct {
	// Name is the name that the module has in the catalogue.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +required
	Name string `json:"name"`

	// Channel replaces the Kyma's channel for this module. It cannot be combined with version.
	// +optional
	Channel Channel `json:"channel,omitempty"`

	// Version pins the module to the template of this version.
	// +kubebuilder:validation:MinLength=1
	// +optional
	Version Version `json:"version,omitempty"`

	// Managed can be set to false to leave the module running unattended. Wheelwright then removes its marks from the
	// module's objects, and removes the Manifest.
	// +kubebuilder:default=true
	// +optional
	Managed *bool `json:"managed,omitempty"`

	// CustomResourcePolicy says what becomes of the template's default resource. CreateAndDelete creates it once and
	// deletes it with the module. Ignore does neither.
	// +kubebuilder:default=CreateAndDelete
	// +optional
	CustomResourcePolicy CustomResourcePolicy `json:"customResourcePolicy,omitempty"`

	// ControllerName is accepted and has no effect.
	// +optional
	ControllerName string `json:"controller,omitempty"`

	// RemoteModuleTemplateRef is accepted and has no effect.
	// +optional
	RemoteModuleTemplateRef string `json:"remoteModuleTemplateRef,omitempty"`
}

// CustomResourcePolicy says what becomes of a module's default resource.
// +kubebuilder:validation:Enum=CreateAndDelete;Ignore
type CustomResourcePolicy string

const (
	// CreateAndDelete creates the resource once, never updates it, and deletes it with the module.
	CreateAndDelete CustomResourcePolicy = "CreateAndDelete"
	// Ignore neither creates nor deletes the resource.
	Ignore CustomResourcePolicy = "Ignore"
)

// Summary holds the status fields that a Kyma and a Manifest share.
type Summary struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// State sums up the conditions.
	// +optional
	State State `json:"state,omitempty"`

	// LastOperation explains the state.
	// +optional
	LastOperation LastOperation `json:"lastOperation,omitzero"`

	// Conditions give the details behind the state.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// LastOperation explains a state.
type LastOperation struct {
	// Operation explains the state in a sentence or two.
	// +optional
	Operation string `json:"operation,omitempty"`

	// LastUpdateTime is when the explanation last changed.
	// +optional
	LastUpdateTime metav1.Time `json:"lastUpdateTime,omitzero"`
}

// KymaStatus is the state of a cluster's modules.
type KymaStatus struct {
	Summary `json:",inline"`

	// ActiveChannel is the channel of every module that names no channel or version itself.
	// +optional
	ActiveChannel string `json:"activeChannel,omitempty"`

	// Modules lists each module of the spec and each module that is still being removed, sorted by name. Mandatory modules are left out.
	// +listType=atomic
	// +optional
	Modules []ModuleStatus `json:"modules,omitempty"`
}

// ModuleStatus is the state of one module. A failed lookup in the catalogue changes only its state and message.
type ModuleStatus struct {
	// Name is the name of the module.
	// +required
	Name string `json:"name"`

	// FQDN is the name of the module's component.
	// +optional
	FQDN string `json:"fqdn,omitempty"`

	// OCMComponentName is the same as FQDN.
	// +optional
	OCMComponentName string `json:"ocmComponentName,omitempty"`

	// Channel is the channel that the version came from, or "none" for a pinned version.
	// +optional
	Channel string `json:"channel,omitempty"`

	// Version is the version that was last sent to the cluster.
	// +optional
	Version string `json:"version,omitempty"`

	// State is Ready once that version is ready on the cluster.
	// +required
	State State `json:"state"`

	// Message explains the state.
	// +optional
	Message string `json:"message,omitempty"`

	// Maintenance means that another version waits for a maintenance window.
	// +optional
	Maintenance bool `json:"maintenance,omitempty"`

	// AwaitedVersion is the catalogue's version, while that version waits for its turn in a rollout or for a maintenance window.
	// +optional
	AwaitedVersion string `json:"awaitedVersion,omitempty"`

	// CustomResourcePolicy is the policy that is in effect on the cluster.
	// +optional
	CustomResourcePolicy CustomResourcePolicy `json:"customResourcePolicy,omitempty"`

	// Template refers to the version's ModuleTemplate on the hub.
	// +optional
	Template *TrackingObject `json:"template,omitempty"`

	// Manifest refers to the module's Manifest on the cluster.
	// +optional
	Manifest *TrackingObject `json:"manifest,omitempty"`

	// Resource refers to the module's default resource on the cluster.
	// +optional
	Resource *TrackingObject `json:"resource,omitempty"`
}

// TrackingObject refers to an object.
type TrackingObject struct {
	metav1.TypeMeta `json:",inline"`

	// Metadata names the object.
	// +optional
	Metadata PartialMeta `json:"metadata"`
}

// PartialMeta names an object.
type PartialMeta struct {
	// Name is the name of the object.
	// +optional
	Name string `json:"name,omitempty"`

	// Namespace is the namespace of the object. It is absent for a cluster-scoped object.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Generation is the generation that the object had when it was last seen, if that is known.
	// +optional
	Generation int64 `json:"generation,omitempty"`
}

// KymaList is a list of Kymas.
//
// +kubebuilder:object:root=true
type KymaList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Kymas.
	Items []Kyma `json:"items"`
}
