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

	// Spec says which module version to install.
	// +required
	Spec ManifestSpec `json:"spec"`

	// Status reports the module's state and lists its objects. The work agent writes it.
	// +optional
	Status ManifestStatus `json:"status,omitzero"`
}

// ManifestSpec says which module version to install.
type ManifestSpec struct {
	// Version is the version of the module.
	// +kubebuilder:validation:MaxLength=128
	// +optional
	Version string `json:"version,omitempty"`

	// Install says where the module's objects are.
	// +required
	Install Install `json:"install"`

	// LocalizedImages lists the component's images. In the module's workloads, each replaces an image that has the same
	// digest, or else the same last name and tag.
	// +listType=atomic
	// +optional
	LocalizedImages []string `json:"localizedImages,omitempty"`

	// Resource is the module's default resource.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +kubebuilder:validation:XEmbeddedResource
	// +optional
	Resource *unstructured.Unstructured `json:"resource,omitempty"`

	// CustomResourcePolicy says what becomes of the default resource. CreateAndDelete creates it once and deletes it with
	// the module. Ignore does neither.
	// +kubebuilder:default=CreateAndDelete
	// +optional
	CustomResourcePolicy CustomResourcePolicy `json:"customResourcePolicy,omitempty"`

	// Manager names an object that must be healthy, in addition to the module's own objects.
	// +optional
	Manager *Manager `json:"manager,omitempty"`

	// Removal asks for the module to be uninstalled, or to be released and left running. Unlike a deletion, it can be
	// taken back, and the version can still change while the removal waits.
	// +kubebuilder:validation:Enum=Uninstall;Release
	// +optional
	Removal Removal `json:"removal,omitempty"`
}

// Removal is a way to remove a module from Wheelwright's care.
type Removal string

const (
	// Uninstall deletes the module's objects, once the users have deleted their own.
	Uninstall Removal = "Uninstall"
	// Release leaves the module's objects running.
	Release Removal = "Release"
)

// Install says where a module's objects are.
type Install struct {
	// Name is the name of the component's resource that holds the objects.
	// +optional
	Name string `json:"name,omitempty"`

	// Source locates the blob of that resource.
	// +required
	Source Source `json:"source"`
}

// Source locates a blob in a registry.
type Source struct {
	// Repo has the form HOST[/PATH]. The registry is reached over HTTPS unless the value starts with http://.
	// +kubebuilder:validation:MaxLength=1024
	// +required
	Repo string `json:"repo"`

	// Name is the repository below repo, which is the component's name.
	// +kubebuilder:validation:MaxLength=255
	// +required
	Name string `json:"name"`

	// Ref is the blob's digest.
	// +kubebuilder:validation:Pattern=`^sha256:[0-9a-f]{64}$`
	// +required
	Ref string `json:"ref"`

	// Type is oci-dir if the blob is a tar archive, and otherwise oci-ref.
	// +kubebuilder:validation:Enum=oci-ref;oci-dir
	// +optional
	Type SourceType `json:"type,omitempty"`
}

// SourceType says how a blob holds its YAML.
type SourceType string

// A blob is either plain YAML or a tar archive. Both may be gzipped.
const (
	SourcePlain SourceType = "oci-ref"
	SourceTar   SourceType = "oci-dir"
)

// ManifestStatus is the state of a module on its cluster.
type ManifestStatus struct {
	Summary `json:",inline"`

	// AppliedGeneration is the latest generation of the spec whose objects have begun to be applied.
	AppliedGeneration int64 `json:"appliedGeneration,omitempty"`

	// Synced is the module's inventory. It lists each object from before its first write until it is gone.
	// +listType=atomic
	// +optional
	Synced []Object `json:"synced,omitempty"`

	// Resource identifies the default resource, once it has been created or found.
	// +optional
	Resource *Object `json:"resource,omitempty"`
}

// Object identifies an object. The API version is not part of the object's identity.
type Object struct {
	metav1.GroupVersionKind `json:",inline"`

	// Resource is the plural name of the object's kind.
	// +required
	Resource string `json:"resource"`

	// Namespace is the namespace of the object. It is absent for a cluster-scoped object.
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the name of the object.
	// +required
	Name string `json:"name"`

	// UID identifies the instance that origin describes. Both fields are absent until the object has been applied.
	// +optional
	UID types.UID `json:"uid,omitempty"`

	// Origin says whether the agent created or adopted the object. An adopted object is not deleted.
	// +optional
	Origin wheelwright.Origin `json:"origin,omitempty"`

	// Deletion is the value of the annotation wheelwright.io/deletion in the object's manifest.
	// +optional
	Deletion wheelwright.Deletion `json:"deletion,omitempty"`

	// Run is set for a Job. It keeps the Job from running again after it has been cleaned up.
	// +optional
	Run wheelwright.Run `json:"run,omitzero"`
}

// ManifestList is a list of Manifests.
//
// +kubebuilder:object:root=true
type ManifestList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Manifests.
	Items []Manifest `json:"items"`
}
