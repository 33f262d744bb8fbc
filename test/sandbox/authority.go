package sandbox

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

const year = 365 * 24 * time.Hour

// KeyPair is a certificate and its key, in PEM.
type KeyPair struct {
	Certificate, Key []byte
}

// Authority is a cluster's CA. It signs the API server's certificate, and the API server trusts its client certificates.
type Authority struct {
	KeyPair

	certificate *x509.Certificate
	key         crypto.Signer
}

func newAuthority(name string) (*Authority, error) {
	key, keyPEM, err := newKey()
	if err != nil {
		return nil, err
	}
	certificate, err := cert.NewSelfSignedCACert(cert.Config{CommonName: name, NotBefore: time.Now().Add(-time.Hour)}, key)
	if err != nil {
		return nil, err
	}
	return &Authority{KeyPair: KeyPair{Certificate: certificatePEM(certificate.Raw), Key: keyPEM}, certificate: certificate, key: key}, nil
}

// Sign issues a certificate, with a new key, for a template's subject, usages and dates.
func (a *Authority) Sign(template *x509.Certificate) (KeyPair, error) {
	key, keyPEM, err := newKey()
	if err != nil {
		return KeyPair{}, err
	}
	certificate, err := a.Certify(template, key.Public())
	return KeyPair{Certificate: certificate, Key: keyPEM}, err
}

// Certify is Sign for a key that exists.
func (a *Authority) Certify(template *x509.Certificate, key crypto.PublicKey) ([]byte, error) {
	der, err := x509.CreateCertificate(rand.Reader, template, a.certificate, key, a.key)
	return certificatePEM(der), err
}

// Client issues a year's client certificate for a user.
func (a *Authority) Client(user string, groups ...string) (KeyPair, error) {
	return a.Sign(leafTemplate(pkix.Name{CommonName: user, Organization: groups}, x509.ExtKeyUsageClientAuth))
}

// Server issues a year's serving certificate for some names or IP addresses.
func (a *Authority) Server(addresses ...string) (KeyPair, error) {
	template := leafTemplate(pkix.Name{CommonName: addresses[0]}, x509.ExtKeyUsageServerAuth)
	for _, address := range addresses {
		if ip := net.ParseIP(address); ip != nil {
			template.IPAddresses = append(template.IPAddresses, ip)
		} else {
			template.DNSNames = append(template.DNSNames, address)
		}
	}
	return a.Sign(template)
}

func leafTemplate(subject pkix.Name, usage x509.ExtKeyUsage) *x509.Certificate {
	return &x509.Certificate{
		Subject:     subject,
		NotBefore:   time.Now().Add(-time.Hour),
		NotAfter:    time.Now().Add(year),
		KeyUsage:    x509.KeyUsageDigitalSignature,
		ExtKeyUsage: []x509.ExtKeyUsage{usage},
	}
}

func newKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	encoded, err := keyutil.MarshalPrivateKeyToPEM(key)
	return key, encoded, err
}

func certificatePEM(der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: der})
}
