package v1

import (
	operatorv1 "github.com/openshift/api/operator/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// PodSettings apply to every Deployment that a HubCore or SpokeCore installs.
type PodSettings struct {
	// Replicas is the number of pods in each Deployment, from 0 to 9. One pod leads and the others stand by. Zero stops
	// the pods and keeps everything else.
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	// +kubebuilder:validation:Maximum=9
	// +optional
	Replicas *int32 `json:"replicas,omitempty"`

	// Resources replaces the containers' default resources as a whole. The default requests 10m of CPU and 64Mi of memory, and sets no limit.
	// +optional
	Resources *Resources `json:"resources,omitempty"`

	// NodePlacement chooses the nodes that the pods run on. The default is any Linux node.
	// +optional
	NodePlacement NodePlacement `json:"nodePlacement,omitzero"`

	// ImagePullSecret names the Secret for pulling the images. If wheelwright-system has a Secret of this name, it is
	// copied for the pods as wheelwright-image-pull. Otherwise the Secret must be in the pods' namespace.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$`
	// +optional
	ImagePullSecret string `json:"imagePullSecret,omitempty"`
}

// Resources are a container's compute requests and limits.
type Resources struct {
	// Requests is what the scheduler reserves for each pod.
	// +optional
	Requests corev1.ResourceList `json:"requests,omitempty"`

	// Limits is the most that each pod may use.
	// +optional
	Limits corev1.ResourceList `json:"limits,omitempty"`
}

// NodePlacement chooses nodes as a pod's fields of the same names do.
type NodePlacement struct {
	// NodeSelector lists labels that a node must have.
	// +optional
	NodeSelector map[string]string `json:"nodeSelector,omitempty"`

	// Tolerations lists the node taints that the pods accept.
	// +listType=atomic
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`
}

// RegistryURL has the form HOST[/PATH]. The registry is reached over HTTPS unless the URL starts with http://.
// +kubebuilder:validation:MaxLength=1024
// +kubebuilder:validation:Pattern=`^((https?|oci)://)?([A-Za-z0-9]([-A-Za-z0-9.]*[A-Za-z0-9])?|\[[0-9A-Fa-f:]+\])(:[0-9]+)?(/[a-z0-9]+((\.|_|__|-+)[a-z0-9]+)*)*/?$`
type RegistryURL string

// RegistryAccess holds the credentials and certificates for reaching registries.
type RegistryAccess struct {
	// SecretName names a Secret in the pods' namespace with .dockerconfigjson, .ocmcredentialconfig, or username and
	// password. A bare username and password are sent only to a HubCore's url, or to a SpokeCore's mirrors.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^([a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*)?$`
	// +optional
	SecretName string `json:"secretName,omitempty"`

	// CABundle holds PEM certificates, in base64, that are trusted in addition to the system's.
	// +kubebuilder:validation:MaxLength=120000
	// +optional
	CABundle []byte `json:"caBundle,omitempty"`
}

// CoreStatus holds the status fields that a HubCore and a SpokeCore share.
type CoreStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions say what is installed, what runs, and what is awaited.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// Generations holds each Deployment's generation as the operator last left it. Any other generation means an outside
	// edit, which the operator reverts at once. A restart of the operator therefore restarts no pod.
	// +listType=map
	// +listMapKey=group
	// +listMapKey=resource
	// +listMapKey=namespace
	// +listMapKey=name
	// +optional
	Generations []operatorv1.GenerationStatus `json:"generations,omitempty"`
}

// Enabled reads a feature switch that is on unless it is set to false.
func Enabled(feature *bool) bool {
	return feature == nil || *feature
}
