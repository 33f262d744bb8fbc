package v1

// ConditionApplied is True once everything that the spec asks for is installed.
const ConditionApplied = "Applied"

// These are the reasons of ConditionApplied.
const (
	ReasonHubCoreApplied       = "HubCoreApplied"
	ReasonHubCoreApplyFailed   = "HubCoreApplyFailed"
	ReasonSpokeCoreApplied     = "SpokeCoreApplied"
	ReasonSpokeCoreApplyFailed = "SpokeCoreApplyFailed"

	ReasonWaitingForCRDs            = "WaitingForCRDs"
	ReasonWaitingForNamespace       = "WaitingForNamespace"
	ReasonWaitingForBootstrapSecret = "WaitingForBootstrapSecret"
	ReasonWaitingForHubKubeconfig   = "WaitingForHubKubeconfig"

	// ReasonDuplicate marks an object that is ignored because an older one
	// installs into the same namespace.
	ReasonDuplicate = "Duplicate"
)

// ConditionAvailable is True while every Deployment has an available pod.
const ConditionAvailable = "Available"

// These are the reasons of ConditionAvailable.
const (
	ReasonDeploymentsAvailable   = "DeploymentsAvailable"
	ReasonDeploymentsUnavailable = "DeploymentsUnavailable"
)

// ConditionForeignCRDs is True while a needed CRD belongs to another installer.
// The operator never changes or deletes such a CRD.
const ConditionForeignCRDs = "ForeignCRDs"

// These are the reasons of ConditionForeignCRDs.
const (
	ReasonNoForeignCRDs           = "NoForeignCRDs"
	ReasonForeignCRDsCompatible   = "ForeignCRDsCompatible"
	ReasonForeignCRDsIncompatible = "ForeignCRDsIncompatible"
)

// ConditionDeleting is True while a deletion is held up.
const ConditionDeleting = "Deleting"

// These are the reasons of ConditionDeleting.
const (
	ReasonClustersRemain      = "ClustersRemain"
	ReasonDeploymentsStopping = "DeploymentsStopping"
	ReasonCleanupFailed       = "CleanupFailed"
)

// ConditionHubConnectionDegraded is True while a spoke cannot work with its hub.
const ConditionHubConnectionDegraded = "HubConnectionDegraded"

// These are the reasons of ConditionHubConnectionDegraded. The condition is False with ReasonHubConnectionFunctional,
// and Unknown with ReasonAgentNotReporting.
const (
	ReasonHubConnectionFunctional     = "HubConnectionFunctional"
	ReasonAgentNotReporting           = "AgentNotReporting"
	ReasonBootstrapSecretMissing      = "BootstrapSecretMissing"
	ReasonBootstrapKubeconfigInvalid  = "BootstrapKubeconfigInvalid"
	ReasonUnknownCertificateAuthority = "UnknownCertificateAuthority"
	ReasonHubUnreachable              = "HubUnreachable"
	ReasonHubRefused                  = "HubRefused"
	ReasonAwaitingApproval            = "AwaitingApproval"
	ReasonAwaitingCertificate         = "AwaitingCertificate"
	ReasonDuplicateAgent              = "DuplicateAgent"
)
