package v1alpha1

// DeletionAnnotation, on a manifest, overrides what becomes of its object when nothing delivers it any more.
// On a ManagedCluster, DeletionDelete makes the cluster's deletion remove what its works delivered.
const DeletionAnnotation = GroupName + "/deletion"

// Deletion is a value of DeletionAnnotation. The empty value means the default behaviour.
//
// +kubebuilder:validation:Enum=delete;keep
type Deletion string

// These are the values of DeletionAnnotation.
const (
	DeletionDelete Deletion = "delete"
	DeletionKeep   Deletion = "keep"
)

// OriginLabel holds a delivered object's Origin, so that the next work or module to deliver the object knows it too.
const OriginLabel = GroupName + "/origin"

// Origin says whether Wheelwright created a delivered object. The empty value means that this is not known yet.
//
// +kubebuilder:validation:Enum=created;adopted
type Origin string

// These are the origins of a delivered object.
const (
	// OriginCreated means that a work or a module created the object.
	OriginCreated Origin = "created"
	// OriginAdopted means that the object was there before, or may have been.
	OriginAdopted Origin = "adopted"
)

// The work agent puts these marks on an object that is no longer delivered, and that it has kept instead of deleting.
const (
	// RetainedLabel has the value "true".
	RetainedLabel = GroupName + "/retained"
	// RetainedFromAnnotation names the work or module that last delivered the object.
	RetainedFromAnnotation = GroupName + "/retained-from"
	// RetainedReasonAnnotation says why the object was kept.
	RetainedReasonAnnotation = GroupName + "/retained-reason"
)

// DetachedAnnotation, with the value "true" on a ManifestWork, says that the work's cluster is leaving the fleet.
// The agent leaves the work's objects running, keeps its inventory of them, and takes its finalizer off the work.
const DetachedAnnotation = GroupName + "/detached"

// AcceptRestoreAnnotation accepts what a restored hub has in a ManifestWork or in a machine's plan Secret. Its value
// is the Unix time, so that an old annotation which a backup brings back accepts nothing.
const AcceptRestoreAnnotation = GroupName + "/accept-restore"

// The work agent sets these conditions on its ManagedCluster. Each is present only while it is True.
const (
	// ConditionObjectsRetained names the cluster's retained volume claims, volumes, namespaces and CRDs.
	ConditionObjectsRetained = "ObjectsRetained"
	// ConditionUnknownWorks names the works that the cluster runs and the hub does not have.
	ConditionUnknownWorks = "UnknownWorks"
)

// These are the reasons of ConditionObjectsRetained and ConditionUnknownWorks.
const (
	ReasonNoLongerDelivered = "NoLongerDelivered"
	ReasonNotOnHub          = "NotOnHub"
)
