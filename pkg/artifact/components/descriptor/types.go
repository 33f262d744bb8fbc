// Package descriptor reads, changes and normalises the Open Component Model's component descriptors.
// It works on text alone, and must not know of registries, archives or keys.
package descriptor

import (
	"crypto"
	_ "crypto/sha256" // registers the hash
	_ "crypto/sha512" // registers the hash
	"encoding/json"
	"fmt"
)

// Descriptor is a component version's descriptor, in either schema. Change it only through its
// methods, which also keep the document that Encode writes, unknown fields and all.
type Descriptor struct {
	Component
	Signatures    []Signature
	NestedDigests []NestedDigest

	// isV3 means the schema ocm.software/v3alpha1.
	isV3     bool
	document object
}

// Component is what a signature can cover, in the shape of schema v2.
type Component struct {
	Name         string      `json:"name"`
	Version      string      `json:"version"`
	CreationTime string      `json:"creationTime,omitempty"`
	Provider     Provider    `json:"provider"`
	Labels       []Label     `json:"labels,omitempty"`
	Resources    []Resource  `json:"resources"`
	Sources      []Source    `json:"sources"`
	References   []Reference `json:"componentReferences"`
}

// Provider is who makes a component.
type Provider struct {
	Name   string  `json:"name"`
	Labels []Label `json:"labels,omitempty"`
}

// Label is a named JSON value, which signatures cover only if Signing is set.
type Label struct {
	Name    string          `json:"name"`
	Value   json.RawMessage `json:"value"`
	Version string          `json:"version,omitempty"`
	Signing bool            `json:"signing,omitempty"`
	Merge   *Merge          `json:"merge,omitempty"`
}

// Merge tells other tools how to merge two values of a label.
type Merge struct {
	Algorithm string          `json:"algorithm"`
	Config    json.RawMessage `json:"config,omitempty"`
}

// Element is what resources, sources and references share. Names may repeat.
type Element struct {
	Name          string            `json:"name"`
	Version       string            `json:"version"`
	ExtraIdentity map[string]string `json:"extraIdentity,omitempty"`
	Labels        []Label           `json:"labels,omitempty"`
}

// Source is something that a component was built from.
type Source struct {
	Element
	Type   string `json:"type"`
	Access Access `json:"access,omitzero"`
}

// Resource is something that a component delivers.
type Resource struct {
	Element
	Type     string  `json:"type"`
	Relation string  `json:"relation,omitempty"`
	Access   Access  `json:"access,omitzero"`
	Digest   *Digest `json:"digest,omitempty"`
}

// Reference is another component version that this one needs.
type Reference struct {
	Element
	ComponentName string  `json:"componentName"`
	Digest        *Digest `json:"digest,omitempty"`
}

// Signature signs the digest of a normalised descriptor.
type Signature struct {
	Name      string         `json:"name"`
	Digest    Digest         `json:"digest"`
	Signature SignatureValue `json:"signature"`
}

// SignatureValue is a signature's bytes, in the encoding that its media type names.
type SignatureValue struct {
	Algorithm string `json:"algorithm"`
	MediaType string `json:"mediaType"`
	Value     string `json:"value"`
}

// NestedDigest supplies the digests of a referenced version's resources.
type NestedDigest struct {
	Name      string     `json:"name"`
	Version   string     `json:"version"`
	Resources []Resource `json:"resourceDigests"`
}

// Digest is the hash of content in a normal form.
type Digest struct {
	HashAlgorithm          string `json:"hashAlgorithm"`
	NormalisationAlgorithm string `json:"normalisationAlgorithm"`
	// Value is bare hexadecimal.
	Value string `json:"value"`
}

// SHA256 is the hash of all that is written here.
const SHA256 = "SHA-256"

// Normal forms of a resource's content.
const (
	// BlobBytes is the stored bytes. Some tools label an image's manifest digest so, too.
	BlobBytes = "genericBlobDigest/v1"
	// ImageManifest is an image's manifest or index, however the image is stored.
	ImageManifest       = "ociArtifactDigest/v1"
	legacyImageManifest = "ociArtefactDigest/v1"
)

// Hash returns the hash function.
func (d *Digest) Hash() (crypto.Hash, error) {
	switch d.HashAlgorithm {
	case SHA256, "sha256":
		return crypto.SHA256, nil
	case "SHA-512", "sha512":
		return crypto.SHA512, nil
	}
	return 0, fmt.Errorf("the hash %q is not supported: use SHA-256 or SHA-512", d.HashAlgorithm)
}

// Excludes reports whether the digest leaves the content out of signatures.
func (d *Digest) Excludes() bool {
	return d != nil && d.HashAlgorithm == "NO-DIGEST" && d.NormalisationAlgorithm == "EXCLUDE-FROM-SIGNATURE"
}

// IsOfImage reports whether only an image can have this digest.
func (d *Digest) IsOfImage() bool {
	return d.NormalisationAlgorithm == ImageManifest || d.NormalisationAlgorithm == legacyImageManifest
}
