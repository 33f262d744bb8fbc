package archive

import (
	"archive/tar"
	"bufio"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"golang.org/x/sys/unix"
)

// partialSuffix names the folder beside a tar in which its new blobs wait for Commit.
const partialSuffix = ".wheelwright-partial"

// IsTarName reports whether a new archive of this name is a file, not a folder.
func IsTarName(path string) bool {
	return strings.HasSuffix(path, ".tar") || isGzipName(path)
}

func isGzipName(path string) bool {
	return strings.HasSuffix(path, ".tgz") || strings.HasSuffix(path, ".tar.gz")
}

// OpenToWrite opens an archive, or starts one where there is nothing or an empty folder.
func OpenToWrite(ctx context.Context, path string) (*Archive, error) {
	a := &Archive{path: filepath.Clean(path), index: index{SchemaVersion: 1, Artifacts: []artifact{}}}
	if err := a.prepare(ctx); err != nil {
		a.Close()
		return nil, fmt.Errorf("cannot write to the archive %s: %w", path, err)
	}
	return a, nil
}

// prepare locks the archive, reads what it has, and makes the folder for new blobs.
func (a *Archive) prepare(ctx context.Context) error {
	a.folder = a.path
	if isTar(a.path) {
		a.folder += partialSuffix
	}
	if err := a.lockFolder(); err != nil {
		return err
	}
	if err := a.loadOrStart(ctx); err != nil {
		return err
	}
	blobs := filepath.Join(a.folder, blobsFolder)
	if info, err := os.Lstat(blobs); err == nil && !info.IsDir() {
		return fmt.Errorf("%s is a link or a file, and nothing is written outside the archive: make it a folder", blobs)
	}
	return os.MkdirAll(blobs, 0o777)
}

// isTar goes by what is at the path, and only where there is nothing by its name.
func isTar(path string) bool {
	info, err := os.Stat(path)
	if err != nil {
		return IsTarName(path)
	}
	return !info.IsDir()
}

func (a *Archive) lockFolder() error {
	if err := os.MkdirAll(a.folder, 0o777); err != nil {
		return err
	}
	lock, err := os.Open(a.folder)
	if err != nil {
		return err
	}
	if err := unix.Flock(int(lock.Fd()), unix.LOCK_EX|unix.LOCK_NB); err != nil {
		return errors.Join(errors.New("another command is writing to the archive: wait for that command to end"), lock.Close())
	}
	a.lock = lock
	return nil
}

// loadOrStart reads the archive, unless it is new. A new folder gets its index at once, and a new tar exists only after Commit.
func (a *Archive) loadOrStart(ctx context.Context) error {
	if a.isFolder() {
		if names, _ := a.lock.Readdirnames(1); len(names) == 0 {
			return a.writeIndex()
		}
	} else if _, err := os.Stat(a.path); errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return a.load(ctx)
}

// store adds the blob that write produces and names.
func (a *Archive) store(write func(io.Writer) (v1.Hash, error)) error {
	if a.lock == nil {
		return errors.New("the archive is open for reading")
	}
	err := a.writeFile(func(out io.Writer) (string, error) {
		digest, err := write(out)
		return filepath.Join(a.folder, blobName(digest)), err
	})
	a.mutex.Lock()
	defer a.mutex.Unlock()
	a.changed = true
	return err
}

// writeFile gives a file its name only when it is whole and on the disk.
func (a *Archive) writeFile(write func(io.Writer) (path string, err error)) error {
	file, err := os.CreateTemp(a.folder, ".partial-")
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	buffer := bufio.NewWriterSize(file, bufferSize)
	path, err := write(buffer)
	if err != nil {
		return err
	}
	mode := fs.FileMode(0o644)
	if old, err := os.Stat(path); err == nil {
		mode = old.Mode().Perm()
	}
	if err := errors.Join(buffer.Flush(), file.Chmod(mode), file.Sync()); err != nil {
		return err
	}
	return os.Rename(file.Name(), path)
}

func (a *Archive) writeIndex() error {
	return a.writeFile(func(out io.Writer) (string, error) {
		return filepath.Join(a.path, indexName), json.NewEncoder(out).Encode(a.index)
	})
}

// Commit makes all writes visible in one step. It must not run beside them.
func (a *Archive) Commit(ctx context.Context) (err error) {
	switch {
	case !a.changed:
		return nil
	case a.isFolder():
		err = a.writeIndex()
	case a.isGzipped():
		err = a.writeFile(func(out io.Writer) (string, error) { return a.path, a.writeGzippedTar(ctx, out) })
	default:
		err = a.writeFile(func(out io.Writer) (string, error) { return a.path, a.writeTar(ctx, out) })
	}
	if err != nil {
		return fmt.Errorf("cannot write the archive %s: %w", a.path, err)
	}
	return nil
}

// isGzipped lets a tar that exists keep its form, whatever its name.
func (a *Archive) isGzipped() bool {
	if a.tar != nil {
		return a.tar.compressed
	}
	return isGzipName(a.path)
}

func (a *Archive) writeGzippedTar(ctx context.Context, out io.Writer) error {
	// Most of the content is compressed already. The level is valid, so this cannot fail.
	compressor, _ := gzip.NewWriterLevel(out, gzip.BestSpeed)
	err := a.writeTar(ctx, compressor)
	return errors.Join(err, compressor.Close())
}

// writeTar writes the index, all other files of the old tar, and the new blobs.
func (a *Archive) writeTar(ctx context.Context, to io.Writer) error {
	sizes, err := a.fileSizes()
	if err != nil {
		return err
	}
	index, err := json.Marshal(a.index)
	if err != nil {
		return err
	}
	out := tar.NewWriter(to)
	if err := writeBytes(out, indexName, index); err != nil {
		return err
	}
	if err := writeBlobsFolder(out); err != nil {
		return err
	}
	for _, name := range slices.Sorted(maps.Keys(sizes)) {
		if err := writeEntry(out, name, sizes[name], func(out io.Writer) error { return a.copyFile(ctx, name, out) }); err != nil {
			return err
		}
	}
	return out.Close()
}

// fileSizes has every file of the new tar but the index, by name.
func (a *Archive) fileSizes() (map[string]int64, error) {
	sizes := map[string]int64{}
	if a.tar != nil {
		for name, entry := range a.tar.entries {
			sizes[name] = entry.Size()
		}
	}
	delete(sizes, indexName)
	added, err := os.ReadDir(filepath.Join(a.folder, blobsFolder))
	if err != nil {
		return nil, err
	}
	for _, entry := range added {
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		sizes[blobsFolder+"/"+entry.Name()] = info.Size()
	}
	return sizes, nil
}

func (a *Archive) copyFile(ctx context.Context, name string, out io.Writer) error {
	content, err := a.open(name)
	if err != nil {
		return err
	}
	defer content.Close()
	_, err = io.Copy(out, content)
	return errors.Join(err, context.Cause(ctx))
}
