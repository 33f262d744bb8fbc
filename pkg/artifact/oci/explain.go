package oci

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/v1/remote/transport"
)

// statusOf returns 0 for an error that is not a registry's answer.
func statusOf(err error) int {
	if reply, ok := errors.AsType[*transport.Error](err); ok {
		return reply.StatusCode
	}
	return 0
}

func isDenial(err error) bool {
	return statusOf(err) == http.StatusUnauthorized || statusOf(err) == http.StatusForbidden
}

// explain names the cause and the next step. It leaves out a reply that is not a registry's, which could be any server's page.
func (r *registryRepository) explain(err error) error {
	reply, isReply := errors.AsType[*transport.Error](err)
	switch {
	case err == nil:
		return nil
	case errors.As(err, new(*tls.CertificateVerificationError)):
		return fmt.Errorf("%s has a certificate that is not trusted; give its CA: %w", r.name.Registry, err)
	case errors.As(err, new(*http.MaxBytesError)):
		return fmt.Errorf("%s sends a manifest or a list of more than %d MiB, which is the limit", r.name, MaxManifestSize>>20)
	case strings.Contains(err.Error(), "does not match requested digest"):
		// The library's error for a manifest has no type.
		return fmt.Errorf("%w in %s", ErrCorrupt, r.name)
	case !isReply:
		return revealedError{error: fmt.Errorf("%s: %w", r.name, err)}
	case reply.StatusCode == http.StatusNotFound:
		return fmt.Errorf("%w in %s", ErrNotFound, r.name)
	case isDenial(err):
		return fmt.Errorf("%w to %s: %s", ErrDenied, r.name, r.adviceOnDenial())
	}
	message := fmt.Sprintf("%s answers %d %s", r.name, reply.StatusCode, http.StatusText(reply.StatusCode))
	for _, diagnostic := range reply.Errors {
		message += fmt.Sprintf("; %s: %s", diagnostic.Code, diagnostic.Message)
	}
	return errors.New(message)
}

// revealedError names the real address where its cause has one that the guard has disguised.
type revealedError struct{ error }

func (e revealedError) Error() string { return reveal(e.error.Error()) }
func (e revealedError) Unwrap() error { return e.error }

// adviceOnDenial knows a registry by the name that it gives itself when it asks for a token.
func (r *registryRepository) adviceOnDenial() string {
	path := strings.Split(r.name.RepositoryStr(), "/")
	switch service := r.guard.service(); {
	case service == "registry.docker.io" && len(path) > 2:
		return "Docker Hub has no repository below ACCOUNT/NAME, so it can hold images and no component: choose another registry"
	case service == "harbor-registry":
		return "check the credentials, and that Harbor has the project " + path[0]
	case service == "container_registry" && len(path) > 3:
		project := strings.Join(path[:len(path)-2], "/")
		return "check the credentials, and that GitLab has the project " + project + ", since GitLab allows two levels below a project"
	}
	return "check the credentials, and that the repository exists"
}

// explainWrite is explain for a push, which a registry answers with 404 only if it wants the repository created first.
func (r *registryRepository) explainWrite(err error) error {
	reply, isReply := errors.AsType[*transport.Error](err)
	isUnknown := func(diagnostic transport.Diagnostic) bool { return diagnostic.Code == transport.NameUnknownErrorCode }
	if isReply && slices.ContainsFunc(reply.Errors, isUnknown) {
		return fmt.Errorf("%w: create %s", ErrNoRepository, r.name)
	}
	return r.explain(err)
}

// explainLookUp is explain for a manifest. Artifactory answers 403 for one that is merely absent from a virtual repository.
func (r *registryRepository) explainLookUp(ctx context.Context, reference string, err error) error {
	if statusOf(err) == http.StatusForbidden {
		if known := r.readability(ctx); known.hasAccess && !slices.Contains(known.tags, reference) {
			return fmt.Errorf("%w in %s", ErrNotFound, r.name)
		}
	}
	return r.explain(err)
}

// readability is what tells an absent manifest from a denied one.
type readability struct {
	// hasAccess means that the registry answers about blobs and tags, which it would not to a stranger.
	hasAccess bool
	tags      []string
}

func (r *registryRepository) readability(ctx context.Context) readability {
	if known := r.readable.Load(); known != nil {
		return *known
	}
	s, err := r.currentSession(ctx)
	if err != nil {
		return readability{}
	}
	// A registry says "not found" of a blob only to somebody who may read the repository.
	absent := BlobOf("", []byte("absent")).Digest
	response, err := s.send(ctx, http.MethodHead, s.url("blobs/"+absent.String()))
	if err == nil {
		_ = response.Body.Close()
	} else if statusOf(err) != http.StatusNotFound {
		return readability{}
	}
	tags, err := r.Tags(ctx)
	if err != nil && !errors.Is(err, ErrNotFound) {
		return readability{}
	}
	known := readability{hasAccess: true, tags: tags}
	r.readable.Store(&known)
	return known
}
