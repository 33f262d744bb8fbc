package components

import (
	"bytes"
	"context"
	"fmt"

	v1 "github.com/google/go-containerregistry/pkg/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

// replica is a version on its way into a target.
type replica struct {
	*node
	// copy is the descriptor that the target gets.
	copy *descriptor.Descriptor
	// present is the target's version, if that has the same content.
	present *Version
	// images has an item for each resource, which stays empty unless the resource is an image.
	images []copiedImage
}

// copiedImage is where an image is in the target.
type copiedImage struct {
	access descriptor.Access
	// layer holds the packed image, if the target is an archive.
	layer v1.Descriptor
	// attachmentErr is a failure to copy its signatures and attestations that did not end the transfer.
	attachmentErr error
}

func newReplica(original *node) *replica {
	return &replica{node: original, copy: original.withDigests(), images: make([]copiedImage, len(original.contents))}
}

// compareWithTarget looks at what the target has under the version's name. It fails if that differs and must not be overwritten.
func (r *replica) compareWithTarget(ctx context.Context, to *Repository, overwrite bool) error {
	place, err := to.target(descriptorsPrefix + r.Name)
	if err != nil {
		return err
	}
	digest, err := place.Digest(ctx, r.ID().tag())
	if err != nil || digest == (v1.Hash{}) {
		return err
	}
	present, err := to.Get(ctx, r.ID())
	switch {
	case err == nil && r.isSameAs(present):
		r.present = present
		r.keepReferenceDigests()
		r.keepSignatures()
		return nil
	case overwrite:
		return nil
	case err != nil:
		return fmt.Errorf("%w: %w", ErrDiffers, err)
	}
	return fmt.Errorf("%w: %s in %s", ErrDiffers, r.ID(), to)
}

// keepReferenceDigests takes over the valid digests that signing has added to the references of the target's version.
func (r *replica) keepReferenceDigests() {
	for at, reference := range r.present.References {
		if reference.Digest == nil || r.copy.References[at].Digest != nil {
			continue
		}
		if isValid, _ := r.children[at].hasDigest(*reference.Digest); isValid {
			r.copy.SetReferenceDigest(at, *reference.Digest)
		}
	}
}

// keepSignatures takes over the valid signatures of the target's version, where the source has none of the same name.
func (r *replica) keepSignatures() {
	for at, signature := range r.present.Signatures {
		// One whose digest cannot be computed cannot be told from a stale one.
		if isValid, _ := r.hasDigest(signature.Digest); isValid && r.copy.Signature(signature.Name) == nil {
			r.copy.CopySignature(r.present.Descriptor, at)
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

// finish points the copy at its content in the target, and returns the version to publish there.
func (r *replica) finish(to *Repository) *Version {
	for at, content := range r.contents {
		if content.image != nil {
			r.copy.SetAccess(at, r.images[at].access)
		} else if content.blobs != nil {
			r.copy.DropGlobalAccess(at)
		}
	}
	if to.archive == nil {
		registry := oci.Address{Host: to.address.Host, PlainHTTP: to.address.PlainHTTP}
		r.copy.AddRegistryContext(registry.String(), to.address.Path)
	}
	return &Version{Descriptor: r.copy, annotations: r.annotations, layers: r.layersIn(to)}
}

// layersIn lists the layers of the copy, each once. Those that no access names stay behind.
func (r *replica) layersIn(to *Repository) []v1.Descriptor {
	var layers []v1.Descriptor
	listed := sets.New[v1.Hash]()
	add := func(layer v1.Descriptor) {
		if !listed.Has(layer.Digest) {
			listed.Insert(layer.Digest)
			layers = append(layers, layer)
		}
	}
	for at, content := range r.contents {
		if content.image != nil && to.archive != nil {
			add(r.images[at].layer)
		}
		for _, blob := range content.blobs {
			add(blob.Descriptor)
		}
	}
	for _, blob := range r.sourceLayers() {
		add(blob.Descriptor)
	}
	return layers
}
