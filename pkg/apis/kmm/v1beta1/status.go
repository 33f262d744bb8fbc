package v1beta1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// ModuleStatus is the state of a Module's nodes.
type ModuleStatus struct {
	// ObservedGeneration is the generation of the spec that this status describes.
	// +optional
	ObservedGeneration int64 `json:"observedGeneration,omitempty"`

	// Conditions are Ready and UnsupportedFields.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`

	// ModuleLoader counts the nodes that should have the spec's module, and those that have loaded it.
	// +optional
	ModuleLoader NodeCounts `json:"moduleLoader"`

	// DevicePlugin counts the nodes that should run the plugin, and those on which it is ready.
	// +optional
	DevicePlugin NodeCounts `json:"devicePlugin,omitzero"`

	// Nodes lists up to 100 nodes, with those in trouble first.
	// +listType=atomic
	// +optional
	Nodes []NodeStatus `json:"nodes,omitempty"`

	// NodeReport has the first 20 entries of nodes as JSON, so that a work's feedback can carry them to the hub.
	// +optional
	NodeReport string `json:"nodeReport,omitempty"`
}

// NodeCounts counts the nodes of a Module.
type NodeCounts struct {
	// NodesMatchingSelectorNumber counts the nodes that the selector matches.
	// +optional
	NodesMatchingSelectorNumber int32 `json:"nodesMatchingSelectorNumber"`

	// DesiredNumber counts the nodes that should have the module or the plugin.
	// +optional
	DesiredNumber int32 `json:"desiredNumber"`

	// AvailableNumber counts the desired nodes on which the module is loaded, or the plugin is ready.
	// +optional
	AvailableNumber int32 `json:"availableNumber"`
}

// NodeStatus is a Module's state on one node.
type NodeStatus struct {
	// Name is the name of the node.
	Name string `json:"name"`

	// Kernel is the kernel that the node runs.
	// +optional
	Kernel string `json:"kernel,omitempty"`

	// State sums up the Module on this node.
	State NodeState `json:"state"`

	// Message explains the state.
	// +optional
	Message string `json:"message,omitempty"`
}

// NodeState sums up a Module on one node.
type NodeState string

// These are the states of a node, from worst to best. The worst state among a Module's nodes is the reason of its condition Ready.
const (
	NodeFailed    NodeState = "Failed"
	NodeUnmapped  NodeState = "Unmapped"
	NodeUnloading NodeState = "Unloading"
	NodeLoading   NodeState = "Loading"
	// NodeOutdated means that the node keeps another version than the spec's until its label changes.
	NodeOutdated NodeState = "Outdated"
	// NodeBlocked means that the node has pulled the image, and waits for another Module to unload its build of the same kernel module.
	NodeBlocked NodeState = "Blocked"
	NodeLoaded  NodeState = "Loaded"
	// NodeSkipped means that the node has a taint, or lacks the version's label.
	NodeSkipped NodeState = "Skipped"
)

// These conditions and reasons are shared by Modules and ManagedClusterModules.
const (
	ConditionReady = "Ready"
	// ConditionUnsupportedFields is present while fields are set that have no effect.
	ConditionUnsupportedFields = "UnsupportedFields"

	ReasonIgnored = "Ignored"
	ReasonInvalid = "Invalid"
)

// ModuleFinalizer keeps a deleted Module until every node has unloaded it.
const ModuleFinalizer = "kmm.node.kubernetes.io/module-finalizer"
