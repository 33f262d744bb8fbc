package v1beta2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// ModuleReleaseMeta says which version of a module each channel has, or that every cluster gets one.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:path=modulereleasemetas,singular=modulereleasemeta,shortName=mrm,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type ModuleReleaseMeta struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec assigns versions.
	// +required
	Spec ModuleReleaseMetaSpec `json:"spec"`

	// Status is written by the hub's controller.
	// +optional
	Status CatalogueStatus `json:"status,omitzero"`
}

// ModuleReleaseMetaSpec assigns a module's versions.
// +kubebuilder:validation:XValidation:rule="has(self.mandatory) != has(self.channels)",message="give either channels or mandatory"
type ModuleReleaseMetaSpec struct {
	// ModuleName defaults to the object's name.
	// +optional
	ModuleName ModuleName `json:"moduleName,omitempty"`

	// OCMComponentName is the module's component in the HubCore's registry. It defaults to the one in the template's descriptor.
	// +kubebuilder:validation:MaxLength=255
	// +optional
	OCMComponentName string `json:"ocmComponentName,omitempty"`

	// Channels give each channel its version.
	// +listType=map
	// +listMapKey=channel
	// +optional
	Channels []ChannelVersion `json:"channels,omitempty"`

	// Mandatory installs a version on every cluster that has a Kyma.
	// +optional
	Mandatory *Mandatory `json:"mandatory,omitempty"`

	// KymaSelector hides the module from the Kymas that it does not match. An empty one matches none.
	// +optional
	KymaSelector *metav1.LabelSelector `json:"kymaSelector,omitempty"`

	// Beta acts as the label operator.kyma-project.io/beta on each of the module's templates.
	// +optional
	Beta bool `json:"beta,omitempty"`

	// Internal acts as the label operator.kyma-project.io/internal on each of the module's templates.
	// +optional
	Internal bool `json:"internal,omitempty"`

	// Rollout takes each channel's change to the clusters step by step. Without it, all get it at once.
	// +optional
	Rollout *wheelwright.RolloutStrategy `json:"rollout,omitempty"`
}

// ChannelVersion is a channel's present version.
type ChannelVersion struct {
	// +required
	Channel Channel `json:"channel"`

	// +required
	Version Version `json:"version"`
}

// Mandatory is the version that every cluster gets.
type Mandatory struct {
	// +kubebuilder:validation:MinLength=1
	// +required
	Version Version `json:"version"`
}

// ModuleReleaseMetaList is a list of ModuleReleaseMetas.
//
// +kubebuilder:object:root=true
type ModuleReleaseMetaList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ModuleReleaseMeta `json:"items"`
}
