package cosign

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/rsa"
	"crypto/sha256"
	"crypto/sha512"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"slices"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// Keys are the public keys that may sign an artifact.
type Keys []crypto.PublicKey

// Add reads the public keys of a PEM file. It passes over all else, such as the private key in a Secret that cosign has made.
func (k *Keys) Add(file []byte) error {
	rest := usertext.Unindent(usertext.Decode(file))
	for {
		var block *pem.Block
		block, rest = pem.Decode(rest)
		if block == nil {
			return nil
		}
		if block.Type != "PUBLIC KEY" {
			continue
		}
		key, err := x509.ParsePKIXPublicKey(block.Bytes)
		if err != nil {
			return fmt.Errorf("a public key is not as `cosign public-key` prints it: %w", err)
		}
		*k = append(*k, key)
	}
}

func (k Keys) haveSigned(message, signature []byte) bool {
	return slices.ContainsFunc(k, func(key crypto.PublicKey) bool { return hasSigned(key, message, signature) })
}

func hasSigned(key crypto.PublicKey, message, signature []byte) bool {
	sum := sha256.Sum256(message)
	switch key := key.(type) {
	case *ecdsa.PublicKey:
		// With a larger curve, the hash depends on cosign's version and on the key service.
		sum384, sum512 := sha512.Sum384(message), sha512.Sum512(message)
		return slices.ContainsFunc([][]byte{sum[:], sum384[:], sum512[:]}, func(sum []byte) bool { return ecdsa.VerifyASN1(key, sum, signature) })
	case *rsa.PublicKey:
		return rsa.VerifyPKCS1v15(key, crypto.SHA256, sum[:], signature) == nil
	case ed25519.PublicKey:
		sum512 := sha512.Sum512(message)
		isOfHash := ed25519.VerifyWithOptions(key, sum512[:], signature, &ed25519.Options{Hash: crypto.SHA512}) == nil
		return isOfHash || ed25519.Verify(key, message, signature)
	}
	return false
}
