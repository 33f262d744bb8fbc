package hub

import (
	"context"
	"errors"
	"fmt"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
)

// Reasons of the HubAcceptedManagedCluster condition.
const (
	ReasonAccepted         = "HubClusterAdminAccepted"
	ReasonDenied           = "HubClusterAdminDenied"
	ReasonAcceptanceFailed = "Error"
)

// acceptanceController turns spec.hubAcceptsClient into a namespace, access and a lease, and takes
// the access away on denial and at the end of a deletion. It never deletes the namespace.
type acceptanceController struct {
	hub                 *Hub
	namespaces          keeper[*corev1.Namespace]
	clusterRoles        keeper[*rbacv1.ClusterRole]
	clusterRoleBindings keeper[*rbacv1.ClusterRoleBinding]
	roleBindings        keeper[*rbacv1.RoleBinding]
	leases              keeper[*coordinationv1.Lease]
}

func newAcceptanceController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterAcceptance")
	rbac := hub.kube.RbacV1()
	c := &acceptanceController{
		hub: hub,
		namespaces: keeper[*corev1.Namespace]{
			kind: "Namespace", informer: hub.namespaces,
			client: func(string) objectClient[*corev1.Namespace] { return hub.kube.CoreV1().Namespaces() },
		},
		clusterRoles: keeper[*rbacv1.ClusterRole]{
			kind: "ClusterRole", informer: hub.clusterRoles,
			client:   func(string) objectClient[*rbacv1.ClusterRole] { return rbac.ClusterRoles() },
			copyBody: func(from, to *rbacv1.ClusterRole) { to.Rules, to.AggregationRule = from.Rules, nil },
		},
		clusterRoleBindings: keeper[*rbacv1.ClusterRoleBinding]{
			kind: "ClusterRoleBinding", informer: hub.clusterRoleBindings,
			client:   func(string) objectClient[*rbacv1.ClusterRoleBinding] { return rbac.ClusterRoleBindings() },
			copyBody: func(from, to *rbacv1.ClusterRoleBinding) { to.RoleRef, to.Subjects = from.RoleRef, from.Subjects },
		},
		roleBindings: keeper[*rbacv1.RoleBinding]{
			kind: "RoleBinding", informer: hub.roleBindings,
			client:   func(namespace string) objectClient[*rbacv1.RoleBinding] { return rbac.RoleBindings(namespace) },
			copyBody: func(from, to *rbacv1.RoleBinding) { to.RoleRef, to.Subjects = from.RoleRef, from.Subjects },
		},
		leases: keeper[*coordinationv1.Lease]{
			kind: "Lease", informer: hub.leases,
			client: func(namespace string) objectClient[*coordinationv1.Lease] {
				return hub.kube.CoordinationV1().Leases(namespace)
			},
		},
	}
	c.namespaces.wakes(queue)
	c.clusterRoles.wakes(queue)
	c.clusterRoleBindings.wakes(queue)
	c.roleBindings.wakes(queue)
	c.leases.wakes(queue)
	queue.Follow(keyByName, hub.Clusters.Informer())
	return queue.Controller(busyWorkers, c.sync)
}

func (c *acceptanceController) sync(ctx context.Context, key string) error {
	cluster := c.hub.clusters.get(key)
	switch {
	case cluster == nil:
		return c.removeLeftovers(ctx, key)
	case cluster.DeletionTimestamp != nil && !finalizer.Has(cluster, cleanupFinalizer):
		return c.release(ctx, cluster)
	case cluster.Spec.HubAcceptsClient && finalizer.Has(cluster, accessFinalizer):
		return c.accept(ctx, cluster)
	case cluster.Spec.HubAcceptsClient:
		return nil // the finalizer is on its way
	case membership.WasEverAccepted(cluster):
		return c.deny(ctx, cluster)
	default:
		// An earlier cluster of this name may have been removed by force while the controller was down.
		return c.removeAccess(ctx, cluster.Name)
	}
}

func (c *acceptanceController) accept(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	condition := metav1.Condition{
		Type: clusterv1.ManagedClusterConditionHubAccepted, Status: metav1.ConditionTrue,
		Reason: ReasonAccepted, Message: "The hub accepts this cluster.",
	}
	err := c.grantAccess(ctx, cluster.Name)
	if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		// The end of the namespace wakes this controller.
		err, condition.Status, condition.Reason = nil, metav1.ConditionFalse, ReasonAcceptanceFailed
		condition.Message = fmt.Sprintf("The namespace %s is being deleted. The hub creates it again once it is gone.", cluster.Name)
	} else if err != nil {
		// Agents stop their heartbeat unless the condition is true, so a failed repair leaves it so.
		if meta.IsStatusConditionTrue(cluster.Status.Conditions, condition.Type) {
			return err
		}
		condition.Status, condition.Reason, condition.Message = metav1.ConditionFalse, ReasonAcceptanceFailed, err.Error()
	}
	_, statusErr := c.hub.clusters.setCondition(ctx, cluster, condition)
	return errors.Join(err, statusErr)
}

func (c *acceptanceController) grantAccess(ctx context.Context, cluster string) error {
	if err := c.namespaces.ensure(ctx, desiredNamespace(cluster)); err != nil {
		return err
	}
	// The ClusterRoleBinding is last, so that an agent that can read its cluster can do all else too.
	return errors.Join(
		c.clusterRoles.ensure(ctx, desiredClusterRole(cluster, true)),
		c.roleBindings.ensure(ctx, desiredRoleBinding(cluster)),
		c.leases.ensure(ctx, desiredLease(cluster)),
		c.clusterRoleBindings.ensure(ctx, desiredClusterRoleBinding(cluster)),
	)
}

// deny does not wait for the cluster's works to go: Kubernetes cannot revoke a certificate, so this
// is how an administrator shuts out a cluster that is no longer trusted.
func (c *acceptanceController) deny(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	err := errors.Join(
		c.roleBindings.remove(ctx, desiredRoleBinding(cluster.Name)),
		c.guardExistingNamespace(ctx, cluster.Name),
		c.clusterRoles.ensure(ctx, desiredClusterRole(cluster.Name, false)),
		c.clusterRoleBindings.ensure(ctx, desiredClusterRoleBinding(cluster.Name)),
	)
	if err != nil {
		return err
	}
	const message = "The hub denies this cluster. Set spec.hubAcceptsClient to true to accept it again."
	written, err := c.hub.clusters.setCondition(ctx, cluster, metav1.Condition{
		Type: clusterv1.ManagedClusterConditionHubAccepted, Status: metav1.ConditionFalse, Reason: ReasonDenied, Message: message,
	})
	if written {
		c.hub.runtime.Events.Event(reference.To(cluster, clusterKind), corev1.EventTypeWarning, "ClusterDenied", message)
	}
	return err
}

func (c *acceptanceController) release(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	if err := c.removeAccess(ctx, cluster.Name); err != nil || !finalizer.Has(cluster, accessFinalizer) {
		return err
	}
	written, err := c.hub.clusters.update(ctx, withoutFinalizer(cluster, accessFinalizer))
	if written && membership.WasEverAccepted(cluster) {
		c.hub.runtime.Events.Event(reference.To(cluster, clusterKind), corev1.EventTypeNormal, "ClusterRemoved",
			"The cluster's works and access are gone. Its namespace stays. "+describeWorkloads(cluster))
	}
	return err
}

// removeLeftovers handles a cluster whose finalizers someone removed.
func (c *acceptanceController) removeLeftovers(ctx context.Context, name string) error {
	leftovers := c.roleBindings.exists(desiredRoleBinding(name)) || c.clusterRoleBindings.exists(desiredClusterRoleBinding(name)) ||
		c.clusterRoles.exists(desiredClusterRole(name, false)) || c.leases.exists(desiredLease(name)) || c.guardedNamespace(name) != nil
	if !leftovers {
		return nil
	}
	if live, err := c.hub.clusters.getLive(ctx, name); err != nil || live != nil {
		return err
	}
	return c.removeAccess(ctx, name)
}

func (c *acceptanceController) removeAccess(ctx context.Context, cluster string) error {
	return errors.Join(
		c.roleBindings.remove(ctx, desiredRoleBinding(cluster)),
		c.clusterRoleBindings.remove(ctx, desiredClusterRoleBinding(cluster)),
		c.clusterRoles.remove(ctx, desiredClusterRole(cluster, false)),
		c.leases.remove(ctx, desiredLease(cluster)),
		c.unguardNamespace(ctx, cluster),
	)
}

// guardedNamespace returns the cached namespace if it has guardLabel, and otherwise nil.
func (c *acceptanceController) guardedNamespace(cluster string) *corev1.Namespace {
	namespace, found := c.namespaces.cached(desiredNamespace(cluster))
	if !found || !metav1.HasLabel(namespace.ObjectMeta, guardLabel) {
		return nil
	}
	return namespace
}

func (c *acceptanceController) guardExistingNamespace(ctx context.Context, cluster string) error {
	if !c.namespaces.exists(desiredNamespace(cluster)) {
		return nil
	}
	return c.namespaces.ensure(ctx, desiredNamespace(cluster))
}

func (c *acceptanceController) unguardNamespace(ctx context.Context, cluster string) error {
	guarded := c.guardedNamespace(cluster)
	if guarded == nil {
		return nil
	}
	namespace := guarded.DeepCopy()
	delete(namespace.Labels, guardLabel)
	_, err := c.hub.kube.CoreV1().Namespaces().Update(ctx, namespace, metav1.UpdateOptions{})
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
