package hub

import (
	"context"
	"fmt"
	"sync"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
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

func newClockController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterClock")
	c := &clockController{hub: hub}
	// A lease that is merely listed says nothing: it may have been renewed long ago.
	caches.OnTransition(hub.leases, func(was, lease *coordinationv1.Lease) {
		if renewed := renewTime(lease); was != nil && !renewed.IsZero() && !renewed.Equal(renewTime(was)) {
			c.skews.Store(lease.Namespace, time.Until(renewed))
			queue.Add(lease.Namespace)
		}
	})
	hub.clusters.wakes(queue)
	return queue.Controller(workers, c.sync)
}

func (c *clockController) sync(ctx context.Context, key string) error {
	cluster := c.hub.clusters.Get(key)
	if cluster == nil {
		c.skews.Delete(key)
		return nil
	}
	skew, measured := c.skews.Load(cluster.Name)
	if !measured {
		return nil
	}
	condition := clockCondition(cluster, skew.(time.Duration))
	written, err := c.hub.clusters.setCondition(ctx, cluster, condition)
	if written && condition.Status == metav1.ConditionFalse {
		c.hub.emitEvent(cluster, corev1.EventTypeWarning, "ClusterClockOutOfSync", condition.Message)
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
		condition.Status = metav1.ConditionFalse
		condition.Reason = ReasonClockOutOfSync
		condition.Message = fmt.Sprintf("The cluster's clock is at least %s %s the hub's. Check time synchronisation on both.",
			limit, direction)
	}
	return condition
}
