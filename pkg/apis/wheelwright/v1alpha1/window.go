package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// MaintenanceWindow says when clusters and machines may be changed. One that several windows select may be changed while
// any of them is open.
//
// +genclient
// +genclient:nonNamespaced
// +kubebuilder:object:root=true
// +kubebuilder:resource:scope=Cluster,categories=wheelwright
// +kubebuilder:printcolumn:name="Time zone",type=string,JSONPath=`.spec.timeZone`
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=`.metadata.creationTimestamp`
type MaintenanceWindow struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Spec says whom the window is for, and when it is open.
	// +required
	Spec MaintenanceWindowSpec `json:"spec"`
}

// MaintenanceWindowList is a list of MaintenanceWindows.
//
// +kubebuilder:object:root=true
type MaintenanceWindowList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	// Items holds the MaintenanceWindows.
	Items []MaintenanceWindow `json:"items"`
}

// MaintenanceWindowSpec says whom a window is for, and when it is open.
type MaintenanceWindowSpec struct {
	SteeringScope `json:",inline"`

	// Open lists the times at which the window is open, by each target's own clock.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=100
	// +listType=atomic
	Open []WeeklySpan `json:"open"`

	// TimeZone is for a target without the annotation wheelwright.io/time-zone. It is a name like Europe/Berlin. The default is UTC.
	// +kubebuilder:validation:MaxLength=64
	// +optional
	TimeZone string `json:"timeZone,omitempty"`
}

// TimeZoneAnnotation, on a ManagedCluster or a MachineInventory, names its time zone, such as Europe/Berlin.
const TimeZoneAnnotation = GroupName + "/time-zone"

// SteeringScope says which targets and which subjects a window, a freeze or an exemption is for.
type SteeringScope struct {
	// Selector matches the labels of clusters and machines. The default is all of them.
	// +optional
	Selector metav1.LabelSelector `json:"selector,omitzero"`

	// Subjects lists subjects, such as app/retail/shop. The default is all of them.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=1000
	// +listType=atomic
	// +optional
	Subjects []SubjectName `json:"subjects,omitempty"`
}

// WeeklySpan recurs every week. If its end is not after its beginning, it ends on the next day.
type WeeklySpan struct {
	// Days lists the days on which the span begins. The default is every day.
	// +kubebuilder:validation:MinItems=1
	// +kubebuilder:validation:MaxItems=7
	// +listType=set
	// +optional
	Days []Weekday `json:"days,omitempty"`

	// Begin is a time of day, such as "22:00".
	Begin TimeOfDay `json:"begin"`

	// End is a time of day, such as "05:30".
	End TimeOfDay `json:"end"`
}

// Weekday is the first three letters of a day's name.
//
// +kubebuilder:validation:Enum=Mon;Tue;Wed;Thu;Fri;Sat;Sun
type Weekday string

// TimeOfDay is HH:MM, from 00:00 to 23:59.
//
// +kubebuilder:validation:Pattern=`^([01][0-9]|2[0-3]):[0-5][0-9]$`
type TimeOfDay string
