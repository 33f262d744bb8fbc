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

	// Status is written by the hub's controller.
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
	// ModuleName defaults to the label operator.kyma-project.io/module-name, and then to the template's name.
	// +optional
	ModuleName ModuleName `json:"moduleName,omitempty"`

	// Version defaults to the annotation operator.kyma-project.io/module-version, and then to the descriptor's.
	// +optional
	Version Version `json:"version,omitempty"`

	// Channel puts the template into a channel for which no ModuleReleaseMeta gives a version.
	// +kubebuilder:validation:Pattern=`^$|^[a-z]{3,}$`
	// +kubebuilder:validation:MaxLength=32
	// +optional
	Channel string `json:"channel,omitempty"`

	// Mandatory keeps Kymas from choosing the template. With a channel, it installs the module everywhere.
	// +optional
	Mandatory bool `json:"mandatory,omitempty"`

	// RequiresDowntime makes a change to this version wait for a maintenance window.
	// +optional
	RequiresDowntime bool `json:"requiresDowntime,omitempty"`

	// Descriptor is the component's, whose resource raw-manifest holds the module's objects.
	// It can be left out where the HubCore names a registry.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	Descriptor *runtime.RawExtension `json:"descriptor,omitempty"`

	// Data is the module's default resource.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:XEmbeddedResource
	// +optional
	Data *unstructured.Unstructured `json:"data,omitempty"`

	// Images are pinned as the component's own are. A subscription lists those of its references here.
	// +listType=atomic
	// +optional
	Images []string `json:"images,omitempty"`

	// Manager is an object that must be ready, beside the module's workloads.
	// +optional
	Manager *Manager `json:"manager,omitempty"`

	// CustomStateCheck has no effect, which a condition reports.
	// +listType=atomic
	// +optional
	CustomStateCheck []CustomStateCheck `json:"customStateCheck,omitempty"`

	// AssociatedResources tells readers which kinds belong to the module.
	// +listType=atomic
	// +optional
	AssociatedResources []metav1.GroupVersionKind `json:"associatedResources,omitempty"`

	// Resources are links for readers.
	// +listType=map
	// +listMapKey=name
	// +optional
	Resources []Link `json:"resources,omitempty"`

	// Info is for readers.
	// +optional
	Info *ModuleInfo `json:"info,omitempty"`
}

// Manager names a module's operator.
type Manager struct {
	// Group is empty for the core API.
	// +optional
	Group string `json:"group"`

	// Version is the API's.
	// +required
	Version string `json:"version"`

	// Kind is usually Deployment.
	// +required
	Kind string `json:"kind"`

	// Namespace defaults to kyma-system, for a kind that has one.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the object's.
	// +required
	Name string `json:"name"`
}

// CustomStateCheck is accepted and not used.
type CustomStateCheck struct {
	JSONPath    string `json:"jsonPath"`
	Value       string `json:"value"`
	MappedState State  `json:"mappedState"`
}

// Link is a named URL.
type Link struct {
	Name string `json:"name"`
	Link string `json:"link"`
}

// ModuleInfo says where to learn about a module.
type ModuleInfo struct {
	// Repository is the URL of its source.
	// +optional
	Repository string `json:"repository,omitempty"`

	// Documentation is the URL of its manual.
	// +optional
	Documentation string `json:"documentation,omitempty"`

	// Icons are for user interfaces.
	// +listType=map
	// +listMapKey=name
	// +optional
	Icons []Link `json:"icons,omitempty"`
}

// CatalogueStatus is what templates and release metadata both report.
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

// ModuleTemplateStatus says what a template stands for.
type ModuleTemplateStatus struct {
	CatalogueStatus `json:",inline"`

	// Pin stays until the component's name, version or place changes, whatever becomes of the registry's tag.
	// +optional
	Pin *Pin `json:"pin,omitempty"`
}

// Pin is a component version, as far as a cluster needs it.
type Pin struct {
	// Version is the component's.
	// +required
	Version string `json:"version"`

	// Source is where its objects are.
	// +required
	Source Source `json:"source"`

	// Images are those that it lists.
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

	Items []ModuleTemplate `json:"items"`
}
