package oci

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
	"k8s.io/apimachinery/pkg/util/sets"
)

// These limits are far above what the platforms and attestations of any index need.
const (
	maxImageManifests     = 1000
	maxImageManifestsSize = 32 << 20
)

// Image is an OCI artifact or an index, with all that it needs.
type Image struct {
	// Manifests has each after those that it lists, and so the image's own last.
	Manifests []Manifest
	// Blobs has the layers and configurations, each once.
	Blobs []Blob
}

// Root is the image's own manifest.
func (i *Image) Root() Manifest { return i.Manifests[len(i.Manifests)-1] }

// LoadImage reads an image's manifests, and none of its blobs.
func LoadImage(ctx context.Context, from Source, digest v1.Hash) (*Image, error) {
	loader := &imageLoader{from: from, seen: sets.New[v1.Hash]()}
	err := loader.load(ctx, digest)
	return &loader.image, err
}

type imageLoader struct {
	from  Source
	image Image
	seen  sets.Set[v1.Hash]
	// manifests and size count what has been read.
	manifests, size int
}

// manifestBody has the fields of both an image's manifest and an index.
type manifestBody struct {
	SchemaVersion int             `json:"schemaVersion"`
	MediaType     types.MediaType `json:"mediaType"`
	Config        *v1.Descriptor  `json:"config"`
	Layers        []v1.Descriptor `json:"layers"`
	Manifests     []v1.Descriptor `json:"manifests"`
}

// mediaType goes by the fields of a manifest that does not name its own type.
func (b manifestBody) mediaType() types.MediaType {
	if b.Config != nil {
		return cmp.Or(b.MediaType, types.OCIManifestSchema1)
	}
	return cmp.Or(b.MediaType, types.OCIImageIndex)
}

// load adds a manifest to the image, after all that it lists.
func (l *imageLoader) load(ctx context.Context, digest v1.Hash) error {
	manifest, err := l.read(ctx, digest)
	if err != nil {
		return err
	}
	var body manifestBody
	if err := json.Unmarshal(manifest.Raw, &body); err != nil || body.SchemaVersion != 2 {
		return fmt.Errorf("manifest %s is not in the OCI format or Docker's second: push the image again with a current tool", digest)
	}
	manifest.MediaType = body.mediaType()

	for _, child := range body.Manifests {
		if err := l.addChild(ctx, child); err != nil {
			return err
		}
	}
	for _, layer := range body.Layers {
		l.addBlob(layer)
	}
	if body.Config != nil {
		l.addBlob(*body.Config)
	}
	l.image.Manifests = append(l.image.Manifests, manifest)
	return nil
}

func (l *imageLoader) read(ctx context.Context, digest v1.Hash) (Manifest, error) {
	l.manifests++
	if l.manifests > maxImageManifests {
		return Manifest{}, fmt.Errorf("the image has more than %d manifests, which is the limit", maxImageManifests)
	}
	manifest, err := l.from.Manifest(ctx, digest.String())
	if err != nil {
		return Manifest{}, fmt.Errorf("manifest %s: %w", digest, err)
	}
	l.size += len(manifest.Raw)
	if l.size > maxImageManifestsSize {
		return Manifest{}, fmt.Errorf("the image has more than %d MiB of manifests, which is the limit", maxImageManifestsSize>>20)
	}
	return manifest, nil
}

// addChild adds an entry of an index, which can be a plain blob too.
func (l *imageLoader) addChild(ctx context.Context, child v1.Descriptor) error {
	if !child.MediaType.IsImage() && !child.MediaType.IsIndex() {
		l.addBlob(child)
		return nil
	}
	if l.seen.Has(child.Digest) {
		return nil
	}
	l.seen.Insert(child.Digest)
	return l.load(ctx, child.Digest)
}

func (l *imageLoader) addBlob(blob v1.Descriptor) {
	// A foreign layer, such as the base of a Windows image, is by licence not in the registry.
	isForeign := len(blob.URLs) > 0 && !blob.MediaType.IsDistributable()
	if isForeign || l.seen.Has(blob.Digest) {
		return
	}
	l.seen.Insert(blob.Digest)
	l.image.Blobs = append(l.image.Blobs, l.from.Blob(blob))
}
