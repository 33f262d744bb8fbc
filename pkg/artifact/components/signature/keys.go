package signature

import (
	"crypto/rsa"
	"crypto/x509"
	"encoding/pem"
	"errors"
	"strings"

	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

// ParsePublicKey reads the first PEM block: a key in PKCS #1 or PKIX form, or a certificate.
func ParsePublicKey(text string) (*rsa.PublicKey, error) {
	block, _ := pem.Decode(usertext.Unindent(text))
	if block == nil {
		return nil, errors.New("expected PEM text from -----BEGIN PUBLIC KEY----- to its END line, or a certificate")
	}
	if strings.Contains(block.Type, "PRIVATE") {
		return nil, errors.New("this is a private key: give the output of `openssl rsa -pubout` instead")
	}
	// The content decides, as tools put either form under either label.
	if key, err := x509.ParsePKCS1PublicKey(block.Bytes); err == nil {
		return key, nil
	}
	key, _ := x509.ParsePKIXPublicKey(block.Bytes)
	if certificate, err := x509.ParseCertificate(block.Bytes); err == nil {
		key = certificate.PublicKey
	}
	if key, ok := key.(*rsa.PublicKey); ok {
		return key, nil
	}
	return nil, errors.New("the PEM text holds no RSA public key, and only RSA is supported")
}

// ParsePrivateKey reads a PEM key in PKCS #1 or PKCS #8 form.
func ParsePrivateKey(text string) (*rsa.PrivateKey, error) {
	key, _ := keyutil.ParsePrivateKeyPEM(usertext.Unindent(text))
	if key, ok := key.(*rsa.PrivateKey); ok {
		return key, nil
	}
	return nil, errors.New("expected an RSA private key in PEM with no passphrase, as `openssl genrsa 4096` makes")
}

// PublicPEM writes a key in PKCS #1 form.
func PublicPEM(key *rsa.PublicKey) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: "RSA PUBLIC KEY", Bytes: x509.MarshalPKCS1PublicKey(key)})
}
