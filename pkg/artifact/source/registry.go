package source

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"slices"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/cosign"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	registryScheme = "oci://"
	// plainRegistryScheme is needed since, for a chart, http:// means a repository with an index.yaml.
	plainRegistryScheme = "oci+http://"
)

func isRegistryURL(text string) bool {
	text = strings.TrimSpace(text)
	return strings.HasPrefix(text, registryScheme) || strings.HasPrefix(text, plainRegistryScheme)
}

func parseRegistryURL(text string) (oci.Address, error) {
	return oci.ParseAddress(strings.Replace(text, plainRegistryScheme, "http://", 1))
}

// registryLocation writes an address as a source takes it.
func registryLocation(address oci.Address) string {
	if address.PlainHTTP {
		return strings.Replace(address.String(), "http://", plainRegistryScheme, 1)
	}
	return registryScheme + address.String()
}

// registryServer is where a registry's requests go.
func registryServer(address oci.Address) *url.URL {
	if address.PlainHTTP {
		return &url.URL{Scheme: "http", Host: address.Host}
	}
	return &url.URL{Scheme: "https", Host: address.Host}
}

// chartTag spells a chart's version as a tag, which can have no +.
func chartTag(version string) string { return strings.ReplaceAll(version, "+", "_") }

// artifactOrigin is an artifact or a chart in a registry. Its versions are like TAG@sha256:HEX, with the manifest's digest.
type artifactOrigin struct {
	originBase
	address oci.Address
	// ref is a tag, a digest, both, or a range. It is empty only for a chart, and then means the highest version.
	ref     string
	isChart bool
}

func newArtifactOrigin(base originBase) (origin, error) {
	spec := base.request.Spec.OCI
	address, err := parseRegistryURL(spec.URL)
	if err == nil && address.Path == "" {
		err = errors.New("the artifact's address names no repository: write one like oci://registry.example.com/shop")
	}
	return artifactOrigin{originBase: base, address: address, ref: cmp.Or(spec.Ref, "latest")}, err
}

func newRegistryChartOrigin(base originBase) (origin, error) {
	spec := base.request.Spec.Helm
	address, err := parseRegistryURL(spec.Repository)
	if err != nil {
		return nil, err
	}
	address, err = address.Join(spec.Chart)
	return artifactOrigin{originBase: base, address: address, ref: spec.Version, isChart: true}, err
}

func (o artifactOrigin) location() string { return registryLocation(o.address) }

func (o artifactOrigin) server() *url.URL { return registryServer(o.address) }

// open connects to nothing yet.
func (o artifactOrigin) open() (_ oci.Repository, closeClient func(), _ error) {
	client, err := o.secret().registryClient(o.address)
	if err != nil {
		return nil, nil, err
	}
	repository, err := client.Repository(o.address)
	return repository, client.Close, err
}

func (o artifactOrigin) resolve(ctx context.Context, notBefore time.Time) (string, error) {
	if _, pin := splitVersion(o.ref); strings.Contains(pin, ":") {
		if _, err := v1.NewHash(pin); err != nil {
			return "", fmt.Errorf("%q is not a digest: write sha256: and 64 hexadecimal digits", pin)
		}
		return o.ref, nil
	}
	repository, closeClient, err := o.open()
	if err != nil {
		return "", err
	}
	defer closeClient()

	// A name takes one HEAD, which no registry counts as a pull. Only a range needs the list of tags.
	isRange := o.ref == "" || canBeRange(o.ref) || o.isChart && isVersion(o.ref)
	if isName := !isRange || isVersion(o.ref); isName {
		version, err := o.pin(ctx, repository, o.ref, notBefore)
		if !isRange || !errors.Is(err, oci.ErrNotFound) {
			return version, err
		}
	}
	name, err := o.chooseTag(ctx, repository, notBefore)
	if err != nil {
		return "", err
	}
	return o.pin(ctx, repository, name, notBefore)
}

func (o artifactOrigin) chooseTag(ctx context.Context, repository oci.Repository, notBefore time.Time) (string, error) {
	tags, err := check[[]string]{
		key: o.checkKey("tags", o.location()),
		ask: func(ctx context.Context, _ []string) ([]string, error) { return repository.Tags(ctx) },
	}.answer(ctx, o.results, notBefore)
	if err != nil {
		return "", fmt.Errorf("cannot list the tags: %w", err)
	}
	if slices.Contains(tags, o.ref) {
		return o.ref, nil
	}
	versions := make([]string, len(tags))
	for at, tag := range tags {
		versions[at] = strings.ReplaceAll(tag, "_", "+")
	}
	return chooseVersion(versionTags(versions), o.ref)
}

// pin returns the version that a name has.
func (o artifactOrigin) pin(ctx context.Context, repository oci.Repository, name string, notBefore time.Time) (string, error) {
	tag := chartTag(name)
	if !oci.IsTag(tag) {
		return "", fmt.Errorf("%q is not a tag, a digest or a range: write one like stable, sha256:HEX or 1.x", name)
	}
	digest, err := check[v1.Hash]{
		key: o.checkKey("digest", o.location(), tag),
		ask: func(ctx context.Context, _ v1.Hash) (v1.Hash, error) { return findTag(ctx, repository, tag) },
	}.answer(ctx, o.results, notBefore)
	return joinVersion(name, digest.String()), err
}

func findTag(ctx context.Context, repository oci.Repository, tag string) (v1.Hash, error) {
	digest, err := repository.Digest(ctx, tag)
	if err == nil && digest == (v1.Hash{}) {
		return digest, fmt.Errorf("the tag %s is %w: push it, or name another", tag, oci.ErrNotFound)
	}
	return digest, err
}

func (o artifactOrigin) fetch(ctx context.Context, version string, use func(fs.FS) error) error {
	_, pin := splitVersion(version)
	digest, err := v1.NewHash(pin)
	if err != nil {
		return fmt.Errorf("the version names no digest: %w", err)
	}
	download := func(ctx context.Context) (filetree.Tree, error) { return o.download(ctx, digest) }
	return shareDownload(ctx, o.results, o.downloadKey("artifact", o.location(), pin), download, func(tree filetree.Tree) error {
		if o.isChart && tree[chartFile] == nil {
			return AsContentFault(errors.New("the artifact is not a chart: push it with `helm push`, or use source.oci"))
		}
		return use(o.withChartAtRoot(tree).FS())
	})
}

func (o artifactOrigin) download(ctx context.Context, digest v1.Hash) (filetree.Tree, error) {
	repository, closeClient, err := o.open()
	if err != nil {
		return nil, err
	}
	defer closeClient()
	if o.mustVerify() {
		if err := o.verify(ctx, repository, digest); err != nil {
			return nil, err
		}
	}
	image, err := oci.LoadImage(ctx, repository, digest)
	if err != nil {
		return nil, err
	}
	return unpackImage(ctx, image)
}

func (o artifactOrigin) verify(ctx context.Context, repository oci.Repository, digest v1.Hash) error {
	var keys cosign.Keys
	if err := readKeys(o.request.Keys, keys.Add); err != nil {
		return err
	}
	if len(keys) == 0 {
		return errors.New("the Secret of verify.secretRef has no public key in PEM: add the signer's cosign.pub")
	}
	return cosign.Verify(ctx, repository, digest, keys)
}
