package archive

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	blobsFolder = "blobs"
	bufferSize  = 1 << 20
)

// files opens an archive's files by name. As an oci.Source, it serves those that are named after their digest.
type files func(name string) (io.ReadCloser, error)

func blobName(digest v1.Hash) string {
	return blobsFolder + "/" + digest.Algorithm + "." + digest.Hex
}

func (f files) openBlob(digest v1.Hash) (io.ReadCloser, error) {
	content, err := f(blobName(digest))
	if errors.Is(err, fs.ErrNotExist) {
		// An OCI image layout has a folder for each algorithm.
		content, err = f(blobsFolder + "/" + digest.Algorithm + "/" + digest.Hex)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%w in the archive", oci.ErrNotFound)
	}
	return content, err
}

func (f files) Blob(descriptor v1.Descriptor) oci.Blob {
	return oci.CheckedBlob(descriptor, func(context.Context) (io.ReadCloser, error) { return f.openBlob(descriptor.Digest) })
}

func (f files) Manifest(_ context.Context, reference string) (oci.Manifest, error) {
	digest, err := v1.NewHash(reference)
	if err != nil {
		return oci.Manifest{}, err
	}
	content, err := f.openBlob(digest)
	if err != nil {
		return oci.Manifest{}, err
	}
	raw, err := readAll(content, oci.MaxManifestSize)
	if err != nil {
		return oci.Manifest{}, err
	}
	manifest := oci.NewManifest("", raw)
	if manifest.Digest != digest {
		return oci.Manifest{}, oci.ErrCorrupt
	}
	return manifest, nil
}

// readAll reads and closes a file that may have at most limit bytes.
func readAll(content io.ReadCloser, limit int) ([]byte, error) {
	defer content.Close()
	raw, err := io.ReadAll(io.LimitReader(content, int64(limit)+1))
	if len(raw) > limit {
		return nil, fmt.Errorf("the file has more than %d MiB, which is the limit", limit>>20)
	}
	return raw, err
}
