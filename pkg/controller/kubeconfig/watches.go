package kubeconfig

import (
	"errors"
	"io"
	"net/http"
)

// errRelist wraps no cause, since client-go resumes a watch after any error that looks like the network's.
var errRelist = errors.New("the watch was interrupted, so its objects are listed again")

// relistingTransport makes an informer list again after it has lost touch with the API server. It would otherwise resume
// at its last resource version, and a server that has been restored from a backup accepts that: the cache would stay wrong for good.
type relistingTransport struct {
	next http.RoundTripper
}

func (r relistingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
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
	case resumes && isRetriedByClientGo(response.StatusCode):
		return nil, errors.Join(errRelist, response.Body.Close())
	}
	response.Body = watchBody{ReadCloser: response.Body, request: request}
	return response, nil
}

// isRetriedByClientGo holds for the answers after which client-go repeats a request as it is, resource version and all.
func isRetriedByClientGo(status int) bool {
	return status == http.StatusTooManyRequests || status >= http.StatusInternalServerError
}

// WrappedRoundTripper lets client-go reach the connections.
func (r relistingTransport) WrappedRoundTripper() http.RoundTripper { return r.next }

// watchBody turns a connection that breaks during a watch into errRelist.
type watchBody struct {
	io.ReadCloser
	request *http.Request
}

func (b watchBody) Read(into []byte) (int, error) {
	n, err := b.ReadCloser.Read(into)
	isInterrupted := err != nil && !errors.Is(err, io.EOF) && b.request.Context().Err() == nil
	if isInterrupted {
		err = errRelist
	}
	return n, err
}
