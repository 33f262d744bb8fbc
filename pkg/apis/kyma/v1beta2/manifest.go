package v1beta2

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Manifest is one module on a managed cluster. The work agent installs it with
// the rights of a cluster administrator.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Version",type=string,JSONPath=`.spec.version`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.state`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.lastOperation.operation`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
// +kubebuilder:validation:XValidation:rule="self.metadata.name.size() <= 100",message="the name becomes part of a field manager's: use at most 100 characters"
type Manifest struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to install.
	// +required
	Spec ManifestSpec `json:"spec"`

	// Status is written by the work agent.
	// +optional
	Status ManifestStatus `json:"status,omitzero"`
}

// ManifestSpec says what to install.
type ManifestSpec struct {
	// Version is the module's.
	// +kubebuilder:validation:MaxLength=128
	// +optional
	Version string `json:"version,omitempty"`

	// Install says where the module's objects are.
	// +required
	Install Install `json:"install"`

	// LocalizedImages replace the images of the same digest, or name and tag, in the module's workloads.
	// +listType=atomic
	// +optional
	LocalizedImages []string `json:"localizedImages,omitempty"`

	// Resource is the module's default resource.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:XEmbeddedResource
	// +optional
	Resource *unstructured.Unstructured `json:"resource,omitempty"`

	// CustomResourcePolicy says what becomes of that resource.
	// +kubebuilder:default=CreateAndDelete
	// +optional
	CustomResourcePolicy CustomResourcePolicy `json:"customResourcePolicy,omitempty"`

	// Manager is an object that must be ready, beside the module's workloads.
	// +optional
	Manager *Manager `json:"manager,omitempty"`

	// Removal orders the module's end. Unlike a deletion, it can be taken back,
	// and the version can still change while it waits.
	// +kubebuilder:validation:Enum=Uninstall;Release
	// +optional
	Removal Removal `json:"removal,omitempty"`
}

// Removal is a way to end a module.
type Removal string

const (
	// Uninstall deletes the module's objects, once the users' own are gone.
	Uninstall Removal = "Uninstall"
	// Release leaves them running.
	Release Removal = "Release"
)

// Install says where a module's objects are.
type Install struct {
	// Name is that of the component's resource.
	// +optional
	Name string `json:"name,omitempty"`

	// Source is its blob.
	// +required
	Source Source `json:"source"`
}

// Source is a blob in a registry.
type Source struct {
	// Repo is HOST[/PATH]. It is reached over HTTPS unless it starts with http://.
	// +kubebuilder:validation:MaxLength=1024
	// +required
	Repo string `json:"repo"`

	// Name is the repository below it, which is the component's name.
	// +kubebuilder:validation:MaxLength=255
	// +required
	Name string `json:"name"`

	// Ref is the blob's digest.
	// +kubebuilder:validation:Pattern=`^sha256:[0-9a-f]{64}$`
	// +required
	Ref string `json:"ref"`

	// Type is oci-dir for a tar, and otherwise oci-ref.
	// +kubebuilder:validation:Enum=oci-ref;oci-dir
	// +optional
	Type SourceType `json:"type,omitempty"`
}

// SourceType says how a blob holds its YAML.
type SourceType string

// The types. Either may be gzipped.
const (
	SourcePlain SourceType = "oci-ref"
	SourceTar   SourceType = "oci-dir"
)

// ManifestStatus is the state of a module on its cluster.
type ManifestStatus struct {
	Summary `json:",inline"`

	// Synced lists each object before it is first written, and until it is gone.
	// +listType=atomic
	// +optional
	Synced []Object `json:"synced,omitempty"`

	// Resource is the default resource, once it has been created or found.
	// +optional
	Resource *Object `json:"resource,omitempty"`
}

// Object identifies an object. Its version is no part of its identity.
type Object struct {
	metav1.GroupVersionKind `json:",inline"`

	// Resource is the kind's plural.
	// +required
	Resource string `json:"resource"`

	// Namespace is absent for a cluster-scoped object.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the object's.
	// +required
	Name string `json:"name"`

	// UID is that of the instance that Origin is about. Both are absent until the object has been applied.
	// +optional
	UID types.UID `json:"uid,omitempty"`

	// Origin says whether the agent created the object. An adopted one is not deleted.
	// +optional
	Origin wheelwright.Origin `json:"origin,omitempty"`

	// Deletion is the value of the annotation wheelwright.io/deletion in the object's manifest.
	// +optional
	Deletion wheelwright.Deletion `json:"deletion,omitempty"`

	// Run is set for a Job, and keeps it from running again once it has been cleaned up.
	// +optional
	Run wheelwright.Run `json:"run,omitzero"`
}

// ManifestList is a list of Manifests.
//
// +kubebuilder:object:root=true
type ManifestList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Manifest `json:"items"`
}
