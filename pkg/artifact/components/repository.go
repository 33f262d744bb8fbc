// Package components reads, verifies, signs and copies the Open Component Model's component versions,
// in registries and archives.
package components

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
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

// target is at for a place that is about to be written to.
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

// Versions lists a component's versions, the highest first. Tags that are no version are left out.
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

// CompareVersions orders by precedence, and then by build metadata as if that were a pre-release.
func CompareVersions(a, b *semver.Version) int {
	build := func(v *semver.Version) *semver.Version {
		return semver.New(0, 0, uint64(min(len(v.Metadata()), 1)), v.Metadata(), "")
	}
	return cmp.Or(a.Compare(b), build(a).Compare(build(b)), strings.Compare(a.Original(), b.Original()))
}

// All lists every version in an archive.
func (r *Repository) All(ctx context.Context) (all []ID, err error) {
	if r.archive == nil {
		return nil, errors.New("a registry cannot list its components: name one")
	}
	for _, path := range r.archive.Repositories() {
		if component, ok := strings.CutPrefix(path, descriptorsPrefix); ok {
			versions, err := r.Versions(ctx, component)
			if err != nil {
				return nil, err
			}
			for _, version := range versions {
				all = append(all, ID{component, version.Original()})
			}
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
	referenced := map[ID]bool{}
	for _, id := range all {
		version, err := r.Get(ctx, id)
		if err != nil {
			return nil, err
		}
		for _, reference := range version.References {
			child := ID{reference.ComponentName, reference.Version}
			references[id], referenced[child] = append(references[id], child), true
		}
	}
	roots := slices.DeleteFunc(slices.Clone(all), func(id ID) bool { return referenced[id] })
	for next := slices.Clone(roots); len(next) > 0; next = next[1:] {
		next = append(next, references[next[0]]...)
		delete(references, next[0])
	}
	// What no root leads to is in a cycle, which Resolve is to name.
	return append(roots, slices.DeleteFunc(all, func(id ID) bool { return references[id] == nil })...), nil
}
