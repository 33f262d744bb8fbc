package components

import (
	"context"
	"fmt"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/archive"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// SignedResource is the content of a resource that its version's signatures cover. It is either blobs or an image.
type SignedResource struct {
	// Chunks, one after the other, are the bytes of a resource that is no image.
	Chunks []oci.Blob
	// OpenImage is nil for such a resource. The image can be read only during the call of use.
	OpenImage func(ctx context.Context, use func(*oci.Image) error) error
}

// SignedResource finds a resource of the root by its name. It is as trustworthy as the graph, so Verify goes first.
func (g *Graph) SignedResource(name string) (SignedResource, error) {
	var names []string
	var matches []resource
	for _, r := range resourcesOf([]*node{g.root()}) {
		names = append(names, r.node.Resources[r.index].Name)
		if r.node.Resources[r.index].Name == name {
			matches = append(matches, r)
		}
	}
	switch {
	case len(matches) == 0:
		return SignedResource{}, fmt.Errorf("%s has no resource %q: name one of [%s]", g.Root().ID(), name, messages.List(names))
	case len(matches) > 1:
		return SignedResource{}, fmt.Errorf("%s has %d resources named %q: publish it with a name for each", g.Root().ID(), len(matches), name)
	}
	signed, err := g.signedContent(matches[0])
	return signed, matches[0].wrap(err)
}

func (g *Graph) signedContent(r resource) (SignedResource, error) {
	c := r.content()
	access := r.node.Resources[r.index].Access
	switch {
	case c.unchecked != "":
		return SignedResource{}, fmt.Errorf("%w: %s", ErrUnchecked, c.unchecked)
	case c.digest == nil || c.digest.Excludes():
		return SignedResource{}, fmt.Errorf("%w: signatures leave the content out: publish the resource with a digest", ErrUnverified)
	case c.image != nil:
		return SignedResource{OpenImage: c.image.open}, nil
	case archive.IsPackedImage(access.MediaType):
		return SignedResource{OpenImage: new(image).unpacker(g.copier, c.blobs)}, nil
	}
	return SignedResource{Chunks: c.blobs}, nil
}
