package containerimage

import (
	"archive/tar"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/mutate"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// These limit an image's file system, which a few megabytes of layers can make far larger.
// They are variables so that tests need not write gigabytes.
var (
	maxFiles int64 = 1_000_000
	maxSize  int64 = 16 << 30
)

// Visitor is shown each entry of an image's file system, by its absolute path.
type Visitor func(name string, header *tar.Header, content io.Reader) error

// Walk reads the image's layers from a source.
func (i *Image) Walk(ctx context.Context, in oci.Source, visit Visitor) error {
	layered, err := partial.CompressedToImage(remoteImage{ctx: ctx, in: in, image: i})
	if err != nil {
		return err
	}
	return Walk(layered, visit)
}

// Walk visits an image's file system.
func Walk(layered v1.Image, visit Visitor) error {
	flat := mutate.Extract(layered)
	defer flat.Close()
	var count, size int64
	files := tar.NewReader(flat)
	for {
		header, err := files.Next()
		if errors.Is(err, io.EOF) {
			// A layer that could not be read shows only after the archive's end.
			_, err = io.Copy(io.Discard, flat)
			return err
		}
		if err != nil {
			return err
		}
		count++
		// A header can claim any size, which must not make the sum overflow.
		size += min(header.Size, maxSize+1)
		if count > maxFiles || size > maxSize {
			return fmt.Errorf("the image has more than %d files or %d GiB, which are the limits", maxFiles, maxSize>>30)
		}
		if err := visit(path.Clean("/"+header.Name), header, files); err != nil {
			return err
		}
	}
}

// remoteImage and remoteLayer give the registry library, which knows how layers combine, an image in its own terms.
type remoteImage struct {
	ctx   context.Context
	in    oci.Source
	image *Image
}

func (r remoteImage) RawManifest() ([]byte, error)        { return r.image.Raw, nil }
func (r remoteImage) MediaType() (types.MediaType, error) { return r.image.MediaType, nil }
func (r remoteImage) RawConfigFile() ([]byte, error)      { return json.Marshal(r.image.Config) }

func (r remoteImage) LayerByDigest(digest v1.Hash) (partial.CompressedLayer, error) {
	at := slices.IndexFunc(r.image.Parsed.Layers, func(layer v1.Descriptor) bool { return layer.Digest == digest })
	if at < 0 {
		return nil, fmt.Errorf("the image has no layer %s", digest)
	}
	return remoteLayer{ctx: r.ctx, blob: r.in.Blob(r.image.Parsed.Layers[at])}, nil
}

type remoteLayer struct {
	ctx  context.Context
	blob oci.Blob
}

func (l remoteLayer) Digest() (v1.Hash, error)            { return l.blob.Digest, nil }
func (l remoteLayer) Size() (int64, error)                { return l.blob.Size, nil }
func (l remoteLayer) MediaType() (types.MediaType, error) { return l.blob.MediaType, nil }
func (l remoteLayer) Compressed() (io.ReadCloser, error)  { return l.blob.Open(l.ctx) }
