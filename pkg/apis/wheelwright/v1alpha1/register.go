package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// GroupName is the API group of this package's kinds.
const GroupName = "wheelwright.io"

// SchemeGroupVersion is the group and version of this package's kinds.
var SchemeGroupVersion = schema.GroupVersion{Group: GroupName, Version: "v1alpha1"}

// AddToScheme registers this package's kinds.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(SchemeGroupVersion,
		&Application{}, &ApplicationList{},
		&Installation{}, &InstallationList{},
		&MachinePlan{}, &MachinePlanList{},
		&MachineEnrolment{}, &MachineEnrolmentList{},
		&ClusterEnrolment{}, &ClusterEnrolmentList{},
		&CredentialRequest{}, &CredentialRequestList{},
		&Rollout{}, &RolloutList{},
		&Withdrawal{}, &WithdrawalList{},
		&RolloutRevision{}, &RolloutRevisionList{},
		&Hold{}, &HoldList{},
		&MaintenanceWindow{}, &MaintenanceWindowList{},
		&Freeze{}, &FreezeList{},
		&Exemption{}, &ExemptionList{},
		&Suspension{}, &SuspensionList{},
		&Notifier{}, &NotifierList{},
		&Preview{}, &PreviewList{},
	)
	metav1.AddToGroupVersion(scheme, SchemeGroupVersion)
	return nil
}

// Resource qualifies a resource name with this package's group.
func Resource(resource string) schema.GroupResource {
	return SchemeGroupVersion.WithResource(resource).GroupResource()
}
