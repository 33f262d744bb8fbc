package v1beta2

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// Kyma lists the modules of the ManagedCluster that has its name. It takes them
// from the catalogue in its own namespace, which the HubCore must list.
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

	// Spec says which modules the cluster has.
	// +optional
	Spec KymaSpec `json:"spec"`

	// Status is written by the hub's controller.
	// +optional
	Status KymaStatus `json:"status,omitzero"`
}

// KymaSpec says which modules a cluster has.
type KymaSpec struct {
	// Channel serves the modules that name none. The default is regular.
	// +optional
	Channel Channel `json:"channel,omitempty"`

	// SkipMaintenanceWindows lets a version that requires downtime in at any time.
	// +optional
	SkipMaintenanceWindows bool `json:"skipMaintenanceWindows,omitempty"`

	// Modules are installed. One that leaves the list is uninstalled.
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

// Module is one module that a cluster is to have.
// +kubebuilder:validation:XValidation:rule="!has(self.channel) || !has(self.version)",message="a module follows a channel or is pinned to a version: remove one of the two"
type Module struct {
	// Name is the module's in the catalogue.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +required
	Name string `json:"name"`

	// Channel overrides the Kyma's.
	// +optional
	Channel Channel `json:"channel,omitempty"`

	// Version pins the module to the template of this version.
	// +kubebuilder:validation:MinLength=1
	// +optional
	Version Version `json:"version,omitempty"`

	// Managed, if false, leaves what is installed running, and no longer looks after it.
	// +kubebuilder:default=true
	// +optional
	Managed *bool `json:"managed,omitempty"`

	// CustomResourcePolicy says what becomes of the template's default resource.
	// +kubebuilder:default=CreateAndDelete
	// +optional
	CustomResourcePolicy CustomResourcePolicy `json:"customResourcePolicy,omitempty"`

	// ControllerName has no effect, which a condition reports.
	// +optional
	ControllerName string `json:"controller,omitempty"`

	// RemoteModuleTemplateRef has no effect, which a condition reports.
	// +optional
	RemoteModuleTemplateRef string `json:"remoteModuleTemplateRef,omitempty"`
}

// CustomResourcePolicy says what becomes of a module's default resource.
// +kubebuilder:validation:Enum=CreateAndDelete;Ignore
type CustomResourcePolicy string

const (
	// CreateAndDelete creates the resource once, never updates it, and deletes it with the module.
	CreateAndDelete CustomResourcePolicy = "CreateAndDelete"
	// Ignore does neither.
	Ignore CustomResourcePolicy = "Ignore"
)

// Summary is what a Kyma and a Manifest both report.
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

	// Conditions have the details.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// LastOperation explains a state.
type LastOperation struct {
	// Operation is a sentence or two.
	// +optional
	Operation string `json:"operation,omitempty"`

	// LastUpdateTime is when that text last changed.
	// +optional
	LastUpdateTime metav1.Time `json:"lastUpdateTime,omitzero"`
}

// KymaStatus is the state of a cluster's modules.
type KymaStatus struct {
	Summary `json:",inline"`

	// ActiveChannel serves the modules that name none.
	// +optional
	ActiveChannel string `json:"activeChannel,omitempty"`

	// Modules has, by name, each module of the spec and each that is still being removed.
	// Mandatory ones are left out.
	// +listType=atomic
	// +optional
	Modules []ModuleStatus `json:"modules,omitempty"`
}

// ModuleStatus is the state of one module. A failed lookup leaves all but its state and message as they were.
type ModuleStatus struct {
	// Name is the module's.
	// +required
	Name string `json:"name"`

	// FQDN is the name of the module's component.
	// +optional
	FQDN string `json:"fqdn,omitempty"`

	// OCMComponentName is the same as FQDN.
	// +optional
	OCMComponentName string `json:"ocmComponentName,omitempty"`

	// Channel is the one that the version came from, or none for a pinned version.
	// +optional
	Channel string `json:"channel,omitempty"`

	// Version is the one that was last sent to the cluster.
	// +optional
	Version string `json:"version,omitempty"`

	// State is Ready once that version's workloads are.
	// +required
	State State `json:"state"`

	// Message explains the state.
	// +optional
	Message string `json:"message,omitempty"`

	// Maintenance means that another version waits for a maintenance window.
	// +optional
	Maintenance bool `json:"maintenance,omitempty"`

	// AwaitedVersion is the catalogue's, while that waits for its turn in a rollout or for a maintenance window.
	// +optional
	AwaitedVersion string `json:"awaitedVersion,omitempty"`

	// CustomResourcePolicy is the one in effect.
	// +optional
	CustomResourcePolicy CustomResourcePolicy `json:"customResourcePolicy,omitempty"`

	// Template is the version's ModuleTemplate, on the hub.
	// +optional
	Template *TrackingObject `json:"template,omitempty"`

	// Manifest is the module's Manifest, on the cluster.
	// +optional
	Manifest *TrackingObject `json:"manifest,omitempty"`

	// Resource is the module's default resource, on the cluster.
	// +optional
	Resource *TrackingObject `json:"resource,omitempty"`
}

// TrackingObject refers to an object.
type TrackingObject struct {
	metav1.TypeMeta `json:",inline"`

	// Metadata names it.
	// +optional
	Metadata PartialMeta `json:"metadata"`
}

// PartialMeta names an object.
type PartialMeta struct {
	// Name is the object's.
	// +optional
	Name string `json:"name,omitempty"`

	// Namespace is absent for a cluster-scoped object.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Generation is the object's when it was last seen, where that is known.
	// +optional
	Generation int64 `json:"generation,omitempty"`
}

// KymaList is a list of Kymas.
//
// +kubebuilder:object:root=true
type KymaList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Kyma `json:"items"`
}
