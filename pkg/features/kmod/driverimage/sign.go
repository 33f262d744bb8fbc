package driverimage

import (
	"archive/tar"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"path"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/partial"
	"github.com/google/go-containerregistry/pkg/v1/tarball"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/modsign"
)

// Signing says what to sign in an image.
type Signing struct {
	*modsign.Signer
	// Patterns are absolute paths or globs, of which each must match a file.
	Patterns []string
	// Labels are added to the signed image.
	Labels map[string]string
}

// Sign writes the image of an architecture to another place, with one more layer that has the signed files. With no such
// place it writes nothing. It returns the files' names. The same image, RSA key and labels give the same digest.
func (p *Place) Sign(ctx context.Context, architecture string, to *Place, signing Signing) ([]string, error) {
	if to != nil && to.Name.Digest != (v1.Hash{}) {
		return nil, errors.New("the signed image's digest is not known beforehand: name it by a tag")
	}
	image, err := p.Find(ctx, architecture)
	if image == nil {
		return nil, cmp.Or(err, fmt.Errorf("%s has no image for %s", p.Name, architecture))
	}
	return sign(ctx, image, p, to, signing)
}

func sign(ctx context.Context, i *containerimage.Image, in oci.Source, to *Place, signing Signing) ([]string, error) {
	file, err := os.CreateTemp("", "wheelwright-layer-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(file.Name())
	defer file.Close()
	signed, err := writeSigned(ctx, i, in, file, signing)
	if err != nil || to == nil {
		return signed, err
	}
	layer, diffID, err := layerFrom(i, file.Name())
	if err != nil {
		return nil, err
	}

	config := i.Config.DeepCopy()
	config.Config.Labels = labels.Merge(config.Config.Labels, signing.Labels)
	config.RootFS.DiffIDs = append(config.RootFS.DiffIDs, diffID)
	if len(config.History) > 0 {
		config.History = append(config.History, v1.History{Created: config.Created, CreatedBy: "operator kmod sign-image"})
	}
	text, err := json.Marshal(config)
	if err != nil {
		return nil, err
	}
	manifest, blobs := i.Parsed.DeepCopy(), []oci.Blob{oci.BlobOf(i.Parsed.Config.MediaType, text), layer}
	for _, base := range manifest.Layers {
		blobs = append(blobs, in.Blob(base))
	}
	manifest.Config, manifest.Layers = blobs[0].Descriptor, append(manifest.Layers, layer.Descriptor)
	if text, err = json.Marshal(manifest); err != nil {
		return nil, err
	}
	if err := oci.NewCopier(new(oci.Progress)).Put(ctx, to, blobs...); err != nil {
		return nil, err
	}
	return signed, to.PutManifest(ctx, oci.NewManifest(i.MediaType, text), to.Name.Tag)
}

func writeSigned(ctx context.Context, i *containerimage.Image, in oci.Source, out io.Writer, signing Signing) (signed []string, err error) {
	zipped := gzip.NewWriter(out)
	layer, unmatched := tar.NewWriter(zipped), sets.New(signing.Patterns...)
	err = i.Walk(ctx, in, func(name string, header *tar.Header, content io.Reader) error {
		if header.Typeflag != tar.TypeReg && header.Typeflag != tar.TypeLink {
			return nil
		}
		wanted := false
		for _, pattern := range signing.Patterns {
			matches, err := path.Match(modsign.Glob(path.Clean("/"+pattern)), name)
			if err != nil {
				return fmt.Errorf("%s: %w", pattern, err)
			}
			if wanted = wanted || matches; matches {
				unmatched.Delete(pattern)
			}
		}
		if !wanted {
			return nil
		}
		if header.Typeflag == tar.TypeLink {
			return fmt.Errorf("%s is a hard link, and would stay unsigned: make it a copy", name)
		}
		module, err := signing.SignFile(name, content)
		if err != nil {
			return fmt.Errorf("cannot sign %s: %w", name, err)
		}
		signed, header.Size = append(signed, name), int64(len(module))
		if err := layer.WriteHeader(header); err != nil {
			return err
		}
		_, err = layer.Write(module)
		return err
	})
	if err == nil && len(unmatched) > 0 {
		err = fmt.Errorf("no file in the image matches %s: give paths that lead through no symbolic link", messages.List(sets.List(unmatched)))
	}
	return signed, errors.Join(err, layer.Close(), zipped.Close())
}

func layerFrom(i *containerimage.Image, file string) (_ oci.Blob, diffID v1.Hash, _ error) {
	mediaType := types.OCILayer
	if i.MediaType == types.DockerManifestSchema2 {
		mediaType = types.DockerLayer
	}
	layer, err := tarball.LayerFromFile(file, tarball.WithMediaType(mediaType))
	if err != nil {
		return oci.Blob{}, diffID, err
	}
	descriptor, err := partial.Descriptor(layer)
	if err != nil {
		return oci.Blob{}, diffID, err
	}
	diffID, err = layer.DiffID()
	return oci.Blob{Descriptor: *descriptor, Open: func(context.Context) (io.ReadCloser, error) { return layer.Compressed() }}, diffID, err
}
