package v1beta1

// Elemental's names.
const (
	InventoryFinalizer = "machineinventory." + GroupName
	// ResettableAnnotation, set to "true", has a machine run its reset plan before its inventory goes.
	ResettableAnnotation = GroupName + "/resettable"
	// UnmanagedAnnotation, set to "true", reduces a reset to a marker file.
	UnmanagedAnnotation = GroupName + "/os.unmanaged"

	PlanSecretType     = GroupName + "/plan"
	ManagedLabel       = GroupName + "/managed"
	PlanTypeAnnotation = GroupName + "/plan.type"
)

// Values of PlanTypeAnnotation.
const (
	PlanTypeEmpty     = "empty"
	PlanTypeBootstrap = "bootstrap"
	PlanTypeReset     = "reset"
)

// Condition types. Every kind has Ready; InventoryReady is a selector's, and the others are a machine's.
const (
	ConditionReady          = "Ready"
	ConditionConnected      = "Connected"
	ConditionProbesHealthy  = "ProbesHealthy"
	ConditionPlanMalformed  = "PlanMalformed"
	ConditionPlanConflict   = "PlanConflict"
	ConditionRewound        = "Rewound"
	ConditionAdoptionReady  = "AdoptionReady"
	ConditionResetting      = "Resetting"
	ConditionInventoryReady = "InventoryReady"
)

// Reasons of a MachineInventory's conditions.
const (
	ReasonWaitingForPlan      = "WaitingForPlan"
	ReasonPlanApplied         = "PlanSuccessfullyApplied"
	ReasonPlanFailure         = "PlanFailure"
	ReasonPlanCreationFailure = "PlanCreationFailureReason"
	ReasonHeartbeat           = "Heartbeat"
	ReasonNoHeartbeatYet      = "NoHeartbeatYet"
	ReasonSilent              = "Silent"
	ReasonProbesPass          = "ProbesPass"
	ReasonProbesFail          = "ProbesFail"
	ReasonMalformed           = "Malformed"
	ReasonTwoWriters          = "TwoWriters"
	ReasonHubRestored         = "HubRestored"
	ReasonAdopted             = "SuccessfullyAdopted"
	ReasonWaitingForReset     = "WaitingForReset"
)

// Reasons of a MachineRegistration's Ready.
const (
	ReasonCreated         = "SuccessfullyCreated"
	ReasonRBACFailure     = "RbacCreationFailure"
	ReasonInvalidTemplate = "InvalidTemplate"
)

// Reasons of a MachineInventorySelector's conditions.
const (
	ReasonWaitingForInventory = "WaitingForInventory"
	ReasonAdoptedInventory    = "SuccessfullyAdoptedInventory"
	ReasonAdoptionFailure     = "FailedToAdoptInventory"
	ReasonSelectorReady       = "SelectorReady"
)
