package hostimage

import (
	"compress/bzip2"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/klauspost/compress/zstd"
	"github.com/pierrec/lz4/v4"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// tarballFolder has what `docker save` writes, at any depth.
const tarballFolder = "/var/lib/rancher/agent/images"

type decompressor func(io.Reader) (io.Reader, error)

// decompressorFor returns nil for a file that is no tarball.
func decompressorFor(file string) decompressor {
	endsIn := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(strings.ToLower(file), suffix) })
	}
	switch {
	case endsIn(".tar"):
		return func(in io.Reader) (io.Reader, error) { return in, nil }
	case endsIn(".tar.gz", ".tgz"):
		return func(in io.Reader) (io.Reader, error) { return gzip.NewReader(in) }
	case endsIn(".tar.zst", ".tzst"):
		return func(in io.Reader) (io.Reader, error) { return zstd.NewReader(in, zstd.WithDecoderConcurrency(1)) }
	case endsIn(".tar.bz2", ".tbz"):
		return func(in io.Reader) (io.Reader, error) { return bzip2.NewReader(in), nil }
	case endsIn(".tar.lz4"):
		return func(in io.Reader) (io.Reader, error) { return lz4.NewReader(in), nil }
	}
	return nil
}

// findInTarballs returns nil if no tarball has the image. Its error names the files that it could not read, in case nothing
// else has the image either. A tarball has no manifest's digest, so an image that is named by one is not looked for.
func findInTarballs(ctx context.Context, root string, wanted oci.Reference) (found v1.Image, unreadable error) {
	tag, err := name.NewTag(wanted.Host + "/" + wanted.Path + ":" + wanted.Tag)
	if err != nil || wanted.Digest != (v1.Hash{}) {
		return nil, nil
	}
	// The trailing slash follows a folder that is a symbolic link.
	err = filepath.WalkDir(filepath.Join(root, tarballFolder)+"/", func(file string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || strings.HasPrefix(entry.Name(), ".") || decompressorFor(file) == nil {
			return err
		}
		image, err := findInTarball(ctx, file, tag)
		if err != nil {
			unreadable = errors.Join(unreadable, fmt.Errorf("%s is not as `docker save` writes it: %w", file, err))
		} else if image != nil {
			found = image
			return fs.SkipAll
		}
		return ctx.Err()
	})
	if errors.Is(err, fs.ErrNotExist) {
		return found, unreadable
	}
	return found, errors.Join(unreadable, err)
}

// findInTarball returns nil if the file has no image with the tag.
func findInTarball(ctx context.Context, file string, tag name.Tag) (v1.Image, error) {
	open := func() (io.ReadCloser, error) { return openTarball(ctx, file) }
	manifest, err := tarball.LoadManifest(open)
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(manifest, func(image tarball.Descriptor) bool { return hasTag(image, tag) }) {
		return nil, nil
	}
	return tarball.Image(open, &tag)
}

func hasTag(image tarball.Descriptor, wanted name.Tag) bool {
	return slices.ContainsFunc(image.RepoTags, func(text string) bool {
		tag, err := name.NewTag(text)
		return err == nil && tag.Name() == wanted.Name()
	})
}

type openedTarball struct {
	io.Reader
	file *os.File
	// stopWatching keeps the end of the context from closing the file.
	stopWatching func() bool
}

func (t openedTarball) Close() error {
	t.stopWatching()
	return t.file.Close()
}

func openTarball(ctx context.Context, path string) (io.ReadCloser, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	content, err := decompressorFor(path)(file)
	if err != nil {
		return nil, errors.Join(err, file.Close())
	}
	// Closing the file is what interrupts the reading of a large tarball.
	stopWatching := context.AfterFunc(ctx, func() { _ = file.Close() })
	return openedTarball{Reader: content, file: file, stopWatching: stopWatching}, nil
}
