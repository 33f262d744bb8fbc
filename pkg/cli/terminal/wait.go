package terminal

import (
	"context"
	"errors"
	"fmt"
	"net"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

const (
	firstPause   = 50 * time.Millisecond
	longestPause = time.Second
	// quietPeriod keeps states that pass by themselves out of the progress.
	quietPeriod = time.Second
)

// Pending says what a wait is waiting for and, if known, what to do should it never come.
type Pending struct {
	For    string
	Advice string
}

// Pendingf describes what is awaited, as words that follow "waiting for".
func Pendingf(format string, args ...any) *Pending {
	return &Pending{For: fmt.Sprintf(format, args...)}
}

// Advise adds the next step for a wait that times out.
func (p *Pending) Advise(advice string) *Pending {
	p.Advice = advice
	return p
}

// Check returns nil, nil once its condition holds.
type Check func(context.Context) (*Pending, error)

// Wait runs the checks, in order, until all hold at once. It reports what it is waiting for
// whenever that changes, and rides out an API server's restart.
func (t Terminal) Wait(ctx context.Context, checks ...Check) error {
	last := Pendingf("the API server to answer")
	lastChanged := time.Now()
	reported := ""
	for pause := firstPause; ; pause = min(pause*5/4, longestPause) {
		pending, err := firstPending(ctx, checks)
		switch {
		case err == nil && pending == nil:
			return nil
		case err == nil:
			// The wait goes on.
		case ctx.Err() != nil:
			return last.giveUp(ctx)
		case IsTransient(err):
			pending = Pendingf("the API server: %v", err)
		default:
			return err
		}

		if pending.For != last.For {
			lastChanged = time.Now()
		}
		last = pending
		if last.For != reported && time.Since(lastChanged) >= quietPeriod {
			t.report("… ", "Waiting for %s", last.For)
			reported = last.For
		}

		select {
		case <-ctx.Done():
			return last.giveUp(ctx)
		case <-time.After(pause):
		}
	}
}

func firstPending(ctx context.Context, checks []Check) (*Pending, error) {
	for _, check := range checks {
		if pending, err := check(ctx); pending != nil || err != nil {
			return pending, err
		}
	}
	return nil, nil
}

// IsTransient reports whether the same request may succeed later.
func IsTransient(err error) bool {
	return errors.As(err, new(net.Error)) || apierrors.IsServiceUnavailable(err) || apierrors.IsInternalError(err) ||
		apierrors.IsTooManyRequests(err) || apierrors.IsTimeout(err) || apierrors.IsServerTimeout(err)
}

func (p *Pending) giveUp(ctx context.Context) error {
	var advice []string
	if p.Advice != "" {
		advice = append(advice, p.Advice)
	}
	advice = append(advice, "What the command has done so far stays. Run it again to keep waiting.")
	return Advise(fmt.Errorf("%w while waiting for %s", context.Cause(ctx), p.For), advice...)
}
