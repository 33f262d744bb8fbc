package driverimage

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/containerimage"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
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

// Sign writes the image of an architecture to another place, with one more layer that has the signed files, and returns their
// names. If that place is nil, it only checks that the files can be signed. The same image, RSA key and labels give the same digest.
func (p *Place) Sign(ctx context.Context, architecture string, to *Place, signing Signing) ([]string, error) {
	if to != nil && to.Name.Digest != (v1.Hash{}) {
		return nil, errors.New("the signed image's digest is not known beforehand: name it by a tag")
	}
	image, err := p.Find(ctx, architecture)
	if image == nil {
		return nil, cmp.Or(err, fmt.Errorf("%s has no image for %s", p.Name, architecture))
	}

	layerFile, err := os.CreateTemp("", "wheelwright-layer-")
	if err != nil {
		return nil, err
	}
	defer os.Remove(layerFile.Name())
	defer layerFile.Close()
	signed, err := writeSignedLayer(ctx, image, p, layerFile, signing)
	if err != nil || to == nil {
		return signed, err
	}
	if err := p.pushWithLayer(ctx, image, layerFile.Name(), signing.Labels, to); err != nil {
		return nil, err
	}
	return signed, nil
}

// pushWithLayer copies one of this place's images to another place, with one more layer and more labels.
func (p *Place) pushWithLayer(ctx context.Context, image *containerimage.Image, layerFile string, added labels.Set, to *Place) error {
	layer, diffID, err := layerFrom(image, layerFile)
	if err != nil {
		return err
	}
	config, err := configWithLayer(image, diffID, added)
	if err != nil {
		return err
	}
	manifest := image.Parsed.DeepCopy()
	blobs := []oci.Blob{config, layer}
	for _, base := range manifest.Layers {
		blobs = append(blobs, p.Blob(base))
	}
	manifest.Config = config.Descriptor
	manifest.Layers = append(manifest.Layers, layer.Descriptor)
	text, err := json.Marshal(manifest)
	if err != nil {
		return err
	}
	if err := oci.NewCopier(new(oci.Progress)).Put(ctx, to, blobs...); err != nil {
		return err
	}
	return to.PutManifest(ctx, oci.NewManifest(image.MediaType, text), to.Name.Tag)
}

func configWithLayer(image *containerimage.Image, diffID v1.Hash, added labels.Set) (oci.Blob, error) {
	config := image.Config.DeepCopy()
	config.Config.Labels = labels.Merge(config.Config.Labels, added)
	config.RootFS.DiffIDs = append(config.RootFS.DiffIDs, diffID)
	if len(config.History) > 0 {
		// The entry takes the image's own time, so that signing again gives the same digest.
		config.History = append(config.History, v1.History{Created: config.Created, CreatedBy: "operator kmod sign-image"})
	}
	text, err := json.Marshal(config)
	if err != nil {
		return oci.Blob{}, err
	}
	return oci.BlobOf(image.Parsed.Config.MediaType, text), nil
}
