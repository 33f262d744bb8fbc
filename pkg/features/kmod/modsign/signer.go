// Package modsign signs Linux kernel modules, as the kernel's sign-file does with SHA-256, and reads their compressed files.
// It knows nothing of images or clusters.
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

// A signed module ends in its signature, the kernel's struct module_signature, and the magic.
const (
	magic = "~Module signature appended~\n"
	// infoSize is the size of struct module_signature. The offsets are those of its fields.
	infoSize              = 12
	idTypeOffset          = 2
	signerLengthOffset    = 3
	keyIDLengthOffset     = 4
	signatureLengthOffset = 8
	// pkcs7ID is the id_type of a PKCS#7 signature.
	pkcs7ID = 2
)

// Signer signs with one key, and names the certificate of that key.
type Signer struct {
	key         crypto.Signer
	Certificate *x509.Certificate
}

// NewSigner takes a key in PEM, and a certificate in PEM or DER. One PEM file can be both.
func NewSigner(keyFile, certificateFile []byte) (*Signer, error) {
	key, err := parseKey(keyFile)
	if err != nil {
		return nil, err
	}
	certificate, err := parseCertificate(certificateFile)
	if err != nil {
		return nil, err
	}
	public := key.Public().(interface{ Equal(crypto.PublicKey) bool })
	if !public.Equal(certificate.PublicKey) {
		return nil, errors.New("the certificate is for another key, so no kernel would accept the signature: give the pair")
	}
	return &Signer{key: key, Certificate: certificate}, nil
}

func parseKey(file []byte) (crypto.Signer, error) {
	// A file that cannot be parsed gives no key, and gets the same advice as a key of another type.
	parsed, _ := keyutil.ParsePrivateKeyPEM(usertext.Unindent(usertext.Decode(file)))
	switch key := parsed.(type) {
	case *rsa.PrivateKey:
		return key, nil
	case *ecdsa.PrivateKey:
		return key, nil
	default:
		return nil, errors.New("the key must be RSA or ECDSA, in PEM and with no passphrase; `openssl pkey` converts one")
	}
}

// parseCertificate reads DER, or else the first certificate in PEM.
func parseCertificate(file []byte) (*x509.Certificate, error) {
	if certificate, err := x509.ParseCertificate(file); err == nil {
		return certificate, nil
	}
	certificates, err := usertext.Certificates(usertext.Decode(file))
	if err != nil {
		return nil, errors.New("the certificate must be X.509, in PEM or DER")
	}
	return certificates[0], nil
}

// Sign returns a module with this signature in place of any earlier ones.
func (s *Signer) Sign(module []byte) ([]byte, error) {
	if !bytes.HasPrefix(module, []byte(elf.ELFMAG)) {
		return nil, errors.New("the content is no ELF file, and so no kernel module")
	}
	module, err := withoutSignatures(module)
	if err != nil {
		return nil, err
	}
	signature, err := s.signatureOf(module)
	if err != nil {
		return nil, err
	}
	info := make([]byte, infoSize)
	info[idTypeOffset] = pkcs7ID
	binary.BigEndian.PutUint32(info[signatureLengthOffset:], uint32(len(signature)))
	return slices.Concat(module, signature, info, []byte(magic)), nil
}

func withoutSignatures(module []byte) ([]byte, error) {
	for {
		rest, signed := bytes.CutSuffix(module, []byte(magic))
		if !signed {
			return module, nil
		}
		end := int64(len(rest) - infoSize)
		if end > 0 {
			// Old kernels put the signer's name and key ID before the signature.
			info := rest[end:]
			end -= int64(info[signerLengthOffset]) + int64(info[keyIDLengthOffset])
			end -= int64(binary.BigEndian.Uint32(info[signatureLengthOffset:]))
		}
		if end < int64(len(elf.ELFMAG)) {
			return nil, errors.New("the module's earlier signature is damaged: sign the module as it was built")
		}
		module = rest[:end]
	}
}

// contentInfo is the outermost structure of a PKCS#7 message.
type contentInfo struct {
	Type    asn1.ObjectIdentifier
	Content asn1.RawValue
}

// signatureOf returns a detached PKCS#7 message. It has no certificates, and no attributes, which kernels reject.
func (s *Signer) signatureOf(module []byte) ([]byte, error) {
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
	return asn1.Marshal(contentInfo{
		Type:    pkcs7.OIDSignedData,
		Content: asn1.RawValue{Class: asn1.ClassContextSpecific, IsCompound: true, Bytes: content},
	})
}
