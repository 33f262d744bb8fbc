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
	// hurry asks for a renewal before it is due.
	hurry atomic.Bool
}

func (c *heartbeatController) sync(ctx context.Context, key string) error {
	cluster := c.session.accepted()
	if c.hurry.Swap(false) || cluster == nil {
		c.sender.Hurry()
	}
	if cluster == nil {
		return nil
	}
	next, err := c.sender.Step(ctx, c.session.clients.leases.Leases(c.session.name), cluster)
	if err != nil {
		klog.ErrorS(err, "Will try again", "step", "heartbeat", "after", next)
	}
	c.queue.AddAfter(key, next)
	return nil
}
