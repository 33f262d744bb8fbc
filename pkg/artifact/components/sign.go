package components

import (
	"cmp"
	"context"
	"fmt"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
)

// Signing says how to sign a graph's root.
type Signing struct {
	signature.Signer
	// Normalisation defaults to descriptor.NormalV3.
	Normalisation string
	// AllowUnchecked signs digests that cannot be compared with their content.
	AllowUnchecked bool
}

// withDigests returns a copy of the descriptor in which each resource has a digest, if one can be known.
func (n *node) withDigests() *descriptor.Descriptor {
	copied := n.Clone()
	for at, c := range n.contents {
		if copied.Resources[at].Digest == nil && c.digest != nil {
			copied.SetResourceDigest(at, *c.digest)
		}
	}
	return copied
}

// sign signs a copy of the root's descriptor. Digests that references have already stay, as other signatures may cover them.
func (g *Graph) sign(copied *descriptor.Descriptor, signing Signing) error {
	if err := g.Verify(signing.AllowUnchecked); err != nil {
		return err
	}
	like := descriptor.Digest{HashAlgorithm: descriptor.SHA256, NormalisationAlgorithm: cmp.Or(signing.Normalisation, descriptor.NormalV3)}
	references, err := g.root().freshReferences(like)
	if err != nil {
		return err
	}
	for at, reference := range copied.References {
		if reference.Digest == nil {
			copied.SetReferenceDigest(at, *references[at])
		}
	}
	digest, err := g.root().freshDigest(like)
	if err != nil {
		return err
	}
	signed, err := signing.Sign(*digest)
	if err != nil {
		return fmt.Errorf("cannot sign %s: %w", g.root().ID(), err)
	}
	copied.SetSignature(signed)
	return nil
}

// Sign checks all content, and signs the root where it is. Nothing else is written.
func (g *Graph) Sign(ctx context.Context, signing Signing) error {
	signed := *g.Root()
	signed.Descriptor = g.root().withDigests()
	if err := g.sign(signed.Descriptor, signing); err != nil {
		return err
	}
	if err := g.CheckContent(ctx); err != nil {
		return err
	}
	current, err := signed.repository.Get(ctx, signed.ID())
	if err != nil {
		return err
	}
	if current.Digest != signed.Digest {
		return fmt.Errorf("%s was changed while it was checked: review the change, and sign again", signed.ID())
	}
	_, _, err = signed.repository.publish(ctx, &signed)
	return err
}
