// Package installer is what the hub's and the spoke's operators share: applying and removing
// rendered objects, watching them, and reporting on them.
package installer

import (
	"context"
	"errors"
	"fmt"
	"slices"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apiextensionsclient "k8s.io/apiextensions-apiserver/pkg/client/clientset/clientset"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	appsv1listers "k8s.io/client-go/listers/apps/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// Installer acts on the cluster that an operator runs in. One goroutine uses it.
type Installer struct {
	runtime  *server.Runtime
	crds     apiextensionsclient.Interface
	metadata metadata.Interface
	applied  resourceapply.ResourceCache

	wake        func()
	informers   []watched
	deployments appsv1listers.DeploymentLister
	pullSecrets corev1listers.SecretLister
	pods        corev1listers.PodLister
	warnings    *podspec.Warnings
	wanted      []*apiextensionsv1.CustomResourceDefinition
}

// New returns an Installer for the operator of one side, "hub" or "spoke".
func New(runtime *server.Runtime, side string) (*Installer, error) {
	i := &Installer{runtime: runtime, applied: resourceapply.NewResourceCache()}
	var errs [3]error
	i.crds, errs[0] = apiextensionsclient.NewForConfig(runtime.Config)
	i.metadata, errs[1] = metadata.NewForConfig(runtime.Config)
	i.wanted, errs[2] = render.CRDs(side + "/crds")
	if err := errors.Join(errs[:]...); err != nil {
		return nil, err
	}
	i.watchInstalled()
	return i, nil
}

// Apply writes the objects in order. It stops at the first failure, as each may need those before it.
func (i *Installer) Apply(ctx context.Context, objects []render.Object, generations *[]operatorv1.GenerationStatus) error {
	for _, object := range objects {
		if err := i.apply(ctx, object, generations); err != nil {
			return fmt.Errorf("cannot apply %s: %w", describe(object), err)
		}
	}
	return nil
}

func (i *Installer) apply(ctx context.Context, object render.Object, generations *[]operatorv1.GenerationStatus) (err error) {
	kube, recorder := i.runtime.Kube, i.runtime.Recorder
	switch object := object.(type) {
	case *corev1.Namespace:
		// A namespace that somebody else made keeps its labels.
		if live, err := i.get(ctx, object); err != nil || live != nil && !protocol.IsOurs(live) {
			return err
		}
		_, _, err = resourceapply.ApplyNamespace(ctx, kube.CoreV1(), recorder, object)
	case *corev1.ServiceAccount:
		_, _, err = resourceapply.ApplyServiceAccount(ctx, kube.CoreV1(), recorder, object)
	case *corev1.Secret:
		_, _, err = resourceapply.ApplySecret(ctx, kube.CoreV1(), recorder, object)
	case *admissionv1.ValidatingAdmissionPolicy:
		_, _, err = resourceapply.ApplyValidatingAdmissionPolicyV1(ctx, kube.AdmissionregistrationV1(), recorder, withServerDefaults(object), i.applied)
	case *admissionv1.ValidatingAdmissionPolicyBinding:
		_, _, err = resourceapply.ApplyValidatingAdmissionPolicyBindingV1(ctx, kube.AdmissionregistrationV1(), recorder, object, i.applied)
	case *rbacv1.ClusterRole:
		_, _, err = resourceapply.ApplyClusterRole(ctx, kube.RbacV1(), recorder, object)
	case *rbacv1.Role:
		_, _, err = resourceapply.ApplyRole(ctx, kube.RbacV1(), recorder, object)
	case *rbacv1.ClusterRoleBinding:
		_, _, err = resourceapply.ApplyClusterRoleBinding(ctx, kube.RbacV1(), recorder, object)
	case *rbacv1.RoleBinding:
		_, _, err = resourceapply.ApplyRoleBinding(ctx, kube.RbacV1(), recorder, object)
	case *appsv1.Deployment:
		var live *appsv1.Deployment
		expected := resourcemerge.ExpectedDeploymentGeneration(object, *generations)
		if live, _, err = resourceapply.ApplyDeployment(ctx, kube.AppsV1(), recorder, object, expected); err == nil {
			resourcemerge.SetDeploymentGeneration(generations, live)
		}
	default:
		err = errors.New("the operators do not install this kind")
	}
	return err
}

// Remove deletes the objects in reverse order, sparing any that is not Wheelwright's. It goes no
// further than a Deployment whose pods still run, since they need their rights to stop cleanly,
// and returns that Deployment's name.
func (i *Installer) Remove(ctx context.Context, objects []render.Object, generations *[]operatorv1.GenerationStatus) (stopping string, err error) {
	for _, object := range slices.Backward(objects) {
		if render.Kind(object) == "Namespace" {
			// Others may have put things of their own into it.
			continue
		}
		live, err := i.get(ctx, object)
		if err == nil && live != nil && protocol.IsOurs(live) {
			err = i.delete(ctx, object, live)
			if err == nil && render.Kind(object) == "Deployment" {
				return object.GetName(), nil
			}
		}
		if err == nil && render.Kind(object) == "Deployment" {
			*generations = slices.DeleteFunc(*generations, func(g operatorv1.GenerationStatus) bool { return g.Name == object.GetName() })
			err = ignoreNotFound(i.runtime.Kube.CoordinationV1().Leases(object.GetNamespace()).Delete(ctx, object.GetName(), metav1.DeleteOptions{}))
		}
		if err != nil {
			return "", fmt.Errorf("cannot delete %s: %w", describe(object), err)
		}
	}
	return "", nil
}

func (i *Installer) get(ctx context.Context, object render.Object) (*metav1.PartialObjectMetadata, error) {
	live, err := i.resourceOf(object).Get(ctx, object.GetName(), metav1.GetOptions{})
	if err != nil {
		return nil, ignoreNotFound(err)
	}
	return live, nil
}

func (i *Installer) delete(ctx context.Context, object render.Object, live metav1.Object) error {
	if live.GetDeletionTimestamp() != nil {
		return nil
	}
	options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(live.GetUID()))}
	if render.Kind(object) == "Deployment" {
		options.PropagationPolicy = new(metav1.DeletePropagationForeground)
	}
	return ignoreNotFound(i.resourceOf(object).Delete(ctx, object.GetName(), options))
}

// resourceOf suits the kinds that render allows, whose plurals are regular.
func (i *Installer) resourceOf(object render.Object) metadata.ResourceInterface {
	resource, _ := meta.UnsafeGuessKindToResource(object.GetObjectKind().GroupVersionKind())
	return i.metadata.Resource(resource).Namespace(object.GetNamespace())
}

func describe(object render.Object) string {
	return render.Kind(object) + " " + cache.MetaObjectToName(object).String()
}

func ignoreNotFound(err error) error {
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
