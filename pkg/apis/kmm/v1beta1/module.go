package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Module loads a kernel module on the nodes that it selects. Whoever can write one is root on every node.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Desired",type=integer,JSONPath=`.status.moduleLoader.desiredNumber`
// +kubebuilder:printcolumn:name="Loaded",type=integer,JSONPath=`.status.moduleLoader.availableNumber`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].reason`
// +kubebuilder:printcolumn:name="Status",type=string,JSONPath=`.status.conditions[?(@.type=="Ready")].message`,priority=1
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Module struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what to load where.
	// +required
	Spec ModuleSpec `json:"spec"`

	// Status is written by the work agent.
	// +optional
	Status ModuleStatus `json:"status,omitzero"`
}

// ModuleSpec says what to load where.
// +kubebuilder:validation:XValidation:rule="!has(self.dra) || !has(self.devicePlugin)",message="give devicePlugin or dra, not both"
type ModuleSpec struct {
	// Selector lists labels that a node must have.
	// +required
	Selector map[string]string `json:"selector"`

	// Tolerations lists the taints, other than Kubernetes' own, despite which a node gets the module.
	// +listType=atomic
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// ImageRepoSecret names a Secret with .dockerconfigjson for the images.
	// +optional
	ImageRepoSecret *corev1.LocalObjectReference `json:"imageRepoSecret,omitempty"`

	// ImageRebuildTriggerGeneration makes the hub build and pin every image anew whenever it changes.
	// +optional
	ImageRebuildTriggerGeneration *int64 `json:"imageRebuildTriggerGeneration,omitempty"`

	// ModuleLoader is the kernel module. Without one, only the device plugin runs.
	// +optional
	ModuleLoader *ModuleLoader `json:"moduleLoader,omitempty"`

	// DevicePlugin runs on each node that has the module loaded.
	// +optional
	DevicePlugin *DevicePlugin `json:"devicePlugin,omitempty"`

	// DRA has no effect, which a condition reports.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	DRA *runtime.RawExtension `json:"dra,omitempty"`
}

// ModuleLoader is a kernel module and its images.
type ModuleLoader struct {
	// Container has the settings that all kernels share.
	// +required
	Container LoaderContainer `json:"container"`

	// ServiceAccountName has no effect, which a condition reports.
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
}

// LoaderContainer has the settings that all kernels share.
// +kubebuilder:validation:XValidation:rule="(self.?version.orValue(\"\") == \"\") == (oldSelf.?version.orValue(\"\") == \"\")",message="a version can be changed, but not added or removed: create the module anew"
type LoaderContainer struct {
	ImageSettings `json:",inline"`

	// Version makes upgrades ordered: a node gets the module only while its label
	// kmm.node.kubernetes.io/version-module.NAMESPACE.NAME has this value.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^([A-Za-z0-9]([-\w.]*[A-Za-z0-9])?)?$`
	// +optional
	Version string `json:"version,omitempty"`

	// ImagePullPolicy is as in a pod.
	// +kubebuilder:validation:Enum=Always;IfNotPresent;Never;""
	// +optional
	ImagePullPolicy corev1.PullPolicy `json:"imagePullPolicy,omitempty"`

	// Modprobe says how the module is loaded.
	// +required
	Modprobe Modprobe `json:"modprobe"`

	// KernelMappings give each kernel its image. The first that matches counts.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=1000
	// +required
	KernelMappings []KernelMapping `json:"kernelMappings"`
}

// ImageSettings are what a kernel mapping can override.
type ImageSettings struct {
	// ContainerImage holds the module. It needs a tag or a digest, and can use variables such as ${KERNEL_FULL_VERSION}.
	// +optional
	ContainerImage string `json:"containerImage,omitempty"`

	// RegistryTLS says how the hub reaches that image. A node goes by its container runtime's settings.
	// +optional
	RegistryTLS *TLSOptions `json:"registryTLS,omitempty"`

	// Build has the hub build the image.
	// +optional
	Build *Build `json:"build,omitempty"`

	// Sign has the hub sign files in it.
	// +optional
	Sign *Sign `json:"sign,omitempty"`

	// InTreeModulesToRemove are unloaded first, in this order, and not restored.
	// +listType=atomic
	// +optional
	InTreeModulesToRemove []ModuleName `json:"inTreeModulesToRemove,omitempty"`

	// InTreeModuleToRemove counts where that list is empty.
	// +optional
	InTreeModuleToRemove ModuleName `json:"inTreeModuleToRemove,omitempty"`
}

// ModuleName names a kernel module.
// +kubebuilder:validation:MaxLength=64
// +kubebuilder:validation:Pattern=`^(\w[-\w.]*)?$`
type ModuleName string

// KernelMapping gives some kernels their image.
// +kubebuilder:validation:XValidation:rule="(self.?literal.orValue(\"\") == \"\") != (self.?regexp.orValue(\"\") == \"\")",message="give either literal or regexp"
type KernelMapping struct {
	// Literal is one kernel, as `uname -r` prints it.
	// +kubebuilder:validation:MaxLength=128
	// +optional
	Literal string `json:"literal,omitempty"`

	// Regexp matches anywhere in that text.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Regexp string `json:"regexp,omitempty"`

	// Architecture narrows the mapping to nodes of one, such as arm64.
	// +optional
	Architecture string `json:"architecture,omitempty"`

	ImageSettings `json:",inline"`
}

// Modprobe says how a module is loaded. Nothing here goes through a shell.
// +kubebuilder:validation:XValidation:rule="self.?moduleName.orValue(\"\") != \"\" || has(self.rawArgs) && has(self.rawArgs.load) && has(self.rawArgs.unload)",message="give moduleName, or both lists of rawArgs"
// +kubebuilder:validation:XValidation:rule="!has(self.modulesLoadingOrder) || self.modulesLoadingOrder[0] == self.?moduleName.orValue(\"\")",message="modulesLoadingOrder must start with moduleName"
type Modprobe struct {
	// ModuleName is the module to load.
	// +optional
	ModuleName ModuleName `json:"moduleName,omitempty"`

	// Parameters are the module's, as NAME=VALUE.
	// +listType=atomic
	// +optional
	Parameters []string `json:"parameters,omitempty"`

	// DirName is the folder in the image that holds lib/modules/KERNEL.
	// +kubebuilder:default=/opt
	// +optional
	DirName string `json:"dirName,omitempty"`

	// Args are added to modprobe's own.
	// +optional
	Args *ModprobeArgs `json:"args,omitempty"`

	// RawArgs replace all of modprobe's arguments. The image's files are below /tmp.
	// +optional
	RawArgs *ModprobeArgs `json:"rawArgs,omitempty"`

	// FirmwarePath is a folder in the image whose files go into the node's firmware folder.
	// +optional
	FirmwarePath string `json:"firmwarePath,omitempty"`

	// ModulesLoadingOrder lists modules of which each needs the next one loaded before it.
	// +listType=set
	// +kubebuilder:validation:MinItems=2
	// +kubebuilder:validation:MaxItems=64
	// +optional
	ModulesLoadingOrder []ModuleName `json:"modulesLoadingOrder,omitempty"`
}

// ModprobeArgs are arguments of modprobe.
type ModprobeArgs struct {
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +optional
	Load []string `json:"load,omitempty"`

	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +optional
	Unload []string `json:"unload,omitempty"`
}

// DevicePlugin is a privileged DaemonSet.
type DevicePlugin struct {
	// +required
	Container PluginContainer `json:"container"`

	// +optional
	InitContainer *PluginContainer `json:"initContainer,omitempty"`

	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`

	// +optional
	AutomountServiceAccountToken *bool `json:"automountServiceAccountToken,omitempty"`

	// Volumes can have host paths only in /dev, /sys, /var, /opt and /run.
	// +listType=atomic
	// +optional
	Volumes []corev1.Volume `json:"volumes,omitempty"`
}

// PluginContainer has a container's fields of the same names.
type PluginContainer struct {
	// +kubebuilder:validation:MinLength=1
	// +required
	Image string `json:"image"`

	// +optional
	ImagePullPolicy corev1.PullPolicy `json:"imagePullPolicy,omitempty"`

	// +listType=atomic
	// +optional
	Command []string `json:"command,omitempty"`

	// +listType=atomic
	// +optional
	Args []string `json:"args,omitempty"`

	// +listType=atomic
	// +optional
	Env []corev1.EnvVar `json:"env,omitempty"`

	// +optional
	Resources corev1.ResourceRequirements `json:"resources,omitzero"`

	// +listType=atomic
	// +optional
	VolumeMounts []corev1.VolumeMount `json:"volumeMounts,omitempty"`
}

// ModuleList is a list of Modules.
//
// +kubebuilder:object:root=true
type ModuleList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []Module `json:"items"`
}
