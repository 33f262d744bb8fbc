package hub

import (
	"context"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	rbacinformers "k8s.io/client-go/informers/rbac/v1"
	"k8s.io/utils/ptr"

	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// accessLabel marks the objects through which machines and tokens reach the hub.
const accessLabel = wheelwright.GroupName + "/machine-access"

func forMachines(options *metav1.ListOptions) { options.LabelSelector = accessLabel }

type access struct {
	roles    *store.Keeper[*rbacv1.Role]
	bindings *store.Keeper[*rbacv1.RoleBinding]
	accounts *store.Keeper[*corev1.ServiceAccount]
	leases   *store.Keeper[*coordinationv1.Lease]
}

func (h *Hub) watchAccess() {
	kube := h.runtime.Kube
	roles := h.own(rbacinformers.NewFilteredRoleInformer(kube, "", 0, nil, forMachines))
	bindings := h.own(rbacinformers.NewFilteredRoleBindingInformer(kube, "", 0, nil, forMachines))
	accounts := h.own(corev1informers.NewFilteredServiceAccountInformer(kube, "", 0, nil, forMachines))
	leases := h.own(coordinationinformers.NewFilteredLeaseInformer(kube, "", 0, nil, forMachines))

	copyRules := func(from, to *rbacv1.Role) { to.Rules = from.Rules }
	copySubjects := func(from, to *rbacv1.RoleBinding) { to.Subjects = from.Subjects }
	h.roles = store.NewKeeper("Role", roles, kube.RbacV1().Roles, copyRules, h.wakeOwner)
	h.bindings = store.NewKeeper("RoleBinding", bindings, kube.RbacV1().RoleBindings, copySubjects, h.wakeOwner)
	h.accounts = store.NewKeeper[*corev1.ServiceAccount]("ServiceAccount", accounts, kube.CoreV1().ServiceAccounts, nil, h.wakeOwner)
	h.leases = store.NewKeeper[*coordinationv1.Lease]("Lease", leases, kube.CoordinationV1().Leases, nil, h.wakeOwner)
}

func (h *Hub) wakeOwner(object metav1.Object) {
	switch owner := ptr.Deref(metav1.GetControllerOf(object), metav1.OwnerReference{}); owner.Kind {
	case machineKind.Kind:
		h.machineQueue.Add(keyBeside(object, owner.Name))
	case registrationKind.Kind:
		h.registrationQueue.Add(keyBeside(object, owner.Name))
	}
}

// ownedBy returns the metadata of an object that gives its owner access, and goes with that owner.
func ownedBy(owner metav1.Object, kind schema.GroupVersionKind, name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       owner.GetNamespace(),
		Name:            name,
		Labels:          map[string]string{accessLabel: "true"},
		OwnerReferences: []metav1.OwnerReference{reference.ToController(owner, kind)},
	}
}

func roleOf(machine *elemental.MachineInventory) string { return "wheelwright:machine:" + machine.Name }

func rule(group, resource string, names []string, verbs ...string) rbacv1.PolicyRule {
	return rbacv1.PolicyRule{APIGroups: []string{group}, Resources: []string{resource}, ResourceNames: names, Verbs: verbs}
}

// subjectsOf returns who a key is with a certificate, and with a token.
func subjectsOf(fingerprint string) []rbacv1.Subject {
	return []rbacv1.Subject{
		{APIGroup: rbacv1.GroupName, Kind: rbacv1.UserKind, Name: machineid.User(fingerprint)},
		credential.MachineAccount(fingerprint).Subject(),
	}
}

// grant lets a machine's key reach its own objects, and renew its credential.
func (h *Hub) grant(ctx context.Context, machine *elemental.MachineInventory) error {
	lease := machineid.Lease(machine.Name)
	own := []string{machine.Name}
	if err := h.leases.Ensure(ctx, &coordinationv1.Lease{ObjectMeta: ownedBy(machine, machineKind, lease)}); err != nil {
		return err
	}
	return h.bind(ctx, ownedBy(machine, machineKind, roleOf(machine)), subjectsOf(machine.Spec.AgentKey),
		rule("", "secrets", own, "get", "list", "watch", "update"),
		rule(elemental.GroupName, "machineinventories", own, "get"),
		rule(coordinationv1.GroupName, "leases", []string{lease}, "patch"),
		rule(wheelwright.GroupName, "machineenrolments", nil, "create"),
		rule(wheelwright.GroupName, "machineenrolments", []string{machine.Spec.AgentKey}, "get"),
	)
}

// letEnrol keeps a ServiceAccount whose tokens may ask to enrol. The account comes first, so that another's of
// that name gets no right.
func (h *Hub) letEnrol(ctx context.Context, role, account metav1.ObjectMeta) error {
	if err := h.accounts.Ensure(ctx, &corev1.ServiceAccount{ObjectMeta: account}); err != nil {
		return err
	}
	subjects := []rbacv1.Subject{{Kind: rbacv1.ServiceAccountKind, Namespace: account.Namespace, Name: account.Name}}
	return h.bind(ctx, role, subjects, rule(wheelwright.GroupName, "machineenrolments", nil, "create", "get"))
}

func (h *Hub) hasAccess(machine *elemental.MachineInventory) bool {
	return h.bindings.Get(keyBeside(machine, roleOf(machine))) != nil
}

func (h *Hub) bind(ctx context.Context, name metav1.ObjectMeta, subjects []rbacv1.Subject, rules ...rbacv1.PolicyRule) error {
	if err := h.roles.Ensure(ctx, &rbacv1.Role{ObjectMeta: name, Rules: rules}); err != nil {
		return err
	}
	return h.bindings.Ensure(ctx, &rbacv1.RoleBinding{
		ObjectMeta: name,
		RoleRef:    rbacv1.RoleRef{APIGroup: rbacv1.GroupName, Kind: "Role", Name: name.Name},
		Subjects:   subjects,
	})
}

func (h *Hub) revoke(ctx context.Context, machine *elemental.MachineInventory) error {
	return h.bindings.Remove(ctx, keyBeside(machine, roleOf(machine)))
}
