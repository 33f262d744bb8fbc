package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

const (
	// ReconcileNowAnnotation starts a check at once whenever its value changes.
	ReconcileNowAnnotation = "nucleus.open-cluster-management.io/reconcile-now"
	// InternalSignatureName names the signature that MPAS mode adds to a copy.
	InternalSignatureName = "replication-controller-signed"
)

// ComponentSubscription follows a component's releases in one registry, verifies
// them, and copies them with their images into another.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:shortName=coms,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Component",type=string,JSONPath=`.spec.component`
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.status.lastAppliedVersion`
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].status`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type ComponentSubscription struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to follow.
	// +required
	Spec ComponentSubscriptionSpec `json:"spec"`

	// Status is written by the hub's controller.
	// +optional
	Status ComponentSubscriptionStatus `json:"status,omitzero"`
}

// ComponentSubscriptionSpec says what to follow.
// +kubebuilder:validation:XValidation:rule="!has(self.module) || has(self.destination) && has(self.verify) && size(self.verify) > 0",message="only verified copies become modules: with spec.module, set spec.destination and spec.verify"
type ComponentSubscriptionSpec struct {
	// Component is the component's name, such as example.org/greeter.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +required
	Component string `json:"component"`

	// Semver is a constraint on versions, such as ">=1.2 <2". Without one, every
	// version matches, pre-releases too.
	// +kubebuilder:validation:MaxLength=512
	// +optional
	Semver string `json:"semver,omitempty"`

	// Interval is the time between two checks, at least 1s.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="give a duration of at least 1s, such as 10m; spec.suspend stops the checks"
	// +required
	Interval metav1.Duration `json:"interval"`

	// Source is where the component is published. Nothing is ever written to it.
	// +required
	Source Repository `json:"source"`

	// Destination is where copies go. Without one, versions are only found and verified.
	// +optional
	Destination *Repository `json:"destination,omitempty"`

	// ServiceAccountName names a ServiceAccount whose imagePullSecrets serve both
	// sides, where their own Secrets have no credential.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`

	// Verify lists signatures, all of which a version must have.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	// +optional
	Verify []Signature `json:"verify,omitempty"`

	// AllowUncheckedResources lets a version pass although some of its resources
	// cannot be read, and so cannot be compared with their signed digests.
	// +optional
	AllowUncheckedResources bool `json:"allowUncheckedResources,omitempty"`

	// VersionPolicy says which matching versions to take: Latest, the default, or All.
	// +kubebuilder:validation:Enum=Latest;All
	// +optional
	VersionPolicy VersionPolicy `json:"versionPolicy,omitempty"`

	// Module turns each version that is verified and copied into a ModuleTemplate
	// in the subscription's namespace, and advances a channel to the highest.
	// +optional
	Module *Module `json:"module,omitempty"`

	// Suspend stops all checks and copies, one under way included.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// Module is a subscription's place in a catalogue.
type Module struct {
	// Name is the module's, by which Kymas list it.
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:MaxLength=63
	// +required
	Name string `json:"name"`

	// Channel is the one to advance.
	// +kubebuilder:validation:Pattern=`^[a-z]{3,32}$`
	// +required
	Channel string `json:"channel"`

	// RequiresDowntime makes every version wait for a maintenance window.
	// +optional
	RequiresDowntime bool `json:"requiresDowntime,omitempty"`
}

// VersionPolicy says which matching versions to take.
type VersionPolicy string

// The policies.
const (
	VersionPolicyLatest VersionPolicy = "Latest"
	VersionPolicyAll    VersionPolicy = "All"
)

// Repository is a place in a registry.
type Repository struct {
	// URL is HOST[/PATH]. It is reached over HTTPS unless it starts with http://.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="!self.contains('@')",message="credentials go into a Secret that secretRef names, not into the URL"
	// +required
	URL string `json:"url"`

	// SecretRef names a Secret with .dockerconfigjson, .ocmcredentialconfig, or
	// username and password.
	// +optional
	SecretRef *SecretReference `json:"secretRef,omitempty"`

	// CertSecretRef names a Secret whose ca.crt is trusted beside the system's authorities.
	// +optional
	CertSecretRef *SecretReference `json:"certSecretRef,omitempty"`
}

// SecretReference names a Secret in the subscription's namespace.
type SecretReference struct {
	// Name is the Secret's.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +required
	Name string `json:"name"`
}

// Signature is a signature's name and the key that verifies it.
type Signature struct {
	// Name is the signature's in the descriptor.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +required
	Name string `json:"name"`

	// PublicKey is an RSA key or certificate in PEM.
	// +required
	PublicKey PublicKey `json:"publicKey"`
}

// PublicKey is given in place, or in a Secret.
// +kubebuilder:validation:XValidation:rule="has(self.value) || has(self.secretRef)",message="give the key as value, or name its Secret in secretRef"
type PublicKey struct {
	// Value is the PEM text in base64. It wins over secretRef.
	// +kubebuilder:validation:MaxLength=65536
	// +optional
	Value string `json:"value,omitempty"`

	// SecretRef names a Secret that holds the PEM text under the signature's name.
	// +optional
	SecretRef *SecretReference `json:"secretRef,omitempty"`
}

// ComponentSubscriptionStatus is what was last found. A failure leaves all of the last success in place.
type ComponentSubscriptionStatus struct {
	// ObservedGeneration is the generation of the spec that was last checked to the end.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions are Ready, Reconciling and Stalled.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// LastAttemptedVersion is the highest version that the last check tried.
	// +optional
	LastAttemptedVersion string `json:"lastAttemptedVersion,omitempty"`

	// LastAppliedVersion is the highest version that was verified and copied.
	// +optional
	LastAppliedVersion string `json:"lastAppliedVersion,omitempty"`

	// LastAppliedDigest is the digest of that version's manifest in replicatedRepositoryURL.
	// +optional
	LastAppliedDigest string `json:"lastAppliedDigest,omitempty"`

	// LastAppliedSelection is a hash of the spec fields that chose that version.
	// While they stay, no lower version is taken.
	// +optional
	LastAppliedSelection string `json:"lastAppliedSelection,omitempty"`

	// ReplicatedRepositoryURL is where that version is: the destination, or else the source.
	// +optional
	ReplicatedRepositoryURL string `json:"replicatedRepositoryURL,omitempty"`

	// Signature is what verifies that copy, in MPAS mode.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	// +optional
	Signature []Signature `json:"signature,omitempty"`

	// LastHandledReconcileNow is the annotation's value at the start of the last finished check.
	// +optional
	LastHandledReconcileNow string `json:"lastHandledReconcileNow,omitempty"`
}

// ComponentSubscriptionList is a list of ComponentSubscriptions.
//
// +kubebuilder:object:root=true
type ComponentSubscriptionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ComponentSubscription `json:"items"`
}
