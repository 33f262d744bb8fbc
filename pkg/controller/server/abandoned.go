package server

import (
	"context"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/klog/v2"
	"k8s.io/utils/ptr"
)

const (
	// serverRetry is the pause between attempts to reach an API server that is starting. The elector's own is up to 4.4 seconds.
	serverRetry = 250 * time.Millisecond
	// readinessLimit is how long a server that answers is given to become ready.
	readinessLimit = 15 * time.Second
	// signOfLife is how long a holder that is alive can take to renew.
	signOfLife = retryPeriod + 500*time.Millisecond
)

// prepare lets a process lead soon after a power loss. It waits for the API server, and frees a Lease that has died with its holder.
func (e election) prepare(ctx context.Context, self string) {
	lease := e.awaitServer(ctx)
	if lease == nil {
		return
	}
	holder := ptr.Deref(lease.Spec.HolderIdentity, "")
	if holder != "" && holder != self && e.freeIfAbandoned(ctx, lease) {
		klog.InfoS("Freed the leader Lease of a process that has stopped", "lease", klog.KObj(lease), "holder", holder)
	}
}

// awaitServer returns the Lease, or nil if there is none or the context has ended.
func (e election) awaitServer(ctx context.Context) (lease *coordinationv1.Lease) {
	hasWaited := false
	// The only error is the context's.
	_ = wait.PollUntilContextCancel(ctx, serverRetry, true, func(ctx context.Context) (bool, error) {
		ctx, cancel := context.WithTimeout(ctx, renewDeadline/2)
		defer cancel()
		found, err := e.kube.CoordinationV1().Leases(e.namespace).Get(ctx, e.name, metav1.GetOptions{})
		if err == nil {
			lease = found
		}
		isAnswered := err == nil || apierrors.IsNotFound(err)
		if !isAnswered && !hasWaited {
			klog.ErrorS(err, "Waiting until the leader Lease can be read")
			hasWaited = true
		}
		return isAnswered, nil
	})
	if hasWaited {
		// A server that is still starting refuses custom resources, and the informers would back off for many seconds.
		_ = wait.PollUntilContextTimeout(ctx, serverRetry, readinessLimit, true, func(ctx context.Context) (bool, error) {
			return e.kube.Discovery().RESTClient().Get().AbsPath("/readyz").MaxRetries(0).Do(ctx).Error() == nil, nil
		})
	}
	return lease
}

// freeIfAbandoned spares the elector its wait of a whole leaseDuration, for which it trusts no clock but its own. A holder stops
// acting after renewDeadline. So the Lease is freed if its last renewal is older than leaseDuration by the holder's and this
// process's clocks, and by the API server's too, and if it is not renewed while this process looks on.
func (e election) freeIfAbandoned(ctx context.Context, lease *coordinationv1.Lease) bool {
	duration := max(leaseDuration, time.Duration(ptr.Deref(lease.Spec.LeaseDurationSeconds, 0))*time.Second)
	if lease.Spec.RenewTime == nil || time.Since(lease.Spec.RenewTime.Time) < duration {
		return false
	}
	select {
	case <-ctx.Done():
		return false
	case <-time.After(signOfLife):
	}

	// Both requests fail if the Lease has been renewed meanwhile.
	leases := e.kube.CoordinationV1().Leases(e.namespace)
	freed := lease.DeepCopy()
	freed.Spec.HolderIdentity = new("")
	trial, err := leases.Update(ctx, freed, metav1.UpdateOptions{DryRun: []string{metav1.DryRunAll}})
	renewed := lastWrite(lease)
	if err != nil || renewed.IsZero() || lastWrite(trial).Sub(renewed) < duration {
		return false
	}
	_, err = leases.Update(ctx, freed, metav1.UpdateOptions{})
	return err == nil
}

// lastWrite is by the API server's clock.
func lastWrite(lease *coordinationv1.Lease) (last time.Time) {
	for _, entry := range lease.ManagedFields {
		if entry.Time != nil && entry.Time.After(last) {
			last = entry.Time.Time
		}
	}
	return last
}
