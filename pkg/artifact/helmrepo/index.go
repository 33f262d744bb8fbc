package helmrepo

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// The limits of an index.
const (
	maxIndexBytes = 100 << 20
	maxVersions   = 200_000
	// maxKeptBytes bounds what is kept of one version.
	maxKeptBytes = 16 << 10
)

var (
	errLargeIndex = fmt.Errorf("it has more than %d MiB or %d versions, which are the limits: remove old versions from the repository",
		maxIndexBytes>>20, maxVersions)
	errLargeEntry = fmt.Errorf("an entry's version, digest and URLs have more than %d KiB, which is the limit: "+
		"write the index with `helm repo index`", maxKeptBytes>>10)
	errNoEntries = errors.New("it has no field entries: give the address that `helm repo add` takes")

	sha256Pattern = regexp.MustCompile(`^[0-9a-f]{64}$`)
)

// Index has only what is needed to find and check a chart, which is a small part of index.yaml. It is never modified.
type Index struct {
	charts             map[string][]Chart
	count              int
	etag, lastModified string
}

// Chart is one version of a chart.
type Chart struct {
	Version string
	// Digest is like sha256:HEX. It is empty if the index gives none.
	Digest string
	// URL can be relative, and can name a registry.
	URL string
}

// Versions returns those of a chart, in the index's order.
func (i *Index) Versions(name string) []Chart { return i.charts[name] }

func (i *Index) add(name string, chart Chart) error {
	i.count++
	switch {
	case i.count > maxVersions:
		return errLargeIndex
	case len(chart.Version)+len(chart.URL) > maxKeptBytes:
		return errLargeEntry
	}
	sum := strings.ToLower(strings.TrimPrefix(chart.Digest, "sha256:"))
	chart.Digest = ""
	if sha256Pattern.MatchString(sum) {
		chart.Digest = "sha256:" + sum
	}
	i.charts[name] = append(i.charts[name], chart)
	return nil
}

// parseIndex reads one version at a time, as YAML or as the JSON of `helm repo index --json`.
func parseIndex(text io.Reader) (*Index, error) {
	limited := &outbound.LimitedReader{Reader: usertext.Reader(text), Remaining: maxIndexBytes, TooLong: errLargeIndex}
	buffered := bufio.NewReader(limited)
	start, err := buffered.Peek(64)
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	index := &Index{charts: map[string][]Chart{}}
	if bytes.HasPrefix(bytes.TrimSpace(start), []byte("{")) {
		return index, index.readJSON(json.NewDecoder(buffered))
	}
	return index, index.readYAML(buffered)
}

func (i *Index) readJSON(decoder *json.Decoder) error {
	hasEntries := false
	err := eachField(decoder, func(field string) error {
		if field != "entries" {
			return decoder.Decode(&ignored{})
		}
		hasEntries = true
		return eachField(decoder, func(name string) error {
			return eachItem(decoder, func() error { return i.readJSONVersion(decoder, name) })
		})
	})
	if err == nil && !hasEntries {
		return errNoEntries
	}
	return err
}

func (i *Index) readJSONVersion(decoder *json.Decoder, name string) error {
	var entry struct {
		Version string    `json:"version"`
		Digest  string    `json:"digest"`
		URLs    [1]string `json:"urls"`
	}
	if err := decoder.Decode(&entry); err != nil {
		return err
	}
	return i.add(name, Chart{Version: entry.Version, Digest: entry.Digest, URL: entry.URLs[0]})
}

// ignored takes any JSON value, and keeps nothing of it.
type ignored struct{}

func (*ignored) UnmarshalJSON([]byte) error { return nil }

// eachItem has read take each item of the list or the object that comes next. A null has none.
func eachItem(decoder *json.Decoder, read func() error) error {
	opening, err := decoder.Token()
	if _, isCollection := opening.(json.Delim); err != nil || !isCollection {
		return err
	}
	for decoder.More() {
		if err := read(); err != nil {
			return err
		}
	}
	_, err = decoder.Token()
	return err
}

func eachField(decoder *json.Decoder, readValue func(name string) error) error {
	return eachItem(decoder, func() error {
		name, err := decoder.Token()
		if err != nil {
			return err
		}
		return readValue(fmt.Sprint(name))
	})
}
