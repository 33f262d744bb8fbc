package installer

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	operatorv1 "github.com/openshift/api/operator/v1"
	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// Apply writes the objects in order. It stops at the first failure, as each may need those before it.
// It notes each Deployment's generation in generations, which may be nil if there is no Deployment among the objects.
// The runtime's Recorder logs each change.
func (i *Installer) Apply(ctx context.Context, objects []render.Object, generations *[]operatorv1.GenerationStatus) error {
	for _, object := range objects {
		if err := i.apply(ctx, object, generations); err != nil {
			return fmt.Errorf("cannot apply %s: %w", describe(object), err)
		}
	}
	return nil
}

func (i *Installer) apply(ctx context.Context, object render.Object, generations *[]operatorv1.GenerationStatus) (err error) {
	kube := i.runtime.Kube
	recorder := i.runtime.Recorder
	switch object := object.(type) {
	case *corev1.Namespace:
		err = i.applyNamespace(ctx, object)
	case *corev1.ServiceAccount:
		_, _, err = resourceapply.ApplyServiceAccount(ctx, kube.CoreV1(), recorder, object)
	case *corev1.Secret:
		_, _, err = resourceapply.ApplySecret(ctx, kube.CoreV1(), recorder, object)
	case *admissionv1.ValidatingAdmissionPolicy:
		policy := withServerDefaults(object)
		_, _, err = resourceapply.ApplyValidatingAdmissionPolicyV1(ctx, kube.AdmissionregistrationV1(), recorder, policy, i.applied)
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
		err = i.applyDeployment(ctx, object, generations)
	default:
		err = errors.New("the operators do not install this kind")
	}
	return err
}

// applyNamespace leaves a namespace that somebody else has made with its own labels.
func (i *Installer) applyNamespace(ctx context.Context, namespace *corev1.Namespace) error {
	live, err := i.get(ctx, namespace)
	if err != nil {
		return err
	}
	if live != nil && !protocol.IsOurs(live) {
		return nil
	}
	_, _, err = resourceapply.ApplyNamespace(ctx, i.runtime.Kube.CoreV1(), i.runtime.Recorder, namespace)
	return err
}

// applyDeployment tells an outside edit by a generation that differs from the one which it has noted.
func (i *Installer) applyDeployment(ctx context.Context, deployment *appsv1.Deployment, generations *[]operatorv1.GenerationStatus) error {
	expected := resourcemerge.ExpectedDeploymentGeneration(deployment, *generations)
	live, _, err := resourceapply.ApplyDeployment(ctx, i.runtime.Kube.AppsV1(), i.runtime.Recorder, deployment, expected)
	if err != nil {
		return err
	}
	resourcemerge.SetDeploymentGeneration(generations, live)
	return nil
}

// withServerDefaults returns the policy as the API server stores it. resourceapply compares whole specs,
// and would otherwise write every policy again after each start.
func withServerDefaults(policy *admissionv1.ValidatingAdmissionPolicy) *admissionv1.ValidatingAdmissionPolicy {
	policy = policy.DeepCopy()
	match := policy.Spec.MatchConstraints
	match.MatchPolicy = cmp.Or(match.MatchPolicy, new(admissionv1.Equivalent))
	match.NamespaceSelector = cmp.Or(match.NamespaceSelector, &metav1.LabelSelector{})
	match.ObjectSelector = cmp.Or(match.ObjectSelector, &metav1.LabelSelector{})
	for i := range match.ResourceRules {
		match.ResourceRules[i].Scope = cmp.Or(match.ResourceRules[i].Scope, new(admissionv1.AllScopes))
	}
	return policy
}
