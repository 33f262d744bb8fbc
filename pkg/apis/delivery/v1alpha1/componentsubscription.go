package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

const (
	// ReconcileNowAnnotation starts a check at once whenever its value changes.
	ReconcileNowAnnotation = "nucleus.open-cluster-management.io/reconcile-now"
	// InternalSignatureName names the signature that MPAS mode adds to a copy.
	InternalSignatureName = "replication-controller-signed"
)

// ComponentSubscription follows a component's releases in one registry, verifies them, and copies them with their
// images into another registry.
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

	// Spec says which component to follow, and where to copy it.
	// +required
	Spec ComponentSubscriptionSpec `json:"spec"`

	// Status reports the last check. The hub's controller writes it.
	// +optional
	Status ComponentSubscriptionStatus `json:"status,omitzero"`
}

// ComponentSubscriptionSpec says which component to follow, and where to copy it.
// +kubebuilder:validation:XValidation:rule="!has(self.module) || has(self.destination) && has(self.verify) && size(self.verify) > 0",message="only verified copies become modules: with spec.module, set spec.destination and spec.verify"
type ComponentSubscriptionSpec struct {
	// Component is the component's name, such as example.org/greeter.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=255
	// +required
	Component string `json:"component"`

	// Semver is a constraint on versions, such as ">=1.2 <2". Without a constraint, every version matches, including
	// pre-releases. Tags that are not versions are skipped.
	// +kubebuilder:validation:MaxLength=512
	// +optional
	Semver string `json:"semver,omitempty"`

	// Interval is the time between two checks. It must be at least 1s.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:MaxLength=32
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('1s')",message="give a duration of at least 1s, such as 10m; spec.suspend stops the checks"
	// +required
	Interval metav1.Duration `json:"interval"`

	// Source is where the component is published. Nothing is ever written to it.
	// +required
	Source Repository `json:"source"`

	// Destination is where copies go. Without a destination, versions are only found and verified.
	// +optional
	Destination *Repository `json:"destination,omitempty"`

	// ServiceAccountName names a ServiceAccount whose imagePullSecrets are used for the source and the destination, where
	// their own Secrets have no matching credential.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`

	// Verify lists up to 16 signatures, all of which must verify. If the list is empty, no signature is checked.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	// +optional
	Verify []Signature `json:"verify,omitempty"`

	// AllowUncheckedResources lets a version pass although some of its resources
	// cannot be read, and so cannot be compared with their signed digests.
	// +optional
	AllowUncheckedResources bool `json:"allowUncheckedResources,omitempty"`

	// VersionPolicy says which matching versions to take: Latest, which is the default, or All. With All, a version that
	// fails does not hold up the others.
	// +kubebuilder:validation:Enum=Latest;All
	// +optional
	VersionPolicy VersionPolicy `json:"versionPolicy,omitempty"`

	// Module turns each verified copy into a ModuleTemplate in the subscription's namespace, and advances a channel to the
	// highest version. It needs verify and a destination.
	// +optional
	Module *Module `json:"module,omitempty"`

	// Suspend stops all checks, and ends a copy that is under way.
	// +optional
	Suspend bool `json:"suspend,omitempty"`
}

// Module says under which name and channel a subscription publishes its versions in a catalogue.
type Module struct {
	// Name is the name by which Kymas list the module.
	// +kubebuilder:validation:Pattern=`^[a-z0-9]([-a-z0-9]*[a-z0-9])?$`
	// +kubebuilder:validation:MaxLength=63
	// +required
	Name string `json:"name"`

	// Channel is the channel that each new version advances.
	// +kubebuilder:validation:Pattern=`^[a-z]{3,32}$`
	// +required
	Channel string `json:"channel"`

	// RequiresDowntime makes every version wait for a maintenance window.
	// +optional
	RequiresDowntime bool `json:"requiresDowntime,omitempty"`
}

// VersionPolicy says which of the matching versions a subscription takes.
type VersionPolicy string

// A subscription takes either the highest matching version or all of them.
const (
	VersionPolicyLatest VersionPolicy = "Latest"
	VersionPolicyAll    VersionPolicy = "All"
)

// Repository is a path in a registry, with the credentials for it.
type Repository struct {
	// URL has the form HOST[/PATH]. The registry is reached over HTTPS unless the URL starts with http://.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=1024
	// +kubebuilder:validation:XValidation:rule="!self.contains('@')",message="credentials go into a Secret that secretRef names, not into the URL"
	// +required
	URL string `json:"url"`

	// SecretRef names a Secret with .dockerconfigjson, .ocmcredentialconfig, or username and password. It is used for this repository alone.
	// +optional
	SecretRef *SecretReference `json:"secretRef,omitempty"`

	// CertSecretRef names a Secret whose ca.crt is trusted in addition to the system's certificate authorities.
	// +optional
	CertSecretRef *SecretReference `json:"certSecretRef,omitempty"`
}

// SecretReference names a Secret in the subscription's namespace.
type SecretReference struct {
	// Name is the name of the Secret.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +required
	Name string `json:"name"`
}

// Signature names a signature and gives the key that verifies it.
type Signature struct {
	// Name is the name that the signature has in the component's descriptor.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +required
	Name string `json:"name"`

	// PublicKey is an RSA key or certificate in PEM.
	// +required
	PublicKey PublicKey `json:"publicKey"`
}

// PublicKey holds a key's text, or names the Secret that holds it.
// +kubebuilder:validation:XValidation:rule="has(self.value) || has(self.secretRef)",message="give the key as value, or name its Secret in secretRef"
type PublicKey struct {
	// Value is the PEM text in base64. If secretRef is set too, this value is used.
	// +kubebuilder:validation:MaxLength=65536
	// +optional
	Value string `json:"value,omitempty"`

	// SecretRef names a Secret that holds the PEM text under the signature's name.
	// +optional
	SecretRef *SecretReference `json:"secretRef,omitempty"`
}

// ComponentSubscriptionStatus reports the last check. A failed check leaves the fields of the last success unchanged.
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

	// LastAppliedDigest is the digest of the manifest of lastAppliedVersion in replicatedRepositoryURL.
	// +optional
	LastAppliedDigest string `json:"lastAppliedDigest,omitempty"`

	// LastAppliedSelection is a hash of the spec fields that chose lastAppliedVersion. Until those fields change, no lower version is taken.
	// +optional
	LastAppliedSelection string `json:"lastAppliedSelection,omitempty"`

	// ReplicatedRepositoryURL is where lastAppliedVersion can be pulled: the destination if there is one, and otherwise the source.
	// +optional
	ReplicatedRepositoryURL string `json:"replicatedRepositoryURL,omitempty"`

	// Signature has the name and the public key that verify the copy. It is set only in MPAS mode.
	// +listType=atomic
	// +kubebuilder:validation:MaxItems=16
	// +optional
	Signature []Signature `json:"signature,omitempty"`

	// LastHandledReconcileNow is the value that the annotation nucleus.open-cluster-management.io/reconcile-now had when
	// the last finished check started.
	// +optional
	LastHandledReconcileNow string `json:"lastHandledReconcileNow,omitempty"`
}

// ComponentSubscriptionList is a list of ComponentSubscriptions.
//
// +kubebuilder:object:root=true
type ComponentSubscriptionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the ComponentSubscriptions.
	Items []ComponentSubscription `json:"items"`
}
