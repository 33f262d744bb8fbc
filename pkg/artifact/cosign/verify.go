// Package cosign verifies the signatures that cosign makes with a key, under a tag or in a bundle. It asks no transparency
// log, and must not know what an artifact holds.
package cosign

import (
	"bytes"
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	v1 "github.com/google/go-containerregistry/pkg/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
)

const (
	payloadType         = "application/vnd.dev.cosign.simplesigning.v1+json"
	signatureAnnotation = "dev.cosignproject.cosign/signature"

	bundleType    = "application/vnd.dev.sigstore.bundle.v0.3+json"
	statementType = "application/vnd.in-toto+json"
	// signPredicate tells a signature from an attestation, which has the same layout, and may well say that the artifact is bad.
	signPredicate = "https://sigstore.dev/cosign/sign/v1"

	// maxSignatureBytes is far above any signature. A larger bundle is an attestation, and is not read.
	maxSignatureBytes = 256 << 10
)

// Verify fails unless one of the keys has signed the manifest with that digest.
func Verify(ctx context.Context, in oci.Repository, digest v1.Hash, keys Keys) error {
	search := &search{in: in, digest: digest, keys: keys}
	if search.isSignedIn(ctx, digest.Algorithm+"-"+digest.Hex+".sig") {
		return nil
	}
	referrers, err := oci.AllReferrers(ctx, in, digest)
	// An index under a tag can have a wrong artifactType, so each referrer is looked at.
	if slices.ContainsFunc(referrers, func(referrer v1.Descriptor) bool { return search.isSignedIn(ctx, referrer.Digest.String()) }) {
		return nil
	}
	switch err := cmp.Or(err, search.failure); {
	case err != nil:
		return fmt.Errorf("cannot read the signatures of %s: %w", digest, err)
	case search.hasCandidate:
		return fmt.Errorf("no key of verify.secretRef has signed %s: add the signer's public key, or sign it with `cosign sign --key`", digest)
	}
	return fmt.Errorf("%s has no cosign signature: sign it with `cosign sign --key`", digest)
}

// search looks for one valid signature. One that cannot be read does not hide the others.
type search struct {
	in     oci.Repository
	digest v1.Hash
	keys   Keys

	hasCandidate bool
	failure      error
}

// isSignedIn looks at the layers of one manifest, which need not exist.
func (s *search) isSignedIn(ctx context.Context, reference string) bool {
	found, err := s.in.Manifest(ctx, reference)
	if err != nil {
		if !errors.Is(err, oci.ErrNotFound) {
			s.failure = cmp.Or(s.failure, err)
		}
		return false
	}
	manifest, err := v1.ParseManifest(bytes.NewReader(found.Raw))
	return err == nil && slices.ContainsFunc(manifest.Layers, func(layer v1.Descriptor) bool { return s.isSignature(ctx, layer) })
}

func (s *search) isSignature(ctx context.Context, layer v1.Descriptor) bool {
	if layer.MediaType != payloadType && layer.MediaType != bundleType || layer.Size > maxSignatureBytes {
		return false
	}
	s.hasCandidate = true
	content, err := s.in.Blob(layer).Bytes(ctx)
	if err != nil {
		s.failure = cmp.Or(s.failure, err)
		return false
	}
	if layer.MediaType == bundleType {
		return s.isValidBundle(content)
	}
	return s.isValidPayload(content, layer.Annotations[signatureAnnotation])
}

// isValidPayload checks the layout of cosign 1 and 2.
func (s *search) isValidPayload(payload []byte, encodedSignature string) bool {
	signature, err := base64.StdEncoding.DecodeString(encodedSignature)
	if err != nil || !s.keys.haveSigned(payload, signature) {
		return false
	}
	var claim struct {
		Critical struct {
			Image struct {
				Digest string `json:"docker-manifest-digest"`
			} `json:"image"`
		} `json:"critical"`
	}
	return json.Unmarshal(payload, &claim) == nil && claim.Critical.Image.Digest == s.digest.String()
}

// envelope is a DSSE envelope.
type envelope struct {
	Payload     []byte `json:"payload"`
	PayloadType string `json:"payloadType"`
	Signatures  []struct {
		Value []byte `json:"sig"`
	} `json:"signatures"`
}

// isValidBundle checks the layout of cosign 3.
func (s *search) isValidBundle(content []byte) bool {
	var bundle struct {
		Envelope envelope `json:"dsseEnvelope"`
	}
	// The bundle's format allows exactly one signature.
	if json.Unmarshal(content, &bundle) != nil || bundle.Envelope.PayloadType != statementType || len(bundle.Envelope.Signatures) != 1 {
		return false
	}
	payload := bundle.Envelope.Payload
	signed := fmt.Appendf(nil, "DSSEv1 %d %s %d %s", len(statementType), statementType, len(payload), payload)
	return s.keys.haveSigned(signed, bundle.Envelope.Signatures[0].Value) && s.isSignStatement(payload)
}

func (s *search) isSignStatement(payload []byte) bool {
	type subject struct {
		Digest map[string]string `json:"digest"`
	}
	var statement struct {
		PredicateType string    `json:"predicateType"`
		Subjects      []subject `json:"subject"`
	}
	isOurs := func(named subject) bool { return named.Digest[s.digest.Algorithm] == s.digest.Hex }
	return json.Unmarshal(payload, &statement) == nil && statement.PredicateType == signPredicate &&
		slices.ContainsFunc(statement.Subjects, isOurs)
}
