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
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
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
	namespaces          *store.Keeper[*corev1.Namespace]
	clusterRoles        *store.Keeper[*rbacv1.ClusterRole]
	clusterRoleBindings *store.Keeper[*rbacv1.ClusterRoleBinding]
	roleBindings        *store.Keeper[*rbacv1.RoleBinding]
	leases              *store.Keeper[*coordinationv1.Lease]
}

func newAcceptanceController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterAcceptance")
	queue.Await(hub.namespaces, hub.clusterRoles, hub.clusterRoleBindings, hub.roleBindings, hub.leases)
	hub.clusters.wakes(queue)
	wakeCluster := func(object metav1.Object) { queue.Add(object.GetLabels()[clusterv1.ClusterNameLabelKey]) }

	rbac := hub.kube.RbacV1()
	c := &acceptanceController{hub: hub}
	c.namespaces = store.NewKeeper[*corev1.Namespace]("Namespace", hub.namespaces,
		store.ClusterScoped(hub.kube.CoreV1().Namespaces()), nil, wakeCluster)
	c.clusterRoles = store.NewKeeper("ClusterRole", hub.clusterRoles, store.ClusterScoped(rbac.ClusterRoles()), copyRules, wakeCluster)
	c.clusterRoleBindings = store.NewKeeper("ClusterRoleBinding", hub.clusterRoleBindings,
		store.ClusterScoped(rbac.ClusterRoleBindings()), copyClusterRoleBinding, wakeCluster)
	c.roleBindings = store.NewKeeper("RoleBinding", hub.roleBindings, rbac.RoleBindings, copyRoleBinding, wakeCluster)
	c.leases = store.NewKeeper[*coordinationv1.Lease]("Lease", hub.leases, hub.kube.CoordinationV1().Leases, nil, wakeCluster)
	return queue.Controller(busyWorkers, c.sync)
}

func (c *acceptanceController) sync(ctx context.Context, key string) error {
	cluster := c.hub.clusters.Get(key)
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
	const conditionType = clusterv1.ManagedClusterConditionHubAccepted
	accepted := metav1.Condition{Type: conditionType, Status: metav1.ConditionFalse, Reason: ReasonAcceptanceFailed}
	err := c.grantAccess(ctx, cluster.Name)
	switch {
	case err == nil:
		accepted.Status = metav1.ConditionTrue
		accepted.Reason = ReasonAccepted
		accepted.Message = "The hub accepts this cluster."
	case apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause):
		// The end of the namespace wakes this controller.
		err = nil
		accepted.Message = fmt.Sprintf("The namespace %s is being deleted. The hub creates it again once it is gone.", cluster.Name)
	case meta.IsStatusConditionTrue(cluster.Status.Conditions, conditionType), apierrors.IsConflict(err):
		// Agents stop their heartbeat unless the condition is true, so a failed repair leaves it so. A conflict passes.
		return err
	default:
		accepted.Message = err.Error()
	}
	isWritten, statusErr := c.hub.clusters.setCondition(ctx, cluster, accepted)
	if isWritten && accepted.Status == metav1.ConditionTrue {
		klog.InfoS("Accepted a cluster", "managedCluster", cluster.Name)
	}
	return errors.Join(err, statusErr)
}

func (c *acceptanceController) grantAccess(ctx context.Context, cluster string) error {
	if err := c.namespaces.Ensure(ctx, desiredNamespace(cluster)); err != nil {
		return err
	}
	// The ClusterRoleBinding is last, so that an agent that can read its cluster can do all else too.
	return errors.Join(
		c.clusterRoles.Ensure(ctx, desiredClusterRole(cluster, true)),
		c.roleBindings.Ensure(ctx, desiredRoleBinding(cluster)),
		c.leases.Ensure(ctx, desiredLease(cluster)),
		c.clusterRoleBindings.Ensure(ctx, desiredClusterRoleBinding(cluster)),
	)
}

// deny does not wait for the cluster's works to go: Kubernetes cannot revoke a certificate, so this
// is how an administrator shuts out a cluster that is no longer trusted.
func (c *acceptanceController) deny(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	err := errors.Join(
		c.roleBindings.Remove(ctx, caches.KeyOf(desiredRoleBinding(cluster.Name))),
		c.guardExistingNamespace(ctx, cluster.Name),
		c.clusterRoles.Ensure(ctx, desiredClusterRole(cluster.Name, false)),
		c.clusterRoleBindings.Ensure(ctx, desiredClusterRoleBinding(cluster.Name)),
	)
	if err != nil {
		return err
	}
	const message = "The hub denies this cluster. Set spec.hubAcceptsClient to true to accept it again."
	written, err := c.hub.clusters.setCondition(ctx, cluster, metav1.Condition{
		Type: clusterv1.ManagedClusterConditionHubAccepted, Status: metav1.ConditionFalse, Reason: ReasonDenied, Message: message,
	})
	if written {
		c.hub.emitEvent(cluster, corev1.EventTypeWarning, "ClusterDenied", message)
	}
	return err
}

func (c *acceptanceController) release(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	if err := c.removeAccess(ctx, cluster.Name); err != nil || !finalizer.Has(cluster, accessFinalizer) {
		return err
	}
	written, err := c.hub.clusters.removeFinalizer(ctx, cluster, accessFinalizer)
	if written && membership.WasEverAccepted(cluster) {
		c.hub.emitEvent(cluster, corev1.EventTypeNormal, "ClusterRemoved",
			"The cluster's works and access are gone. Its namespace stays. "+describeWorkloads(cluster))
	}
	return err
}

// removeLeftovers handles a cluster whose finalizers someone removed.
func (c *acceptanceController) removeLeftovers(ctx context.Context, name string) error {
	leftovers := c.roleBindings.Has(desiredRoleBinding(name)) ||
		c.clusterRoleBindings.Has(desiredClusterRoleBinding(name)) ||
		c.clusterRoles.Has(desiredClusterRole(name, false)) ||
		c.leases.Has(desiredLease(name)) ||
		c.guardedNamespace(name) != nil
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
		c.roleBindings.Remove(ctx, caches.KeyOf(desiredRoleBinding(cluster))),
		c.clusterRoleBindings.Remove(ctx, caches.KeyOf(desiredClusterRoleBinding(cluster))),
		c.clusterRoles.Remove(ctx, caches.KeyOf(desiredClusterRole(cluster, false))),
		c.leases.Remove(ctx, caches.KeyOf(desiredLease(cluster))),
		c.unguardNamespace(ctx, cluster),
	)
}

// guardedNamespace returns the cached namespace if it has guardLabel, and otherwise nil.
func (c *acceptanceController) guardedNamespace(cluster string) *corev1.Namespace {
	namespace := c.namespaces.Get(cluster)
	if namespace == nil || !metav1.HasLabel(namespace.ObjectMeta, guardLabel) {
		return nil
	}
	return namespace
}

func (c *acceptanceController) guardExistingNamespace(ctx context.Context, cluster string) error {
	if !c.namespaces.Has(desiredNamespace(cluster)) {
		return nil
	}
	return c.namespaces.Ensure(ctx, desiredNamespace(cluster))
}

func (c *acceptanceController) unguardNamespace(ctx context.Context, cluster string) error {
	guarded := c.guardedNamespace(cluster)
	if guarded == nil {
		return nil
	}
	namespace := guarded.DeepCopy()
	delete(namespace.Labels, guardLabel)
	err := c.namespaces.RecordResult(c.hub.kube.CoreV1().Namespaces().Update(ctx, namespace, metav1.UpdateOptions{}))
	if apierrors.IsNotFound(err) {
		return nil
	}
	return err
}
