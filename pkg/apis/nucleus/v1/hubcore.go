package v1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// HubCoreFinalizer keeps a deleted HubCore until everything that it installed is removed.
const HubCoreFinalizer = GroupName + "/hub-core-cleanup"

// HubCore makes a cluster a hub: it installs the fleet's CRDs, RBAC and
// admission policies, and runs the hub's controller.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Applied",type=string,JSONPath=`.status.conditions[?(@.type=="Applied")].status`
// +kubebuilder:printcolumn:name="Available",type=string,JSONPath=`.status.conditions[?(@.type=="Available")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Applied")].reason`
// +kubebuilder:printcolumn:name="Image",type=string,JSONPath=`.spec.image`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() <= 40 && !self.metadata.name.contains('.')",message="the name starts the names of Deployments: use at most 40 characters and no dot"
type HubCore struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says how the hub is installed. Every field has a default.
	// +kubebuilder:default={}
	// +optional
	Spec HubCoreSpec `json:"spec"`

	// Status reports the state of the installation. The hub operator writes it.
	// +optional
	Status HubCoreStatus `json:"status,omitzero"`
}

// HubCoreSpec says how the hub is installed.
type HubCoreSpec struct {
	// Image is the controller's image. The default is the operator's own image.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self.matches('^[!-~]*$')",message="an image reference is ASCII with no space or line break"
	// +optional
	Image string `json:"image,omitempty"`

	// AutoApproveUsers lists up to 256 users whose clusters are accepted without `operator accept`. The tokens of
	// `operator token` belong to the user system:serviceaccount:open-cluster-management-hub:agent-registration-bootstrap.
	// +listType=set
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:items:MinLength=1
	// +kubebuilder:validation:items:MaxLength=1024
	// +optional
	AutoApproveUsers []string `json:"autoApproveUsers,omitempty"`

	// AgentCredentials says how agents and machines prove who they are. With Auto, which is the default, each gets a client
	// certificate, or a token if the hub does not sign one or does not see it. With Token, all get tokens without that
	// attempt. `operator init` sets Token on a new hub where certificates do not work.
	// +optional
	AgentCredentials AgentCredentials `json:"agentCredentials,omitempty"`

	// ConfirmReturns makes a cluster or a machine whose credential has expired wait for `operator accept`. Without it,
	// proof of the enrolled key is enough.
	// +optional
	ConfirmReturns bool `json:"confirmReturns,omitempty"`

	// Modules says where Kymas and their components are.
	// +optional
	Modules HubModules `json:"modules,omitzero"`

	// KernelModules says how drivers are built.
	// +optional
	KernelModules HubKernelModules `json:"kernelModules,omitzero"`

	PodSettings `json:",inline"`

	// Features switches parts of the hub on and off.
	// +kubebuilder:default={}
	// +optional
	Features HubFeatures `json:"features,omitzero"`
}

// AgentCredentials says how agents and machines prove who they are.
//
// +kubebuilder:validation:Enum=Auto;Token
type AgentCredentials string

// The values of AgentCredentials.
const (
	AgentCredentialsAuto  AgentCredentials = "Auto"
	AgentCredentialsToken AgentCredentials = "Token"
)

// DefaultModuleNamespace is the default of a HubCore's spec.modules.namespaces.
const DefaultModuleNamespace = "kcp-system"

// HubModules says where Kymas and their components are.
type HubModules struct {
	// Namespaces lists the namespaces whose Kymas and catalogues take effect. Whoever can write those objects there can
	// run anything on any cluster. The default is kcp-system.
	// +listType=set
	// +kubebuilder:validation:MaxItems=256
	// +kubebuilder:validation:items:MaxLength=63
	// +kubebuilder:validation:items:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +optional
	Namespaces []string `json:"namespaces,omitempty"`

	// Registry is the registry from which the templates' components are read. Without it, each template's descriptor says
	// where its component is.
	// +optional
	Registry HubRegistry `json:"registry,omitzero"`
}

// HubRegistry is the registry that holds the modules' components.
type HubRegistry struct {
	// URL is where the components are, as HOST[/PATH].
	// +optional
	URL RegistryURL `json:"url,omitempty"`

	RegistryAccess `json:",inline"`
}

// HubKernelModules says how drivers are built.
type HubKernelModules struct {
	// BuilderImage is the image that builds drivers. It must have the program buildah. The default is quay.io/buildah/stable:v1.39.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self.matches('^[!-~]*$')",message="an image reference is ASCII with no space or line break"
	// +optional
	BuilderImage string `json:"builderImage,omitempty"`

	// CABundle holds PEM certificates to trust for the drivers' registries, in base64.
	// +kubebuilder:validation:MaxLength=120000
	// +optional
	CABundle []byte `json:"caBundle,omitempty"`
}

// HubFeatures are the hub's feature switches.
type HubFeatures struct {
	// DefaultClusterSet keeps the cluster sets `default` and `global`, and puts clusters that name no set into `default`.
	// +kubebuilder:default=true
	// +optional
	DefaultClusterSet *bool `json:"defaultClusterSet,omitempty"`

	// WorkTTL deletes a completed ManifestWork after its ttlSecondsAfterFinished.
	// +kubebuilder:default=true
	// +optional
	WorkTTL *bool `json:"workTTL,omitempty"`

	// Applications reconciles Applications. For this, the controller can read Secrets and ConfigMaps in every namespace, and
	// write works for every cluster. Switching it off leaves installed Applications running.
	// +kubebuilder:default=true
	// +optional
	Applications *bool `json:"applications,omitempty"`

	// Components reconciles ComponentSubscriptions. For this, the controller can read Secrets and ServiceAccounts in every namespace.
	// +kubebuilder:default=true
	// +optional
	Components *bool `json:"components,omitempty"`

	// Modules reconciles Kymas and their catalogues. For this, the controller can write works for every cluster. Switching
	// it off leaves installed modules running.
	// +kubebuilder:default=true
	// +optional
	Modules *bool `json:"modules,omitempty"`

	// KernelModules reconciles ManagedClusterModules. For this, the controller can run privileged Jobs. Switching it off
	// leaves loaded modules as they are.
	// +kubebuilder:default=true
	// +optional
	KernelModules *bool `json:"kernelModules,omitempty"`

	// Machines reconciles machines and their plans. For this, the controller can read every Secret and write plans.
	// Switching it off leaves each machine with its last plan.
	// +kubebuilder:default=true
	// +optional
	Machines *bool `json:"machines,omitempty"`

	// Placement reconciles Placements and ManifestWorkReplicaSets. For this, the controller can write works for every
	// cluster. Switching it off leaves their works as they are.
	// +kubebuilder:default=true
	// +optional
	Placement *bool `json:"placement,omitempty"`

	// MPAS makes the hub sign the copies that subscriptions make. Every subscription then needs a destination, and its
	// component needs a product description.
	// +optional
	MPAS bool `json:"mpas,omitempty"`
}

// HubCoreStatus is the state of the hub's installation.
type HubCoreStatus struct {
	CoreStatus `json:",inline"`
}

// HubCoreList is a list of HubCores.
//
// +kubebuilder:object:root=true
type HubCoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the HubCores.
	Items []HubCore `json:"items"`
}
