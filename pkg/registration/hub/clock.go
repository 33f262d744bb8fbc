package hub

import (
	"context"
	"fmt"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/heartbeat"
)

// Reasons of the ManagedClusterConditionClockSynced condition.
const (
	ReasonClockSynced    = "ManagedClusterClockSynced"
	ReasonClockOutOfSync = "ManagedClusterClockOutOfSync"
)

const skipClockCheckAnnotation = "registration.open-cluster-management.io/skip-clock-sync-check"

// clockController compares the time in each lease renewal with the time of its arrival.
type clockController struct {
	hub *Hub
	// skews holds, by cluster name, how far ahead of the hub's clock the last renewal was.
	skews sync.Map
}

func newClockController(hub *Hub) factory.Controller {
	const name = "ClusterClock"
	c := &clockController{hub: hub}
	syncContext := factory.NewSyncContext(name, hub.recorder)
	// A lease that is merely listed says nothing: it may have been renewed long ago.
	handle(hub.leases, cache.ResourceEventHandlerFuncs{UpdateFunc: func(before, after any) {
		lease := after.(*coordinationv1.Lease)
		if renewed := renewTime(lease); !renewed.IsZero() && !renewed.Equal(renewTime(before.(*coordinationv1.Lease))) {
			c.skews.Store(lease.Namespace, time.Until(renewed))
			syncContext.Queue().Add(lease.Namespace)
		}
	}})
	return factory.New().WithSync(c.sync).WithSyncContext(syncContext).
		WithInformersQueueKeysFunc(keyByName, hub.Clusters.Informer()).
		ToController(name, hub.recorder)
}

func (c *clockController) sync(ctx context.Context, syncContext factory.SyncContext) error {
	cluster := c.hub.clusters.get(syncContext.QueueKey())
	if cluster == nil {
		c.skews.Delete(syncContext.QueueKey())
		return nil
	}
	skew, measured := c.skews.Load(cluster.Name)
	if !measured {
		return nil
	}
	condition := clockCondition(cluster, skew.(time.Duration))
	written, err := c.hub.clusters.setCondition(ctx, cluster, condition)
	if written && condition.Status == metav1.ConditionFalse {
		c.hub.events.Event(reference.To(cluster, clusterKind), corev1.EventTypeWarning, "ClusterClockOutOfSync", condition.Message)
	}
	return err
}

// clockCondition leaves the measured skew out of the message, or every renewal would change it.
func clockCondition(cluster *clusterv1.ManagedCluster, skew time.Duration) metav1.Condition {
	condition := metav1.Condition{
		Type: clusterv1.ManagedClusterConditionClockSynced, Status: metav1.ConditionTrue,
		Reason: ReasonClockSynced, Message: "The cluster's clock agrees with the hub's.",
	}
	switch limit := heartbeat.Grace(cluster); {
	case cluster.Annotations[skipClockCheckAnnotation] == "true":
		condition.Message = "The check is turned off by the annotation " + skipClockCheckAnnotation + "."
	case skew.Abs() >= limit:
		direction := "ahead of"
		if skew < 0 {
			direction = "behind"
		}
		condition.Status, condition.Reason = metav1.ConditionFalse, ReasonClockOutOfSync
		condition.Message = fmt.Sprintf("The cluster's clock is at least %s %s the hub's. Check time synchronisation on both.", limit, direction)
	}
	return condition
}
