package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	rbacinformers "k8s.io/client-go/informers/rbac/v1"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// accessLabel marks the objects through which machines and tokens reach the hub.
const accessLabel = wheelwright.GroupName + "/machine-access"

func forMachines(options *metav1.ListOptions) { options.LabelSelector = accessLabel }

type access struct {
	roles    dependents[*rbacv1.Role]
	bindings dependents[*rbacv1.RoleBinding]
	accounts dependents[*corev1.ServiceAccount]
	leases   dependents[*coordinationv1.Lease]
}

func (h *Hub) watchAccess() error {
	kube := h.runtime.Kube
	h.roles = dependents[*rbacv1.Role]{
		kind: "Role", client: func(namespace string) writer[*rbacv1.Role] { return kube.RbacV1().Roles(namespace) },
		same: func(has, wants *rbacv1.Role) bool { return equality.Semantic.DeepEqual(has.Rules, wants.Rules) },
	}
	h.bindings = dependents[*rbacv1.RoleBinding]{
		kind: "RoleBinding", client: func(namespace string) writer[*rbacv1.RoleBinding] { return kube.RbacV1().RoleBindings(namespace) },
		same: func(has, wants *rbacv1.RoleBinding) bool { return slices.Equal(has.Subjects, wants.Subjects) },
	}
	h.accounts = dependents[*corev1.ServiceAccount]{
		kind: "ServiceAccount", client: func(namespace string) writer[*corev1.ServiceAccount] { return kube.CoreV1().ServiceAccounts(namespace) },
	}
	h.leases = dependents[*coordinationv1.Lease]{
		kind: "Lease", client: func(namespace string) writer[*coordinationv1.Lease] { return kube.CoordinationV1().Leases(namespace) },
	}
	wakeOwner := func(object metav1.Object) {
		switch owner := ptr.Deref(metav1.GetControllerOf(object), metav1.OwnerReference{}); owner.Kind {
		case machineKind.Kind:
			h.machineQueue.Add(beside(object, owner.Name))
		case registrationKind.Kind:
			h.registrationQueue.Add(beside(object, owner.Name))
		}
	}
	return errors.Join(
		h.roles.watch(h.own(rbacinformers.NewFilteredRoleInformer(kube, "", 0, nil, forMachines)), wakeOwner),
		h.bindings.watch(h.own(rbacinformers.NewFilteredRoleBindingInformer(kube, "", 0, nil, forMachines)), wakeOwner),
		h.accounts.watch(h.own(corev1informers.NewFilteredServiceAccountInformer(kube, "", 0, nil, forMachines)), wakeOwner),
		h.leases.watch(h.own(coordinationinformers.NewFilteredLeaseInformer(kube, "", 0, nil, forMachines)), wakeOwner),
	)
}

func roleOf(machine *elemental.MachineInventory) string { return "wheelwright:machine:" + machine.Name }

func rule(group, resource string, names []string, verbs ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, ResourceNames: names, Verbs: verbs}
}

func subjectOf(machine *elemental.MachineInventory) rbacv1.Subject {
	return rbacv1.Subject{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: machineid.User(machine.Spec.AgentKey)}
}

// grant lets a machine's key reach its own objects, and renew its certificate.
func (h *Hub) grant(ctx context.Context, machine *elemental.MachineInventory) error {
	lease, own := machineid.Lease(machine.Name), []string{machine.Name}
	if err := h.leases.ensure(ctx, &coordinationv1.Lease{ObjectMeta: ownedBy(machine, machineKind, lease)}); err != nil {
		return err
	}
	return h.bind(ctx, ownedBy(machine, machineKind, roleOf(machine)), subjectOf(machine),
		rule("", "secrets", own, "get", "list", "watch", "update"),
		rule(elemental.GroupName, "machineinventories", own, "get"),
		rule(coordinationv1.GroupName, "leases", []string{lease}, "patch"),
		rule(wheelwright.GroupName, "machineenrolments", nil, "create"),
		rule(wheelwright.GroupName, "machineenrolments", []string{machine.Spec.AgentKey}, "get"),
	)
}

func (h *Hub) bind(ctx context.Context, name metav1.ObjectMeta, subject rbacv1.Subject, rules ...rbacv1.PolicyRule) error {
	if err := h.roles.ensure(ctx, &rbacv1.Role{ObjectMeta: name, Rules: rules}); err != nil {
		return err
	}
	return h.bindings.ensure(ctx, &rbacv1.RoleBinding{
		ObjectMeta: name, RoleRef: rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: name.Name}, Subjects: []rbacv1.Subject{subject},
	})
}

func (h *Hub) revoke(ctx context.Context, machine *elemental.MachineInventory) error {
	binding := h.bindings.cache.Get(beside(machine, roleOf(machine)))
	if binding == nil {
		return nil
	}
	err := h.runtime.Kube.RbacV1().RoleBindings(binding.Namespace).Delete(ctx, binding.Name, *metav1.NewPreconditionDeleteOptions(string(binding.UID)))
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete RoleBinding %s: %w", binding.Name, err)
	}
	h.bindings.cache.RecordDeletion(binding)
	return nil
}
