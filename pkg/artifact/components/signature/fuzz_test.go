package signature

import (
	"crypto/rand"
	"crypto/rsa"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
)

func FuzzSignatureHoldsOnlyForItsDigest(f *testing.F) {
	key, err := rsa.GenerateKey(rand.Reader, 2048)
	if err != nil {
		f.Fatal(err)
	}
	signed := descriptor.Digest{HashAlgorithm: descriptor.SHA256, Value: strings.Repeat("ab", 32)}
	// Each process of a run has a key of its own, so an input is an edit of its signatures.
	var genuine []descriptor.Signature
	for _, pss := range []bool{false, true} {
		made, err := Signer{Key: key, PSS: pss}.Sign(signed)
		if err != nil {
			f.Fatal(err)
		}
		genuine = append(genuine, made)
	}
	f.Add(uint8(0), descriptor.SHA256, signed.Value, PKCS1, hexType, uint16(0), "")
	f.Add(uint8(1), "SHA-512", signed.Value+signed.Value, PSS, pemType, uint16(26), "Signature Algorithm: other\n")
	f.Fuzz(func(t *testing.T, which uint8, hash, digest, algorithm, mediaType string, at uint16, insertion string) {
		made := genuine[int(which)%len(genuine)].Signature
		cut := min(int(at), len(made.Value))
		err := Verifier{Key: &key.PublicKey}.Verify(descriptor.Signature{
			Digest:    descriptor.Digest{HashAlgorithm: hash, Value: digest},
			Signature: descriptor.SignatureValue{Algorithm: algorithm, MediaType: mediaType, Value: made.Value[:cut] + insertion + made.Value[cut:]},
		})
		untouched := hash == signed.HashAlgorithm && digest == signed.Value && algorithm == made.Algorithm && mediaType == made.MediaType && insertion == ""
		if err == nil && (!strings.EqualFold(digest, signed.Value) || algorithm != made.Algorithm) || err != nil && untouched {
			t.Errorf("got %v", err)
		}
	})
}
