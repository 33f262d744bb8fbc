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

	// ModuleLoader counts the nodes that have the spec's module loaded.
	// +optional
	ModuleLoader NodeCounts `json:"moduleLoader"`

	// DevicePlugin counts the nodes whose plugin is ready.
	// +optional
	DevicePlugin NodeCounts `json:"devicePlugin,omitzero"`

	// Nodes has up to 100 nodes, trouble first.
	// +listType=atomic
	// +optional
	Nodes []NodeStatus `json:"nodes,omitempty"`

	// NodeReport has the first 20 of those as JSON, which is how a work can carry them to the hub.
	// +optional
	NodeReport string `json:"nodeReport,omitempty"`
}

// NodeCounts count nodes.
type NodeCounts struct {
	// +optional
	NodesMatchingSelectorNumber int32 `json:"nodesMatchingSelectorNumber"`

	// +optional
	DesiredNumber int32 `json:"desiredNumber"`

	// +optional
	AvailableNumber int32 `json:"availableNumber"`
}

// NodeStatus is a Module's state on one node.
type NodeStatus struct {
	Name string `json:"name"`

	// +optional
	Kernel string `json:"kernel,omitempty"`

	State NodeState `json:"state"`

	// +optional
	Message string `json:"message,omitempty"`
}

// NodeState sums up a Module on one node.
type NodeState string

// The states, the worst first. The worst one of a Module's nodes is the reason of its condition Ready.
const (
	NodeFailed    NodeState = "Failed"
	NodeUnmapped  NodeState = "Unmapped"
	NodeUnloading NodeState = "Unloading"
	NodeLoading   NodeState = "Loading"
	// NodeOutdated has another version than the spec's, until its label changes.
	NodeOutdated NodeState = "Outdated"
	// NodeBlocked has pulled the image, and waits for another Module to unload its build of the same kernel module.
	NodeBlocked NodeState = "Blocked"
	NodeLoaded  NodeState = "Loaded"
	// NodeSkipped has a taint, or lacks the version's label.
	NodeSkipped NodeState = "Skipped"
)

// Conditions of Modules and ManagedClusterModules.
const (
	ConditionReady = "Ready"
	// ConditionUnsupportedFields is present while fields are set that have no effect.
	ConditionUnsupportedFields = "UnsupportedFields"

	ReasonIgnored = "Ignored"
	ReasonInvalid = "Invalid"
)

// ModuleFinalizer holds a Module until it is unloaded everywhere.
const ModuleFinalizer = "kmm.node.kubernetes.io/module-finalizer"
