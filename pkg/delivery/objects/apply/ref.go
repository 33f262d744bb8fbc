package apply

import (
	"path"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// DeliveredLabel is on every object that this package writes, so that one watch per resource sees
// those objects and no others.
const DeliveredLabel = "nucleus.open-cluster-management.io/delivered"

// DeliveredSelector selects the objects of which IsDelivered is true.
const DeliveredSelector = DeliveredLabel + "=" + deliveredValue

const deliveredValue = "true"

// IsDelivered reports whether an object carries DeliveredLabel.
func IsDelivered(object metav1.Object) bool {
	return object.GetLabels()[DeliveredLabel] == deliveredValue
}

// IsRetained reports whether an object carries the label of one that was kept when its delivery ended.
func IsRetained(object metav1.Object) bool {
	return object.GetLabels()[wheelwright.RetainedLabel] != ""
}

// ID identifies an object, whichever version it is read in.
type ID struct {
	Group, Resource, Namespace, Name string
}

// Ref is an ID with the version to read and write it in.
type Ref struct {
	ID
	Version string
}

// GroupResource returns the object's resource.
func (id ID) GroupResource() schema.GroupResource {
	return schema.GroupResource{Group: id.Group, Resource: id.Resource}
}

// Path reads like "shop/web", or is just the name of an object that has no namespace.
func (id ID) Path() string {
	return path.Join(id.Namespace, id.Name)
}

// String reads like "deployments.apps shop/web".
func (id ID) String() string {
	return id.GroupResource().String() + " " + id.Path()
}

// GroupVersionResource returns the endpoint that serves the object.
func (r Ref) GroupVersionResource() schema.GroupVersionResource {
	return r.GroupResource().WithVersion(r.Version)
}
