package server

import (
	"context"
	"errors"
	"time"

	"k8s.io/client-go/tools/leaderelection/resourcelock"
)

var errRestored = errors.New("the leader Lease has gone back in time, so the cluster seems restored from a backup; " +
	"exiting to start with empty caches")

// restoreDetector notices a restored cluster by the leader's own Lease. The process must not go on there: its informers
// list again one by one, and it would act on a mix of both histories. Only the elector's goroutine uses it.
type restoreDetector struct {
	resourcelock.Interface
	restored func(error)
	// renewed is the time of the last renewal that this process has written.
	renewed time.Time
}

func (d *restoreDetector) Update(ctx context.Context, record resourcelock.LeaderElectionRecord) error {
	err := d.Interface.Update(ctx, record)
	if err == nil {
		d.renewed = record.RenewTime.Truncate(time.Microsecond)
	}
	return err
}

// Get is what the elector calls after each renewal that has failed, as the first one after a restore does.
func (d *restoreDetector) Get(ctx context.Context) (*resourcelock.LeaderElectionRecord, []byte, error) {
	record, raw, err := d.Interface.Get(ctx)
	if err == nil && record.RenewTime.Time.Before(d.renewed) {
		d.restored(errRestored)
	}
	return record, raw, err
}
