package v1alpha1

const (
	// SyncAnnotation, on an Application, has the hub check the source at once whenever its value changes.
	SyncAnnotation = GroupName + "/sync-requested"

	// ConfinedLabel, with the value "true" on a namespace of the hub, confines all of its Applications and replica sets.
	ConfinedLabel = GroupName + "/confined"
	// TargetNamespacesAnnotation, on such a namespace, lists with commas the namespaces on the clusters that those may use.
	// Without it, they may use only the namespace of the same name.
	TargetNamespacesAnnotation = GroupName + "/target-namespaces"
	// ConfinedServiceAccount is the identity, in its namespace on a cluster, whose rights a confined Application has.
	ConfinedServiceAccount = "wheelwright-confined"

	// ApplicationWorkPrefix, followed by InstallationName, names an Application's ManifestWork.
	ApplicationWorkPrefix = "wheelwright-app."
	// ApplicationFinalizer keeps an Application until its works are gone, and an Installation until its objects are.
	ApplicationFinalizer = GroupName + "/application"
)

// InstallationName names an Application's Installation on each cluster. A namespace has no dot, so no two share it.
func InstallationName(namespace, application string) string { return namespace + "." + application }

// ConditionSourceReady says whether the last check of an Application's source has succeeded.
const ConditionSourceReady = "SourceReady"

// These are the reasons of ConditionSourceReady. The last two are also reasons of an Application's condition Ready.
const (
	ReasonFetched      = "Fetched"
	ReasonFetching     = "Fetching"
	ReasonSourceFailed = "SourceFailed"
)

// These are further reasons of an Application's condition Ready, beside ReasonInvalid and ReasonFailed.
const (
	ReasonReady       = "Ready"
	ReasonProgressing = "Progressing"
	ReasonNoClusters  = "NoClusters"
)
