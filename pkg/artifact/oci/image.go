package oci

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"github.com/google/go-containerregistry/pkg/v1/types"
)

// Both are far above the platforms and attestations of any index.
const maxImageManifests, maxImageManifestsSize = 1000, 32 << 20

// Image is an OCI artifact or an index, with all that it needs.
type Image struct {
	// Manifests has each after those that it lists, and so the image's own last.
	Manifests []Manifest
	// Blobs has each once.
	Blobs []Blob
}

// Root is the image's own manifest.
func (i *Image) Root() Manifest { return i.Manifests[len(i.Manifests)-1] }

// LoadImage reads an image's manifests, and none of its blobs.
func LoadImage(ctx context.Context, from Source, digest v1.Hash) (*Image, error) {
	l := &imageLoader{from: from, seen: map[v1.Hash]bool{}}
	return &l.image, l.load(ctx, digest)
}

type imageLoader struct {
	from  Source
	image Image
	seen  map[v1.Hash]bool
	// manifests and size count what has been read.
	manifests, size int
}

func (l *imageLoader) load(ctx context.Context, digest v1.Hash) error {
	if l.manifests++; l.manifests > maxImageManifests {
		return fmt.Errorf("the image has more than %d manifests, which is the limit", maxImageManifests)
	}
	manifest, err := l.from.Manifest(ctx, digest.String())
	if err != nil {
		return fmt.Errorf("manifest %s: %w", digest, err)
	}
	if l.size += len(manifest.Raw); l.size > maxImageManifestsSize {
		return fmt.Errorf("the image has more than %d MiB of manifests, which is the limit", maxImageManifestsSize>>20)
	}
	var body struct {
		SchemaVersion int             `json:"schemaVersion"`
		MediaType     types.MediaType `json:"mediaType"`
		Config        *v1.Descriptor  `json:"config"`
		Layers        []v1.Descriptor `json:"layers"`
		Manifests     []v1.Descriptor `json:"manifests"`
	}
	if err := json.Unmarshal(manifest.Raw, &body); err != nil || body.SchemaVersion != 2 {
		return fmt.Errorf("manifest %s is not in the OCI format or Docker's second: push the image again with a current tool", digest)
	}
	implied := types.OCIImageIndex
	if body.Config != nil {
		implied, body.Layers = types.OCIManifestSchema1, append(body.Layers, *body.Config)
	}
	manifest.MediaType = cmp.Or(body.MediaType, implied)

	for at, part := range append(body.Manifests, body.Layers...) {
		// A foreign layer, such as the base of a Windows image, is by licence not in the registry.
		if l.seen[part.Digest] || len(part.URLs) > 0 && !part.MediaType.IsDistributable() {
			continue
		}
		l.seen[part.Digest] = true
		if at >= len(body.Manifests) || !part.MediaType.IsImage() && !part.MediaType.IsIndex() {
			l.image.Blobs = append(l.image.Blobs, l.from.Blob(part))
		} else if err := l.load(ctx, part.Digest); err != nil {
			return err
		}
	}
	l.image.Manifests = append(l.image.Manifests, manifest)
	return nil
}
