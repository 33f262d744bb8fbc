package installer

import (
	"context"
	"fmt"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// Remove deletes the objects in reverse order. It spares any that is not Wheelwright's, and all namespaces, since others may have
// put things of their own there. It goes no further than a Deployment whose pods still run, since they need their rights to
// stop cleanly, and returns that Deployment's name.
func (i *Installer) Remove(
	ctx context.Context, objects []render.Object, generations *[]operatorv1.GenerationStatus,
) (stopping string, err error) {
	for _, object := range slices.Backward(objects) {
		isStopping, err := i.remove(ctx, object, generations)
		if err != nil {
			return "", fmt.Errorf("cannot delete %s: %w", describe(object), err)
		}
		if isStopping {
			return object.GetName(), nil
		}
	}
	return "", nil
}

func (i *Installer) remove(
	ctx context.Context, object render.Object, generations *[]operatorv1.GenerationStatus,
) (isStopping bool, err error) {
	switch object := object.(type) {
	case *corev1.Namespace:
		return false, nil
	case *appsv1.Deployment:
		return i.removeDeployment(ctx, object, generations)
	}
	_, err = i.deleteIfOurs(ctx, object, nil)
	return false, err
}

// removeDeployment deletes a Deployment, which the API server keeps until its pods are gone.
// After that, it forgets the Deployment's generation and deletes its leader Lease.
func (i *Installer) removeDeployment(
	ctx context.Context, deployment *appsv1.Deployment, generations *[]operatorv1.GenerationStatus,
) (isStopping bool, err error) {
	existed, err := i.deleteIfOurs(ctx, deployment, new(metav1.DeletePropagationForeground))
	if existed || err != nil {
		return existed, err
	}
	*generations = slices.DeleteFunc(*generations, func(noted operatorv1.GenerationStatus) bool { return noted.Name == deployment.Name })
	err = i.runtime.Kube.CoordinationV1().Leases(deployment.Namespace).Delete(ctx, deployment.Name, metav1.DeleteOptions{})
	return false, LogDeletion("Lease", klog.KObj(deployment), err)
}

// deleteIfOurs reports whether an object of Wheelwright's had the name, even if its deletion had begun already.
func (i *Installer) deleteIfOurs(ctx context.Context, object render.Object, policy *metav1.DeletionPropagation) (existed bool, err error) {
	live, err := i.get(ctx, object)
	if live == nil || !protocol.IsOurs(live) {
		return false, err
	}
	if live.DeletionTimestamp != nil {
		return true, nil
	}
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(live.UID)), PropagationPolicy: policy}
	err = i.resourceOf(object).Delete(ctx, object.GetName(), options)
	return true, LogDeletion(render.Kind(object), klog.KObj(object), err)
}

// LogDeletion takes what a client's Delete has returned, and logs a success.
// It passes an error on, unless that says that the object was gone already.
func LogDeletion(kind string, object klog.ObjectRef, err error) error {
	if err == nil {
		klog.InfoSDepth(1, "Deleted an object", "kind", kind, "object", object)
	}
	return ignoreNotFound(err)
}
