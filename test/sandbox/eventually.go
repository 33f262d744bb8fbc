package sandbox

import (
	"context"
	"errors"
	"time"
)

// Both limits are far above what an idle machine needs, so that a busy one does not fail tests.
const (
	// Patience is how long Eventually waits.
	Patience     = 90 * time.Second
	startTimeout = 5 * time.Minute
)

var errExited = errors.New("it exited")

// TB is the part of testing.TB that Eventually needs.
type TB interface {
	Helper()
	Fatalf(format string, args ...any)
}

// Eventually waits until check returns nil, and otherwise fails the test with check's last error.
func Eventually(t TB, check func() error) {
	t.Helper()
	EventuallyWithin(t, Patience, check)
}

// EventuallyWithin is Eventually for something known to take longer.
func EventuallyWithin(t TB, limit time.Duration, check func() error) {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), limit)
	defer cancel()
	if err := poll(ctx, check); err != nil {
		t.Fatalf("after %v: %v", limit, err)
	}
}

// poll returns nil as soon as check does, or check's last error once the context has ended.
func poll(ctx context.Context, check func() error) error {
	const firstInterval, lastInterval = 10 * time.Millisecond, 200 * time.Millisecond
	for interval := firstInterval; ; interval = min(2*interval, lastInterval) {
		err := check()
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return err
		case <-time.After(interval):
		}
	}
}
