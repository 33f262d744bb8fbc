package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ApplicationSource says where the hub fetches an Application's content.
//
// +kubebuilder:validation:XValidation:rule="[has(self.git), has(self.helm), has(self.oci), has(self.component), has(self.upload)].exists_one(isSet, isSet)",message="set exactly one of git, helm, oci, component and upload"
// +kubebuilder:validation:XValidation:rule="!has(self.component) || has(self.verify)",message="a component must be verified: set verify.secretRef"
// +kubebuilder:validation:XValidation:rule="!has(self.upload) || !has(self.verify)",message="an upload has no signature: remove verify"
type ApplicationSource struct {
	// Git is a folder of a Git repository.
	// +optional
	Git *GitSource `json:"git,omitempty"`

	// Helm is a chart in a Helm repository or an OCI registry.
	// +optional
	Helm *HelmSource `json:"helm,omitempty"`

	// OCI is a folder of an OCI artifact whose layer is a tar archive.
	// +optional
	OCI *OCISource `json:"oci,omitempty"`

	// Component is a resource of a signed component.
	// +optional
	Component *ComponentSource `json:"component,omitempty"`

	// Upload is a folder or a chart that `operator ship` has stored on the hub.
	// +optional
	Upload *UploadSource `json:"upload,omitempty"`

	// SecretRef names a Secret with the credentials, certificates, known hosts and proxy for the source.
	// +optional
	SecretRef *LocalReference `json:"secretRef,omitempty"`

	// Verify requires a signature on the content.
	// +optional
	Verify *Verification `json:"verify,omitempty"`

	// Interval is how often the hub looks for a new version, such as 30s or 1h. The default is 1m, and the shortest is 5s.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Pattern=`^([0-9]{1,5}(h|m|s)){1,3}$`
	// +kubebuilder:validation:XValidation:rule="duration(self) >= duration('5s')",message="the interval must be at least 5s"
	// +kubebuilder:validation:MaxLength=18
	// +optional
	Interval *metav1.Duration `json:"interval,omitempty"`
}

// GitSource is a folder of a Git repository.
type GitSource struct {
	// URL begins with https://, http:// or ssh://, or has the form user@host:path.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	URL string `json:"url"`

	// Ref is a branch, a tag, a whole commit hash, or a semver range over the tags. The default is the default branch.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Ref string `json:"ref,omitempty"`

	// Path is the folder that holds a chart, a kustomization or plain YAML. The default is the repository's root.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Path string `json:"path,omitempty"`
}

// HelmSource is a packaged chart.
type HelmSource struct {
	// Repository is the URL of a Helm repository, or begins with oci:// for a registry, or with oci+http:// for one with plain HTTP.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	Repository string `json:"repository"`

	// Chart is the chart's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Chart string `json:"chart"`

	// Version is a version or a semver range. The default is the highest version that is not a prerelease.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`
}

// OCISource is a folder of an OCI artifact.
type OCISource struct {
	// URL names the artifact's repository, without a tag. It begins with oci://, or with http:// for plain HTTP.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	URL string `json:"url"`

	// Ref is a tag, a digest, or a semver range over the tags. The default is latest.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Ref string `json:"ref,omitempty"`

	// Path is the folder that holds a chart, a kustomization or plain YAML. The default is the archive's root.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Path string `json:"path,omitempty"`
}

// ComponentSource is a resource of a signed component.
type ComponentSource struct {
	// Repository is the URL of the registry that holds the component.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=2048
	Repository string `json:"repository"`

	// Name is the component's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Name string `json:"name"`

	// Version is a version or a semver range. The default is the highest version that is not a prerelease.
	// +kubebuilder:validation:MaxLength=256
	// +optional
	Version string `json:"version,omitempty"`

	// Resource names the component's resource, which is a chart, a tar archive or a YAML file.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=256
	Resource string `json:"resource"`

	// Path is the folder within an archive. The default is its root.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Path string `json:"path,omitempty"`
}

// UploadSource is content that is stored in Secrets of the Application's namespace.
type UploadSource struct {
	// Digest names the content.
	// +kubebuilder:validation:Pattern=`^sha256:[0-9a-f]{64}$`
	Digest string `json:"digest"`

	// Path is the folder that holds a chart, a kustomization or plain YAML. The default is the upload's root.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Path string `json:"path,omitempty"`
}

// Verification says whose signature a source must have.
type Verification struct {
	// SecretRef names a Secret, each of whose keys holds public keys. A signature by any one of them is enough. They are
	// cosign keys for a registry, OpenPGP or SSH keys for Git, and RSA keys for a component.
	SecretRef LocalReference `json:"secretRef"`
}

// Path returns the folder of the source that holds the chart, the kustomization or the YAML. It is empty for the root.
func (s *ApplicationSource) Path() string {
	switch {
	case s.Git != nil:
		return s.Git.Path
	case s.OCI != nil:
		return s.OCI.Path
	case s.Component != nil:
		return s.Component.Path
	case s.Upload != nil:
		return s.Upload.Path
	}
	return ""
}
