package spoke

import (
	"context"
	"sync/atomic"

	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
)

// heartbeatController renews the cluster's lease while the hub accepts the cluster.
type heartbeatController struct {
	session *session
	queue   server.Queue
	sender  heartbeat.Sender
	// isHurried asks for a renewal before it is due.
	isHurried atomic.Bool
}

// beatNow asks for a renewal at once. Any goroutine can call it.
func (c *heartbeatController) beatNow() {
	c.isHurried.Store(true)
	c.queue.Wake()
}

func (c *heartbeatController) sync(ctx context.Context, key string) error {
	cluster := c.session.ownCluster()
	wasHurried := c.isHurried.Swap(false)
	if cluster == nil {
		// The first renewal after an acceptance is due at once.
		c.sender.Hurry()
		return nil
	}
	if wasHurried {
		c.sender.Hurry()
	}
	next, err := c.sender.Step(ctx, c.session.clients.leases.Leases(c.session.clusterName), cluster)
	if err != nil {
		klog.ErrorS(err, "Will try again", "step", "heartbeat", "after", next)
	}
	if c.sender.IsShared() {
		// A running machine was cloned with its memory, so two processes are one instance. This one becomes another.
		c.sender = heartbeat.Sender{}
		id, _ := c.session.presence.get()
		c.session.presence.become(id.Agent())
		c.session.claim.queue.Wake()
	}
	c.queue.AddAfter(key, next)
	return nil
}
