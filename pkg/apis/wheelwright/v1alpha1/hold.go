package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Hold keeps one cluster or machine on what it has. It reaches the subjects of its own namespace, or, in the namespace of
// its cluster, all subjects.
//
// +genclient
// +kubebuilder:object:root=true
// +kubebuilder:resource:categories=wheelwright
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Cluster",type=string,JSONPath=`.spec.cluster`
// +kubebuilder:printcolumn:name="Machine",type=string,JSONPath=`.spec.machine`,priority=1
// +kubebuilder:printcolumn:name="Subject",type=string,JSONPath=`.spec.subject`
// +kubebuilder:printcolumn:name="State",type=string,JSONPath=`.status.conditions[?(@.type=="Active")].reason`
// +kubebuilder:printcolumn:name="Until",type=string,JSONPath=`.spec.until`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.spec.reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Hold struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what is held, and for how long.
	// +required
	Spec HoldSpec `json:"spec"`

	// Status says whether the hub has taken the hold up. The hub's controller writes it.
	// +optional
	Status HoldStatus `json:"status,omitzero"`
}

// HoldList is a list of Holds.
//
// +kubebuilder:object:root=true
type HoldList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Holds.
	Items []Hold `json:"items"`
}

// HoldSpec says what is held, and for how long.
//
// +kubebuilder:validation:XValidation:rule="has(self.cluster) != has(self.machine)",message="set either cluster or machine"
type HoldSpec struct {
	// Cluster names the ManagedCluster to hold.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Cluster string `json:"cluster,omitempty"`

	// Machine names the MachineInventory to hold, in this namespace.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Machine string `json:"machine,omitempty"`

	// Subject narrows the hold to one subject, such as app/shop or app/retail/shop. The default is all that the hold reaches.
	// +optional
	Subject SubjectName `json:"subject,omitempty"`

	// Until is when the hold ends by itself, such as 2027-01-31T06:00:00Z. Without it, the hold lasts until it is deleted.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Format=date-time
	// +kubebuilder:validation:Pattern=`^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(Z|[+-](0[0-9]|1[0-4]):[0-5][0-9])$`
	// +optional
	Until *metav1.Time `json:"until,omitempty"`

	// Reason says why, to whoever finds the hold.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Reason string `json:"reason"`
}

// SubjectName is KIND/NAME or KIND/NAMESPACE/NAME, where the kind is app, replicaset, module, driver or machineplan.
// The first form means the subjects of that name in every namespace.
//
// +kubebuilder:validation:MaxLength=330
// +kubebuilder:validation:Pattern=`^((app|replicaset|module|machineplan)(/[a-z0-9-]+)?|driver)/[^/ ]+$`
type SubjectName string

// HoldStatus says whether the hub has taken a hold up.
type HoldStatus struct {
	// Conditions has Active.
	// +listType=map
	// +listMapKey=type
	// +optional
	Conditions []metav1.Condition `json:"conditions,omitempty"`
}

// ConditionActive is True while a Hold keeps its cluster or machine from changes.
const ConditionActive = "Active"

// These are the reasons of ConditionActive.
const (
	ReasonHolding       = "Holding"
	ReasonExpired       = "Expired"
	ReasonNoSuchCluster = "NoSuchCluster"
	ReasonOutOfReach    = "OutOfReach"
)

// ConditionRemovalDeferred is present on a subject, and True, while a hold, a window or a freeze keeps it on clusters that
// are to lose it.
const ConditionRemovalDeferred = "RemovalDeferred"

// ReasonDeferred is the reason of ConditionRemovalDeferred.
const ReasonDeferred = "Deferred"
