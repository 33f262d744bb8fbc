// Package hubca lets a joining cluster come to trust the hub's certificate authority from a short hash.
// It never sends a credential to a server that is not trusted yet.
package hubca

import (
	"crypto/sha256"
	"crypto/x509"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"

	certutil "k8s.io/client-go/util/cert"
)

const pinPrefix = "sha256:"

// Pin is the SHA-256 hash of a certificate's public key info, written as kubeadm writes it.
type Pin string

// PinOf returns the pin of a certificate.
func PinOf(certificate *x509.Certificate) Pin {
	sum := sha256.Sum256(certificate.RawSubjectPublicKeyInfo)
	return Pin(pinPrefix + hex.EncodeToString(sum[:]))
}

// ParsePin checks the form of a pin.
func ParsePin(text string) (Pin, error) {
	pin := strings.ToLower(strings.TrimSpace(text))
	digits, prefixed := strings.CutPrefix(pin, pinPrefix)
	if sum, err := hex.DecodeString(digits); !prefixed || err != nil || len(sum) != sha256.Size {
		return "", fmt.Errorf("%q is not %s followed by %d hexadecimal digits", text, pinPrefix, 2*sha256.Size)
	}
	return Pin(pin), nil
}

// Bundle is a list of certificates.
type Bundle []*x509.Certificate

// PEM encodes the bundle.
func (b Bundle) PEM() []byte {
	// It writes to memory, and so does not fail.
	encoded, _ := certutil.EncodeCertificates(b...)
	return encoded
}

// Matching returns the certificates that have the pin.
func (b Bundle) Matching(pin Pin) Bundle {
	return slices.DeleteFunc(slices.Clone(b), func(c *x509.Certificate) bool { return PinOf(c) != pin })
}

func (b Bundle) pool() *x509.CertPool {
	pool := x509.NewCertPool()
	for _, certificate := range b {
		pool.AddCert(certificate)
	}
	return pool
}
