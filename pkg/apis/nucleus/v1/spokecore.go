package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

const (
	// SpokeCoreFinalizer keeps a deleted SpokeCore until everything that it installed is removed.
	SpokeCoreFinalizer = GroupName + "/spoke-core-cleanup"

	// DefaultSpokeNamespace is the default of a SpokeCore's spec.namespace.
	DefaultSpokeNamespace = "open-cluster-management"
)

// SpokeCore makes a cluster a member of a fleet: it runs the agents that
// register with the hub and apply the hub's ManifestWorks.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.status.clusterName`
// +kubebuilder:printcolumn:name="Applied",type=string,JSONPath=`.status.conditions[?(@.type=="Applied")].status`
// +kubebuilder:printcolumn:name="Available",type=string,JSONPath=`.status.conditions[?(@.type=="Available")].status`
// +kubebuilder:printcolumn:name="Hub",type=string,JSONPath=`.status.conditions[?(@.type=="HubConnectionDegraded")].reason`
// +kubebuilder:printcolumn:name="Namespace",type=string,JSONPath=`.spec.namespace`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() <= 40 && !self.metadata.name.contains('.')",message="the name starts the names of Deployments: use at most 40 characters and no dot"
type SpokeCore struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says how the agents are installed. Every field has a default.
	// +kubebuilder:default={}
	// +optional
	Spec SpokeCoreSpec `json:"spec"`

	// Status reports the state of the installation. The spoke operator writes it.
	// +optional
	Status SpokeCoreStatus `json:"status,omitzero"`
}

// SpokeCoreSpec says how the agents are installed.
type SpokeCoreSpec struct {
	// Namespace is where the agents run. It must exist and hold the Secret
	// bootstrap-hub-kubeconfig. It cannot be changed.
	// +kubebuilder:default=open-cluster-management
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="the namespace holds the cluster's credential and cannot be changed: delete the SpokeCore and create another"
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// ClusterName is this cluster's name on the hub, which must be a valid namespace name. If it is not set, the
	// registration agent generates a name.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?)?$`
	// +optional
	ClusterName string `json:"clusterName,omitempty"`

	// RegistrationImagePullSpec is the registration agent's image. The default is the operator's own image.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self.matches('^[!-~]*$')",message="an image reference is ASCII with no space or line break"
	// +optional
	RegistrationImagePullSpec string `json:"registrationImagePullSpec,omitempty"`

	// WorkImagePullSpec is the work agent's image. The default is the operator's own image.
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="self.matches('^[!-~]*$')",message="an image reference is ASCII with no space or line break"
	// +optional
	WorkImagePullSpec string `json:"workImagePullSpec,omitempty"`

	// ExternalServerURLs lists up to 32 addresses of this cluster's API server, which are published on the ManagedCluster.
	// The hub never dials them.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=32
	// +optional
	ExternalServerURLs []ServerURL `json:"externalServerURLs,omitempty"`

	// Proxy is the proxy through which the agents reach the hub.
	// +optional
	Proxy *Proxy `json:"proxy,omitempty"`

	// ClientCertLifetime is the lifetime that the agent requests for its hub certificate. It must be at least 10m. By
	// default, the hub's signer chooses the lifetime.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('10m') && duration(self) <= duration('87600h')",message="give a duration from 10m to 87600h, such as 720h"
	// +optional
	ClientCertLifetime *metav1.Duration `json:"clientCertLifetime,omitempty"`

	// EvictionGracePeriod has no effect, and the condition UnsupportedFields names it. The objects of a work that the hub
	// does not have stay until somebody runs `operator evict`.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) > duration('0s')",message="give a positive duration, such as 1h"
	// +optional
	EvictionGracePeriod *metav1.Duration `json:"evictionGracePeriod,omitempty"`

	// Registry says how the work agent pulls modules.
	// +optional
	Registry SpokeRegistry `json:"registry,omitzero"`

	// FirmwareHostPath is the nodes' folder for kernel modules' firmware. The default is /lib/firmware.
	// +kubebuilder:validation:MaxLength=255
	// +kubebuilder:validation:Pattern=`^(/[!-~]*)?$`
	// +optional
	FirmwareHostPath string `json:"firmwareHostPath,omitempty"`

	PodSettings `json:",inline"`

	// Features switches parts of the agents on and off.
	// +kubebuilder:default={}
	// +optional
	Features SpokeFeatures `json:"features,omitzero"`
}

// ServerURL is one address of a managed cluster's API server.
type ServerURL struct {
	// URL is the https URL of the API server.
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:XValidation:rule="isURL(self) && url(self).getScheme() == 'https' && url(self).getHostname() != ''",message="give an https URL, such as https://api.example.com:6443"
	// +required
	URL string `json:"url"`

	// CABundle holds the PEM certificates that verify this address, in base64.
	// The default is the cluster's own CA.
	// +kubebuilder:validation:MaxLength=120000
	// +optional
	CABundle []byte `json:"caBundle,omitempty"`
}

// Proxy is a forward proxy between a spoke and its hub.
type Proxy struct {
	// URL is the proxy's http, https or socks5 URL. A URL with a password belongs in the bootstrap kubeconfig's proxy-url,
	// which is secret; `operator join --proxy-url` puts it there.
	// +kubebuilder:validation:MaxLength=2048
	// +kubebuilder:validation:XValidation:rule="isURL(self) && url(self).getScheme() in ['http', 'https', 'socks5'] && url(self).getHostname() != ''",message="give an http, https or socks5 URL, such as http://proxy.example.com:3128"
	// +kubebuilder:validation:XValidation:rule="!self.contains('@')",message="a password here would be readable by many: put this URL in the bootstrap kubeconfig's proxy-url instead"
	// +required
	URL string `json:"url"`

	// CABundle holds the PEM certificates that verify an https proxy, in base64. They and the hub's CA are trusted for
	// both the proxy and the hub.
	// +kubebuilder:validation:MaxLength=120000
	// +optional
	CABundle []byte `json:"caBundle,omitempty"`
}

// SpokeRegistry says how a cluster reaches registries.
type SpokeRegistry struct {
	RegistryAccess `json:",inline"`

	// Mirrors lists up to 64 registries to ask in place of their sources. The mirror with the longest matching source is
	// used, and there is no fallback to the source.
	// ---
	// Without the default, a server-side apply that empties the list can leave a null, which is refused.
	// +kubebuilder:default={}
	// +listType=map
	// +listMapKey=source
	// +kubebuilder:validation:MaxItems=64
	// +optional
	Mirrors []Mirror `json:"mirrors,omitempty"`
}

// Mirror stands in for a registry, or for a path in one.
type Mirror struct {
	// Source is the start of the addresses to replace, as HOST[/PATH].
	// +required
	Source RegistryURL `json:"source"`

	// Mirror is the HOST[/PATH] that replaces the source.
	// +required
	Mirror RegistryURL `json:"mirror"`
}

// SpokeFeatures are the agents' feature switches.
type SpokeFeatures struct {
	// Work runs the work agent. Switching it off leaves delivered objects running.
	// +kubebuilder:default=true
	// +optional
	Work *bool `json:"work,omitempty"`

	// Applications makes the work agent render and apply Installations. Switching it off leaves installed Applications
	// running. If a cluster has several SpokeCores, the oldest with this feature does the job.
	// +kubebuilder:default=true
	// +optional
	Applications *bool `json:"applications,omitempty"`

	// Modules makes the work agent install Manifests. Switching it off leaves installed modules running. If a cluster has
	// several SpokeCores, the oldest with this feature does the job.
	// +kubebuilder:default=true
	// +optional
	Modules *bool `json:"modules,omitempty"`

	// KernelModules makes the work agent publish the nodes' kernels and load Modules. Switching it off leaves loaded
	// modules as they are. If a cluster has several SpokeCores, the oldest with this feature does the job.
	// +kubebuilder:default=true
	// +optional
	KernelModules *bool `json:"kernelModules,omitempty"`

	// ClusterClaims publishes this cluster's ClusterClaims on the hub.
	// +kubebuilder:default=true
	// +optional
	ClusterClaims *bool `json:"clusterClaims,omitempty"`

	// RawFeedback lets status feedback carry lists and objects, as JSON.
	// +kubebuilder:default=true
	// +optional
	RawFeedback *bool `json:"rawFeedback,omitempty"`

	// ProtectCRDs has no effect. A delivered CRD that still has objects is
	// always retained.
	// +optional
	ProtectCRDs bool `json:"protectCRDs,omitempty"`
}

// SpokeCoreStatus is the state of the agents' installation.
type SpokeCoreStatus struct {
	CoreStatus `json:",inline"`

	// ClusterName is the name that this cluster uses on the hub, whether it was given or generated.
	// +optional
	ClusterName string `json:"clusterName,omitempty"`
}

// SpokeCoreList is a list of SpokeCores.
//
// +kubebuilder:object:root=true
type SpokeCoreList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the SpokeCores.
	Items []SpokeCore `json:"items"`
}
