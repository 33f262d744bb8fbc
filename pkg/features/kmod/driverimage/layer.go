package driverimage

import (
	"archive/tar"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"path"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

// writeSignedLayer writes a gzipped layer with a signed copy of each file that a pattern matches, and returns their names.
func writeSignedLayer(ctx context.Context, image *containerimage.Image, in oci.Source, out io.Writer, signing Signing) ([]string, error) {
	zipped := gzip.NewWriter(out)
	layer := &signedLayer{Signing: signing, archive: tar.NewWriter(zipped), unmatched: sets.New(signing.Patterns...)}
	err := image.Walk(ctx, in, layer.visit)
	if err == nil && len(layer.unmatched) > 0 {
		err = fmt.Errorf("no file in the image matches %s: give paths that lead through no symbolic link",
			messages.List(sets.List(layer.unmatched)))
	}
	return layer.names, errors.Join(err, layer.archive.Close(), zipped.Close())
}

// signedLayer is a layer that is being written.
type signedLayer struct {
	Signing
	archive *tar.Writer
	// names are those of the files that it has so far.
	names []string
	// unmatched are the patterns that have matched no file so far.
	unmatched sets.Set[string]
}

func (l *signedLayer) visit(name string, header *tar.Header, content io.Reader) error {
	if header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeLink {
		return nil
	}
	matching, err := matchingPatterns(l.Patterns, name)
	if err != nil || len(matching) == 0 {
		return err
	}
	l.unmatched.Delete(matching...)
	if header.Typeflag == tar.TypeLink {
		return fmt.Errorf("%s is a hard link, and would stay unsigned: make it a copy", name)
	}

	module, err := l.SignFile(name, content)
	if err != nil {
		return fmt.Errorf("cannot sign %s: %w", name, err)
	}
	l.names = append(l.names, name)
	header.Size = int64(len(module))
	if err := l.archive.WriteHeader(header); err != nil {
		return err
	}
	_, err = l.archive.Write(module)
	return err
}

func matchingPatterns(patterns []string, name string) ([]string, error) {
	var matching []string
	for _, pattern := range patterns {
		isMatch, err := path.Match(modsign.Glob(path.Clean("/"+pattern)), name)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", pattern, err)
		}
		if isMatch {
			matching = append(matching, pattern)
		}
	}
	return matching, nil
}

// layerFrom describes a file as a layer, in the media type that goes with the image's.
func layerFrom(image *containerimage.Image, file string) (_ oci.Blob, diffID v1.Hash, _ error) {
	mediaType := types.OCILayer
	if image.MediaType == types.DockerManifestSchema2 {
		mediaType = types.DockerLayer
	}
	layer, err := tarball.LayerFromFile(file, tarball.WithMediaType(mediaType))
	if err != nil {
		return oci.Blob{}, v1.Hash{}, err
	}
	descriptor, err := partial.Descriptor(layer)
	if err != nil {
		return oci.Blob{}, v1.Hash{}, err
	}
	openLayer := func(context.Context) (io.ReadCloser, error) { return layer.Compressed() }
	diffID, err = layer.DiffID()
	return oci.Blob{Descriptor: *descriptor, Open: openLayer}, diffID, err
}
