package apply

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
)

const recordKind = "AppliedManifestWork"

// OwnerOf returns the reference by which an AppliedManifestWork owns its objects.
func OwnerOf(record *workv1.AppliedManifestWork) metav1.OwnerReference {
	return metav1.OwnerReference{APIVersion: workv1.GroupName + "/v1", Kind: recordKind, Name: record.Name, UID: record.UID}
}

// IDOf converts the API's form of an ID.
func IDOf(identifier workv1.ResourceIdentifier) ID {
	return ID{Group: identifier.Group, Resource: identifier.Resource, Namespace: identifier.Namespace, Name: identifier.Name}
}

// Line returns the entry under which an AppliedManifestWork lists one instance of the object.
func (r Ref) Line(uid types.UID) workv1.AppliedManifestResourceMeta {
	return workv1.AppliedManifestResourceMeta{
		ResourceIdentifier: workv1.ResourceIdentifier{Group: r.Group, Resource: r.Resource, Namespace: r.Namespace, Name: r.Name},
		Version:            r.Version, UID: string(uid),
	}
}

// RemovalOf returns the removal of an object that an AppliedManifestWork lists.
func RemovalOf(record *workv1.AppliedManifestWork, line workv1.AppliedManifestResourceMeta) Removal {
	return Removal{Ref: Ref{ID: IDOf(line.ResourceIdentifier), Version: line.Version}, UID: types.UID(line.UID), Owner: OwnerOf(record)}
}

// RefOf converts a line of a Manifest's inventory.
func RefOf(line kymav1beta2.Object) Ref {
	return Ref{ID: ID{Group: line.Group, Resource: line.Resource, Namespace: line.Namespace, Name: line.Name}, Version: line.Version}
}
