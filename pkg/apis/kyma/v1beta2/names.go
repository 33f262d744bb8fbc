package v1beta2

import (
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Labels and annotations. A switch is on when its value is "true", in any case.
const (
	// BetaLabel and InternalLabel hide a template from every Kyma that lacks the same label.
	BetaLabel     = GroupName + "/beta"
	InternalLabel = GroupName + "/internal"
	// SkipReconciliationLabel pauses a Kyma, but for its deletion, or a Manifest.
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

// Finalizers.
const (
	KymaFinalizer     = GroupName + "/Kyma"
	ManifestFinalizer = GroupName + "/Manifest"
)

const (
	// DefaultChannel serves a module for which no channel is named.
	DefaultChannel = "regular"
	// NoChannel is reported for a module that is pinned to a version.
	NoChannel = "none"
	// ModuleNamespace holds default resources that name no namespace. It is made on demand and never deleted.
	ModuleNamespace = "kyma-system"
)

// IsOn reads a label that is a switch.
func IsOn(object metav1.Object, label string) bool {
	return strings.EqualFold(object.GetLabels()[label], "true")
}

// State sums up a Kyma, a module or a Manifest.
// +kubebuilder:validation:Enum=Ready;Processing;Warning;Error;Deleting;Unmanaged;""
type State string

// The states.
const (
	StateReady      State = "Ready"
	StateProcessing State = "Processing"
	StateWarning    State = "Warning"
	StateError      State = "Error"
	StateDeleting   State = "Deleting"
	StateUnmanaged  State = "Unmanaged"
)

// Conditions of several kinds. The last two are present only while they are True.
const (
	// ConditionReady has the state as its reason on a Kyma and on a Manifest.
	ConditionReady = "Ready"
	// ConditionPaused answers SkipReconciliationLabel.
	ConditionPaused = "Paused"
	// ConditionUnsupportedFields names fields that are set and have no effect.
	ConditionUnsupportedFields = "UnsupportedFields"
)

// Conditions of a Kyma, whose reason is the worst state among the modules.
const (
	ConditionModules          = "Modules"
	ConditionMandatoryModules = "MandatoryModules"
)

// Conditions of a Manifest.
const (
	// ConditionResources is True once every object of the version is applied.
	ConditionResources = "Resources"
	// ConditionInstallation is True while every workload is ready.
	ConditionInstallation = "Installation"
	// ConditionModuleCR is True once the default resource has been created.
	ConditionModuleCR = "ModuleCR"
	// ConditionContested is present while something else keeps rewriting an object.
	ConditionContested = "Contested"
	// ConditionRemoved is present from the order to remove a module, and True once that is done.
	ConditionRemoved = "Removed"
	// ConditionRetained names the objects that the present spec has dropped, and that were kept.
	ConditionRetained = "Retained"
)

// Reasons.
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

// WorkPrefix starts the name of a module's ManifestWork, and the Manifest's name ends it.
const WorkPrefix = "kyma-module-"
