package hub

import (
	"context"
	"fmt"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

// ReasonLeaseStopped is the reason of an Available condition that is Unknown.
const ReasonLeaseStopped = "ManagedClusterLeaseUpdateStopped"

// healthController marks a cluster's availability Unknown when its lease has not changed for the
// grace period. Only the agent sets it back.
type healthController struct {
	hub     *Hub
	queue   server.Queue
	silence heartbeat.SilenceTimer[pulse]
}

func newHealthController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterHealth")
	c := &healthController{hub: hub, queue: queue}
	hub.clusters.wakes(queue)
	queue.Follow(keyByNamespace, hub.leases)
	return queue.Controller(workers, c.sync)
}

func (c *healthController) sync(ctx context.Context, name string) error {
	cluster := c.hub.clusters.Get(name)
	if cluster == nil || !membership.WasEverAccepted(cluster) || isMarkedUnreachable(cluster) {
		c.silence.Forget(name)
		return nil
	}
	lease := c.hub.leases.Get(name + "/" + protocol.HeartbeatLease)
	seen := pulse{cluster: cluster.UID, renewed: renewTime(lease).UnixMicro(), grace: heartbeat.Grace(cluster)}
	if left := c.silence.Left(name, seen, seen.grace, time.Now()); left > 0 {
		c.queue.AddAfter(name, left)
		return nil
	}

	// The silence may be the hub's own: a stalled watch, or an API server that agents cannot reach either.
	live, err := c.hub.kube.CoordinationV1().Leases(name).Get(ctx, protocol.HeartbeatLease, metav1.GetOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		c.silence.Forget(name)
		return fmt.Errorf("cannot confirm that the lease of %s has expired: %w", name, err)
	}
	if err == nil && renewTime(live).UnixMicro() != seen.renewed {
		c.silence.Forget(name)
		c.queue.Add(name)
		return nil
	}

	message := fmt.Sprintf("The registration agent has not renewed its lease for %s. Check the SpokeCore's conditions on the cluster.",
		seen.grace)
	written, err := c.hub.clusters.setCondition(ctx, cluster, metav1.Condition{
		Type: clusterv1.ManagedClusterConditionAvailable, Status: metav1.ConditionUnknown, Reason: ReasonLeaseStopped, Message: message,
	})
	if written {
		c.silence.Forget(name)
		c.hub.emitEvent(cluster, corev1.EventTypeWarning, "ClusterUnreachable", message)
	}
	return err
}

func isMarkedUnreachable(cluster *clusterv1.ManagedCluster) bool {
	available := findCondition(cluster, clusterv1.ManagedClusterConditionAvailable)
	return available != nil && available.Status == metav1.ConditionUnknown
}

func renewTime(lease *coordinationv1.Lease) time.Time {
	if lease == nil || lease.Spec.RenewTime == nil {
		return time.Time{}
	}
	return lease.Spec.RenewTime.Time
}

// pulse is what the hub sees of a cluster. Any change to it starts the grace period anew; the
// value of renewed, which comes from the agent's clock, is never compared with the hub's time.
type pulse struct {
	cluster types.UID
	renewed int64
	grace   time.Duration
}
