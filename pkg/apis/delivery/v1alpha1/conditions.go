package v1alpha1

// Conditions. Reconciling and Stalled are present only while they are True.
const (
	ConditionReady = "Ready"
	// ConditionReconciling means that work is under way, or will be tried again.
	ConditionReconciling = "Reconciling"
	// ConditionStalled means that the spec, or something that it names, must change.
	ConditionStalled = "Stalled"
)

// Reasons.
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
