// Package archive holds component versions in files: the Common Transport Format, as a folder, tar or
// gzipped tar, and images that are packed into one blob.
package archive

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const (
	indexName    = "artifact-index.json"
	maxIndexSize = 64 << 20
)

type index struct {
	SchemaVersion int        `json:"schemaVersion"`
	Artifacts     []artifact `json:"artifacts"`
}

type artifact struct {
	Repository string          `json:"repository"`
	Tag        string          `json:"tag,omitempty"`
	Digest     v1.Hash         `json:"digest"`
	MediaType  types.MediaType `json:"mediaType,omitempty"`
}

// Archive is a set of repositories in the Common Transport Format. Writes show only after Commit.
type Archive struct {
	path string
	// folder is the archive itself, or where a tar's new blobs wait. It is empty for a tar that is only read.
	folder string
	// tar is nil for a folder, and for a tar that does not exist yet.
	tar *tarFile
	// lock is held by a writer.
	lock *os.File

	mutex   sync.Mutex
	index   index
	changed bool
}

// Open opens an archive for reading.
func Open(ctx context.Context, path string) (*Archive, error) {
	a := &Archive{path: filepath.Clean(path)}
	if err := a.load(ctx); err != nil {
		a.Close()
		return nil, fmt.Errorf("cannot read the archive %s: %w", path, err)
	}
	return a, nil
}

func (a *Archive) load(ctx context.Context) error {
	info, err := os.Stat(a.path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		a.folder = a.path
	} else {
		file, err := os.Open(a.path)
		if err != nil {
			return err
		}
		if a.tar, err = openTar(ctx, file); err != nil {
			return err
		}
	}
	content, err := a.open(indexName)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("it has no %s at its top, so it is not in the Common Transport Format", indexName)
	} else if err != nil {
		return err
	}
	text, err := readAll(content, maxIndexSize)
	if err == nil {
		err = json.Unmarshal([]byte(usertext.Decode(text)), &a.index)
	}
	if err == nil && a.index.SchemaVersion != 1 {
		err = errors.New("its schemaVersion is not 1")
	}
	// Such an entry would be written back in a form that cannot be read.
	if at := slices.IndexFunc(a.index.Artifacts, func(entry artifact) bool { return entry.Digest == v1.Hash{} }); err == nil && at >= 0 {
		err = fmt.Errorf("artifacts[%d] has no digest: give it one, or remove it", at)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", indexName, err)
	}
	return nil
}

func (a *Archive) open(name string) (io.ReadCloser, error) {
	if a.folder != "" {
		if file, err := os.Open(filepath.Join(a.folder, name)); a.tar == nil || !errors.Is(err, fs.ErrNotExist) {
			return file, err
		}
	}
	return a.tar.open(name)
}

// Close gives up what was not committed.
func (a *Archive) Close() {
	if a.tar != nil {
		_ = a.tar.file.Close()
	}
	if a.lock != nil {
		if a.folder != a.path {
			// A leftover only takes room, and the next writer reuses it.
			_ = os.RemoveAll(a.folder)
		}
		_ = a.lock.Close()
	}
}

// Repositories names those that have a tag, in order.
func (a *Archive) Repositories() (names []string) {
	for _, entry := range a.artifacts() {
		if entry.Tag != "" {
			names = append(names, entry.Repository)
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func (a *Archive) artifacts() []artifact {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	return slices.Clone(a.index.Artifacts)
}

// Repository returns one repository. They all share the blobs.
func (a *Archive) Repository(name string) oci.Repository {
	return repository{files: a.open, archive: a, name: name}
}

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
	if r.Blob(blob.Descriptor).CopyTo(ctx, io.Discard) == nil {
		return nil
	}
	return r.archive.store(func(out io.Writer) (v1.Hash, error) { return blob.Digest, blob.CopyTo(ctx, out) })
}

func (r repository) PutManifest(ctx context.Context, manifest oci.Manifest, tag string) error {
	if err := r.PutBlob(ctx, oci.BlobOf(manifest.MediaType, manifest.Raw)); err != nil {
		return err
	}
	a := r.archive
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.index.Artifacts = slices.DeleteFunc(a.index.Artifacts, func(entry artifact) bool {
		return entry.Repository == r.name && entry.Tag == tag && (tag != "" || entry.Digest == manifest.Digest)
	})
	a.index.Artifacts = append(a.index.Artifacts, artifact{Repository: r.name, Tag: tag, Digest: manifest.Digest, MediaType: manifest.MediaType})
	a.changed = true
	return nil
}
