package v1alpha1

// These are the conditions of a ComponentSubscription. Reconciling and Stalled are present only while they are True.
const (
	// ConditionReady means that the last check passed.
	ConditionReady = "Ready"
	// ConditionReconciling means that a check is under way, or will be tried again.
	ConditionReconciling = "Reconciling"
	// ConditionStalled means that the spec, or something that it names, must change.
	ConditionStalled = "Stalled"
)

// These are the reasons of a ComponentSubscription's conditions. Those that end in Failed name the step that failed.
const (
	ReasonSucceeded            = "Succeeded"
	ReasonProgressing          = "Progressing"
	ReasonProgressingWithRetry = "ProgressingWithRetry"
	ReasonSuspended            = "Suspended"

	ReasonAuthenticationFailed         = "AuthenticationFailed"
	ReasonPullingLatestVersionFailed   = "PullingLatestVersionFailed"
	ReasonSemverConversionFailed       = "SemverConversionFailed"
	ReasonGetComponentDescriptorFailed = "GetComponentDescriptorFailed"
	ReasonVerificationFailed           = "VerificationFailed"
	ReasonTransferFailed               = "TransferFailed"
	ReasonComponentSigningFailed       = "ComponentSigningFailed"
	ReasonPublishingModuleFailed       = "PublishingModuleFailed"
)
