package v1beta2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// ModuleTemplate is one version of a module.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=mt,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Module",type=string,JSONPath=`.spec.moduleName`
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.pin.version`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type ModuleTemplate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec describes the version.
	// +required
	Spec ModuleTemplateSpec `json:"spec"`

	// Status says which content clusters pull for this version. The hub's controller writes it.
	// +optional
	Status ModuleTemplateStatus `json:"status,omitzero"`
}

// Version is a semantic version, such as 1.2.0.
// +kubebuilder:validation:Pattern=`^(v?[0-9]+(\.[0-9]+){0,2}(-[0-9A-Za-z.-]+)?(\+[0-9A-Za-z.-]+)?)?$`
// +kubebuilder:validation:MaxLength=128
type Version string

// ModuleName names a module in a catalogue.
// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$`
// +kubebuilder:validation:MaxLength=64
type ModuleName string

// ModuleTemplateSpec describes one version of a module.
type ModuleTemplateSpec struct {
	// ModuleName is the name of the module. The default is the label operator.kyma-project.io/module-name, or else the template's name.
	// +optional
	ModuleName ModuleName `json:"moduleName,omitempty"`

	// Version is the version of the module. The default is the annotation operator.kyma-project.io/module-version, or else
	// the descriptor's version.
	// +optional
	Version Version `json:"version,omitempty"`

	// Channel is the older way to fill a channel: the template serves this channel unless a ModuleReleaseMeta gives the channel a version.
	// +kubebuilder:validation:Pattern=`^$|^[a-z]{3,}$`
	// +kubebuilder:validation:MaxLength=32
	// +optional
	Channel string `json:"channel,omitempty"`

	// Mandatory keeps Kymas from choosing the template. In the older form, with a channel, every cluster gets the highest such version.
	// +optional
	Mandatory bool `json:"mandatory,omitempty"`

	// RequiresDowntime makes a change to this version wait for a maintenance window.
	// +optional
	RequiresDowntime bool `json:"requiresDowntime,omitempty"`

	// Descriptor is the descriptor of the component, whose resource raw-manifest holds the module's objects. It can be
	// left out if the HubCore names a registry.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Descriptor *runtime.RawExtension `json:"descriptor,omitempty"`

	// Data is the module's default resource. If it names no namespace and its kind has one, it goes to kyma-system.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:XEmbeddedResource
	// +optional
	Data *unstructured.Unstructured `json:"data,omitempty"`

	// Images lists more images to point the module's workloads at, in addition to the component's own. A subscription
	// lists the images of referenced components here.
	// +listType=atomic
	// +optional
	Images []string `json:"images,omitempty"`

	// Manager names an object that must be healthy, in addition to the module's own objects.
	// +optional
	Manager *Manager `json:"manager,omitempty"`

	// CustomStateCheck is accepted and has no effect.
	// +listType=atomic
	// +optional
	CustomStateCheck []CustomStateCheck `json:"customStateCheck,omitempty"`

	// AssociatedResources tells readers which kinds belong to the module. It does not affect the installation.
	// +listType=atomic
	// +optional
	AssociatedResources []metav1.GroupVersionKind `json:"associatedResources,omitempty"`

	// Resources lists links for readers. It does not affect the installation.
	// +listType=map
	// +listMapKey=name
	// +optional
	Resources []Link `json:"resources,omitempty"`

	// Info tells readers where to learn about the module. It does not affect the installation.
	// +optional
	Info *ModuleInfo `json:"info,omitempty"`
}

// Manager names a module's operator.
type Manager struct {
	// Group is the object's API group. It is empty for the core API.
	// +optional
	Group string `json:"group"`

	// Version is the object's API version.
	// +required
	Version string `json:"version"`

	// Kind is the object's kind, which is usually Deployment.
	// +required
	Kind string `json:"kind"`

	// Namespace is the object's namespace. The default is kyma-system, if the kind has a namespace.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the name of the object.
	// +required
	Name string `json:"name"`
}

// CustomStateCheck is accepted and has no effect.
type CustomStateCheck struct {
	// JSONPath is accepted and has no effect.
	JSONPath string `json:"jsonPath"`

	// Value is accepted and has no effect.
	Value string `json:"value"`

	// MappedState is accepted and has no effect.
	MappedState State `json:"mappedState"`
}

// Link is a named URL.
type Link struct {
	// Name says what the link leads to.
	Name string `json:"name"`

	// Link is the URL.
	Link string `json:"link"`
}

// ModuleInfo says where to learn about a module.
type ModuleInfo struct {
	// Repository is the URL of the module's source code.
	// +optional
	Repository string `json:"repository,omitempty"`

	// Documentation is the URL of the module's manual.
	// +optional
	Documentation string `json:"documentation,omitempty"`

	// Icons lists images that a user interface can show for the module.
	// +listType=map
	// +listMapKey=name
	// +optional
	Icons []Link `json:"icons,omitempty"`
}

// CatalogueStatus holds the status fields that a ModuleTemplate and a ModuleReleaseMeta share.
type CatalogueStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions say whether Kymas can use the object.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// ModuleTemplateStatus says which content clusters pull for a template.
type ModuleTemplateStatus struct {
	CatalogueStatus `json:",inline"`

	// Pin has the digest that clusters pull. It stays until the component's name, version or location changes, even if the
	// registry's tag moves.
	// +optional
	Pin *Pin `json:"pin,omitempty"`
}

// Pin holds what a cluster needs to know of a component version.
type Pin struct {
	// Version is the version of the component.
	// +required
	Version string `json:"version"`

	// Source locates the blob that holds the module's objects.
	// +required
	Source Source `json:"source"`

	// Images lists the component's images.
	// +listType=atomic
	// +optional
	Images []string `json:"images,omitempty"`
}

// ModuleTemplateList is a list of ModuleTemplates.
//
// +kubebuilder:object:root=true
type ModuleTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the ModuleTemplates.
	Items []ModuleTemplate `json:"items"`
}
