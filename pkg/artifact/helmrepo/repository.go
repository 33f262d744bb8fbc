// Package helmrepo reads a Helm repository's index, and downloads its charts. It must not know what is in a chart, or which
// version is wanted.
package helmrepo

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// Repository is a Helm repository, and how it is reached.
type Repository struct {
	URL    *url.URL
	Access outbound.Access
}

// ReadIndex returns the repository's present index. That is the earlier one, which may be nil, if the server says so.
func (r Repository) ReadIndex(ctx context.Context, earlier *Index) (*Index, error) {
	client, err := outbound.NewClient(r.URL, r.Access)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	response, err := client.Do(ctx, http.MethodGet, r.URL.JoinPath("index.yaml"), earlier.conditions(), nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode == http.StatusNotModified && earlier != nil {
		return earlier, nil
	}
	index, err := parseIndex(response.Body)
	if err != nil {
		return nil, fmt.Errorf("cannot read index.yaml: %w", err)
	}
	index.etag = response.Header.Get("ETag")
	// A date has whole seconds, so it would hide a second change within the second of this answer.
	if modified := response.Header.Get("Last-Modified"); modified != response.Header.Get("Date") {
		index.lastModified = modified
	}
	return index, nil
}

// conditions returns the headers that spare the download of an unchanged index.
func (i *Index) conditions() http.Header {
	switch {
	case i == nil:
		return nil
	case i.etag != "":
		return http.Header{"If-None-Match": {i.etag}}
	case i.lastModified != "":
		return http.Header{"If-Modified-Since": {i.lastModified}}
	}
	return nil
}

// Download returns a chart's archive, which has the digest that the index gives.
func (r Repository) Download(ctx context.Context, chart Chart) ([]byte, error) {
	place, err := r.locate(chart)
	if err != nil {
		return nil, err
	}
	client, err := outbound.NewClient(r.URL, r.Access)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	// Some servers label an archive as compressed for the journey, and Go's client would then unpack it.
	response, err := client.Do(ctx, http.MethodGet, place, http.Header{"Accept-Encoding": {"identity"}}, nil)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	tooLong := fmt.Errorf("the chart has more than %d MiB, which is the limit: leave out what is not to be rendered", filetree.MaxBytes>>20)
	if response.ContentLength > filetree.MaxBytes {
		return nil, tooLong
	}
	archive, err := io.ReadAll(&outbound.LimitedReader{Reader: response.Body, Remaining: filetree.MaxBytes, TooLong: tooLong})
	if err != nil {
		return nil, err
	}
	if digest := fmt.Sprintf("sha256:%x", sha256.Sum256(archive)); chart.Digest != "" && digest != chart.Digest {
		return nil, fmt.Errorf("%s has the digest %s, and index.yaml says %s: the repository's owner must run `helm repo index` again",
			outbound.Redact(place), digest, chart.Digest)
	}
	return archive, nil
}

// locate gives a relative URL the repository's query, as Helm does, since that can be a token.
func (r Repository) locate(chart Chart) (*url.URL, error) {
	listed, err := url.Parse(chart.URL)
	if err != nil || chart.URL == "" {
		return nil, errors.New("index.yaml has no valid URL for the chart: the repository's owner must run `helm repo index` again")
	}
	place := r.URL.JoinPath("index.yaml").ResolveReference(listed)
	if listed.Host == "" && listed.RawQuery == "" {
		place.RawQuery = r.URL.RawQuery
	}
	return place, nil
}
