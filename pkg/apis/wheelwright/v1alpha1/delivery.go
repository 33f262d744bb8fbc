package v1alpha1

// ReplaceAnnotation lets the agent delete and recreate an object when the API server refuses a change as immutable. It
// goes into the manifest, with the value "true".
const ReplaceAnnotation = GroupName + "/replace"

// PullSecretsAnnotation lists the imagePullSecrets that a delivered ServiceAccount has from its manifest. The cluster
// has added any others.
const PullSecretsAnnotation = GroupName + "/pull-secrets"

// ConditionUnproven, on a ManifestWork or a module's Manifest, says why its health proves little about its present spec.
// It is present only while it is True.
const ConditionUnproven = "Unproven"

// These are the reasons of ConditionUnproven.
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

	// Outcome says how the run ended. It is absent until then.
	// +optional
	Outcome RunOutcome `json:"outcome,omitempty"`

	// Complete means that a work's rule for the condition Complete has been met.
	// +optional
	Complete bool `json:"complete,omitempty"`
}

// RunOutcome says how a run ended.
//
// +kubebuilder:validation:Enum=Succeeded;Failed;Unknown
type RunOutcome string

// These are the outcomes of a run.
const (
	RunSucceeded RunOutcome = "Succeeded"
	RunFailed    RunOutcome = "Failed"
	// RunUnknown means that the Job was removed while the agent was not watching.
	RunUnknown RunOutcome = "Unknown"
)

// ConditionBehind names a Kyma's modules that do not have the catalogue's version yet. It is present only while it is True.
const ConditionBehind = "Behind"

// ReasonVersionAwaited is the reason of ConditionBehind.
const ReasonVersionAwaited = "VersionAwaited"
