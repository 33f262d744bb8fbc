package v1alpha1

// DeletionAnnotation, on a manifest, overrides what becomes of its object when nothing delivers it any more.
// On a ManagedCluster, DeletionDelete makes the cluster's deletion remove what its works delivered.
const DeletionAnnotation = GroupName + "/deletion"

// Deletion is a value of DeletionAnnotation. The empty one is the default.
//
// +kubebuilder:validation:Enum=delete;keep
type Deletion string

// The values of DeletionAnnotation.
const (
	DeletionDelete Deletion = "delete"
	DeletionKeep   Deletion = "keep"
)

// OriginLabel has a delivered object's Origin, and takes that from one work or module to the next.
const OriginLabel = GroupName + "/origin"

// Origin says whose a delivered object is. The empty one is not known yet.
//
// +kubebuilder:validation:Enum=created;adopted
type Origin string

// The origins.
const (
	// OriginCreated is that of an object that a work or a module made.
	OriginCreated Origin = "created"
	// OriginAdopted is that of an object that was there before, or may have been.
	OriginAdopted Origin = "adopted"
)

// The marks of an object that is no longer delivered, and that the work agent has kept and not deleted.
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

// AcceptRestoreAnnotation, on a ManifestWork or a machine's plan Secret, accepts what a restored hub has.
// Its value is the Unix time, so that one which a backup brings back accepts nothing.
const AcceptRestoreAnnotation = GroupName + "/accept-restore"

// Conditions that the work agent sets on its ManagedCluster. Each is present only while it is True.
const (
	// ConditionObjectsRetained names the cluster's retained volume claims, volumes, namespaces and CRDs.
	ConditionObjectsRetained = "ObjectsRetained"
	// ConditionUnknownWorks names the works that the cluster runs and the hub does not have.
	ConditionUnknownWorks = "UnknownWorks"
)

// The reasons of those two conditions.
const (
	ReasonNoLongerDelivered = "NoLongerDelivered"
	ReasonNotOnHub          = "NotOnHub"
)
