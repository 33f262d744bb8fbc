package store

import (
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/resourceversion"
)

// Newer reports whether resource version a of a resource is later than b. Any version is later than
// none. Kubernetes guarantees the order for built-in and custom resources; where an aggregated API's
// versions cannot be compared, the answer is false.
func Newer(a, b string) bool {
	if b == "" {
		return a != ""
	}
	order, err := resourceversion.CompareResourceVersion(a, b)
	return err == nil && order > 0
}

// IgnoreOvertaken drops a write's errors which mean that a newer state is on its way to the cache.
func IgnoreOvertaken(err error) error {
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// ErrStale returns the error for a live read that has found the cache behind. It is a conflict, so the queue tries again
// without logging it.
func ErrStale(resource schema.GroupResource, name string) error {
	return apierrors.NewConflict(resource, name, errors.New("the cache is behind the API server"))
}
