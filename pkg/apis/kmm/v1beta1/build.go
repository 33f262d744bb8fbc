package v1beta1

import corev1 "k8s.io/api/core/v1"

// TLSOptions weaken the connection to a registry.
type TLSOptions struct {
	// Insecure allows plain HTTP.
	// +optional
	Insecure bool `json:"insecure,omitempty"`

	// InsecureSkipTLSVerify accepts any certificate.
	// +optional
	InsecureSkipTLSVerify bool `json:"insecureSkipTLSVerify,omitempty"`
}

// Build says how the hub builds an image. What it names is in the hub's namespace kmm-operator-system.
type Build struct {
	// DockerfileConfigMap names a ConfigMap with the key dockerfile.
	// +optional
	DockerfileConfigMap *corev1.LocalObjectReference `json:"dockerfileConfigMap,omitempty"`

	// BuildArgs come beside KERNEL_VERSION, KERNEL_FULL_VERSION, MOD_NAME and MOD_NAMESPACE.
	// +listType=atomic
	// +optional
	BuildArgs []BuildArg `json:"buildArgs,omitempty"`

	// Secrets are each mounted at /run/secrets/NAME.
	// +listType=atomic
	// +optional
	Secrets []corev1.LocalObjectReference `json:"secrets,omitempty"`

	// BaseImageRegistryTLS is for the images that the Dockerfile starts from.
	// +optional
	BaseImageRegistryTLS TLSOptions `json:"baseImageRegistryTLS,omitzero"`

	// Selector lists labels of the hub's nodes to build on. The default is the Linux nodes of the kernel's architecture.
	// +optional
	Selector map[string]string `json:"selector,omitempty"`

	// KanikoParams has no effect, which a condition reports.
	// +optional
	KanikoParams *KanikoParams `json:"kanikoParams,omitempty"`
}

// BuildArg is the value of a Dockerfile's ARG.
type BuildArg struct {
	// +kubebuilder:validation:Pattern=`^[^=]+$`
	Name  string `json:"name"`
	Value string `json:"value"`
}

// KanikoParams is accepted and not used.
type KanikoParams struct {
	// +optional
	Tag string `json:"tag,omitempty"`
}

// Sign says how the hub signs modules. What it names is in the hub's namespace kmm-operator-system.
type Sign struct {
	// UnsignedImage is the image to sign, where there is no build.
	// +optional
	UnsignedImage string `json:"unsignedImage,omitempty"`

	// UnsignedImageRegistryTLS is for that image.
	// +optional
	UnsignedImageRegistryTLS TLSOptions `json:"unsignedImageRegistryTLS,omitzero"`

	// KeySecret names a Secret with the private key in PEM, under key.
	// +optional
	KeySecret *corev1.LocalObjectReference `json:"keySecret,omitempty"`

	// CertSecret names a Secret with the certificate in PEM or DER, under cert.
	// +optional
	CertSecret *corev1.LocalObjectReference `json:"certSecret,omitempty"`

	// FilesToSign are paths or globs below modprobe's dirName. Each must match a file.
	// +listType=atomic
	// +optional
	FilesToSign []string `json:"filesToSign,omitempty"`
}
