package hub

import (
	"errors"
	"fmt"
	"time"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	firstRetry   = time.Second
	longestRetry = 5 * time.Minute
)

// failure is why a check, or one version of it, failed.
type failure struct {
	reason string
	err    error
	// stalled means that the subscription, or an object that it names, must change.
	stalled bool
}

// stalled returns a failure that no retry can mend.
func stalled(reason, format string, args ...any) *failure {
	return &failure{reason: reason, err: fmt.Errorf(format, args...), stalled: true}
}

// failed gives an error the reason of its step, unless its kind has one of its own. It returns nil for nil.
func failed(reason string, err error) *failure {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, oci.ErrDenied):
		reason = api.ReasonAuthenticationFailed
	case errors.Is(err, components.ErrUnchecked):
		reason = api.ReasonVerificationFailed
		err = fmt.Errorf("%w; to accept such resources, set spec.allowUncheckedResources", err)
	case errors.Is(err, components.ErrUnverified), errors.Is(err, oci.ErrCorrupt):
		reason = api.ReasonVerificationFailed
	}
	return &failure{reason: reason, err: err}
}

// retryAfter is the time until the next check. A failure that only a new release or a person can mend waits for the interval.
func retryAfter(outcome *failure, earlierFailures int, interval time.Duration) time.Duration {
	if outcome == nil || outcome.stalled || outcome.reason == api.ReasonVerificationFailed {
		return interval
	}
	if limited, ok := errors.AsType[*oci.RateLimitError](outcome.err); ok {
		return limited.After + firstRetry
	}
	// The doublings are bounded so that the duration cannot overflow.
	backoff := firstRetry << min(earlierFailures, 16)
	return min(backoff, longestRetry, interval)
}
