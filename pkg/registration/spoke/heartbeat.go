package spoke

import (
	"context"
	"sync/atomic"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"

	"github.com/wheelwright-fleet/wheelwright/pkg/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/registration/heartbeat"
)

// heartbeatController renews the cluster's lease on the hub, with one request each time.
type heartbeatController struct {
	session *session
	retry   retrier
	// hurry asks for a renewal before it is due.
	hurry atomic.Bool

	lease *coordinationv1.Lease
	last  time.Time
}

func (c *heartbeatController) sync(ctx context.Context, syncContext factory.SyncContext) error {
	cluster := c.session.accepted()
	if cluster == nil {
		c.last = time.Time{}
		return nil
	}
	interval := heartbeat.Interval(cluster)
	if hurry := c.hurry.Swap(false); hurry || time.Since(c.last) >= interval {
		c.last = time.Time{}
		err := c.beat(ctx)
		if c.retry.after(syncContext, "heartbeat", err); err != nil {
			return nil
		}
		c.last = time.Now()
	}
	// The jitter spreads a fleet that started together.
	syncContext.Queue().AddAfter(factory.DefaultQueueKey, wait.Jitter(max(interval-time.Since(c.last), time.Millisecond), 0.25))
	return nil
}

func (c *heartbeatController) beat(ctx context.Context) (err error) {
	ctx, cancel := context.WithTimeout(ctx, requestTimeout)
	defer cancel()
	leases, lease := c.session.clients.leases.Leases(c.session.name), c.lease
	c.lease = nil
	if lease == nil {
		if lease, err = leases.Get(ctx, protocol.HeartbeatLease, metav1.GetOptions{}); err != nil {
			return err
		}
	}
	lease.Spec.RenewTime = new(metav1.NowMicro())
	if lease, err = leases.Update(ctx, lease, metav1.UpdateOptions{}); err == nil {
		c.lease = lease
	}
	return err
}
