package apply

import (
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Entry is what an inventory says of one object. An inventory is an AppliedManifestWork, or a module's Manifest.
type Entry struct {
	Ref
	// UID is the instance that Origin is about. A module lists an object before it has one.
	UID    types.UID
	Origin wheelwright.Origin
	// Deletion is what the object's manifest last said.
	Deletion wheelwright.Deletion
	// Run is set for an object that runs once for each content. Such an entry outlasts its object.
	Run wheelwright.Run
}

// IDOf converts the API's form of an ID.
func IDOf(identifier workv1.ResourceIdentifier) ID {
	return ID{Group: identifier.Group, Resource: identifier.Resource, Namespace: identifier.Namespace, Name: identifier.Name}
}

// EntryOfWork converts a line of an AppliedManifestWork, which has no place for the origin.
func EntryOfWork(line workv1.AppliedManifestResourceMeta) Entry {
	return Entry{Ref: Ref{ID: IDOf(line.ResourceIdentifier), Version: line.Version}, UID: types.UID(line.UID)}
}

// WorkLine is the opposite of EntryOfWork.
func (e Entry) WorkLine() workv1.AppliedManifestResourceMeta {
	return workv1.AppliedManifestResourceMeta{
		ResourceIdentifier: workv1.ResourceIdentifier{Group: e.Group, Resource: e.Resource, Namespace: e.Namespace, Name: e.Name},
		Version:            e.Version,
		UID:                string(e.UID),
	}
}

// RefOf names the object in a line of a Manifest's inventory.
func RefOf(line kymav1beta2.Object) Ref {
	return Ref{ID: ID{Group: line.Group, Resource: line.Resource, Namespace: line.Namespace, Name: line.Name}, Version: line.Version}
}

// EntryOfModule converts a line of a Manifest's inventory.
func EntryOfModule(line kymav1beta2.Object) Entry {
	return Entry{Ref: RefOf(line), UID: line.UID, Origin: line.Origin, Deletion: line.Deletion, Run: line.Run}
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
		return wheelwright.DeletionKeep, fmt.Errorf("the annotation %s is %.64q: set it to keep or delete", wheelwright.DeletionAnnotation, fmt.Sprint(value))
	}
}
