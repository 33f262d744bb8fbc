package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Suspension, on a managed cluster, lets changes by hand stand for a time. The agent then repairs the drift.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:printcolumn:name="Until",type=string,JSONPath=`.spec.until`
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=`.spec.reason`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type Suspension struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says what is not repaired, and for how long.
	// +required
	Spec SuspensionSpec `json:"spec"`
}

// SuspensionList is a list of Suspensions.
//
// +kubebuilder:object:root=true
type SuspensionList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the Suspensions.
	Items []Suspension `json:"items"`
}

// SuspensionSpec says what is not repaired, and for how long.
//
// +kubebuilder:validation:XValidation:rule="[has(self.installation), has(self.module), has(self.work), has(self.object)].exists_one(isSet, isSet)",message="set exactly one of installation, module, work and object"
type SuspensionSpec struct {
	// Installation names an Application's Installation, as NAMESPACE.NAME. None of its objects is repaired.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Installation string `json:"installation,omitempty"`

	// Module names a module's Manifest. None of its objects is repaired.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Module string `json:"module,omitempty"`

	// Work names a ManifestWork. None of its objects is repaired.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	// +optional
	Work string `json:"work,omitempty"`

	// Object names one object, whatever has delivered it.
	// +optional
	Object *SuspendedObject `json:"object,omitempty"`

	// Until is when the suspension ends, such as 2027-01-31T06:00:00Z, by the cluster's clock.
	// +kubebuilder:validation:Type=string
	// +kubebuilder:validation:Format=date-time
	// +kubebuilder:validation:Pattern=`^[0-9]{4}-[0-9]{2}-[0-9]{2}T[0-9]{2}:[0-9]{2}:[0-9]{2}(Z|[+-](0[0-9]|1[0-4]):[0-5][0-9])$`
	Until metav1.Time `json:"until"`

	// Reason says why, to whoever finds the suspension.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=512
	Reason string `json:"reason"`
}

// SuspendedObject names a delivered object.
type SuspendedObject struct {
	// Kind is the object's kind, such as Deployment.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	Kind string `json:"kind"`

	// Namespace is the object's namespace, if it has one.
	// +kubebuilder:validation:MaxLength=63
	// +optional
	Namespace string `json:"namespace,omitempty"`

	// Name is the object's name.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=253
	Name string `json:"name"`
}

// ConditionRepairSuspended is present on a ManagedCluster, and True, while the cluster has a Suspension that has not ended.
const ConditionRepairSuspended = "RepairSuspended"

// ReasonSuspended is the reason of ConditionRepairSuspended.
const ReasonSuspended = "Suspended"
