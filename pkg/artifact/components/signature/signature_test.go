package signature

import (
	"crypto/rand"
	"crypto/rsa"
	"crypto/x509"
	"encoding/hex"
	"encoding/pem"
	"strings"
	"testing"

	certutil "k8s.io/client-go/util/cert"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

var key = must(rsa.GenerateKey(rand.Reader, 2048))

func encoded(kind string, der []byte) string {
	return string(pem.EncodeToMemory(&pem.Block{Type: kind, Bytes: der}))
}

func TestOnlyAnUnchangedSignatureVerifies(t *testing.T) {
	digest := descriptor.Digest{HashAlgorithm: descriptor.SHA256, NormalisationAlgorithm: descriptor.NormalV3, Value: strings.Repeat("ab", 32)}
	verifier, stranger := Verifier{Key: &key.PublicKey}, Verifier{Key: &must(rsa.GenerateKey(rand.Reader, 2048)).PublicKey}
	pss := must(Signer{Key: key, PSS: true}.Sign(digest))
	pssInHex := pss
	pssInHex.Signature.MediaType, pssInHex.Signature.Value = hexPSSType, hex.EncodeToString(must(bytesOf(pss.Signature)))

	for _, signed := range []descriptor.Signature{must(Signer{Key: key}.Sign(digest)), pss, pssInHex} {
		if err := verifier.Verify(signed); err != nil {
			t.Errorf("%s: %v", signed.Signature.MediaType, err)
		}
		if stranger.Verify(signed) == nil {
			t.Errorf("%s verifies with another key", signed.Signature.MediaType)
		}
		for what, change := range map[string]func(*descriptor.Signature){
			"digest":     func(s *descriptor.Signature) { s.Digest.Value = strings.Repeat("ac", 32) },
			"hash":       func(s *descriptor.Signature) { s.Digest.HashAlgorithm = "NO-DIGEST" },
			"algorithm":  func(s *descriptor.Signature) { s.Signature.Algorithm = "none" },
			"media type": func(s *descriptor.Signature) { s.Signature.MediaType = "text/plain" },
			"value":      func(s *descriptor.Signature) { s.Signature.Value = "" },
		} {
			changed := signed
			if change(&changed); verifier.Verify(changed) == nil {
				t.Errorf("%s verifies with another %s", signed.Signature.MediaType, what)
			}
		}
	}
}

func TestKeyForms(t *testing.T) {
	pkix := encoded("PUBLIC KEY", must(x509.MarshalPKIXPublicKey(&key.PublicKey)))
	for _, text := range []string{
		string(PublicPEM(&key.PublicKey)), pkix, "# the vendor\r\n  " + strings.ReplaceAll(pkix, "\n", "\r\n  "),
		encoded("CERTIFICATE", must(certutil.NewSelfSignedCACert(certutil.Config{CommonName: "vendor"}, key)).Raw),
	} {
		if got, err := ParsePublicKey(text); err != nil || !got.Equal(&key.PublicKey) {
			t.Errorf("%.40q: %v", text, err)
		}
	}
	private := encoded("PRIVATE KEY", must(x509.MarshalPKCS8PrivateKey(key)))
	if got, err := ParsePrivateKey(private); err != nil || !got.Equal(key) {
		t.Errorf("PKCS #8: %v", err)
	}
	for text, part := range map[string]string{"": "BEGIN PUBLIC KEY", private: "openssl rsa -pubout", encoded("PUBLIC KEY", []byte("x")): "only RSA"} {
		if _, err := ParsePublicKey(text); err == nil || !strings.Contains(err.Error(), part) {
			t.Errorf("%.40q gives %v, want %q", text, err, part)
		}
	}
}
