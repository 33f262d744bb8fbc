package heartbeat

import (
	"context"
	"math/rand/v2"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

const (
	// A renewal is late by up to renewalJitter of the interval, and a retry by up to retryJitter of its delay.
	renewalJitter = 0.25
	retryJitter   = 0.5

	firstRetry     = 500 * time.Millisecond
	longestRetry   = 20 * time.Second
	renewalTimeout = 30 * time.Second
)

// Leases is the part of a typed client, for a cluster's namespace on the hub, that a Sender uses.
type Leases interface {
	Get(context.Context, string, metav1.GetOptions) (*coordinationv1.Lease, error)
	Update(context.Context, *coordinationv1.Lease, metav1.UpdateOptions) (*coordinationv1.Lease, error)
}

// Sender renews a cluster's lease, with one request each time. Its zero value is due at once.
type Sender struct {
	// lease is the result of the last renewal, and nil after a failure.
	lease     *coordinationv1.Lease
	renewedAt time.Time
	// lateness is drawn once for each renewal, so that a change to every cluster does not bring a fleet into step.
	lateness   float64
	retryDelay time.Duration
	// overtaken counts the renewals in a row before which somebody else had written the lease.
	overtaken int
}

// Hurry makes a renewal due.
func (s *Sender) Hurry() { s.renewedAt = time.Time{} }

// IsShared reports whether another sender keeps renewing the same lease.
func (s *Sender) IsShared() bool {
	// One conflict follows any reply that is lost.
	const conflicts = 3
	return s.overtaken >= conflicts
}

// Step renews the lease if that is due. It returns the time until its next call, also with an error.
func (s *Sender) Step(ctx context.Context, leases Leases, cluster *clusterv1.ManagedCluster) (time.Duration, error) {
	interval := Interval(cluster)
	if left := s.dueIn(interval); left > 0 {
		return left, nil
	}
	if err := s.renew(ctx, leases); err != nil {
		// A pause beyond the interval could outlast the grace that the hub gives after its own outage.
		s.retryDelay = min(max(2*s.retryDelay, firstRetry), longestRetry, interval)
		return wait.Jitter(s.retryDelay, retryJitter), err
	}
	s.renewedAt = time.Now()
	s.lateness = renewalJitter * rand.Float64()
	s.retryDelay = 0
	return s.dueIn(interval), nil
}

func (s *Sender) dueIn(interval time.Duration) time.Duration {
	delay := time.Duration(s.lateness * float64(interval))
	return time.Until(s.renewedAt.Add(interval + delay))
}

func (s *Sender) renew(ctx context.Context, leases Leases) error {
	ctx, cancel := context.WithTimeout(ctx, renewalTimeout)
	defer cancel()
	isFollowUp := s.lease != nil
	if s.lease == nil {
		lease, err := leases.Get(ctx, protocol.HeartbeatLease, metav1.GetOptions{})
		if err != nil {
			return err
		}
		s.lease = lease
	}
	s.lease.Spec.RenewTime = new(metav1.NowMicro())
	renewed, err := leases.Update(ctx, s.lease, metav1.UpdateOptions{})
	switch {
	case isFollowUp && apierrors.IsConflict(err):
		s.overtaken++
	case isFollowUp && err == nil:
		s.overtaken = 0
	}
	if err != nil {
		s.lease = nil
		return err
	}
	s.lease = renewed
	return nil
}
