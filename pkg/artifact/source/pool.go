// Package source finds the present version of an Application's source, fetches it, and verifies its signature. It does not
// know what the files are for, or where credentials are stored.
package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// Request is a source, other than an upload, with the content of the Secrets that it names.
type Request struct {
	Spec wheelwright.ApplicationSource
	// Credentials is the data of Spec.SecretRef, and Keys that of Spec.Verify.SecretRef.
	Credentials, Keys map[string][]byte
}

// Location is the address of the source's repository, without any credential. It is empty if the address is not valid.
func (r Request) Location() string {
	from, err := newOrigin(nil, r)
	if err != nil {
		return ""
	}
	return from.location()
}

// Pool shares checks and fetches among the requests that have the same source and the same credentials.
type Pool struct {
	results *results
}

// NewPool returns an empty Pool. It has no goroutine, and drops what it holds by timers.
func NewPool() *Pool { return &Pool{results: newResults()} }

// origin is one kind of source, for one request.
type origin interface {
	location() string
	// server has the scheme, the host and the port to which the requests go.
	server() *url.URL
	// resolve returns NAME@PIN, where the pin is a commit or a digest. Either can stand alone where there is no other.
	resolve(ctx context.Context, notBefore time.Time) (version string, _ error)
	// fetch verifies a version if the request asks for that, and calls use with it.
	fetch(ctx context.Context, version string, use func(fs.FS) error) error
}

// newOrigin checks the address, and nothing else.
func newOrigin(shared *results, request Request) (origin, error) {
	base := originBase{results: shared, request: request}
	switch spec := request.Spec; {
	case spec.Git != nil:
		return newGitOrigin(base)
	case spec.Helm != nil && isRegistryURL(spec.Helm.Repository):
		return newRegistryChartOrigin(base)
	case spec.Helm != nil:
		return newHelmOrigin(base)
	case spec.OCI != nil:
		return newArtifactOrigin(base)
	case spec.Component != nil:
		return newComponentOrigin(base)
	}
	return nil, errors.New("the source has nothing to fetch: set one of git, helm, oci and component")
}

// originBase is what all kinds have.
type originBase struct {
	results *results
	request Request
}

func (b originBase) secret() secret { return b.request.Credentials }

func (b originBase) mustVerify() bool { return b.request.Spec.Verify != nil }

// checkKey names the answer to a question, which only those with the same credentials may share.
func (b originBase) checkKey(question ...string) key { return newKey(question, b.request.Credentials) }

// downloadKey names content, which only those with the same credentials and the same demand for signatures may share.
func (b originBase) downloadKey(content ...string) key {
	return newKey(content, b.request.Credentials, b.mustVerify(), b.request.Keys)
}

// secretFor returns what another server may get of the source's Secret. Only the source's own gets the credentials.
func (b originBase) secretFor(server *url.URL) secret {
	if home := serverOf(b.request.Spec); server != nil && home != nil && outbound.MayGetCredentials(server, home) {
		return b.secret()
	}
	return b.secret().withoutCredentials()
}

// serverOf returns where a source's requests go, or nil for an upload or an address that is not valid.
func serverOf(spec wheelwright.ApplicationSource) *url.URL {
	from, err := newOrigin(nil, Request{Spec: spec})
	if err != nil {
		return nil
	}
	return from.server()
}

// splitVersion takes what resolve has returned. A Git ref can have an @ of its own.
func splitVersion(version string) (name, pin string) {
	at := strings.LastIndex(version, "@")
	return version[:max(at, 0)], version[at+1:]
}

func joinVersion(name, pin string) string {
	if name == "" {
		return pin
	}
	return name + "@" + pin
}

// Resolve returns the version that the source has now, as text for people that also pins the content. The answer of a
// check that began at notBefore or later will do.
func (p *Pool) Resolve(ctx context.Context, request Request, notBefore time.Time) (version string, _ error) {
	from, err := newOrigin(p.results, request)
	if err != nil {
		return "", err
	}
	version, err = from.resolve(ctx, notBefore)
	if err != nil {
		return "", fmt.Errorf("cannot check %s: %w", from.location(), err)
	}
	return version, nil
}

// Fetch verifies a version if the request asks for that, and calls read with its files. Those are valid only during the
// call, and Spec.Path is relative to their root. A packaged chart's Chart.yaml is at the root.
func (p *Pool) Fetch(ctx context.Context, request Request, version string, read func(files fs.FS) error) error {
	from, err := newOrigin(p.results, request)
	if err != nil {
		return err
	}
	var readErr error
	err = from.fetch(ctx, version, func(files fs.FS) error {
		readErr = read(files)
		return nil
	})
	if err != nil {
		return fmt.Errorf("cannot fetch %s from %s: %w", version, from.location(), err)
	}
	return readErr
}
