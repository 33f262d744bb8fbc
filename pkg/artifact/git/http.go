package git

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

// httpSession speaks Git's smart HTTP protocol.
type httpSession struct {
	client *outbound.Client
	// service is where the request goes. It follows a redirect of the list of refs.
	service *url.URL
	// body is that of the latest answer.
	body io.ReadCloser
}

// userAgent begins as Git's does, since some servers show a web page to any other.
func userAgent() string { return "git/2.0 (wheelwright/" + version.String() + ")" }

func (r Remote) connectHTTP(ctx context.Context) (session, error) {
	client, err := outbound.NewClient(r.Address.URL, r.HTTP)
	if err != nil {
		return nil, err
	}
	place := r.Address.URL.JoinPath("info", "refs")
	place.RawQuery = "service=git-upload-pack"
	s := &httpSession{client: client, body: http.NoBody}
	body, err := s.listRefs(ctx, place)
	if err != nil {
		return nil, s.end(err)
	}
	s.body = body
	return s, nil
}

// listRefs also notes where the service is.
func (s *httpSession) listRefs(ctx context.Context, place *url.URL) (io.ReadCloser, error) {
	response, err := s.client.Do(ctx, http.MethodGet, place, http.Header{"User-Agent": {userAgent()}}, nil)
	if err != nil {
		return nil, err
	}
	final := response.Request.URL
	if !strings.HasPrefix(response.Header.Get("Content-Type"), "application/x-git-upload-pack-advertisement") {
		_ = response.Body.Close()
		return nil, fmt.Errorf("%s does not answer in Git's smart HTTP protocol: give the address that `git clone` takes", outbound.Redact(final))
	}
	s.service = final.ResolveReference(&url.URL{Path: "../git-upload-pack"})
	return response.Body, nil
}

func (s *httpSession) advertisement() io.Reader { return s.body }

func (s *httpSession) ask(ctx context.Context, request []byte) (io.Reader, error) {
	body, err := s.post(ctx, request)
	if err != nil {
		return nil, err
	}
	_ = s.body.Close()
	s.body = body
	return body, nil
}

func (s *httpSession) post(ctx context.Context, request []byte) (io.ReadCloser, error) {
	header := http.Header{
		"User-Agent":   {userAgent()},
		"Content-Type": {"application/x-git-upload-pack-request"},
		"Accept":       {"application/x-git-upload-pack-result"},
	}
	response, err := s.client.Do(ctx, http.MethodPost, s.service, header, request)
	if err != nil {
		return nil, err
	}
	return response.Body, nil
}

func (s *httpSession) end(err error) error {
	_ = s.body.Close()
	s.client.Close()
	return err
}
