package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

// cleanupStage is a kind of object that goes with its cluster.
type cleanupStage struct {
	kind     string
	resource schema.GroupVersionResource
	informer cache.SharedIndexInformer
	// advance takes the next step with the objects that remain.
	advance func(ctx context.Context, cluster *clusterv1.ManagedCluster, remaining []metav1.Object) error
}

// cleanupController empties a deleted cluster's namespace of add-ons, then of works. What the works delivered keeps
// running, unless the cluster asks for its removal. The agents keep their access meanwhile, as they have a part in both.
type cleanupController struct {
	hub    *Hub
	queue  server.Queue
	stages []cleanupStage
	// acknowledgements times how long a cluster's agent has let go of no detached work.
	acknowledgements heartbeat.SilenceTimer[detachProgress]
}

func newCleanupController(hub *Hub) server.Controller {
	c := &cleanupController{hub: hub, queue: hub.runtime.NewQueue("ClusterCleanup")}
	c.stages = []cleanupStage{
		{kind: "ManagedClusterAddOn", resource: addonResource, informer: hub.addons, advance: c.deleteAddOns},
		{kind: "ManifestWork", resource: issuer.Resource, informer: hub.fleet.Works, advance: c.deleteWorks},
	}
	hub.clusters.wakes(c.queue)
	c.queue.Follow(keyByNamespace, hub.addons, hub.fleet.Works)
	return c.queue.Controller(workers, c.sync)
}

func (c *cleanupController) sync(ctx context.Context, key string) error {
	cluster := c.hub.clusters.Get(key)
	if cluster == nil || cluster.DeletionTimestamp == nil || !finalizer.Has(cluster, cleanupFinalizer) {
		c.acknowledgements.Forget(key)
		return nil
	}
	// Anyone with a join token can name a cluster after an existing namespace. Rejecting it must not empty that namespace.
	if !membership.WasEverAccepted(cluster) {
		_, err := c.hub.clusters.removeFinalizer(ctx, cluster, cleanupFinalizer)
		return err
	}

	condition, err := c.advance(ctx, cluster)
	if err != nil {
		condition = deleting(metav1.ConditionFalse, clusterv1.ConditionDeletingReasonResourceError, err.Error())
	}
	if condition.Status == metav1.ConditionTrue && meta.IsStatusConditionTrue(cluster.Status.Conditions, condition.Type) {
		_, err := c.hub.clusters.removeFinalizer(ctx, cluster, cleanupFinalizer)
		return err
	}
	_, statusErr := c.hub.clusters.setCondition(ctx, cluster, condition)
	return errors.Join(err, statusErr)
}

// advance deletes what is next in line, and describes what remains.
func (c *cleanupController) advance(ctx context.Context, cluster *clusterv1.ManagedCluster) (metav1.Condition, error) {
	for _, stage := range c.stages {
		remaining, err := c.remaining(ctx, stage, cluster.Name)
		if err != nil {
			return metav1.Condition{}, err
		}
		if len(remaining) == 0 {
			continue
		}
		waiting := deleting(metav1.ConditionFalse, clusterv1.ConditionDeletingReasonResourceRemaining,
			describeRemaining(cluster, stage.kind, remaining))
		return waiting, stage.advance(ctx, cluster, remaining)
	}
	return deleting(metav1.ConditionTrue, clusterv1.ConditionDeletingReasonNoResource, "No add-on or work remains."), nil
}

// remaining believes the cache that objects exist, and only the API server that none does.
func (c *cleanupController) remaining(ctx context.Context, stage cleanupStage, namespace string) ([]metav1.Object, error) {
	if cached := caches.Indexed[metav1.Object](stage.informer, cache.NamespaceIndex, namespace); len(cached) > 0 {
		return cached, nil
	}
	return c.listLive(ctx, stage.resource, namespace)
}

func (c *cleanupController) listLive(ctx context.Context, resource schema.GroupVersionResource, namespace string) ([]metav1.Object, error) {
	live, err := c.hub.fleet.Metadata.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot list %s: %w", resource.Resource, err)
	}
	var objects []metav1.Object
	for i := range live.Items {
		objects = append(objects, &live.Items[i])
	}
	return objects, nil
}

// isStillDeleting asks the API server. The cached cluster may be gone, and the objects in its namespace its
// successor's; or somebody may have changed what the deletion is to do.
func (c *cleanupController) isStillDeleting(ctx context.Context, cluster *clusterv1.ManagedCluster) (bool, error) {
	live, err := c.hub.clusters.getLive(ctx, cluster.Name)
	if err != nil || live == nil {
		return false, err
	}
	return live.UID == cluster.UID && RemovesWorkloads(live) == RemovesWorkloads(cluster), nil
}

func (c *cleanupController) deleteAddOns(ctx context.Context, cluster *clusterv1.ManagedCluster, remaining []metav1.Object) error {
	addons := nextToDelete(remaining)
	if len(addons) == 0 {
		return nil
	}
	if confirmed, err := c.isStillDeleting(ctx, cluster); !confirmed {
		return err
	}
	// An add-on takes its works along, so those must be harmless by then.
	if !RemovesWorkloads(cluster) {
		if err := c.detachAll(ctx, cluster); err != nil {
			return err
		}
	}
	var firstErr error
	for _, addon := range addons {
		options := metav1.NewPreconditionDeleteOptions(string(addon.GetUID()))
		err := c.hub.fleet.Metadata.Resource(addonResource).Namespace(cluster.Name).Delete(ctx, addon.GetName(), *options)
		if firstErr == nil && store.IgnoreOvertaken(err) != nil {
			firstErr = fmt.Errorf("cannot delete ManagedClusterAddOn %s: %w", addon.GetName(), err)
		}
	}
	return firstErr
}

func (c *cleanupController) deleteWorks(ctx context.Context, cluster *clusterv1.ManagedCluster, remaining []metav1.Object) error {
	if !RemovesWorkloads(cluster) {
		return c.detachAndDelete(ctx, cluster, remaining)
	}
	works := nextToDelete(remaining)
	if len(works) == 0 {
		return nil
	}
	if confirmed, err := c.isStillDeleting(ctx, cluster); !confirmed {
		return err
	}
	cause := fmt.Sprintf("ManagedCluster %s was deleted, with the annotation %s: %s.",
		cluster.Name, wheelwright.DeletionAnnotation, wheelwright.DeletionDelete)
	var firstErr error
	for _, work := range works {
		firstErr = cmp.Or(firstErr, c.hub.issuer.Delete(ctx, work, cause))
	}
	return firstErr
}

func deleting(status metav1.ConditionStatus, reason, message string) metav1.Condition {
	return metav1.Condition{Type: clusterv1.ManagedClusterConditionDeleting, Status: status, Reason: reason, Message: message}
}

// cleanupPriority is 0 unless the annotation holds a number from 0 to 100.
func cleanupPriority(object metav1.Object) int {
	priority, err := strconv.Atoi(object.GetAnnotations()[clusterv1.CleanupPriorityAnnotationKey])
	if err != nil || priority < 0 || priority > 100 {
		return 0
	}
	return priority
}

func inCleanupOrder(objects []metav1.Object) []metav1.Object {
	return slices.SortedFunc(slices.Values(objects), func(a, b metav1.Object) int {
		if difference := cleanupPriority(a) - cleanupPriority(b); difference != 0 {
			return difference
		}
		return strings.Compare(a.GetName(), b.GetName())
	})
}

// nextToDelete returns the objects of the lowest remaining priority that are not yet being deleted.
func nextToDelete(remaining []metav1.Object) []metav1.Object {
	ordered := inCleanupOrder(remaining)
	var next []metav1.Object
	for _, object := range ordered {
		if cleanupPriority(object) == cleanupPriority(ordered[0]) && object.GetDeletionTimestamp() == nil {
			next = append(next, object)
		}
	}
	return next
}

func describeRemaining(cluster *clusterv1.ManagedCluster, kind string, remaining []metav1.Object) string {
	var names, finalizers []string
	for _, object := range inCleanupOrder(remaining) {
		names = append(names, object.GetName())
		finalizers = append(finalizers, object.GetFinalizers()...)
	}
	message := fmt.Sprintf("Waiting for %s %s", kind, messages.List(names))
	slices.Sort(finalizers)
	if len(finalizers) > 0 {
		message += " (finalizers: " + messages.List(slices.Compact(finalizers)) + ")"
	}
	message += ". " + describeWorkloads(cluster)
	if kind == "ManifestWork" && RemovesWorkloads(cluster) && !membership.AgentCanAct(cluster) {
		message += fmt.Sprintf(" The cluster is denied or not available, so its agent may never do that. "+
			"To stop waiting, run: kubectl annotate managedcluster %s %s-",
			cluster.Name, wheelwright.DeletionAnnotation)
	}
	return message
}
