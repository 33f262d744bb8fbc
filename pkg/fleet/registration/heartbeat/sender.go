package heartbeat

import (
	"context"
	"math/rand/v2"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

const (
	// A renewal is late by up to this share of the interval, and a retry by up to that of its delay.
	renewalJitter, retryJitter = 0.25, 0.5
	firstRetry, longestRetry   = 500 * time.Millisecond, 20 * time.Second
	timeout                    = 30 * time.Second
)

// Leases are those of a cluster's namespace on the hub.
type Leases interface {
	Get(context.Context, string, metav1.GetOptions) (*coordinationv1.Lease, error)
	Update(context.Context, *coordinationv1.Lease, metav1.UpdateOptions) (*coordinationv1.Lease, error)
}

// Sender renews a cluster's lease, with one request each time. Its zero value is due at once.
type Sender struct {
	lease *coordinationv1.Lease
	last  time.Time
	// lateness is drawn once for each renewal, so that a change to every cluster does not bring a fleet into step.
	lateness float64
	retry    time.Duration
}

// Hurry makes a renewal due.
func (s *Sender) Hurry() { s.last = time.Time{} }

// Step renews the lease if that is due. It returns the time until its next call, also with an error.
func (s *Sender) Step(ctx context.Context, leases Leases, cluster *clusterv1.ManagedCluster) (time.Duration, error) {
	interval := Interval(cluster)
	left := func() time.Duration {
		return time.Until(s.last.Add(interval + time.Duration(s.lateness*float64(interval))))
	}
	if left() > 0 {
		return left(), nil
	}
	if err := s.renew(ctx, leases); err != nil {
		// A pause beyond the interval could outlast the grace that the hub gives after its own outage.
		s.retry = min(max(2*s.retry, firstRetry), longestRetry, interval)
		return wait.Jitter(s.retry, retryJitter), err
	}
	s.last, s.lateness, s.retry = time.Now(), renewalJitter*rand.Float64(), 0
	return left(), nil
}

func (s *Sender) renew(ctx context.Context, leases Leases) (err error) {
	ctx, cancel := context.WithTimeout(ctx, timeout)
	defer cancel()
	lease := s.lease
	if s.lease = nil; lease == nil {
		if lease, err = leases.Get(ctx, protocol.HeartbeatLease, metav1.GetOptions{}); err != nil {
			return err
		}
	}
	lease.Spec.RenewTime = new(metav1.NowMicro())
	if lease, err = leases.Update(ctx, lease, metav1.UpdateOptions{}); err == nil {
		s.lease = lease
	}
	return err
}
