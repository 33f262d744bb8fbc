package components

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"strings"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// ErrDiffers means that the target has another content under a version's name.
var ErrDiffers = errors.New("the target has a different version of that name")

// TransferOptions are the choices of a transfer.
type TransferOptions struct {
	// Overwrite replaces a version that differs, or cannot be read.
	Overwrite bool
	// Signing, if set, signs the root's copy.
	Signing *Signing
}

// Result describes a finished transfer.
type Result struct {
	// Digest is that of the root's manifest in the target.
	Digest v1.Hash
	// Changed is false if the target had every descriptor just so.
	Changed bool
	// Warnings name the images, of versions that the target had already, whose newer signatures could not be copied.
	Warnings []string
}

// replica is a version on its way into a target.
type replica struct {
	*node
	copy *descriptor.Descriptor
	// present is the target's version, if that has the same content.
	present *Version
	// moved has the new places of images, and packed the layers that hold them in an archive, by resource.
	moved  []descriptor.Access
	packed []v1.Descriptor
	// attachmentFaults are those that did not end the transfer, by resource.
	attachmentFaults []error
}

// Transfer copies the graph, and whatever the target has lost of an earlier copy. Descriptors come
// last, each after those that it references, so a version that can be seen is whole.
func (g *Graph) Transfer(ctx context.Context, to *Repository, options TransferOptions) (Result, error) {
	return g.transfer(ctx, g.nodes, to, options)
}

func (g *Graph) transfer(ctx context.Context, nodes []*node, to *Repository, options TransferOptions) (Result, error) {
	result, err := g.copyVersions(ctx, nodes, to, options)
	if errors.Is(err, oci.ErrNoRepository) {
		// Naming one at a time would take as many attempts as there are images.
		err = fmt.Errorf("%w; the copy needs these: %s", err, strings.Join(repositoriesOf(nodes, to), ", "))
	}
	return result, err
}

func repositoriesOf(nodes []*node, to *Repository) []string {
	paths := sets.New[string]()
	for _, n := range nodes {
		paths.Insert(path.Join(to.address.Path, descriptorsPrefix+n.Name))
		for _, c := range n.contents {
			if c.image != nil && c.image.path != "" {
				paths.Insert(path.Join(to.address.Path, c.image.path))
			}
		}
	}
	return sets.List(paths)
}

func (g *Graph) copyVersions(ctx context.Context, nodes []*node, to *Repository, options TransferOptions) (result Result, err error) {
	replicas := map[*node]*replica{}
	for _, n := range nodes {
		replicas[n] = &replica{
			node: n, copy: n.withDigests(),
			moved:            make([]descriptor.Access, len(n.contents)),
			packed:           make([]v1.Descriptor, len(n.contents)),
			attachmentFaults: make([]error, len(n.contents)),
		}
		if err := replicas[n].compare(ctx, to, options.Overwrite); err != nil {
			return result, err
		}
	}
	if options.Signing != nil {
		if err := g.sign(replicas[g.root()].copy, *options.Signing); err != nil {
			return result, err
		}
	}
	if err := g.copyContent(ctx, nodes, to, replicas); err != nil {
		return result, err
	}
	for _, n := range nodes {
		digest, changed, err := to.publish(ctx, replicas[n].version(to))
		if err != nil {
			return result, fmt.Errorf("cannot publish %s: %w", n.ID(), err)
		}
		result = Result{Digest: digest, Changed: result.Changed || changed}
	}
	for _, r := range resourcesOf(nodes) {
		if fault := r.blame(replicas[r.node].attachmentFaults[r.index]); fault != nil {
			result.Warnings = append(result.Warnings, fault.Error())
		}
	}
	return result, nil
}

// compare looks at what the target has under the version's name.
func (r *replica) compare(ctx context.Context, to *Repository, overwrite bool) error {
	place, err := to.target(descriptorsPrefix + r.Name)
	if err != nil {
		return err
	}
	if digest, err := place.Digest(ctx, r.ID().tag()); err != nil || digest == (v1.Hash{}) {
		return err
	}
	present, err := to.Get(ctx, r.ID())
	switch {
	case err == nil && r.isSameAs(present):
	case overwrite:
		return nil
	case err != nil:
		return fmt.Errorf("%w: %w", ErrDiffers, err)
	default:
		return fmt.Errorf("%w: %s in %s", ErrDiffers, r.ID(), to)
	}
	r.present = present
	r.keepSignatures()
	return nil
}

// keepSignatures takes over the target's valid signatures, and the references' digests that signing added.
func (r *replica) keepSignatures() {
	present := r.present
	for at, reference := range present.References {
		if reference.Digest != nil && r.copy.References[at].Digest == nil && r.children[at].checkDigest(*reference.Digest, "") == nil {
			r.copy.SetReferenceDigest(at, *reference.Digest)
		}
	}
	for at, signature := range present.Signatures {
		// One whose digest cannot be computed cannot be told from a stale one.
		if valid, _ := r.hasDigest(signature.Digest); valid && r.copy.Signature(signature.Name) == nil {
			r.copy.CopySignature(present.Descriptor, at)
		}
	}
}

// isSameAs compares what a signature would cover. References are compared as the versions that they name.
func (n *node) isSameAs(other *Version) bool {
	var theirs []*descriptor.Digest
	for _, r := range other.Resources {
		theirs = append(theirs, r.Digest)
	}
	a, errA := n.Normalise(descriptor.NormalV3, n.resourceDigests(), make([]*descriptor.Digest, len(n.References)))
	b, errB := other.Normalise(descriptor.NormalV3, theirs, make([]*descriptor.Digest, len(other.References)))
	return errA == nil && errB == nil && bytes.Equal(a, b)
}

func (g *Graph) copyContent(ctx context.Context, nodes []*node, to *Repository, replicas map[*node]*replica) error {
	put := func(ctx context.Context, n *node, blobs []oci.Blob) error {
		place, err := to.target(descriptorsPrefix + n.Name)
		if err != nil {
			return err
		}
		return g.copier.Put(ctx, place, blobs...)
	}
	for _, r := range resourcesOf(nodes) {
		g.copier.Expect(r.content().blobs...)
	}
	for _, n := range nodes {
		blobs := n.sourceLayers()
		g.copier.Expect(blobs...)
		if err := put(ctx, n, blobs); err != nil {
			return fmt.Errorf("the sources of %s: %w", n.ID(), err)
		}
	}
	return oci.Each(ctx, resourcesOf(nodes), func(ctx context.Context, r resource) error {
		switch {
		case r.content().image == nil:
			return r.blame(put(ctx, r.node, r.content().blobs))
		case to.archive != nil:
			return r.blame(replicas[r.node].packImage(ctx, g.copier, to.archive, r.index))
		default:
			return r.blame(replicas[r.node].pushImage(ctx, g.copier, to, r.index))
		}
	})
}

// version is the replica as the target will hold it. Layers that no access names stay behind.
func (r *replica) version(to *Repository) *Version {
	v := &Version{Descriptor: r.copy, annotations: r.annotations}
	listed := map[v1.Hash]bool{}
	list := func(layer v1.Descriptor) {
		if !listed[layer.Digest] {
			listed[layer.Digest], v.layers = true, append(v.layers, layer)
		}
	}
	for at, c := range r.contents {
		if c.image != nil {
			r.copy.SetAccess(at, r.moved[at])
		} else if c.blobs != nil {
			r.copy.DropGlobalAccess(at)
		}
		if c.image != nil && to.archive != nil {
			list(r.packed[at])
		}
		for _, blob := range c.blobs {
			list(blob.Descriptor)
		}
	}
	for _, blob := range r.sourceLayers() {
		list(blob.Descriptor)
	}
	if to.archive == nil {
		r.copy.AddRegistryContext(oci.Address{Host: to.address.Host, PlainHTTP: to.address.PlainHTTP}.String(), to.address.Path)
	}
	return v
}
