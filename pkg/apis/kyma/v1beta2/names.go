package v1beta2

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// These are the labels and annotations of the module kinds. A label that is a switch is on when its value is "true",
// in upper or lower case.
const (
	// BetaLabel and InternalLabel hide a template from every Kyma that lacks the same label.
	BetaLabel     = GroupName + "/beta"
	InternalLabel = GroupName + "/internal"
	// SkipReconciliationLabel pauses a Kyma or a Manifest. It does not pause the deletion of a Kyma.
	SkipReconciliationLabel = GroupName + "/skip-reconciliation"
	// ModuleNameLabel names the module of a template that has no spec.moduleName.
	ModuleNameLabel = GroupName + "/module-name"
	// ModuleVersionAnnotation gives the version of a template that has no spec.version.
	ModuleVersionAnnotation = GroupName + "/module-version"
	// ClusterScopedAnnotation says that a template's default resource has no namespace.
	ClusterScopedAnnotation = GroupName + "/is-cluster-scoped"
	// SubscriptionAnnotation names the ComponentSubscription that made a template. Such a template's
	// descriptor is the verified one, and is never read from a registry again.
	SubscriptionAnnotation = "nucleus.open-cluster-management.io/subscription"
)

// These finalizers keep a deleted Kyma or Manifest until its modules are removed.
const (
	KymaFinalizer     = GroupName + "/Kyma"
	ManifestFinalizer = GroupName + "/Manifest"
)

const (
	// DefaultChannel is the channel of a module for which no channel is named.
	DefaultChannel = "regular"
	// NoChannel is reported for a module that is pinned to a version.
	NoChannel = "none"
	// ModuleNamespace holds the default resources that name no namespace. It is created when it is needed, and never deleted.
	ModuleNamespace = "kyma-system"
)

// IsOn reads a label that is a switch.
func IsOn(object metav1.Object, label string) bool {
	return strings.EqualFold(object.GetLabels()[label], "true")
}

// State sums up a Kyma, a module or a Manifest.
// +kubebuilder:validation:Enum=Ready;Processing;Warning;Error;Deleting;Unmanaged;""
type State string

// These are the states of a Kyma, a module or a Manifest.
const (
	StateReady      State = "Ready"
	StateProcessing State = "Processing"
	StateWarning    State = "Warning"
	StateError      State = "Error"
	StateDeleting   State = "Deleting"
	StateUnmanaged  State = "Unmanaged"
)

// Several kinds have these conditions. Paused and UnsupportedFields are present only while they are True.
const (
	// ConditionReady has the state as its reason on a Kyma and on a Manifest.
	ConditionReady = "Ready"
	// ConditionPaused means that the object has SkipReconciliationLabel.
	ConditionPaused = "Paused"
	// ConditionUnsupportedFields names fields that are set and have no effect.
	ConditionUnsupportedFields = "UnsupportedFields"
)

// These are conditions of a Kyma. The reason of each is the worst state among its modules.
const (
	ConditionModules          = "Modules"
	ConditionMandatoryModules = "MandatoryModules"
)

// These are the conditions of a Manifest.
const (
	// ConditionResources is True once every object of the version is applied.
	ConditionResources = "Resources"
	// ConditionInstallation is True while every workload is ready.
	ConditionInstallation = "Installation"
	// ConditionModuleCR is True once the default resource has been created.
	ConditionModuleCR = "ModuleCR"
	// ConditionContested is present while something else keeps rewriting an object.
	ConditionContested = "Contested"
	// ConditionRemoved is present once a module's removal has been asked for, and True once the removal is done.
	ConditionRemoved = "Removed"
	// ConditionRetained names the objects that the present spec has dropped, and that were kept.
	ConditionRetained = "Retained"
)

// These are the reasons of the module kinds' conditions.
const (
	ReasonRetained           = "ObjectsRetained"
	ReasonSkipReconciliation = "SkipReconciliation"
	ReasonIgnored            = "Ignored"

	ReasonPinned          = "Pinned"
	ReasonInvalid         = "Invalid"
	ReasonPullFailed      = "PullFailed"
	ReasonTemplatesFound  = "TemplatesFound"
	ReasonTemplateMissing = "TemplateMissing"

	ReasonPulling           = "Pulling"
	ReasonApplying          = "Applying"
	ReasonApplied           = "Applied"
	ReasonApplyFailed       = "ApplyFailed"
	ReasonWorkloadsReady    = "WorkloadsReady"
	ReasonWorkloadsStarting = "WorkloadsStarting"
	ReasonWorkloadsFailed   = "WorkloadsFailed"
	ReasonCreated           = "Created"
	ReasonRewritten         = "RewrittenByAnotherManager"

	ReasonObjectsRemain = "ObjectsRemain"
	ReasonTearingDown   = "TearingDown"
	ReasonUninstalled   = "Uninstalled"
	ReasonReleased      = "Released"
)

// WorkPrefix is followed by the Manifest's name to form the name of a module's ManifestWork.
const WorkPrefix = "kyma-module-"
