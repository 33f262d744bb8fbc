package v1alpha1

const (
	// PlanSourceLabel, set to "true", lets MachinePlans read a Secret of their namespace.
	PlanSourceLabel = GroupName + "/plan-source"
	// AdoptedByAnnotation names the MachineInventorySelector that holds a machine. SelectorLabel does too, if a label can have that name.
	AdoptedByAnnotation = GroupName + "/adopted-by"
	SelectorLabel       = GroupName + "/selector"
	// RegistrationAnnotation names the MachineRegistration through which a machine came.
	RegistrationAnnotation = GroupName + "/registration"
	// MissingFactsAnnotation lists the facts that its templates named and the host did not have.
	MissingFactsAnnotation = GroupName + "/missing-facts"
)

// ConditionReady is the condition of both kinds.
const ConditionReady = "Ready"

// Reasons of a MachinePlan's Ready.
const (
	ReasonApplied    = "Applied"
	ReasonNoMachines = "NoMachines"
	ReasonStandingBy = "StandingBy"
	ReasonWaiting    = "Waiting"
	ReasonFailed     = "Failed"
	ReasonConflict   = "Conflict"
	ReasonInvalid    = "Invalid"
)

// Reasons of a MachineEnrolment's Ready.
const (
	ReasonIssued  = "Issued"
	ReasonRefused = "Refused"
)
