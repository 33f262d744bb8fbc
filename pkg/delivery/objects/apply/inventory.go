package apply

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Entry is what an inventory says of one object. An inventory is an AppliedManifestWork, a module's Manifest or an Installation.
type Entry struct {
	Ref
	// UID is the instance that Origin is about. A module lists an object before it has one.
	UID    types.UID
	Origin wheelwright.Origin
	// Deletion is what the object's manifest last said.
	Deletion wheelwright.Deletion
	// Run is set for an object that runs once for each content. Such an entry outlasts its object.
	Run wheelwright.Run
	// Unmarked means that the object is the owner's although it does not name it.
	Unmarked bool
}

// IDOf converts the API's form of an ID.
func IDOf(identifier workv1.ResourceIdentifier) ID {
	return ID{Group: identifier.Group, Resource: identifier.Resource, Namespace: identifier.Namespace, Name: identifier.Name}
}

// EntryOfWork converts an applied resource of an AppliedManifestWork, which has no place for the origin.
func EntryOfWork(listed workv1.AppliedManifestResourceMeta) Entry {
	return Entry{Ref: Ref{ID: IDOf(listed.ResourceIdentifier), Version: listed.Version}, UID: types.UID(listed.UID)}
}

// AppliedResource is the opposite of EntryOfWork.
func (e Entry) AppliedResource() workv1.AppliedManifestResourceMeta {
	return workv1.AppliedManifestResourceMeta{
		ResourceIdentifier: workv1.ResourceIdentifier{Group: e.Group, Resource: e.Resource, Namespace: e.Namespace, Name: e.Name},
		Version:            e.Version,
		UID:                string(e.UID),
	}
}

// RefOf converts the name of an object in a Manifest's status.
func RefOf(listed kymav1beta2.Object) Ref {
	id := ID{Group: listed.Group, Resource: listed.Resource, Namespace: listed.Namespace, Name: listed.Name}
	return Ref{ID: id, Version: listed.Version}
}

// EntryOfModule converts an object in a Manifest's status.
func EntryOfModule(listed kymav1beta2.Object) Entry {
	return Entry{Ref: RefOf(listed), UID: listed.UID, Origin: listed.Origin, Deletion: listed.Deletion, Run: listed.Run}
}

// EntryOfInstallation converts an object in an Installation's status.
func EntryOfInstallation(listed wheelwright.InventoryObject) Entry {
	id := ID{Group: listed.Group, Resource: listed.Resource, Namespace: listed.Namespace, Name: listed.Name}
	return Entry{
		Ref: Ref{ID: id, Version: listed.Version},
		UID: listed.UID, Origin: listed.Origin, Deletion: listed.Deletion, Run: listed.Run, Unmarked: listed.Unmarked,
	}
}

// DeletionOf reads an object's DeletionAnnotation. A value that it does not know is an error, and counts as keep.
func DeletionOf(object *unstructured.Unstructured) (wheelwright.Deletion, error) {
	switch value := field(object.Object, "metadata", "annotations", wheelwright.DeletionAnnotation); value {
	case nil:
		return "", nil
	case string(wheelwright.DeletionDelete):
		return wheelwright.DeletionDelete, nil
	case string(wheelwright.DeletionKeep):
		return wheelwright.DeletionKeep, nil
	default:
		err := fmt.Errorf("the annotation %s is %.64q: set it to keep or delete", wheelwright.DeletionAnnotation, fmt.Sprint(value))
		return wheelwright.DeletionKeep, err
	}
}
