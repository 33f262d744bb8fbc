package source

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/helmrepo"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/outbound"
)

// An index is kept until after the next check, for its ETag, within these bounds.
const (
	minKeepIndexFor = 5 * time.Minute
	maxKeepIndexFor = 25 * time.Hour
)

var errUnverifiable = errors.New("verify cannot be met, since a Helm repository has no cosign signatures: " +
	"use the chart's oci:// address, or remove verify")

// helmOrigin is a chart in a repository with an index.yaml. Its versions are like 1.2.3@sha256:HEX, with the archive's digest.
// They have no pin if the index gives no digest.
type helmOrigin struct {
	originBase
	address *url.URL
}

func newHelmOrigin(base originBase) (origin, error) {
	address, err := outbound.ParseURL(base.request.Spec.Helm.Repository)
	if err == nil && address.Scheme != "https" && address.Scheme != "http" {
		err = errors.New("a chart repository's address begins with https://, http://, oci:// or " + plainRegistryScheme)
	}
	return helmOrigin{originBase: base, address: address}, err
}

func (o helmOrigin) location() string { return strings.TrimRight(outbound.Redact(o.address), "/") }

func (o helmOrigin) server() *url.URL { return o.address }

func (o helmOrigin) repository() (helmrepo.Repository, error) {
	access, err := o.secret().httpAccess()
	return helmrepo.Repository{URL: o.address, Access: access}, err
}

// versions returns the chart's, from an index that all charts of the repository share.
func (o helmOrigin) versions(ctx context.Context, notBefore time.Time) ([]helmrepo.Chart, error) {
	if o.mustVerify() {
		return nil, errUnverifiable
	}
	reading := check[*helmrepo.Index]{
		key:     o.checkKey("index", o.address.JoinPath("index.yaml").String()),
		keepFor: minKeepIndexFor,
		ask:     o.readIndex,
	}
	if interval := o.request.Spec.Interval; interval != nil {
		reading.keepFor = min(max(2*interval.Duration, minKeepIndexFor), maxKeepIndexFor)
	}
	index, err := reading.answer(ctx, o.results, notBefore)
	if err != nil {
		return nil, err
	}
	return index.Versions(o.request.Spec.Helm.Chart), nil
}

func (o helmOrigin) readIndex(ctx context.Context, earlier *helmrepo.Index) (*helmrepo.Index, error) {
	repository, err := o.repository()
	if err != nil {
		return nil, err
	}
	return repository.ReadIndex(ctx, earlier)
}

func (o helmOrigin) resolve(ctx context.Context, notBefore time.Time) (string, error) {
	spec := o.request.Spec.Helm
	charts, err := o.versions(ctx, notBefore)
	if err != nil {
		return "", err
	}
	if len(charts) == 0 {
		return "", fmt.Errorf("the repository has no chart %q: `helm search repo` lists those that it has", spec.Chart)
	}
	versions := make([]string, len(charts))
	for at, chart := range charts {
		versions[at] = chart.Version
	}
	chosen, err := chooseVersion(versions, spec.Version)
	if err != nil {
		return "", fmt.Errorf("chart %s: %w", spec.Chart, err)
	}
	return versionOf(charts[slices.Index(versions, chosen)]), nil
}

func versionOf(chart helmrepo.Chart) string {
	if chart.Digest == "" {
		return chart.Version
	}
	return joinVersion(chart.Version, chart.Digest)
}

func (o helmOrigin) fetch(ctx context.Context, version string, use func(fs.FS) error) error {
	download := func(ctx context.Context) (filetree.Tree, error) { return o.download(ctx, version) }
	name := o.downloadKey("chart", o.address.String(), o.request.Spec.Helm.Chart, version)
	return shareDownload(ctx, o.results, name, download, func(tree filetree.Tree) error { return use(tree.FS()) })
}

func (o helmOrigin) download(ctx context.Context, version string) (filetree.Tree, error) {
	// Any index will do, since the last one that was read has given the version.
	charts, err := o.versions(ctx, time.Time{})
	if err != nil {
		return nil, err
	}
	at := slices.IndexFunc(charts, func(chart helmrepo.Chart) bool { return versionOf(chart) == version })
	if at < 0 {
		return nil, fmt.Errorf("index.yaml no longer lists that version of chart %s: the next check finds the present one",
			o.request.Spec.Helm.Chart)
	}
	if isRegistryURL(charts[at].URL) {
		return o.downloadFromRegistry(ctx, charts[at])
	}
	repository, err := o.repository()
	if err != nil {
		return nil, err
	}
	archive, err := repository.Download(ctx, charts[at])
	if err != nil {
		return nil, err
	}
	return unpackChart(archive)
}

// downloadFromRegistry is for the repositories that have moved their charts, and keep an index that points there.
func (o helmOrigin) downloadFromRegistry(ctx context.Context, chart helmrepo.Chart) (filetree.Tree, error) {
	named, tag := oci.CutTag(chart.URL)
	address, err := parseRegistryURL(named)
	if err != nil {
		return nil, fmt.Errorf("the chart's URL in index.yaml: %w", err)
	}
	client, err := o.secretFor(registryServer(address)).registryClient(address)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	repository, err := client.Repository(address)
	if err != nil {
		return nil, err
	}
	if !oci.IsTag(tag) {
		tag = chartTag(chart.Version)
	}
	digest, err := findTag(ctx, repository, tag)
	if err != nil {
		return nil, err
	}
	image, err := oci.LoadImage(ctx, repository, digest)
	if err != nil {
		return nil, err
	}
	archive, isChart := chartLayer(image)
	if !isChart || !slices.Contains([]string{"", archive.Digest.String(), digest.String()}, chart.Digest) {
		return nil, fmt.Errorf("%s:%s is not the chart whose digest index.yaml gives: use that oci:// address as the repository", address, tag)
	}
	return unpackImage(ctx, image)
}
