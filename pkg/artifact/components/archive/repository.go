package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// repository is one of an archive's repositories, as an oci.Repository.
type repository struct {
	files
	archive *Archive
	name    string
}

func (r repository) Tags(context.Context) (tags []string, err error) {
	for _, entry := range r.archive.artifacts() {
		if entry.Repository == r.name && entry.Tag != "" {
			tags = append(tags, entry.Tag)
		}
	}
	return tags, nil
}

func (r repository) Digest(_ context.Context, reference string) (v1.Hash, error) {
	for _, entry := range r.archive.artifacts() {
		if entry.Repository == r.name && (entry.Tag == reference || entry.Digest.String() == reference) {
			return entry.Digest, nil
		}
	}
	return v1.Hash{}, nil
}

func (repository) Referrers(context.Context, v1.Hash) ([]v1.Descriptor, error) {
	return nil, errors.ErrUnsupported
}

func (r repository) Manifest(ctx context.Context, reference string) (oci.Manifest, error) {
	if oci.IsTag(reference) {
		digest, _ := r.Digest(ctx, reference)
		if digest == (v1.Hash{}) {
			return oci.Manifest{}, fmt.Errorf("%w in %s", oci.ErrNotFound, r.archive.path)
		}
		reference = digest.String()
	}
	return r.files.Manifest(ctx, reference)
}

func (r repository) PutBlob(ctx context.Context, blob oci.Blob) error {
	// A disk can lose or change a file where a registry would not, so what is there is checked.
	if err := r.Blob(blob.Descriptor).CopyTo(ctx, io.Discard); err == nil {
		return nil
	}
	return r.archive.store(func(out io.Writer) (v1.Hash, error) { return blob.Digest, blob.CopyTo(ctx, out) })
}

func (r repository) PutManifest(ctx context.Context, manifest oci.Manifest, tag string) error {
	if err := r.PutBlob(ctx, oci.BlobOf(manifest.MediaType, manifest.Raw)); err != nil {
		return err
	}
	added := artifact{Repository: r.name, Tag: tag, Digest: manifest.Digest, MediaType: manifest.MediaType}
	a := r.archive
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.index.Artifacts = slices.DeleteFunc(a.index.Artifacts, added.replaces)
	a.index.Artifacts = append(a.index.Artifacts, added)
	a.changed = true
	return nil
}

// replaces holds for an entry under the same tag, or without tags for one of the same manifest.
func (a artifact) replaces(other artifact) bool {
	return a.Repository == other.Repository && a.Tag == other.Tag && (a.Tag != "" || a.Digest == other.Digest)
}
