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
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// Reasons of the HubAcceptedManagedCluster condition.
const (
	ReasonAccepted         = "HubClusterAdminAccepted"
	ReasonDenied           = "HubClusterAdminDenied"
	ReasonAcceptanceFailed = "Error"
)

// acceptanceController turns spec.hubAcceptsClient into a namespace, a lease and the enrolled agent's access. It takes
// the access away on denial, on revocation and at the end of a deletion. It never deletes the namespace.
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
	queue.Follow(keyByName, hub.enrolmentInformer)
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
	return errors.Join(c.syncAccess(ctx, key), c.hub.removeStaleEnrolment(ctx, key))
}

func (c *acceptanceController) syncAccess(ctx context.Context, key string) error {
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
	enrolment := c.hub.enrolmentOf(cluster)
	err := c.grantAccess(ctx, enrolment)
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
	wasAccepted := meta.IsStatusConditionTrue(cluster.Status.Conditions, conditionType)
	isWritten, statusErr := c.report(ctx, cluster, enrolment, accepted)
	if isWritten && !wasAccepted && accepted.Status == metav1.ConditionTrue {
		klog.InfoS("Accepted a cluster", "managedCluster", cluster.Name)
	}
	return errors.Join(err, statusErr)
}

func (c *acceptanceController) grantAccess(ctx context.Context, enrolment identity.Enrolment) error {
	cluster := enrolment.Cluster
	// Taking rights away waits for nothing else.
	if err := c.removeStaleBindings(ctx, enrolment); err != nil {
		return err
	}
	if err := c.namespaces.Ensure(ctx, desiredNamespace(cluster)); err != nil {
		return err
	}
	leaseErr := c.leases.Ensure(ctx, desiredLease(cluster))
	if len(subjectsOf(enrolment)) == 0 {
		return leaseErr
	}
	errs := []error{
		leaseErr,
		c.clusterRoles.Ensure(ctx, desiredClusterRole(enrolment, true)),
		c.roleBindings.Ensure(ctx, desiredRoleBinding(enrolment, cluster, agentRole)),
	}
	if c.hub.options.SharesContent {
		errs = append(errs, c.roleBindings.Ensure(ctx, desiredRoleBinding(enrolment, protocol.ContentNamespace, contentRole)))
	}
	// The ClusterRoleBinding is last, so that an agent that can read its cluster can do all else too.
	errs = append(errs, c.clusterRoleBindings.Ensure(ctx, desiredClusterRoleBinding(enrolment)))
	if !enrolment.IsAnyAgent {
		errs = append(errs, c.removeUpstreamBindings(ctx, cluster))
	}
	return errors.Join(errs...)
}

// removeStaleBindings removes all bindings if nobody is enrolled, and the one for content if the hub shares none.
func (c *acceptanceController) removeStaleBindings(ctx context.Context, enrolment identity.Enrolment) error {
	switch {
	case len(subjectsOf(enrolment)) == 0:
		return errors.Join(
			c.removeRoleBindings(ctx, enrolment.Cluster),
			c.clusterRoleBindings.Remove(ctx, clusterRoleName(enrolment.Cluster)))
	case !c.hub.options.SharesContent:
		return c.roleBindings.Remove(ctx, roleBindingKey(protocol.ContentNamespace, enrolment.Cluster))
	default:
		return nil
	}
}

func (c *acceptanceController) removeRoleBindings(ctx context.Context, cluster string) error {
	return errors.Join(
		c.removeUpstreamBindings(ctx, cluster),
		c.roleBindings.Remove(ctx, roleBindingKey(cluster, cluster)),
		c.roleBindings.Remove(ctx, roleBindingKey(protocol.ContentNamespace, cluster)))
}

// deny does not wait for the cluster's works to go, because it is how an administrator shuts a cluster out for a time.
func (c *acceptanceController) deny(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	enrolment := c.hub.enrolmentOf(cluster)
	errs := []error{
		c.removeRoleBindings(ctx, cluster.Name),
		c.removeStaleBindings(ctx, enrolment),
		c.guardExistingNamespace(ctx, cluster.Name),
	}
	if len(subjectsOf(enrolment)) > 0 {
		errs = append(errs,
			c.clusterRoles.Ensure(ctx, desiredClusterRole(enrolment, false)),
			c.clusterRoleBindings.Ensure(ctx, desiredClusterRoleBinding(enrolment)))
	}
	if err := errors.Join(errs...); err != nil {
		return err
	}
	const message = "The hub denies this cluster. Set spec.hubAcceptsClient to true to accept it again."
	wasDenied := condition.Find(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted).Reason == ReasonDenied
	written, err := c.report(ctx, cluster, enrolment, metav1.Condition{
		Type: clusterv1.ManagedClusterConditionHubAccepted, Status: metav1.ConditionFalse, Reason: ReasonDenied, Message: message,
	})
	if written && !wasDenied {
		c.hub.emitEvent(cluster, corev1.EventTypeWarning, "ClusterDenied", message)
	}
	return err
}

// report writes the acceptance and the enrolment together, on which identity.EnrolmentOf relies.
func (c *acceptanceController) report(
	ctx context.Context, cluster *clusterv1.ManagedCluster, enrolment identity.Enrolment, accepted metav1.Condition,
) (isWritten bool, _ error) {
	enrolled := enrolledCondition(enrolment)
	conditions := []metav1.Condition{accepted, enrolled}
	if enrolment.IsRevoked() {
		conditions = append(conditions, metav1.Condition{
			Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionUnknown, Reason: enrolled.Reason, Message: enrolled.Message,
		})
	}
	isWritten, err := c.hub.clusters.setCondition(ctx, cluster, conditions...)
	if isWritten && enrolment.IsRevoked() && membership.Of(cluster) != membership.Revoked {
		c.hub.emitEvent(cluster, corev1.EventTypeWarning, "ClusterRevoked", enrolled.Message)
	}
	return isWritten, err
}

func (c *acceptanceController) release(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	if err := c.removeAccess(ctx, cluster.Name); err != nil || !finalizer.Has(cluster, accessFinalizer) {
		return err
	}
	if err := c.hub.deleteEnrolment(ctx, cluster.Name); err != nil {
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
	leftovers := c.roleBindings.Get(roleBindingKey(name, name)) != nil ||
		c.roleBindings.Get(roleBindingKey(protocol.ContentNamespace, name)) != nil ||
		c.clusterRoleBindings.Get(clusterRoleName(name)) != nil ||
		c.clusterRoles.Get(clusterRoleName(name)) != nil ||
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
		c.removeRoleBindings(ctx, cluster),
		c.clusterRoleBindings.Remove(ctx, clusterRoleName(cluster)),
		c.clusterRoles.Remove(ctx, clusterRoleName(cluster)),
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
