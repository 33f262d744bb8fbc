package credential

import (
	"crypto/ecdsa"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/pem"
	"errors"
	"fmt"

	certutil "k8s.io/client-go/util/cert"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// signedDigest covers the request's place, so that a signature which somebody has seen is of no use for another request.
func signedDigest(request *wheelwright.CredentialRequest) []byte {
	spec := request.Spec
	text := fmt.Appendf(nil, "wheelwright.io/credential-request/v1 %q %q %q %q %q %t",
		request.Namespace, request.Name, spec.Request, spec.Site, spec.Lifetime, spec.TokenOnly)
	digest := sha256.Sum256(text)
	return digest[:]
}

func sign(request *wheelwright.CredentialRequest, key *ecdsa.PrivateKey) error {
	signature, err := ecdsa.SignASN1(rand.Reader, key, signedDigest(request))
	request.Spec.Signature = base64.StdEncoding.EncodeToString(signature)
	return err
}

// ParseCertificateRequest reads a certificate request in PEM. It checks no signature.
func ParseCertificateRequest(text string) (*x509.CertificateRequest, error) {
	block, _ := pem.Decode([]byte(text))
	if block == nil || block.Type != certutil.CertificateRequestBlockType {
		return nil, errors.New("the text is no certificate request in PEM")
	}
	return x509.ParseCertificateRequest(block.Bytes)
}

// Verify returns the certificate request within a CredentialRequest, if the holder of its key has made both.
func Verify(request *wheelwright.CredentialRequest) (*x509.CertificateRequest, error) {
	parsed, err := ParseCertificateRequest(request.Spec.Request)
	if err != nil {
		return nil, err
	}
	key, err := CheckKey(parsed.PublicKey)
	if err != nil {
		return nil, err
	}
	signature, err := base64.StdEncoding.DecodeString(request.Spec.Signature)
	if err != nil || !ecdsa.VerifyASN1(key, signedDigest(request), signature) {
		return nil, errors.New("the request is not signed by its key")
	}
	return parsed, parsed.CheckSignature()
}
