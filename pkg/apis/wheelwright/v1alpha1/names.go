package v1alpha1

const (
	// PlanSourceLabel lets the MachinePlans of a namespace read a Secret there, if the value is "true".
	PlanSourceLabel = GroupName + "/plan-source"
	// AdoptedByAnnotation names the MachineInventorySelector that has adopted a machine.
	AdoptedByAnnotation = GroupName + "/adopted-by"
	// SelectorLabel names the same selector, if its name is a valid label value.
	SelectorLabel = GroupName + "/selector"
	// RegistrationAnnotation names the MachineRegistration through which a machine enrolled.
	RegistrationAnnotation = GroupName + "/registration"
	// MissingFactsAnnotation lists the facts that a registration's templates named and that the host did not report.
	MissingFactsAnnotation = GroupName + "/missing-facts"
)

// ConditionReady is a condition of MachinePlans, MachineEnrolments and CredentialRequests.
const ConditionReady = "Ready"

// These are the reasons of a MachinePlan's condition Ready.
const (
	ReasonApplied    = "Applied"
	ReasonNoMachines = "NoMachines"
	ReasonStandingBy = "StandingBy"
	ReasonWaiting    = "Waiting"
	ReasonFailed     = "Failed"
	ReasonConflict   = "Conflict"
	ReasonInvalid    = "Invalid"
)

// ReasonWaitingForAccess is a reason of the condition Ready of every kind for which the hub's controller reads Secrets.
// It means that the hub operator has not given the controller its rights in the object's namespace.
const ReasonWaitingForAccess = "WaitingForAccess"

// These are the reasons of a MachineEnrolment's condition Ready.
const (
	ReasonIssued  = "Issued"
	ReasonRefused = "Refused"
)
