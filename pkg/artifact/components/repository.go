// Package components reads, verifies, signs and copies the Open Component Model's component versions, in registries and
// archives. It must not know of subscriptions or modules, and talks to no cluster.
package components

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	descriptorsPrefix = "component-descriptors/"
	// buildMark stands for "+" in a tag.
	buildMark = ".build-"
)

// ID names a component version.
type ID struct {
	Name, Version string
}

// idOf names the version that a reference points at.
func idOf(reference descriptor.Reference) ID {
	return ID{Name: reference.ComponentName, Version: reference.Version}
}

func (id ID) String() string { return id.Name + ":" + id.Version }

func (id ID) tag() string { return strings.ReplaceAll(id.Version, "+", buildMark) }

// Repository is a place in a registry, or an archive, that holds component versions.
type Repository struct {
	// client also reaches the images that the descriptors name.
	client  *oci.Client
	address oci.Address
	archive *archive.Archive
	name    string
}

// InRegistry returns the repository at an address.
func InRegistry(client *oci.Client, address oci.Address) *Repository {
	return &Repository{client: client, address: address, name: address.String()}
}

// InArchive returns an archive's repository. The caller commits and closes the archive.
func InArchive(client *oci.Client, files *archive.Archive, path string) *Repository {
	return &Repository{client: client, archive: files, name: path}
}

func (r *Repository) String() string { return r.name }

// at returns the OCI repository at a path below this one.
func (r *Repository) at(path string) (oci.Repository, error) {
	address, err := r.address.Join(path)
	if err != nil {
		return nil, err
	}
	if r.archive != nil {
		return r.archive.Repository(path), nil
	}
	return r.client.Repository(address)
}

// target returns the same as at, for a repository that is about to be written to, and so need not exist yet.
func (r *Repository) target(path string) (oci.Repository, error) {
	if r.archive != nil {
		return r.at(path)
	}
	address, err := r.address.Join(path)
	if err != nil {
		return nil, err
	}
	return r.client.Target(address)
}

// Versions lists a component's versions, the highest first. Tags that are not versions are left out.
func (r *Repository) Versions(ctx context.Context, component string) ([]*semver.Version, error) {
	place, err := r.at(descriptorsPrefix + component)
	if err != nil {
		return nil, err
	}
	tags, err := place.Tags(ctx)
	if err != nil && !errors.Is(err, oci.ErrNotFound) {
		return nil, fmt.Errorf("cannot list the versions of %s: %w", component, err)
	}
	var versions []*semver.Version
	for _, tag := range tags {
		if at := strings.LastIndex(tag, buildMark); at >= 0 {
			tag = tag[:at] + "+" + tag[at+len(buildMark):]
		}
		if version, err := semver.NewVersion(tag); err == nil {
			versions = append(versions, version)
		}
	}
	slices.SortFunc(versions, func(a, b *semver.Version) int { return CompareVersions(b, a) })
	return slices.CompactFunc(versions, func(a, b *semver.Version) bool { return a.Original() == b.Original() }), nil
}

// Digest returns the Version.Digest that Get would give, without reading the version. It is the zero hash if there is none.
func (r *Repository) Digest(ctx context.Context, id ID) (v1.Hash, error) {
	place, err := r.at(descriptorsPrefix + id.Name)
	if err != nil {
		return v1.Hash{}, err
	}
	return place.Digest(ctx, id.tag())
}

// CompareVersions orders by precedence, and then by build metadata as if that were a pre-release.
func CompareVersions(a, b *semver.Version) int {
	return cmp.Or(a.Compare(b), buildAsVersion(a).Compare(buildAsVersion(b)), strings.Compare(a.Original(), b.Original()))
}

// buildAsVersion turns build metadata into a version that sorts as it should. Any metadata is later than none.
func buildAsVersion(version *semver.Version) *semver.Version {
	if version.Metadata() == "" {
		return semver.New(0, 0, 0, "", "")
	}
	return semver.New(0, 0, 1, version.Metadata(), "")
}

// All lists every version in an archive.
func (r *Repository) All(ctx context.Context) (all []ID, err error) {
	if r.archive == nil {
		return nil, errors.New("a registry cannot list its components: name one")
	}
	for _, path := range r.archive.Repositories() {
		component, isComponent := strings.CutPrefix(path, descriptorsPrefix)
		if !isComponent {
			continue
		}
		versions, err := r.Versions(ctx, component)
		if err != nil {
			return nil, err
		}
		for _, version := range versions {
			all = append(all, ID{Name: component, Version: version.Original()})
		}
	}
	return all, nil
}

// Roots lists the versions in an archive that no other references. A signature on those covers all the rest.
func (r *Repository) Roots(ctx context.Context) ([]ID, error) {
	all, err := r.All(ctx)
	if err != nil {
		return nil, err
	}
	references := map[ID][]ID{}
	referenced := sets.New[ID]()
	for _, id := range all {
		version, err := r.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		for _, reference := range version.References {
			references[id] = append(references[id], idOf(reference))
		}
		referenced.Insert(references[id]...)
	}
	roots := slices.DeleteFunc(slices.Clone(all), referenced.Has)

	// A version that has references, and that no root leads to, comes of a cycle. It is listed too, so that Resolve names the cycle.
	reached := reachableFrom(roots, references)
	for _, id := range all {
		if !reached.Has(id) && len(references[id]) > 0 {
			roots = append(roots, id)
		}
	}
	return roots, nil
}

func reachableFrom(roots []ID, references map[ID][]ID) sets.Set[ID] {
	reached := sets.New[ID]()
	for queue := slices.Clone(roots); len(queue) > 0; queue = queue[1:] {
		if id := queue[0]; !reached.Has(id) {
			reached.Insert(id)
			queue = append(queue, references[id]...)
		}
	}
	return reached
}
