package v1beta1

// These finalizers, labels and annotations have the names that Elemental gave them.
const (
	// InventoryFinalizer keeps a deleted MachineInventory until the hub has dealt with its machine.
	InventoryFinalizer = "machineinventory." + GroupName
	// ResettableAnnotation makes a machine run its reset plan before its inventory is removed, if the value is "true".
	ResettableAnnotation = GroupName + "/resettable"
	// UnmanagedAnnotation makes a reset write only a marker file, if the value is "true".
	UnmanagedAnnotation = GroupName + "/os.unmanaged"

	// PlanSecretType is the type of a Secret that holds a machine's plan.
	PlanSecretType = GroupName + "/plan"
	// ManagedLabel marks a plan Secret that the hub has created.
	ManagedLabel = GroupName + "/managed"
	// PlanTypeAnnotation says which type of plan a Secret holds.
	PlanTypeAnnotation = GroupName + "/plan.type"
)

// These are the values of PlanTypeAnnotation.
const (
	PlanTypeEmpty     = "empty"
	PlanTypeBootstrap = "bootstrap"
	PlanTypeReset     = "reset"
)

// These are the condition types. Every kind has Ready, a MachineInventorySelector has InventoryReady, and a
// MachineInventory has the others.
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

// These are the reasons of a MachineInventory's conditions.
const (
	ReasonWaitingForPlan      = "WaitingForPlan"
	ReasonPlanApplied         = "PlanSuccessfullyApplied"
	ReasonPlanFailure         = "PlanFailure"
	ReasonPlanCreationFailure = "PlanCreationFailureReason"
	ReasonHeartbeat           = "Heartbeat"
	ReasonNoHeartbeatYet      = "NoHeartbeatYet"
	ReasonSilent              = "Silent"
	ReasonRevoked             = "Revoked"
	ReasonProbesPass          = "ProbesPass"
	ReasonProbesFail          = "ProbesFail"
	ReasonMalformed           = "Malformed"
	ReasonTwoWriters          = "TwoWriters"
	ReasonHubRestored         = "HubRestored"
	ReasonAdopted             = "SuccessfullyAdopted"
	ReasonWaitingForReset     = "WaitingForReset"
)

// These are the reasons of a MachineRegistration's condition Ready.
const (
	ReasonCreated         = "SuccessfullyCreated"
	ReasonRBACFailure     = "RbacCreationFailure"
	ReasonInvalidTemplate = "InvalidTemplate"
)

// These are the reasons of a MachineInventorySelector's conditions.
const (
	ReasonWaitingForInventory = "WaitingForInventory"
	ReasonAdoptedInventory    = "SuccessfullyAdoptedInventory"
	ReasonAdoptionFailure     = "FailedToAdoptInventory"
	ReasonSelectorReady       = "SelectorReady"
)
