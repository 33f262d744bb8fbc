package oci

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"syscall"
	"time"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
	"github.com/google/go-containerregistry/pkg/v1/remote/transport"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// transientStatuses are worth another try. The guard handles 429, as the library does not read Retry-After.
var transientStatuses = []int{
	http.StatusRequestTimeout,
	http.StatusInternalServerError,
	http.StatusBadGateway,
	http.StatusServiceUnavailable,
	http.StatusGatewayTimeout,
}

func userAgent() string { return "wheelwright/" + version.String() }

// session reads one repository with a token of one scope.
type session struct {
	name   name.Repository
	scope  string
	puller *remote.Puller
	// http is for the lists, of which the library reads too few pages, or refuses the next.
	http *http.Client
}

func (r *registryRepository) newSession(ctx context.Context, scope string) (*session, error) {
	login, err := authn.Resolve(ctx, r.keychain, r.name)
	if err != nil {
		return nil, err
	}
	retrying := transport.NewRetry(r.guard,
		transport.WithRetryBackoff(transport.Backoff{Duration: time.Second, Factor: 3, Jitter: 0.1, Steps: 3}),
		transport.WithRetryStatusCodes(transientStatuses...),
		transport.WithRetryPredicate(isTransient))
	identified := transport.NewUserAgent(retrying, userAgent())
	authorised, err := transport.NewWithContext(ctx, r.name.Registry, login, identified, []string{r.name.Scope(scope)})
	if err != nil {
		return nil, err
	}
	puller, err := remote.NewPuller(remote.WithTransport(authorised), remote.WithJobs(2*Parallelism))
	return &session{name: r.name, scope: scope, puller: puller, http: &http.Client{Transport: authorised}}, err
}

func isTransient(err error) bool {
	if temporary, ok := err.(interface{ Temporary() bool }); ok && temporary.Temporary() {
		return !errors.Is(err, context.DeadlineExceeded)
	}
	brokenConnection := []error{io.EOF, io.ErrUnexpectedEOF, syscall.EPIPE, syscall.ECONNRESET, net.ErrClosed}
	return slices.ContainsFunc(brokenConnection, func(cause error) bool { return errors.Is(err, cause) })
}

// currentSession signs in at the first call that succeeds.
func (r *registryRepository) currentSession(ctx context.Context) (_ *session, err error) {
	r.mutex.Lock()
	defer r.mutex.Unlock()
	if r.session == nil {
		r.session, err = r.newSession(ctx, transport.PullScope)
	}
	return r.session, err
}

// read asks the registry. Quay and Docker Hub deny a reader any repository that does not exist yet,
// and tell only somebody who has asked to push that it is empty. So a target is asked again as a writer.
func (r *registryRepository) read(ctx context.Context, ask func(*session) error) error {
	reader, err := r.currentSession(ctx)
	if err == nil {
		err = ask(reader)
	}
	isWriter := reader != nil && reader.scope == transport.PushScope
	if !isDenial(err) || !r.isTarget.Load() || isWriter {
		return err
	}
	writer, signInErr := r.newSession(ctx, transport.PushScope)
	if signInErr != nil {
		return err
	}
	r.mutex.Lock()
	r.session = writer
	r.mutex.Unlock()
	return ask(writer)
}

func (s *session) send(ctx context.Context, method string, place *url.URL) (*http.Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, place.String(), nil)
	if err != nil {
		return nil, err
	}
	response, err := s.http.Do(request)
	if err != nil {
		return nil, err
	}
	if err := transport.CheckError(response, http.StatusOK); err != nil {
		return nil, errors.Join(err, response.Body.Close())
	}
	return response, nil
}

func (s *session) url(resource string) *url.URL {
	return &url.URL{Scheme: s.name.Scheme(), Host: s.name.RegistryStr(), Path: "/v2/" + s.name.RepositoryStr() + "/" + resource}
}

var nextLink = regexp.MustCompile(`<([^>]+)>\s*;\s*rel="?next`)

// eachPage reads a list. It takes only the path and query of a link, since a registry behind a proxy may not know its own address.
func eachPage[Page any](ctx context.Context, s *session, first *url.URL, visit func(Page) error) error {
	place := first
	for {
		response, err := s.send(ctx, http.MethodGet, place)
		if err != nil {
			return err
		}
		var page Page
		err = json.NewDecoder(response.Body).Decode(&page)
		if err := errors.Join(err, response.Body.Close()); err != nil {
			return fmt.Errorf("cannot read the registry's list: %w", err)
		}
		if err := visit(page); err != nil {
			return err
		}
		link := nextLink.FindStringSubmatch(response.Header.Get("Link"))
		if link == nil {
			return nil
		}
		place, err = place.Parse(link[1])
		if err != nil {
			return fmt.Errorf("the registry's link to a list's next page: %w", err)
		}
		place.Scheme = first.Scheme
		place.Host = first.Host
	}
}
