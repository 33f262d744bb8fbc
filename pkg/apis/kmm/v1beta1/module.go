package v1beta1

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Module loads a kernel module on the nodes that it selects. Whoever can write a Module is root on every node.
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

	// Spec says which kernel module to load, and on which nodes.
	// +required
	Spec ModuleSpec `json:"spec"`

	// Status reports the state of each node. The work agent writes it.
	// +optional
	Status ModuleStatus `json:"status,omitzero"`
}

// ModuleSpec says which kernel module to load, and on which nodes.
// +kubebuilder:validation:XValidation:rule="!has(self.dra) || !has(self.devicePlugin)",message="give devicePlugin or dra, not both"
type ModuleSpec struct {
	// Selector lists the labels that a node must have. Only Linux nodes are selected.
	// +required
	Selector map[string]string `json:"selector"`

	// Tolerations lists the taints that a selected node may have. Kubernetes' own node.kubernetes.io/ taints need no toleration.
	// +listType=atomic
	// +optional
	Tolerations []corev1.Toleration `json:"tolerations,omitempty"`

	// ImageRepoSecret names a docker-registry Secret for the images, in the Module's namespace. A ManagedClusterModule
	// needs a Secret of this name that can push in the hub's kmm-operator-system, and one that can pull on each cluster.
	// +optional
	ImageRepoSecret *corev1.LocalObjectReference `json:"imageRepoSecret,omitempty"`

	// ImageRebuildTriggerGeneration makes the hub build, sign and pin every image again whenever the value changes.
	// +optional
	ImageRebuildTriggerGeneration *int64 `json:"imageRebuildTriggerGeneration,omitempty"`

	// ModuleLoader describes the kernel module. Without it, only the device plugin runs.
	// +optional
	ModuleLoader *ModuleLoader `json:"moduleLoader,omitempty"`

	// DevicePlugin describes a DaemonSet that runs on each node that has the module loaded. Its pod stops before an unload.
	// +optional
	DevicePlugin *DevicePlugin `json:"devicePlugin,omitempty"`

	// DRA is accepted and has no effect.
	// +kubebuilder:pruning:PreserveUnknownFields
	// +optional
	DRA *runtime.RawExtension `json:"dra,omitempty"`
}

// ModuleLoader describes a kernel module and its images.
type ModuleLoader struct {
	// Container has the settings that all kernels share.
	// +required
	Container LoaderContainer `json:"container"`

	// ServiceAccountName is accepted and has no effect.
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`
}

// LoaderContainer has the settings that all kernels share.
// +kubebuilder:validation:XValidation:rule="(self.?version.orValue(\"\") == \"\") == (oldSelf.?version.orValue(\"\") == \"\")",message="a version can be changed, but not added or removed: create the module anew"
type LoaderContainer struct {
	ImageSettings `json:",inline"`

	// Version turns on the ordered upgrade: a node gets the module only while its label
	// kmm.node.kubernetes.io/version-module.NAMESPACE.NAME has this value. A version can be changed, but not added or
	// removed.
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:Pattern=`^([A-Za-z0-9]([-\w.]*[A-Za-z0-9])?)?$`
	// +optional
	Version string `json:"version,omitempty"`

	// ImagePullPolicy says when the kubelet pulls the module's image, as in a pod.
	// +kubebuilder:validation:Enum=Always;IfNotPresent;Never;""
	// +optional
	ImagePullPolicy corev1.PullPolicy `json:"imagePullPolicy,omitempty"`

	// Modprobe says how the module is loaded.
	// +required
	Modprobe Modprobe `json:"modprobe"`

	// KernelMappings give each kernel its image. The first mapping that matches a node is used.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=1000
	// +required
	KernelMappings []KernelMapping `json:"kernelMappings"`
}

// ImageSettings are the settings that a kernel mapping can override.
type ImageSettings struct {
	// ContainerImage is the image that holds the module. It needs no program, only the modules and the output of depmod in
	// DIRNAME/lib/modules/KERNEL. The name needs a tag or a digest, and can use variables such as ${KERNEL_FULL_VERSION}.
	// +optional
	ContainerImage string `json:"containerImage,omitempty"`

	// RegistryTLS weakens the hub's connection to the registry of containerImage. A node follows its container runtime's settings.
	// +optional
	RegistryTLS *TLSOptions `json:"registryTLS,omitempty"`

	// Build makes the hub build the image.
	// +optional
	Build *Build `json:"build,omitempty"`

	// Sign makes the hub sign kernel modules in the image.
	// +optional
	Sign *Sign `json:"sign,omitempty"`

	// InTreeModulesToRemove lists modules that are unloaded first, in this order. They are not loaded again afterwards.
	// +listType=atomic
	// +optional
	InTreeModulesToRemove []ModuleName `json:"inTreeModulesToRemove,omitempty"`

	// InTreeModuleToRemove names a single module to unload first. It is used only if inTreeModulesToRemove is empty.
	// +optional
	InTreeModuleToRemove ModuleName `json:"inTreeModuleToRemove,omitempty"`
}

// ModuleName names a kernel module.
// +kubebuilder:validation:MaxLength=64
// +kubebuilder:validation:Pattern=`^(\w[-\w.]*)?$`
type ModuleName string

// KernelMapping gives an image to the kernels that it matches. It has either literal or regexp.
// +kubebuilder:validation:XValidation:rule="(self.?literal.orValue(\"\") == \"\") != (self.?regexp.orValue(\"\") == \"\")",message="give either literal or regexp"
type KernelMapping struct {
	// Literal matches one kernel, written as `uname -r` prints it.
	// +kubebuilder:validation:MaxLength=128
	// +optional
	Literal string `json:"literal,omitempty"`

	// Regexp is a regular expression that can match anywhere in the output of `uname -r`.
	// +kubebuilder:validation:MaxLength=1024
	// +optional
	Regexp string `json:"regexp,omitempty"`

	// Architecture limits the mapping to the nodes of one architecture, such as arm64.
	// +optional
	Architecture string `json:"architecture,omitempty"`

	ImageSettings `json:",inline"`
}

// Modprobe says how a module is loaded. No argument passes through a shell.
// +kubebuilder:validation:XValidation:rule="self.?moduleName.orValue(\"\") != \"\" || has(self.rawArgs) && has(self.rawArgs.load) && has(self.rawArgs.unload)",message="give moduleName, or both lists of rawArgs"
// +kubebuilder:validation:XValidation:rule="!has(self.modulesLoadingOrder) || self.modulesLoadingOrder[0] == self.?moduleName.orValue(\"\")",message="modulesLoadingOrder must start with moduleName"
type Modprobe struct {
	// ModuleName is the module to load.
	// +optional
	ModuleName ModuleName `json:"moduleName,omitempty"`

	// Parameters lists the module's parameters, each as NAME=VALUE.
	// +listType=atomic
	// +optional
	Parameters []string `json:"parameters,omitempty"`

	// DirName is the folder in the image that holds lib/modules/KERNEL.
	// +kubebuilder:default=/opt
	// +optional
	DirName string `json:"dirName,omitempty"`

	// Args are options that are added to modprobe's usual arguments.
	// +optional
	Args *ModprobeArgs `json:"args,omitempty"`

	// RawArgs replace all of modprobe's arguments. The image's files are below /tmp.
	// +optional
	RawArgs *ModprobeArgs `json:"rawArgs,omitempty"`

	// FirmwarePath is a folder in the image whose files are copied into the node's firmware folder.
	// +optional
	FirmwarePath string `json:"firmwarePath,omitempty"`

	// ModulesLoadingOrder lists modules, starting with moduleName. Each module is loaded after those that follow it in the list.
	// +listType=set
	// +kubebuilder:validation:MinItems=2
	// +kubebuilder:validation:MaxItems=64
	// +optional
	ModulesLoadingOrder []ModuleName `json:"modulesLoadingOrder,omitempty"`
}

// ModprobeArgs are arguments for modprobe.
type ModprobeArgs struct {
	// Load lists the arguments for loading the module.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +optional
	Load []string `json:"load,omitempty"`

	// Unload lists the arguments for unloading the module.
	// +listType=atomic
	// +kubebuilder:validation:MinItems=1
	// +optional
	Unload []string `json:"unload,omitempty"`
}

// DevicePlugin describes a privileged DaemonSet.
type DevicePlugin struct {
	// Container is the container that runs the plugin.
	// +required
	Container PluginContainer `json:"container"`

	// InitContainer runs before the plugin starts.
	// +optional
	InitContainer *PluginContainer `json:"initContainer,omitempty"`

	// ServiceAccountName names the ServiceAccount of the plugin's pods, in the Module's namespace.
	// +optional
	ServiceAccountName string `json:"serviceAccountName,omitempty"`

	// AutomountServiceAccountToken says whether the pods get that account's token, as in a pod.
	// +optional
	AutomountServiceAccountToken *bool `json:"automountServiceAccountToken,omitempty"`

	// Volumes lists volumes for the plugin's pods. A host path must be below /dev, /sys, /var, /opt or /run.
	// +listType=atomic
	// +optional
	Volumes []corev1.Volume `json:"volumes,omitempty"`
}

// PluginContainer describes a container of a device plugin. Each field means the same as in a pod.
type PluginContainer struct {
	// Image is the container's image.
	// +kubebuilder:validation:MinLength=1
	// +required
	Image string `json:"image"`

	// ImagePullPolicy says when the kubelet pulls the image.
	// +optional
	ImagePullPolicy corev1.PullPolicy `json:"imagePullPolicy,omitempty"`

	// Command replaces the image's entrypoint.
	// +listType=atomic
	// +optional
	Command []string `json:"command,omitempty"`

	// Args lists the command's arguments.
	// +listType=atomic
	// +optional
	Args []string `json:"args,omitempty"`

	// Env lists the container's environment variables.
	// +listType=atomic
	// +optional
	Env []corev1.EnvVar `json:"env,omitempty"`

	// Resources has the container's requests and limits.
	// +optional
	Resources corev1.ResourceRequirements `json:"resources,omitzero"`

	// VolumeMounts says where the volumes appear in the container.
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

	// Items holds the Modules.
	Items []Module `json:"items"`
}
