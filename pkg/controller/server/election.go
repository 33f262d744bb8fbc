package server

import (
	"context"
	"errors"
	"fmt"
	"os"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/uuid"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/leaderelection"
	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

// Twice Kubernetes' own durations, so that a restart of a small cluster's only API server costs no leadership.
const (
	leaseDuration = 30 * time.Second
	renewDeadline = 20 * time.Second
	retryPeriod   = 2 * time.Second
)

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
	elector, err := leaderelection.NewLeaderElector(leaderelection.LeaderElectionConfig{
		Name: e.name,
		Lock: &restoreDetector{restored: stop, Interface: &resourcelock.LeaseLock{
			LeaseMeta:  metav1.ObjectMeta{Namespace: e.namespace, Name: e.name},
			Client:     e.kube.CoordinationV1(),
			LockConfig: resourcelock.ResourceLockConfig{Identity: identity()},
		}},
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
	if err != nil {
		return err
	}
	e.endpoints.watchdog.SetLeaderElection(elector)

	electing, stopElecting := context.WithCancel(context.WithoutCancel(ctx))
	released := make(chan struct{})
	go func() {
		defer close(released)
		elector.Run(electing)
	}()
	defer func() {
		stopElecting()
		<-released
	}()

	select {
	case <-ctx.Done():
		return nil
	case term := <-won:
		leading, stopLeading := context.WithCancel(term)
		defer stopLeading()
		defer context.AfterFunc(ctx, stopLeading)()
		err := lead(leading)
		if term.Err() != nil {
			return fmt.Errorf("lost the leader Lease %s/%s; exiting so that no two processes act at once", e.namespace, e.name)
		}
		if cause := context.Cause(ctx); errors.Is(cause, errRestored) {
			return cause
		}
		if ctx.Err() != nil {
			return nil
		}
		return err
	}
}

// identity is the pod's name where there is one, so that a restarted container gets its Lease back at once.
func identity() string {
	if pod := os.Getenv("POD_NAME"); pod != "" {
		return pod
	}
	return string(uuid.NewUUID())
}
