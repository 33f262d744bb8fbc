// Package modsign signs Linux kernel modules, as the kernel's sign-file does with SHA-256.
package modsign

import (
	"bytes"
	"crypto"
	"crypto/ecdsa"
	"crypto/rsa"
	"crypto/x509"
	"debug/elf"
	"encoding/asn1"
	"encoding/binary"
	"errors"
	"slices"

	"github.com/smallstep/pkcs7"
	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const (
	magic = "~Module signature appended~\n"
	// infoSize is that of the kernel's struct module_signature, which ends in the signature's length.
	infoSize = 12
	// pkcs7ID is its id_type, in the third byte.
	pkcs7ID = 2
)

// Signer holds a key and its certificate.
type Signer struct {
	key         crypto.Signer
	Certificate *x509.Certificate
}

// NewSigner takes a key in PEM, and a certificate in PEM or DER. One PEM file can be both.
func NewSigner(key, certificate []byte) (*Signer, error) {
	parsed, _ := keyutil.ParsePrivateKeyPEM(usertext.Unindent(usertext.Decode(key)))
	s := &Signer{}
	switch parsed := parsed.(type) {
	case *rsa.PrivateKey, *ecdsa.PrivateKey:
		s.key = parsed.(crypto.Signer)
	default:
		return nil, errors.New("the key must be RSA or ECDSA, in PEM and with no passphrase; `openssl pkey` converts one")
	}
	var err error
	if s.Certificate, err = x509.ParseCertificate(certificate); err != nil {
		all, err := usertext.Certificates(usertext.Decode(certificate))
		if err != nil {
			return nil, errors.New("the certificate must be X.509, in PEM or DER")
		}
		s.Certificate = all[0]
	}
	if !s.key.Public().(interface{ Equal(crypto.PublicKey) bool }).Equal(s.Certificate.PublicKey) {
		return nil, errors.New("the certificate is for another key, so no kernel would accept the signature: give the pair")
	}
	return s, nil
}

// Sign returns a module with this signature in place of any earlier ones.
func (s *Signer) Sign(module []byte) ([]byte, error) {
	if !bytes.HasPrefix(module, []byte(elf.ELFMAG)) {
		return nil, errors.New("it is no ELF file, and so no kernel module")
	}
	module, err := unsigned(module)
	if err != nil {
		return nil, err
	}
	signature, err := s.message(module)
	if err != nil {
		return nil, err
	}
	info := binary.BigEndian.AppendUint32([]byte{0, 0, pkcs7ID, 0, 0, 0, 0, 0}, uint32(len(signature)))
	return slices.Concat(module, signature, info, []byte(magic)), nil
}

func unsigned(module []byte) ([]byte, error) {
	for {
		rest, signed := bytes.CutSuffix(module, []byte(magic))
		if !signed {
			return module, nil
		}
		end := int64(len(rest) - infoSize)
		if end > 0 {
			// Old kernels put the signer's name and key ID before the signature.
			info := rest[end:]
			end -= int64(binary.BigEndian.Uint32(info[8:])) + int64(info[3]) + int64(info[4])
		}
		if end < int64(len(elf.ELFMAG)) {
			return nil, errors.New("its earlier signature is damaged: sign the module as it was built")
		}
		module = rest[:end]
	}
}

// message is detached, and has no attributes, which kernels reject, and no certificates.
func (s *Signer) message(module []byte) ([]byte, error) {
	signing, err := pkcs7.NewSignedData(module)
	if err != nil {
		return nil, err
	}
	signing.SetDigestAlgorithm(pkcs7.OIDDigestAlgorithmSHA256)
	_, isRSA := s.key.(*rsa.PrivateKey)
	if isRSA {
		signing.SetEncryptionAlgorithm(pkcs7.OIDEncryptionAlgorithmRSA)
	}
	if err := signing.SignWithoutAttr(s.Certificate, s.key, pkcs7.SignerInfoConfig{}); err != nil {
		return nil, err
	}
	signing.Detach()
	// The library's Finish would add the certificate.
	signed := signing.GetSignedData()
	if isRSA {
		signed.SignerInfos[0].DigestEncryptionAlgorithm.Parameters = asn1.NullRawValue
	}
	content, err := asn1.Marshal(*signed)
	if err != nil {
		return nil, err
	}
	return asn1.Marshal(struct {
		Type    asn1.ObjectIdentifier
		Content asn1.RawValue
	}{pkcs7.OIDSignedData, asn1.RawValue{Class: asn1.ClassContextSpecific, IsCompound: true, Bytes: content}})
}
