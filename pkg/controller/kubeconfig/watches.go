package kubeconfig

import (
	"errors"
	"io"
	"net/http"
)

// errRelist wraps no cause, since client-go resumes a watch after any error that looks like the network's.
var errRelist = errors.New("the watch was interrupted, so its objects are listed again")

// relisting makes an informer list again after it has lost touch with the API server. It would otherwise resume at its
// last resource version, and a server that has been restored from a backup accepts that: the cache would stay wrong for good.
type relisting struct {
	next http.RoundTripper
}

func (r relisting) RoundTrip(request *http.Request) (*http.Response, error) {
	response, err := r.next.RoundTrip(request)
	query := request.URL.Query()
	if query.Get("watch") != "true" {
		return response, err
	}
	resumes := query.Get("resourceVersion") != "" && query.Get("sendInitialEvents") != "true"
	switch {
	case err != nil && resumes && request.Context().Err() == nil:
		return nil, errRelist
	case err != nil:
		return nil, err
	// client-go would repeat these requests as they are.
	case resumes && (response.StatusCode == http.StatusTooManyRequests || response.StatusCode >= http.StatusInternalServerError):
		return nil, errors.Join(errRelist, response.Body.Close())
	}
	response.Body = watchBody{response.Body, request}
	return response, nil
}

// WrappedRoundTripper lets client-go reach the connections.
func (r relisting) WrappedRoundTripper() http.RoundTripper { return r.next }

type watchBody struct {
	io.ReadCloser
	request *http.Request
}

func (b watchBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	if err != nil && !errors.Is(err, io.EOF) && b.request.Context().Err() == nil {
		err = errRelist
	}
	return n, err
}
