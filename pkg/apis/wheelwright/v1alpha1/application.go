package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Application ships a Helm chart, a kustomization or plain YAML to clusters. It reaches only the clusters of the sets that
// are bound to its namespace.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright,shortName=app
// +kubebuilder:subresource:status
// +kubebuilder:validation:XValidation:rule="self.metadata.name.matches('^[a-z0-9]([-a-z0-9]{0,51}[a-z0-9])?$')",message="the name is also that of the Helm release: use at most 53 lower-case letters, digits and hyphens"
// +kubebuilder:printcolumn:name="Revision",type=string,JSONPath=`.status.revision`
// +kubebuilder:printcolumn:name="Clusters",type=integer,JSONPath=`.status.clusters`
// +kubebuilder:printcolumn:name="Ready",type=integer,JSONPath=`.status.ready`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Rollout",type=string,JSONPath=`.status.conditions[?(@.type=="RolledOut")].reason`
// +kubebuilder:printcolumn:name="Source",type=string,JSONPath=`.status.source.version`,priority=1
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Application struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to ship, and where to.
	// +required
	Spec ApplicationSpec `json:"spec,omitzero"`

	// Status says how far the present revision has come. The hub's controller writes it.
	// +optional
	Status ApplicationStatus `json:"status,omitzero"`
}

// ApplicationList is a list of Applications.
//
// +kubebuilder:object:root=true
type ApplicationList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Applications.
	Items []Application `json:"items"`
}

// ApplicationSpec says what to ship, and where to.
//
// +kubebuilder:validation:XValidation:rule="has(self.clusterSelector) != has(self.placement)",message="set either clusterSelector or placement; clusterSelector: {} chooses every cluster that the namespace can reach"
type ApplicationSpec struct {
	// Source says where the hub fetches the content.
	// +required
	Source ApplicationSource `json:"source"`

	// ClusterSelector chooses clusters by their labels. An empty selector chooses all that the namespace can reach.
	// +optional
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector,omitempty"`

	// Placement names a Placement in this namespace, which chooses the clusters.
	// +optional
	Placement *LocalReference `json:"placement,omitempty"`

	ApplicationSettings `json:",inline"`

	// Rollout says in which order, and how fast, the clusters get a new revision. By default they all get it at once.
	// +optional
	Rollout RolloutStrategy `json:"rollout,omitzero"`
}

// ApplicationSettings is the part of an Application that, with the source's content, decides what a cluster gets.
type ApplicationSettings struct {
	// Namespace is where the objects go that name no namespace of their own. It is created on a cluster that lacks it.
	// The default is the Application's own namespace.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Confined limits rendering and applying to what an administrator of that one namespace may do.
	// +optional
	Confined bool `json:"confined,omitempty"`

	// Helm has the settings for a source that is a chart.
	// +optional
	Helm HelmSettings `json:"helm,omitzero"`

	// Kustomize chooses an overlay, and changes the objects of any kind of source.
	// +optional
	Kustomize KustomizeSettings `json:"kustomize,omitzero"`

	// Secrets lists the Secrets of this namespace that each cluster gets a copy of.
	// +kubebuilder:validation:MaxItems=100
	// +optional
	Secrets []SecretCopy `json:"secrets,omitempty"`

	// Overrides adds settings for some clusters. Every override that matches a cluster applies, in order.
	// +kubebuilder:validation:MaxItems=1000
	// +optional
	Overrides []Override `json:"overrides,omitempty"`

	// Decryption opens the source's files that SOPS has encrypted with age.
	// +optional
	Decryption *Decryption `json:"decryption,omitempty"`

	// DependsOn lists what must be ready on a cluster before this Application is installed or changed there.
	// +kubebuilder:validation:MaxItems=100
	// +optional
	DependsOn []Dependency `json:"dependsOn,omitempty"`
}

// LocalReference names an object in the same namespace.
type LocalReference struct {
	// Name is the object's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}

// HelmSettings says how a chart is installed.
type HelmSettings struct {
	HelmValues  `json:",inline"`
	HelmRelease `json:",inline"`
}

// HelmRelease has the settings of a chart's installation other than its values.
type HelmRelease struct {
	// ReleaseName is the chart's .Release.Name. The default is the Application's name. An existing Helm release of this name
	// in the namespace is taken over.
	// +kubebuilder:validation:MaxLength=253
	// +optional
	ReleaseName string `json:"releaseName,omitempty"`

	// Test runs the chart's tests after each installation and upgrade. A cluster is ready only once they have passed.
	// +optional
	Test bool `json:"test,omitempty"`

	// DisableHooks leaves out the chart's hooks, other than its tests.
	// +optional
	DisableHooks bool `json:"disableHooks,omitempty"`

	// SkipCRDs leaves out the chart's crds folder.
	// +optional
	SkipCRDs bool `json:"skipCRDs,omitempty"`

	// DropValues lists values of an existing Helm release that its takeover may reset, each as a dotted path. A path covers
	// all that is below it, and * covers every value.
	// +kubebuilder:validation:MaxItems=1000
	// +optional
	DropValues []string `json:"dropValues,omitempty"`
}

// HelmValues has a chart's values. ValuesFiles come first, then ValuesFrom, and Values has the last word.
type HelmValues struct {
	// ValuesFiles names YAML files of the source, relative to its path.
	// +kubebuilder:validation:MaxItems=100
	// +optional
	ValuesFiles []ValuesFile `json:"valuesFiles,omitempty"`

	// ValuesFrom reads values from this namespace's Secrets and ConfigMaps.
	// +kubebuilder:validation:MaxItems=100
	// +optional
	ValuesFrom []ValuesReference `json:"valuesFrom,omitempty"`

	// Values has values as in a values.yaml. A string can hold ${ } expressions.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:Type=object
	// +optional
	Values *runtime.RawExtension `json:"values,omitempty"`
}

// ValuesFile is a file of values in the source.
type ValuesFile struct {
	// Path is relative to the source's path, and can hold ${ } expressions.
	// +kubebuilder:validation:MinLength=1
	Path string `json:"path"`

	// Optional lets a cluster go without the file if there is none.
	// +optional
	Optional bool `json:"optional,omitempty"`
}

// ValuesReference reads values from one key of a Secret or a ConfigMap.
//
// +kubebuilder:validation:XValidation:rule="has(self.secretRef) != has(self.configMapRef)",message="set either secretRef or configMapRef"
type ValuesReference struct {
	// SecretRef names a Secret. Its values appear in no work, status, Event or log.
	// +optional
	SecretRef *KeyReference `json:"secretRef,omitempty"`

	// ConfigMapRef names a ConfigMap.
	// +optional
	ConfigMapRef *KeyReference `json:"configMapRef,omitempty"`

	// TargetPath is the dotted path of one value, which gets the key's text as it is. Without it, the key holds YAML.
	// +optional
	TargetPath string `json:"targetPath,omitempty"`

	// Optional lets a cluster go without these values if the object or the key does not exist.
	// +optional
	Optional bool `json:"optional,omitempty"`
}

// KeyReference names one key of a Secret or a ConfigMap.
type KeyReference struct {
	// Name is the object's name, and can hold ${ } expressions.
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`

	// Key is the key's name, and can hold ${ } expressions. The default is values.yaml.
	// +optional
	Key string `json:"key,omitempty"`
}

// KustomizeSettings chooses an overlay, and changes the rendered objects.
type KustomizeSettings struct {
	// Dir is the folder to build, relative to the source's path. It can hold ${ } expressions. It does not apply to a chart.
	// +optional
	Dir string `json:"dir,omitempty"`

	// Patches are applied last, to the objects of any kind of source.
	// +kubebuilder:validation:MaxItems=1000
	// +optional
	Patches []Patch `json:"patches,omitempty"`

	// Images changes the names, tags and digests of containers' images.
	// +kubebuilder:validation:MaxItems=1000
	// +optional
	Images []Image `json:"images,omitempty"`
}

// Patch is a strategic merge patch or a JSON patch, as in a kustomization.
type Patch struct {
	// Patch is the patch, as YAML text. Its string values can hold ${ } expressions.
	// +kubebuilder:validation:MinLength=1
	Patch string `json:"patch"`

	// Target selects the objects to patch. A JSON patch needs one.
	// +optional
	Target *PatchTarget `json:"target,omitempty"`
}

// PatchTarget selects objects. An object must match every field that is set.
type PatchTarget struct {
	// Group is an API group.
	// +optional
	Group string `json:"group,omitempty"`

	// Version is an API version.
	// +optional
	Version string `json:"version,omitempty"`

	// Kind is a kind.
	// +optional
	Kind string `json:"kind,omitempty"`

	// Name is a regular expression for the whole name.
	// +optional
	Name string `json:"name,omitempty"`

	// Namespace is a regular expression for the whole namespace.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// LabelSelector is a selector as kubectl takes it.
	// +optional
	LabelSelector string `json:"labelSelector,omitempty"`

	// AnnotationSelector is the same for annotations.
	// +optional
	AnnotationSelector string `json:"annotationSelector,omitempty"`
}

// Image changes an image wherever a container names it. The new parts can hold ${ } expressions.
type Image struct {
	// Name is the image's present name, without a tag.
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`

	// NewName replaces the name.
	// +optional
	NewName string `json:"newName,omitempty"`

	// NewTag replaces the tag.
	// +optional
	NewTag string `json:"newTag,omitempty"`

	// Digest replaces the tag with a digest.
	// +optional
	Digest string `json:"digest,omitempty"`
}

// SecretCopy copies a Secret from the hub into the Application's namespace on a cluster.
type SecretCopy struct {
	// Name is the Secret's name on the hub, and can hold ${ } expressions.
	// +kubebuilder:validation:MinLength=1
	Name string `json:"name"`

	// TargetName is the copy's name. The default is the same name.
	// +optional
	TargetName string `json:"targetName,omitempty"`
}

// Override adds settings for the clusters that it selects.
//
// +kubebuilder:validation:XValidation:rule="has(self.clusterSelector) || has(self.clusterNames)",message="set clusterSelector or clusterNames; clusterSelector: {} matches every cluster"
type Override struct {
	// ClusterSelector matches clusters' labels. An empty selector matches all.
	// +optional
	ClusterSelector *metav1.LabelSelector `json:"clusterSelector,omitempty"`

	// ClusterNames lists clusters by name. With a selector too, a cluster must match both.
	// +kubebuilder:validation:MinItems=1
	// +optional
	ClusterNames []string `json:"clusterNames,omitempty"`

	// Version pins the clusters to another version of the source. It takes the place of git.ref, helm.version, oci.ref,
	// component.version or upload.digest. Of several pins that match a cluster, the last one counts.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`

	// Helm has values, which are merged over the earlier ones.
	// +optional
	Helm HelmValues `json:"helm,omitzero"`

	// Kustomize has patches and images, which follow the earlier ones, and can choose another folder.
	// +optional
	Kustomize KustomizeSettings `json:"kustomize,omitzero"`

	// Secrets lists further Secrets to copy. A later copy replaces an earlier one of the same target name.
	// +optional
	Secrets []SecretCopy `json:"secrets,omitempty"`
}

// Decryption says which keys open a source's encrypted files.
type Decryption struct {
	// SecretRef names a Secret, each of whose keys holds age identities. The identities never leave the hub.
	SecretRef LocalReference `json:"secretRef"`
}

// DependencyKind is what an Application can depend on.
//
// +kubebuilder:validation:Enum=Application;Module
type DependencyKind string

// These are the kinds of dependency.
const (
	DependsOnApplication DependencyKind = "Application"
	DependsOnModule      DependencyKind = "Module"
)

// Dependency names another Application, or a module.
type Dependency struct {
	// Kind is Application, which is the default, or Module.
	// +optional
	Kind DependencyKind `json:"kind,omitempty"`

	// Namespace is the other Application's namespace on the hub. The default is this Application's.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the name of the Application or the module.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Name string `json:"name"`
}

// ApplicationStatus says how far an Application's present revision has come.
type ApplicationStatus struct {
	// ObservedGeneration is the generation of the spec that this status is about.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Revision names the source's content together with the settings and values that were last read.
	// +optional
	Revision string `json:"revision,omitempty"`

	// Source says what the hub has last fetched.
	// +optional
	Source SourceStatus `json:"source,omitzero"`

	// Clusters counts the chosen clusters.
	// +optional
	Clusters int32 `json:"clusters"`

	// Updated counts the chosen clusters that have been sent the revision.
	// +optional
	Updated int32 `json:"updated"`

	// Ready counts the chosen clusters on which the revision is healthy.
	// +optional
	Ready int32 `json:"ready"`

	// Behind names the first chosen clusters that have not been sent the revision.
	// +listType=atomic
	// +optional
	Behind []string `json:"behind,omitempty"`

	// Faults lists the first clusters, by name, that cannot be sent the revision.
	// +listType=atomic
	// +optional
	Faults []ClusterFault `json:"faults,omitempty"`

	// Conditions has Ready, RolledOut and SourceReady. While they hold, it also has WithdrawalHeld, RemovalDeferred and
	// AwaitingSuccessor.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// SourceStatus says what the hub has last fetched.
type SourceStatus struct {
	// Version is the commit, chart version or digest that the revision was made from.
	// +optional
	Version string `json:"version,omitempty"`

	// Pins maps each version that an override pins to the commit, chart version or digest that it stands for.
	// +optional
	Pins map[string]string `json:"pins,omitempty"`

	// LastHandledSync is the value of the annotation wheelwright.io/sync-requested at the last check of the source.
	// +optional
	LastHandledSync string `json:"lastHandledSync,omitempty"`
}

// ClusterFault says why one cluster cannot be sent a revision.
type ClusterFault struct {
	// Cluster is the cluster's name.
	Cluster string `json:"cluster"`

	// Message names the cause, such as a missing label or Secret.
	Message string `json:"message"`
}
