package v1beta2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// ModuleReleaseMeta says which version of a module each channel has, or which version every cluster must have.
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

	// Spec assigns the module's versions. It has either channels or mandatory.
	// +required
	Spec ModuleReleaseMetaSpec `json:"spec"`

	// Status says whether every version has a template. The hub's controller writes it.
	// +optional
	Status CatalogueStatus `json:"status,omitzero"`
}

// ModuleReleaseMetaSpec assigns a module's versions.
// +kubebuilder:validation:XValidation:rule="has(self.mandatory) != has(self.channels)",message="give either channels or mandatory"
type ModuleReleaseMetaSpec struct {
	// ModuleName is the name of the module. The default is the name of this object.
	// +optional
	ModuleName ModuleName `json:"moduleName,omitempty"`

	// OCMComponentName is the name of the module's component in the HubCore's registry. The default is the name in the template's descriptor.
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

	// KymaSelector hides the module from the Kymas that it does not match. An empty selector matches no Kyma.
	// +optional
	KymaSelector *metav1.LabelSelector `json:"kymaSelector,omitempty"`

	// Beta has the same effect as the label operator.kyma-project.io/beta on each of the module's templates.
	// +optional
	Beta bool `json:"beta,omitempty"`

	// Internal has the same effect as the label operator.kyma-project.io/internal on each of the module's templates.
	// +optional
	Internal bool `json:"internal,omitempty"`

	// Rollout takes each channel's change to the clusters step by step. Without it, all clusters get a change at once.
	// +optional
	Rollout *wheelwright.RolloutStrategy `json:"rollout,omitempty"`
}

// ChannelVersion is a channel's present version.
type ChannelVersion struct {
	// Channel is the name of the channel.
	// +required
	Channel Channel `json:"channel"`

	// Version is the version that the channel's clusters get.
	// +required
	Version Version `json:"version"`
}

// Mandatory is the version that every cluster gets.
type Mandatory struct {
	// Version is the version that every cluster gets, even if it is lower than the installed one.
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

	// Items holds the ModuleReleaseMetas.
	Items []ModuleReleaseMeta `json:"items"`
}
