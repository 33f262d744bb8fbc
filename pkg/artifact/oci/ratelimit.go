package oci

import (
	"context"
	"fmt"
	"net/http"
	"strconv"
	"time"
)

// These bound how long one request waits out a rate limit.
const (
	maxPause  = time.Minute
	maxPauses = 6
)

// RateLimitError means that a registry asks for a longer wait than one request can afford.
type RateLimitError struct {
	After time.Duration
}

func (e *RateLimitError) Error() string {
	return fmt.Sprintf("the registry limits the rate of requests; try again in %s", e.After.Round(time.Second))
}

// sendWithinRateLimit sends a request, and after each 429 waits and sends it again.
func (g *guard) sendWithinRateLimit(request *http.Request) (*http.Response, error) {
	ctx := request.Context()
	for pauses := 0; ; pauses++ {
		response, err := g.next.RoundTrip(request)
		if err != nil || response.StatusCode != http.StatusTooManyRequests {
			return response, err
		}
		_ = response.Body.Close()
		pause := pauseFor(response.Header.Get("Retry-After"), pauses, time.Now())
		if pauses == maxPauses || !canRetryAfter(request, pause) {
			return nil, &RateLimitError{After: pause}
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(pause):
		}
		request, err = withFreshBody(request)
		if err != nil {
			return nil, err
		}
	}
}

// canRetryAfter is false for a pause that would outlast the caller, who would then report a mere timeout.
func canRetryAfter(request *http.Request, pause time.Duration) bool {
	deadline, hasDeadline := request.Context().Deadline()
	outlastsCaller := hasDeadline && time.Until(deadline) < pause
	canSendAgain := request.Body == nil || request.GetBody != nil
	return pause <= maxPause && !outlastsCaller && canSendAgain
}

func withFreshBody(request *http.Request) (*http.Request, error) {
	if request.GetBody == nil {
		return request, nil
	}
	body, err := request.GetBody()
	if err != nil {
		return nil, err
	}
	again := request.Clone(request.Context())
	again.Body = body
	return again, nil
}

// pauseFor reads a Retry-After header, in seconds or as a date. Without one, each pause is twice the one before.
func pauseFor(retryAfter string, earlierPauses int, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(retryAfter, 10, 24); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(retryAfter); err == nil {
		return max(date.Sub(now), 0)
	}
	return 500 * time.Millisecond << earlierPauses
}
