package source

import (
	"cmp"
	"context"
	"crypto/rsa"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"strings"
	"time"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/filetree"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// componentOrigin is a resource of a component. Its versions are like 1.2.3@sha256:HEX, with the digest of the version's manifest.
type componentOrigin struct {
	originBase
	address oci.Address
}

func newComponentOrigin(base originBase) (origin, error) {
	address, err := parseRegistryURL(base.request.Spec.Component.Repository)
	return componentOrigin{originBase: base, address: address}, err
}

func (o componentOrigin) location() string { return registryLocation(o.address) }

func (o componentOrigin) server() *url.URL { return registryServer(o.address) }

func (o componentOrigin) resolve(ctx context.Context, notBefore time.Time) (string, error) {
	spec := o.request.Spec.Component
	client, err := o.secret().registryClient(o.address)
	if err != nil {
		return "", err
	}
	defer client.Close()
	repository := components.InRegistry(client, o.address)
	versions, err := check[[]string]{
		key: o.checkKey("component versions", o.location(), spec.Name),
		ask: func(ctx context.Context, _ []string) ([]string, error) {
			return listVersions(ctx, repository, spec.Name)
		},
	}.answer(ctx, o.results, notBefore)
	if err != nil {
		return "", err
	}
	chosen, err := chooseVersion(versions, spec.Version)
	if err != nil {
		return "", fmt.Errorf("component %s: %w", spec.Name, err)
	}
	id := components.ID{Name: spec.Name, Version: chosen}
	digest, err := check[v1.Hash]{
		key: o.checkKey("component digest", o.location(), id.String()),
		ask: func(ctx context.Context, _ v1.Hash) (v1.Hash, error) { return repository.Digest(ctx, id) },
	}.answer(ctx, o.results, notBefore)
	if err == nil && digest == (v1.Hash{}) {
		return "", fmt.Errorf("the registry lists %s, and does not have it: publish it again", id)
	}
	return joinVersion(chosen, digest.String()), err
}

func listVersions(ctx context.Context, repository *components.Repository, name string) (spelt []string, _ error) {
	versions, err := repository.Versions(ctx, name)
	for _, version := range versions {
		spelt = append(spelt, version.Original())
	}
	return spelt, err
}

func (o componentOrigin) fetch(ctx context.Context, version string, use func(fs.FS) error) error {
	spec := o.request.Spec.Component
	download := func(ctx context.Context) (filetree.Tree, error) { return o.download(ctx, version) }
	name := o.downloadKey("resource", o.location(), spec.Name, spec.Resource, version)
	return shareDownload(ctx, o.results, name, download, func(tree filetree.Tree) error { return use(o.withChartAtRoot(tree).FS()) })
}

// download verifies whether or not the request asks for that, as the API demands it for each component.
func (o componentOrigin) download(ctx context.Context, version string) (filetree.Tree, error) {
	spec := o.request.Spec.Component
	keys, err := o.publicKeys()
	if err != nil {
		return nil, err
	}
	client, err := o.secret().registryClient(o.address)
	if err != nil {
		return nil, err
	}
	defer client.Close()
	repository := components.InRegistry(client, o.address)
	name, pin := splitVersion(version)
	root, err := repository.Get(ctx, components.ID{Name: spec.Name, Version: name})
	if err != nil {
		return nil, err
	}
	if root.Digest.String() != pin {
		return nil, fmt.Errorf("%s has been published again since it was checked: the next check finds it as it is now", root.ID())
	}
	graph, err := verifiedGraph(ctx, root, repository, keys)
	if err != nil {
		return nil, err
	}
	resource, err := graph.SignedResource(spec.Resource)
	if err != nil {
		return nil, err
	}
	return unpackResource(ctx, resource)
}

func (o componentOrigin) publicKeys() (keys []*rsa.PublicKey, _ error) {
	const mark = "-----BEGIN "
	err := readKeys(o.request.Keys, func(file []byte) error {
		for _, block := range strings.Split(usertext.Decode(file), mark)[1:] {
			if kind, _, _ := strings.Cut(block, "-"); strings.Contains(kind, "PRIVATE") {
				continue
			}
			key, err := signature.ParsePublicKey(mark + block)
			if err != nil {
				return err
			}
			keys = append(keys, key)
		}
		return nil
	})
	if err == nil && len(keys) == 0 {
		err = errors.New("a component must be verified: put the signer's RSA public key, in PEM, into the Secret of verify.secretRef")
	}
	return keys, err
}

// verifiedGraph demands a signature, of any name, by one of the keys.
func verifiedGraph(ctx context.Context, root *components.Version, in *components.Repository, keys []*rsa.PublicKey,
) (*components.Graph, error) {
	var signers []signature.Verifier
	for _, signed := range root.Signatures {
		for _, key := range keys {
			if verifier := (signature.Verifier{Name: signed.Name, Key: key}); root.CheckSigners(verifier) == nil {
				signers = append(signers, verifier)
			}
		}
	}
	if len(signers) == 0 {
		return nil, fmt.Errorf("no key of verify.secretRef has signed %s: add the signer's public key, or sign it with `operator component sign`",
			root.ID())
	}
	graph, err := components.Resolve(ctx, root, in, new(oci.Progress))
	if err != nil {
		return nil, err
	}
	var failure error
	for _, signer := range signers {
		// The other resources are not read, and SignedResource refuses the one that is, unless it can be checked.
		const allowUnchecked = true
		err := graph.Verify(allowUnchecked, signer)
		if err == nil {
			return graph, nil
		}
		failure = cmp.Or(failure, err)
	}
	return nil, failure
}

func unpackResource(ctx context.Context, resource components.SignedResource) (tree filetree.Tree, err error) {
	if resource.OpenImage != nil {
		err = resource.OpenImage(ctx, func(image *oci.Image) (err error) {
			tree, err = unpackImage(ctx, image)
			return err
		})
		return tree, err
	}
	content, err := readBlobs(ctx, resource.Chunks...)
	if err != nil {
		return nil, err
	}
	if tree, isArchive, err := unpackIfArchive(content); isArchive {
		return tree, err
	}
	return filetree.Tree{namelessFile: content}, nil
}
