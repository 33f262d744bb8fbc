package v1beta1

import corev1 "k8s.io/api/core/v1"

// TLSOptions weaken the connection to a registry. To trust a private CA instead, set the HubCore's kernelModules.caBundle.
type TLSOptions struct {
	// Insecure allows plain HTTP.
	// +optional
	Insecure bool `json:"insecure,omitempty"`

	// InsecureSkipTLSVerify accepts any certificate.
	// +optional
	InsecureSkipTLSVerify bool `json:"insecureSkipTLSVerify,omitempty"`
}

// Build says how the hub builds an image. The ConfigMap and the Secrets that it names are in the hub's namespace kmm-operator-system.
type Build struct {
	// DockerfileConfigMap names a ConfigMap that has the Dockerfile under the key dockerfile. The build context is empty.
	// +optional
	DockerfileConfigMap *corev1.LocalObjectReference `json:"dockerfileConfigMap,omitempty"`

	// BuildArgs are passed in addition to KERNEL_VERSION, KERNEL_FULL_VERSION, MOD_NAME and MOD_NAMESPACE, which are always set.
	// +listType=atomic
	// +optional
	BuildArgs []BuildArg `json:"buildArgs,omitempty"`

	// Secrets names Secrets that a RUN step can read, each at /run/secrets/NAME.
	// +listType=atomic
	// +optional
	Secrets []corev1.LocalObjectReference `json:"secrets,omitempty"`

	// BaseImageRegistryTLS weakens the connection to the registries of the images that the Dockerfile starts from.
	// +optional
	BaseImageRegistryTLS TLSOptions `json:"baseImageRegistryTLS,omitzero"`

	// Selector lists labels of the hub's nodes to build on. The default is the Linux nodes of the kernel's architecture.
	// +optional
	Selector map[string]string `json:"selector,omitempty"`

	// KanikoParams is accepted and has no effect.
	// +optional
	KanikoParams *KanikoParams `json:"kanikoParams,omitempty"`
}

// BuildArg gives a value to an ARG of the Dockerfile.
type BuildArg struct {
	// Name is the name of the ARG.
	// +kubebuilder:validation:Pattern=`^[^=]+$`
	Name string `json:"name"`

	// Value is the value that the ARG gets.
	Value string `json:"value"`
}

// KanikoParams is accepted and has no effect, because the builder is Buildah.
type KanikoParams struct {
	// Tag is accepted and has no effect.
	// +optional
	Tag string `json:"tag,omitempty"`
}

// Sign says how the hub signs kernel modules. The Secrets that it names are in the hub's namespace kmm-operator-system.
type Sign struct {
	// UnsignedImage is the image to sign when there is no build.
	// +optional
	UnsignedImage string `json:"unsignedImage,omitempty"`

	// UnsignedImageRegistryTLS weakens the connection to the registry of unsignedImage.
	// +optional
	UnsignedImageRegistryTLS TLSOptions `json:"unsignedImageRegistryTLS,omitzero"`

	// KeySecret names a Secret that has the private key, in PEM, under the key "key".
	// +optional
	KeySecret *corev1.LocalObjectReference `json:"keySecret,omitempty"`

	// CertSecret names a Secret that has the certificate, in PEM or DER, under the key "cert".
	// +optional
	CertSecret *corev1.LocalObjectReference `json:"certSecret,omitempty"`

	// FilesToSign lists paths or globs below modprobe's dirName. Each must match a file.
	// +listType=atomic
	// +optional
	FilesToSign []string `json:"filesToSign,omitempty"`
}
