package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

// cleanupStage is a kind of object that goes with its cluster.
type cleanupStage struct {
	kind     string
	resource schema.GroupVersionResource
	informer cache.SharedIndexInformer
}

// cleanupController empties a deleted cluster's namespace of add-ons, then of works. The agents
// keep their access meanwhile, as it is they who remove what the works delivered.
type cleanupController struct {
	hub    *Hub
	stages []cleanupStage
}

func newCleanupController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterCleanup")
	c := &cleanupController{hub: hub, stages: []cleanupStage{
		{kind: "ManagedClusterAddOn", resource: addonResource, informer: hub.addons},
		{kind: "ManifestWork", resource: workResource, informer: hub.Works.Informer()},
	}}
	queue.Follow(keyByName, hub.Clusters.Informer())
	queue.Follow(keyByNamespace, hub.addons, hub.Works.Informer())
	return queue.Controller(workers, c.sync)
}

func (c *cleanupController) sync(ctx context.Context, key string) error {
	cluster := c.hub.clusters.get(key)
	if cluster == nil || cluster.DeletionTimestamp == nil || !finalizer.Has(cluster, cleanupFinalizer) {
		return nil
	}
	// Anyone with a join token can name a cluster after an existing namespace. Rejecting it must not empty that namespace.
	if !membership.WasEverAccepted(cluster) {
		_, err := c.hub.clusters.update(ctx, withoutFinalizer(cluster, cleanupFinalizer))
		return err
	}

	condition, err := c.advance(ctx, cluster)
	if err != nil {
		condition = deleting(metav1.ConditionFalse, clusterv1.ConditionDeletingReasonResourceError, err.Error())
	}
	if condition.Status == metav1.ConditionTrue && meta.IsStatusConditionTrue(cluster.Status.Conditions, condition.Type) {
		_, err := c.hub.clusters.update(ctx, withoutFinalizer(cluster, cleanupFinalizer))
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
		if len(remaining) > 0 {
			message := describeRemaining(cluster, stage.kind, remaining)
			return deleting(metav1.ConditionFalse, clusterv1.ConditionDeletingReasonResourceRemaining, message),
				c.delete(ctx, cluster, stage, nextToDelete(remaining))
		}
	}
	return deleting(metav1.ConditionTrue, clusterv1.ConditionDeletingReasonNoResource, "No add-on or work remains."), nil
}

// remaining believes the cache that objects exist, and only the API server that none does.
func (c *cleanupController) remaining(ctx context.Context, stage cleanupStage, namespace string) ([]metav1.Object, error) {
	var objects []metav1.Object
	cached, err := stage.informer.GetIndexer().ByIndex(cache.NamespaceIndex, namespace)
	for _, object := range cached {
		objects = append(objects, object.(metav1.Object))
	}
	if err != nil || len(objects) > 0 {
		return objects, err
	}
	live, err := c.hub.metadata.Resource(stage.resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("cannot list %s: %w", stage.resource.Resource, err)
	}
	for i := range live.Items {
		objects = append(objects, &live.Items[i])
	}
	return objects, nil
}

func (c *cleanupController) delete(ctx context.Context, cluster *clusterv1.ManagedCluster, stage cleanupStage, objects []metav1.Object) error {
	if len(objects) == 0 {
		return nil
	}
	// The cached cluster may be gone, and these objects its successor's.
	if live, err := c.hub.clusters.getLive(ctx, cluster.Name); err != nil || live == nil || live.UID != cluster.UID {
		return err
	}
	var firstErr error
	for _, object := range objects {
		options := metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(object.GetUID()))}
		err := c.hub.metadata.Resource(stage.resource).Namespace(cluster.Name).Delete(ctx, object.GetName(), options)
		if firstErr == nil && err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
			firstErr = fmt.Errorf("cannot delete %s %s: %w", stage.kind, object.GetName(), err)
		}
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
	message := fmt.Sprintf("Waiting for %s %s", kind, phrase.List(names))
	if slices.Sort(finalizers); len(finalizers) > 0 {
		message += " (finalizers: " + phrase.List(slices.Compact(finalizers)) + ")"
	}
	message += "."
	if kind == "ManifestWork" && !membership.AgentCanAct(cluster) {
		message += " The cluster is denied or not available, so its agent may never remove them. If it is gone for good, run: operator release " + cluster.Name
	}
	return message
}
