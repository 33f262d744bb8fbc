package v1alpha1

// ReplaceAnnotation, with the value "true" in a manifest, has its object deleted and made again when a change is refused as immutable.
const ReplaceAnnotation = GroupName + "/replace"

// PullSecretsAnnotation, on a delivered ServiceAccount, names the imagePullSecrets of its manifest. The others are the cluster's.
const PullSecretsAnnotation = GroupName + "/pull-secrets"

// ConditionUnproven, on a ManifestWork or a module's Manifest, says why its health proves little about its present spec.
// It is present only while it is True.
const ConditionUnproven = "Unproven"

// The reasons of ConditionUnproven.
const (
	// ReasonNotExercised means that an object is as its spec says, and nothing has run with that spec.
	ReasonNotExercised = "NotExercised"
	// ReasonNoHealth means that none of the objects has a health.
	ReasonNoHealth = "NoHealth"
)

// Run is what an inventory remembers of an object that runs once for each content, such as a Job.
type Run struct {
	// Content is a hash of the part of the manifest that decides what runs.
	Content string `json:"content"`

	// Outcome is absent until the run has ended.
	// +optional
	Outcome RunOutcome `json:"outcome,omitempty"`

	// Complete means that a work's rule for the condition Complete has held.
	// +optional
	Complete bool `json:"complete,omitempty"`
}

// RunOutcome is how a run has ended.
//
// +kubebuilder:validation:Enum=Succeeded;Failed;Unknown
type RunOutcome string

// The outcomes.
const (
	RunSucceeded RunOutcome = "Succeeded"
	RunFailed    RunOutcome = "Failed"
	// RunUnknown is that of a Job that was removed while the agent was not watching.
	RunUnknown RunOutcome = "Unknown"
)

// ConditionBehind, on a Kyma, names the modules that do not have the catalogue's version yet. It is present only while it is True.
const ConditionBehind = "Behind"

// ReasonVersionAwaited is the reason of ConditionBehind.
const ReasonVersionAwaited = "VersionAwaited"
