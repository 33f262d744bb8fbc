package spoke

import (
	"context"
	"sync/atomic"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/registration/heartbeat"
)

// heartbeatController renews the cluster's lease while the hub accepts the cluster.
type heartbeatController struct {
	session *session
	sender  heartbeat.Sender
	// hurry asks for a renewal before it is due.
	hurry atomic.Bool
}

func (c *heartbeatController) sync(ctx context.Context, syncContext factory.SyncContext) error {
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
	syncContext.Queue().AddAfter(factory.DefaultQueueKey, next)
	return nil
}
