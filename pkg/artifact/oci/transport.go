package oci

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"

	"k8s.io/utils/ptr"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// maxRedirects is Go's own limit, which the registry library turns off.
const maxRedirects = 10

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
	response, err := g.sendWithinRateLimit(outgoing)
	if err != nil {
		return nil, err
	}
	g.adapt(response, request)
	return response, nil
}

// adapt makes an answer one that the registry library takes, and bounds its body.
func (g *guard) adapt(response *http.Response, request *http.Request) {
	response.Request = request
	asksForReferrers := strings.HasPrefix(request.URL.Path, "/v2/"+g.path+"/referrers/")
	if asksForReferrers && slices.Contains(unknownRoute, response.StatusCode) {
		response.StatusCode = http.StatusNotFound
	}
	if challenge := response.Header.Get("Www-Authenticate"); servicePattern.MatchString(challenge) {
		g.challenge.Store(&challenge)
	}
	disguiseHosts(response.Header, g.host)
	response.Body = outbound.Pace(response.Body)
	// Only a blob is streamed. All else is read into memory.
	isBlob := response.StatusCode == http.StatusOK && request.Context().Value(readsBlob{}) != nil
	if !isBlob {
		response.Body = http.MaxBytesReader(nil, response.Body, MaxManifestSize)
	}
}

// unknownRoute are answers to a request for referrers with which the library would fail a push, where it takes 404.
var unknownRoute = []int{http.StatusForbidden, http.StatusMethodNotAllowed, http.StatusNotAcceptable, http.StatusNotImplemented}

// rewrite turns a request for a repository into a mirror's form. It leaves a token service alone, which Quay has below /v2 too.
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

// check refuses a request that must not be sent.
func (g *guard) check(request *http.Request) error {
	// The library would fall back to plain HTTP for any private address, credentials and all.
	if request.URL.Scheme == "http" && request.URL.Host == g.host && !g.plain {
		return errors.New("plain HTTP needs " + cmp.Or(g.plainNeeds, "an address that starts with http://"))
	}
	redirects := 0
	for cause := request.Response; cause != nil; cause = cause.Request.Response {
		redirects++
	}
	if redirects > maxRedirects {
		return fmt.Errorf("the registry redirects more than %d times in a row: check its external address, and any proxy before it",
			maxRedirects)
	}
	return outbound.CheckHost(request.URL.Hostname())
}

// readsBlob is the context key that marks a request for a blob.
// A request's path proves nothing, as a registry chooses that of a list's next page.
type readsBlob struct{}
