package components

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/signature"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

var (
	// ErrUnverified means that a version is not what the expected key signed.
	ErrUnverified = errors.New("verification failed")
	// ErrUnchecked means that the content of a resource cannot be compared with its digest.
	ErrUnchecked = errors.New("not all content can be checked")
)

// CheckSigners is the first, cheap half of verification: the version has each signature, and its key made it.
// It spares a forged version the requests of Resolve, and says nothing yet about what was signed.
func (v *Version) CheckSigners(verifiers ...signature.Verifier) error {
	for _, verifier := range verifiers {
		found := v.Signature(verifier.Name)
		if found == nil {
			names := []string{}
			for _, other := range v.Signatures {
				names = append(names, other.Name)
			}
			return fmt.Errorf("%w: %s has no signature %q; it has [%s]", ErrUnverified, v.ID(), verifier.Name, messages.List(names))
		}
		if err := verifier.Verify(*found); err != nil {
			return fmt.Errorf("%w: signature %q of %s: %w", ErrUnverified, verifier.Name, v.ID(), err)
		}
	}
	return nil
}

// Verify checks every signature against the descriptors, references included. That pins each blob by its digest;
// Transfer or CheckContent then compares the bytes with that.
func (g *Graph) Verify(allowUnchecked bool, verifiers ...signature.Verifier) error {
	root := g.root()
	if err := root.CheckSigners(verifiers...); err != nil {
		return err
	}
	if err := g.checkReferences(); err != nil {
		return err
	}
	for _, verifier := range verifiers {
		if err := root.checkDigest(root.Signature(verifier.Name).Digest, fmt.Sprintf("signature %q", verifier.Name)); err != nil {
			return err
		}
	}
	// An access is not signed, so anyone could hide a changed resource behind an unknown one.
	if unchecked := g.Unchecked(); len(unchecked) > 0 && !allowUnchecked {
		return fmt.Errorf("%w: %s", ErrUnchecked, messages.List(unchecked))
	}
	return nil
}

// checkReferences compares each digest that a reference has with the version that it points at.
func (g *Graph) checkReferences() error {
	// Many versions can reference one, with the same digest.
	type claim struct {
		about  *node
		digest descriptor.Digest
	}
	checked := sets.New[claim]()
	for _, n := range g.nodes {
		for at, reference := range n.References {
			if reference.Digest == nil {
				continue
			}
			made := claim{about: n.children[at], digest: *reference.Digest}
			if checked.Has(made) {
				continue
			}
			checked.Insert(made)
			if err := made.about.checkDigest(made.digest, fmt.Sprintf("reference %q of %s", reference.Name, n.ID())); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkDigest fails unless the version has a digest. origin names the signature or the reference that the digest is from.
func (n *node) checkDigest(want descriptor.Digest, origin string) error {
	matches, err := n.hasDigest(want)
	if err != nil {
		return fmt.Errorf("%w: %s: %w", ErrUnverified, origin, err)
	}
	if !matches {
		return fmt.Errorf("%w: %s, or what it references, has changed since %s was made", ErrUnverified, n.ID(), origin)
	}
	return nil
}

// Unchecked names the resources whose content cannot be compared with a digest, and says why.
func (g *Graph) Unchecked() (names []string) {
	for _, r := range resourcesOf(g.nodes) {
		if why := r.content().unchecked; why != "" {
			names = append(names, fmt.Sprintf("%s (%s)", r, why))
		}
	}
	return names
}

// CheckContent reads every blob and image to its end.
func (g *Graph) CheckContent(ctx context.Context) error {
	for _, r := range resourcesOf(g.nodes) {
		g.copier.Expect(r.content().blobs...)
	}
	for _, n := range g.nodes {
		blobs := n.sourceLayers()
		g.copier.Expect(blobs...)
		if err := g.copier.Check(ctx, blobs...); err != nil {
			return fmt.Errorf("the sources of %s: %w", n.ID(), err)
		}
	}
	return oci.Each(ctx, resourcesOf(g.nodes), func(ctx context.Context, r resource) error {
		c := r.content()
		if c.image == nil {
			return r.wrap(g.copier.Check(ctx, c.blobs...))
		}
		return r.wrap(c.image.open(ctx, func(image *oci.Image) error {
			g.copier.Expect(image.Blobs...)
			return g.copier.Check(ctx, image.Blobs...)
		}))
	})
}
