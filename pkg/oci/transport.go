package oci

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"strconv"
	"time"
)

const (
	// silenceLimit ends a connection on which nothing moves. A registry can need minutes to commit a large blob.
	silenceLimit = 5 * time.Minute
	// longestPause and mostPauses bound how long one request waits out a rate limit.
	longestPause = time.Minute
	mostPauses   = 6
)

// RateLimitError means that a registry asks for more patience than one request has.
type RateLimitError struct {
	After time.Duration
}

func (e *RateLimitError) Error() string {
	return fmt.Sprintf("the registry limits the rate of requests; try again in %s", e.After.Round(time.Second))
}

func newTransport(config *tls.Config) *http.Transport {
	dialer := &net.Dialer{Timeout: 30 * time.Second}
	// This stays on HTTP/1.1: parallel blobs go faster on connections of their own.
	return &http.Transport{
		Proxy:               http.ProxyFromEnvironment,
		TLSClientConfig:     config,
		TLSHandshakeTimeout: 30 * time.Second,
		IdleConnTimeout:     90 * time.Second,
		MaxIdleConnsPerHost: 2 * Parallelism,
		DialContext: func(ctx context.Context, network, address string) (net.Conn, error) {
			connection, err := dialer.DialContext(ctx, network, address)
			if err != nil {
				return nil, err
			}
			return watchedConnection{connection}, nil
		},
	}
}

type watchedConnection struct{ net.Conn }

func (c watchedConnection) Read(buffer []byte) (int, error) {
	// A failure here is a closed connection, which the call reports.
	_ = c.SetDeadline(time.Now().Add(silenceLimit))
	return c.Conn.Read(buffer)
}

func (c watchedConnection) Write(buffer []byte) (int, error) {
	_ = c.SetDeadline(time.Now().Add(silenceLimit))
	return c.Conn.Write(buffer)
}

// guard carries one registry's requests. It waits out rate limits, and bounds what is read into memory.
type guard struct {
	next       http.RoundTripper
	host       string
	plain      bool
	plainNeeds string
}

func (g *guard) RoundTrip(request *http.Request) (*http.Response, error) {
	// The library would fall back to plain HTTP for any private address, credentials and all.
	if request.URL.Scheme == "http" && request.URL.Host == g.host && !g.plain {
		return nil, errors.New("plain HTTP needs " + cmp.Or(g.plainNeeds, "an address that starts with http://"))
	}
	for pauses := 0; ; pauses++ {
		response, err := g.next.RoundTrip(request)
		if err != nil {
			return nil, err
		}
		if response.StatusCode != http.StatusTooManyRequests {
			if response.StatusCode != http.StatusOK || request.Context().Value(readsBlob{}) == nil {
				response.Body = http.MaxBytesReader(nil, response.Body, MaxManifestSize)
			}
			return response, nil
		}
		_ = response.Body.Close()
		pause := pauseFor(response.Header.Get("Retry-After"), pauses, time.Now())
		if pause > longestPause || pauses == mostPauses || request.Body != nil && request.GetBody == nil {
			return nil, &RateLimitError{After: pause}
		}
		select {
		case <-request.Context().Done():
			return nil, context.Cause(request.Context())
		case <-time.After(pause):
		}
		if request.GetBody != nil {
			request = request.Clone(request.Context())
			if request.Body, err = request.GetBody(); err != nil {
				return nil, err
			}
		}
	}
}

// readsBlob is a context's key. A request's path proves nothing, as a registry chooses that of a list's next page.
type readsBlob struct{}

func pauseFor(retryAfter string, earlierPauses int, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(retryAfter, 10, 24); err == nil {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(retryAfter); err == nil {
		return max(date.Sub(now), 0)
	}
	return 500 * time.Millisecond << earlierPauses
}
