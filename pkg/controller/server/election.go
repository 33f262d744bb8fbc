package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// These are twice Kubernetes' own durations, so that a restart of a small cluster's only API server costs no leadership.
const (
	leaseDuration = 30 * time.Second
	renewDeadline = 20 * time.Second
	retryPeriod   = 2 * time.Second
)

// election is a process's contest for one leader Lease.
type election struct {
	kube      kubernetes.Interface
	namespace string
	name      string
	endpoints *endpoints
}

// run calls lead once the Lease is won, and releases the Lease only after lead has returned.
func (e election) run(ctx context.Context, lead func(context.Context) error) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)
	won := make(chan context.Context, 1)
	self := identity()
	e.prepare(ctx, self)
	elector, err := e.newElector(self, won, stop)
	if err != nil {
		return err
	}
	e.endpoints.watchdog.SetLeaderElection(elector)

	// The elector outlives ctx, so that it goes on renewing the Lease while the controllers stop.
	electing, stopElecting := context.WithCancel(context.WithoutCancel(ctx))
	var running sync.WaitGroup
	running.Go(func() { elector.Run(electing) })
	defer running.Wait()
	defer stopElecting()

	select {
	case <-ctx.Done():
		return nil
	case term := <-won:
		return e.leadDuring(ctx, term, lead)
	}
}

// newElector returns an elector that, on winning, sends won a context which ends with the loss of the Lease.
func (e election) newElector(self string, won chan<- context.Context, onRestore func(error)) (*leaderelection.LeaderElector, error) {
	lease := &resourcelock.LeaseLock{
		LeaseMeta:  metav1.ObjectMeta{Namespace: e.namespace, Name: e.name},
		Client:     e.kube.CoordinationV1(),
		LockConfig: resourcelock.ResourceLockConfig{Identity: self},
	}
	return leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Name:            e.name,
		Lock:            &restoreDetector{Interface: lease, restored: onRestore},
		LeaseDuration:   leaseDuration,
		RenewDeadline:   renewDeadline,
		RetryPeriod:     retryPeriod,
		ReleaseOnCancel: true,
		Callbacks: leaderelection.LeaderCallbacks{
			OnStartedLeading: func(term context.Context) { won <- term },
			OnStoppedLeading: func() {},
			OnNewLeader:      func(string) { e.endpoints.ready.Store(true) },
		},
	})
}

// leadDuring calls lead until the process is to stop, or its term as the leader ends. An orderly stop is no error.
func (e election) leadDuring(ctx, term context.Context, lead func(context.Context) error) error {
	leading, stopLeading := context.WithCancel(term)
	defer stopLeading()
	unregister := context.AfterFunc(ctx, stopLeading)
	defer unregister()

	err := lead(leading)
	switch {
	case term.Err() != nil:
		return fmt.Errorf("lost the leader Lease %s/%s; exiting so that no two processes act at once", e.namespace, e.name)
	case errors.Is(context.Cause(ctx), errRestored):
		return errRestored
	case ctx.Err() != nil:
		return nil
	}
	return err
}

// identity is the pod's name where there is one, so that a restarted container gets its Lease back at once.
func identity() string {
	if pod := os.Getenv("POD_NAME"); pod != "" {
		return pod
	}
	return string(uuid.NewUUID())
}
