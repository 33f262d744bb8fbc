// Package signature makes and checks the RSA signatures of component descriptors. It is given a digest, and must not
// know how that was computed.
package signature

import (
	"crypto/rand"
	"crypto/rsa"
	"encoding/hex"
	"encoding/pem"
	"errors"
	"fmt"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/components/descriptor"
)

// The algorithms.
const (
	PKCS1 = "RSASSA-PKCS1-V1_5"
	PSS   = "RSASSA-PSS"
)

const (
	hexType    = "application/vnd.ocm.signature.rsa"
	hexPSSType = "application/vnd.ocm.signature.rsa.pss"
	pemType    = "application/x-pem-file"

	pemBlock  = "SIGNATURE"
	pemHeader = "Signature Algorithm"
)

// Signer signs under a name.
type Signer struct {
	Name string
	Key  *rsa.PrivateKey
	// PSS chooses that algorithm. The default, PKCS1, gives the same signature each time.
	PSS bool
}

// Sign signs a descriptor's digest.
func (s Signer) Sign(digest descriptor.Digest) (descriptor.Signature, error) {
	signature := descriptor.Signature{Name: s.Name, Digest: digest}
	hash, err := digest.Hash()
	if err != nil {
		return signature, err
	}
	sum, err := hex.DecodeString(digest.Value)
	if err != nil {
		return signature, err
	}
	if !s.PSS {
		value, err := rsa.SignPKCS1v15(nil, s.Key, hash, sum)
		signature.Signature = descriptor.SignatureValue{Algorithm: PKCS1, MediaType: hexType, Value: hex.EncodeToString(value)}
		return signature, err
	}
	value, err := rsa.SignPSS(rand.Reader, s.Key, hash, sum, nil)
	// The value is written as PEM, since the ocm command refuses the media type that it writes itself.
	text := pem.EncodeToMemory(&pem.Block{Type: pemBlock, Headers: map[string]string{pemHeader: PSS}, Bytes: value})
	signature.Signature = descriptor.SignatureValue{Algorithm: PSS, MediaType: pemType, Value: string(text)}
	return signature, err
}

// Verifier demands a signature of a name by a key.
type Verifier struct {
	Name string
	Key  *rsa.PublicKey
}

// Verify checks that the key signed the signature's digest. Certificates inside the signature count for nothing.
func (v Verifier) Verify(signature descriptor.Signature) error {
	hash, err := signature.Digest.Hash()
	if err != nil {
		return err
	}
	sum, err := hex.DecodeString(signature.Digest.Value)
	if err != nil {
		return errors.New("the signed digest is not hexadecimal")
	}
	value, err := bytesOf(signature.Signature)
	if err != nil {
		return err
	}
	switch signature.Signature.Algorithm {
	case PKCS1:
		err = rsa.VerifyPKCS1v15(v.Key, hash, sum, value)
	case PSS:
		err = rsa.VerifyPSS(v.Key, hash, sum, value, nil)
	default:
		return fmt.Errorf("the algorithm %q is not supported: sign with %s or %s", signature.Signature.Algorithm, PKCS1, PSS)
	}
	if errors.Is(err, rsa.ErrVerification) {
		return errors.New("the signature was not made with this key: check that the public key is the vendor's current one")
	}
	return err
}

func bytesOf(signature descriptor.SignatureValue) ([]byte, error) {
	switch signature.MediaType {
	case hexType, hexPSSType:
		value, err := hex.DecodeString(signature.Value)
		if err != nil {
			return nil, errors.New("the signature's value is not hexadecimal")
		}
		return value, nil
	case pemType:
		block, _ := pem.Decode([]byte(signature.Value))
		if block == nil || block.Type != pemBlock {
			return nil, errors.New("the signature's value does not start with a PEM block of type " + pemBlock)
		}
		if named := block.Headers[pemHeader]; named != "" && named != signature.Algorithm {
			return nil, fmt.Errorf("the signature names two algorithms, %q and %q", signature.Algorithm, named)
		}
		return block.Bytes, nil
	}
	return nil, fmt.Errorf("the media type %q is not supported", signature.MediaType)
}
