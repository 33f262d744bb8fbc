package components

import (
	"cmp"
	"encoding/hex"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
)

func (n *node) resourceDigests() []*descriptor.Digest {
	digests := make([]*descriptor.Digest, len(n.contents))
	for at, c := range n.contents {
		digests[at] = c.digest
	}
	return digests
}

// hash returns the sum, by the hash function of like, of a normal form in which the references have the given digests.
func (n *node) hash(like descriptor.Digest, normalisation string, references []*descriptor.Digest) (string, error) {
	hash, err := like.Hash()
	if err != nil {
		return "", err
	}
	text, err := n.Normalise(normalisation, n.resourceDigests(), references)
	if err != nil {
		return "", err
	}
	sum := hash.New()
	sum.Write(text)
	return hex.EncodeToString(sum.Sum(nil)), nil
}

// freshDigest hashes a version with the algorithms of like, and its references' digests computed anew in the same way.
// That is what the ocm command signs and verifies, whatever digests the references hold.
func (n *node) freshDigest(like descriptor.Digest) (*descriptor.Digest, error) {
	like.Value = ""
	if known := n.fresh[like]; known != nil {
		return known, nil
	}
	references, err := n.freshReferences(like)
	if err != nil {
		return nil, err
	}
	digest := like
	digest.Value, err = n.hash(like, like.NormalisationAlgorithm, references)
	if err != nil {
		return nil, err
	}
	n.fresh[like] = &digest
	return &digest, nil
}

func (n *node) freshReferences(like descriptor.Digest) (digests []*descriptor.Digest, err error) {
	digests = make([]*descriptor.Digest, len(n.children))
	for at, child := range n.children {
		digests[at], err = child.freshDigest(like)
		if err != nil {
			return nil, err
		}
	}
	return digests, nil
}

// hasDigest reports whether the version hashes to want, in one of the ways that signers do. One of those
// takes the references' digests as they are stored, so the caller must check these too.
func (n *node) hasDigest(want descriptor.Digest) (bool, error) {
	fresh, err := n.freshDigest(want)
	if err != nil {
		return false, err
	}
	if fresh.Value == want.Value {
		return true, nil
	}
	references, err := n.freshReferences(want)
	if err != nil {
		return false, err
	}
	for at, reference := range n.References {
		references[at] = cmp.Or(reference.Digest, references[at])
	}
	forms := []string{want.NormalisationAlgorithm}
	if want.NormalisationAlgorithm == descriptor.NormalV1 {
		forms = append(forms, descriptor.NormalEarlyV1)
	}
	for _, form := range forms {
		got, err := n.hash(want, form, references)
		if err != nil {
			return false, err
		}
		if got == want.Value {
			return true, nil
		}
	}
	return false, nil
}
