// Package archive holds component versions in files: the Common Transport Format, as a folder, tar or gzipped tar,
// and images that are packed into one blob. It deals in manifests and blobs, and must not know what a descriptor says.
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

// index is the file that lists an archive's manifests.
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
	// lock is the folder, locked against other writers. It is nil for an archive that is only read.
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

// load opens an archive that exists, and reads its index.
func (a *Archive) load(ctx context.Context) error {
	if err := a.openFolderOrTar(ctx); err != nil {
		return err
	}
	content, err := a.open(indexName)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("the archive has no %s at its top, so it is not in the Common Transport Format", indexName)
	}
	if err != nil {
		return err
	}
	if err := a.index.read(content); err != nil {
		return fmt.Errorf("%s: %w", indexName, err)
	}
	return nil
}

func (a *Archive) openFolderOrTar(ctx context.Context) error {
	info, err := os.Stat(a.path)
	if err != nil {
		return err
	}
	if info.IsDir() {
		a.folder = a.path
		return nil
	}
	file, err := os.Open(a.path)
	if err != nil {
		return err
	}
	a.tar, err = openTar(ctx, file)
	return err
}

func (i *index) read(content io.ReadCloser) error {
	text, err := readAll(content, maxIndexSize)
	if err != nil {
		return err
	}
	if err := json.Unmarshal([]byte(usertext.Decode(text)), i); err != nil {
		return err
	}
	if i.SchemaVersion != 1 {
		return errors.New("schemaVersion is not 1")
	}
	for at, entry := range i.Artifacts {
		// Such an entry would be written back in a form that cannot be read.
		if entry.Digest == (v1.Hash{}) {
			return fmt.Errorf("artifacts[%d] has no digest: give it one, or remove it", at)
		}
	}
	return nil
}

// isFolder is false for a tar.
func (a *Archive) isFolder() bool { return a.folder == a.path }

// open opens one of the archive's files. A blob that waits to be added to a tar takes the place of the tar's own.
func (a *Archive) open(name string) (io.ReadCloser, error) {
	if a.folder == "" {
		return a.tar.open(name)
	}
	file, err := os.Open(filepath.Join(a.folder, name))
	if errors.Is(err, fs.ErrNotExist) && a.tar != nil {
		return a.tar.open(name)
	}
	return file, err
}

// Close gives up what was not committed.
func (a *Archive) Close() {
	if a.tar != nil {
		_ = a.tar.file.Close()
	}
	if a.lock != nil {
		if !a.isFolder() {
			// A leftover only takes room, and the next writer reuses it.
			_ = os.RemoveAll(a.folder)
		}
		_ = a.lock.Close()
	}
}

// Repositories names the repositories that have a tag, in alphabetical order.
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
