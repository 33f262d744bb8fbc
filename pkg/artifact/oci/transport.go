package oci

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"time"

	"k8s.io/utils/ptr"
)

const (
	// longestPause and mostPauses bound how long one request waits out a rate limit.
	longestPause = time.Minute
	mostPauses   = 6
	// mostRedirects is Go's own limit, which the registry library turns off.
	mostRedirects = 10
)

// RateLimitError means that a registry asks for more patience than one request has.
type RateLimitError struct {
	After time.Duration
}

func (e *RateLimitError) Error() string {
	return fmt.Sprintf("the registry limits the rate of requests; try again in %s", e.After.Round(time.Second))
}

// guard carries one registry's requests. It bounds where they go, how long they take, and what is read into memory.
type guard struct {
	next http.RoundTripper
	host string
	// path is the repository's.
	path       string
	plain      bool
	plainNeeds string
	mirror     Mirror
	// challenge is the registry's latest request for a token.
	challenge atomic.Pointer[string]
}

var servicePattern = regexp.MustCompile(`service="([^"]*)"`)

// service is the name under which the registry asks for a token, if it has.
func (g *guard) service() string {
	if found := servicePattern.FindStringSubmatch(ptr.Deref(g.challenge.Load(), "")); found != nil {
		return found[1]
	}
	return ""
}

func (g *guard) RoundTrip(request *http.Request) (*http.Response, error) {
	outgoing := request.Clone(request.Context())
	outgoing.URL.Host = reveal(request.URL.Host)
	outgoing.Host = reveal(request.Host)
	if isFirstHop := request.Response == nil; isFirstHop && outgoing.URL.Host == g.host {
		g.mirror.rewrite(outgoing.URL, g.path)
	}
	if err := g.check(outgoing); err != nil {
		if request.Body != nil {
			_ = request.Body.Close()
		}
		return nil, err
	}
	response, err := g.sendPatiently(outgoing)
	if err != nil {
		return nil, err
	}
	response.Request = request
	if strings.HasPrefix(request.URL.Path, "/v2/"+g.path+"/referrers/") && slices.Contains(unknownRoute, response.StatusCode) {
		response.StatusCode = http.StatusNotFound
	}
	if challenge := response.Header.Get("Www-Authenticate"); servicePattern.MatchString(challenge) {
		g.challenge.Store(&challenge)
	}
	disguiseHosts(response.Header, g.host)
	response.Body = &pacedBody{ReadCloser: response.Body}
	if response.StatusCode != http.StatusOK || request.Context().Value(readsBlob{}) == nil {
		response.Body = http.MaxBytesReader(nil, response.Body, MaxManifestSize)
	}
	return response, nil
}

// unknownRoute are answers to a request for referrers with which the library would fail a push, where it takes 404.
var unknownRoute = []int{http.StatusForbidden, http.StatusMethodNotAllowed, http.StatusNotAcceptable, http.StatusNotImplemented}

// rewrite leaves a token service alone, which Quay has below /v2 too.
func (m Mirror) rewrite(place *url.URL, repository string) {
	rest, isBelowRoot := strings.CutPrefix(place.Path, "/v2/")
	isRegistryPath := isBelowRoot && (rest == "" || strings.HasPrefix(rest, repository+"/"))
	if m.Of == "" || !isRegistryPath {
		return
	}
	place.Path = cmp.Or(m.BasePath, "/v2") + "/" + rest
	query := place.Query()
	query.Set("ns", m.Of)
	place.RawQuery = query.Encode()
}

func (g *guard) check(request *http.Request) error {
	// The library would fall back to plain HTTP for any private address, credentials and all.
	if request.URL.Scheme == "http" && request.URL.Host == g.host && !g.plain {
		return errors.New("plain HTTP needs " + cmp.Or(g.plainNeeds, "an address that starts with http://"))
	}
	redirects := 0
	for cause := request.Response; cause != nil; cause = cause.Request.Response {
		redirects++
	}
	if redirects > mostRedirects {
		return fmt.Errorf("it redirects more than %d times in a row: check the registry's external address, and any proxy before it", mostRedirects)
	}
	// With a proxy, this address is not the one that is dialled.
	if address, err := netip.ParseAddr(request.URL.Hostname()); err == nil {
		return checkAddress(address)
	}
	return nil
}

// sendPatiently waits out a rate limit, unless that would outlast the caller, who would then report a mere timeout.
func (g *guard) sendPatiently(request *http.Request) (*http.Response, error) {
	ctx := request.Context()
	for pauses := 0; ; pauses++ {
		response, err := g.next.RoundTrip(request)
		if err != nil || response.StatusCode != http.StatusTooManyRequests {
			return response, err
		}
		_ = response.Body.Close()
		pause := pauseFor(response.Header.Get("Retry-After"), pauses, time.Now())
		deadline, hasDeadline := ctx.Deadline()
		isTooLong := pause > longestPause || pauses == mostPauses || hasDeadline && time.Until(deadline) < pause
		if isTooLong || request.Body != nil && request.GetBody == nil {
			return nil, &RateLimitError{After: pause}
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(pause):
		}
		if request.GetBody != nil {
			request = request.Clone(ctx)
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
