package spoke

import (
	"cmp"
	"context"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1ac "k8s.io/client-go/applyconfigurations/core/v1"
	metav1ac "k8s.io/client-go/applyconfigurations/meta/v1"
	rbacv1ac "k8s.io/client-go/applyconfigurations/rbac/v1"
	"k8s.io/klog/v2"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
)

// asAgent are the options of every server-side apply in this package.
var asAgent = metav1.ApplyOptions{FieldManager: workv1.DefaultFieldManager, Force: true}

// criticalPodsQuota limits nothing. GKE admits a node-critical pod only into a namespace that has a quota for that class.
func criticalPodsQuota(name, namespace string) *corev1ac.ResourceQuotaApplyConfiguration {
	critical := corev1ac.ScopedResourceSelectorRequirement().
		WithScopeName(corev1.ResourceQuotaScopePriorityClass).WithOperator(corev1.ScopeSelectorOpIn).WithValues(nodeCritical)
	return corev1ac.ResourceQuota(name, namespace).WithSpec(corev1ac.ResourceQuotaSpec().
		WithHard(corev1.ResourceList{corev1.ResourcePods: resource.MustParse("1M")}).
		WithScopeSelector(corev1ac.ScopeSelector().WithMatchExpressions(critical)))
}

// admitPlugin gives the Module's namespace what GKE and OpenShift ask of a privileged, node-critical pod. The Module owns
// all of it. Workers need only the quota, as OpenShift goes by the rights of the agent that creates them.
func (s *moduleSync) admitPlugin(ctx context.Context) error {
	kube := s.runtime.Kube.CoreV1()
	name := "wheelwright-" + s.id.Name + "-device-plugin"
	owner := metav1ac.OwnerReference().
		WithAPIVersion(kmmv1beta1.SchemeGroupVersion.String()).WithKind("Module").WithName(s.id.Name).WithUID(s.module.UID)
	quota := criticalPodsQuota(name, s.id.Namespace).WithOwnerReferences(owner)
	if _, err := kube.ResourceQuotas(s.id.Namespace).Apply(ctx, quota, asAgent); err != nil {
		return fmt.Errorf("cannot write the device plugin's ResourceQuota: %w", err)
	}

	// Whoever can create pods in the namespace could use the grant, so only a namespace that is privileged already gets it.
	namespace, err := kube.Namespaces().Get(ctx, s.id.Namespace, metav1.GetOptions{})
	if err != nil || !podspec.IsPrivileged(namespace) {
		return err
	}
	return s.grantPrivilegedSCC(ctx, name, owner)
}

// grantPrivilegedSCC lets the device plugin's ServiceAccount use OpenShift's privileged SecurityContextConstraints.
func (s *moduleSync) grantPrivilegedSCC(ctx context.Context, name string, owner *metav1ac.OwnerReferenceApplyConfiguration) error {
	rbac, namespace := s.runtime.Kube.RbacV1(), s.id.Namespace
	role := rbacv1ac.Role(name, namespace).WithOwnerReferences(owner).WithRules(rbacv1ac.PolicyRule().
		WithAPIGroups("security.openshift.io").WithResources("securitycontextconstraints").WithResourceNames("privileged").WithVerbs("use"))
	if _, err := rbac.Roles(namespace).Apply(ctx, role, asAgent); err != nil {
		return fmt.Errorf("cannot write the device plugin's Role: %w", err)
	}
	account := cmp.Or(s.module.Spec.DevicePlugin.ServiceAccountName, "default")
	binding := rbacv1ac.RoleBinding(name, namespace).WithOwnerReferences(owner).
		WithRoleRef(rbacv1ac.RoleRef().WithAPIGroup(rbacv1.GroupName).WithKind("Role").WithName(name)).
		WithSubjects(rbacv1ac.Subject().WithKind(rbacv1.ServiceAccountKind).WithNamespace(namespace).WithName(account))
	if _, err := rbac.RoleBindings(namespace).Apply(ctx, binding, asAgent); err != nil {
		return fmt.Errorf("cannot write the device plugin's RoleBinding: %w", err)
	}
	klog.V(1).InfoS("Applied the RoleBinding that lets a device plugin run privileged", "module", s.id, "serviceAccount", account)
	return nil
}
