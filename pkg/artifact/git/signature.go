package git

import (
	"bytes"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/pem"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/go-git/go-git/v5/plumbing"
	"golang.org/x/crypto/ssh"

	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/usertext"
)

const (
	pgpKeyMark       = "-----BEGIN PGP PUBLIC KEY BLOCK-----"
	pgpSignatureMark = "-----BEGIN PGP SIGNATURE-----"
	sshSignatureMark = "-----BEGIN SSH SIGNATURE-----"

	// These two are from OpenSSH's PROTOCOL.sshsig. The namespace keeps a signature for another purpose from counting.
	sshMagic     = "SSHSIG"
	sshNamespace = "git"
)

// Keys are the public keys that may sign a commit.
type Keys struct {
	pgp openpgp.EntityList
	ssh []ssh.PublicKey
}

// Add reads OpenPGP keys, armoured or not, or lines of SSH keys. It passes over a file that has neither.
func (k *Keys) Add(file []byte) error {
	if binary, err := openpgp.ReadKeyRing(bytes.NewReader(file)); err == nil {
		k.pgp = append(k.pgp, binary...)
	}
	text := string(usertext.Unindent(usertext.Decode(file)))
	for _, block := range strings.Split(text, pgpKeyMark)[1:] {
		armoured, err := openpgp.ReadArmoredKeyRing(strings.NewReader(pgpKeyMark + block))
		if err != nil {
			return fmt.Errorf("an OpenPGP key is not as `gpg --export --armor` prints it: %w", err)
		}
		k.pgp = append(k.pgp, armoured...)
	}
	for line := range strings.Lines(text) {
		// The parser takes the principal of an allowed signer for options. With any other restriction, the line gives no key.
		line = strings.Replace(line, ` namespaces="`+sshNamespace+`" `, " ", 1)
		if key, _, _, _, err := ssh.ParseAuthorizedKey([]byte(line)); err == nil {
			k.ssh = append(k.ssh, key)
		}
	}
	return nil
}

// IsEmpty reports whether no key has been added.
func (k *Keys) IsEmpty() bool { return len(k.pgp) == 0 && len(k.ssh) == 0 }

// Verify fails unless one of the keys has signed the commit.
func (c *Commit) Verify(keys *Keys) error {
	var unsigned plumbing.MemoryObject
	if err := c.commit.EncodeWithoutSignature(&unsigned); err != nil {
		return err
	}
	payload, err := unsigned.Reader()
	if err != nil {
		return err
	}
	defer payload.Close()
	switch signature := c.commit.PGPSignature; {
	case strings.HasPrefix(signature, pgpSignatureMark):
		_, err = openpgp.CheckArmoredDetachedSignature(keys.pgp, payload, strings.NewReader(signature), nil)
	case strings.HasPrefix(signature, sshSignatureMark):
		err = keys.verifySSH(payload, signature)
	default:
		return errors.New("the commit has no OpenPGP or SSH signature: sign it with `git commit -S`")
	}
	if err != nil {
		return fmt.Errorf("the commit's signature is not valid under any key of verify.secretRef; add the signer's present key: %w", err)
	}
	return nil
}

// sshEnvelope is the content of an armoured SSH signature.
type sshEnvelope struct {
	Magic                              [len(sshMagic)]byte
	Version                            uint32
	PublicKey                          []byte
	Namespace, Reserved, HashAlgorithm string
	Signature                          []byte
}

func (k *Keys) verifySSH(payload io.Reader, armoured string) error {
	var envelope sshEnvelope
	var signature ssh.Signature
	block, _ := pem.Decode([]byte(armoured))
	if block == nil || ssh.Unmarshal(block.Bytes, &envelope) != nil || ssh.Unmarshal(envelope.Signature, &signature) != nil {
		return errors.New("the SSH signature is malformed")
	}
	if signature.Format == ssh.KeyAlgoRSA {
		return errors.New("the SSH signature uses SHA-1")
	}
	hash := sha512.New()
	if envelope.HashAlgorithm == "sha256" {
		hash = sha256.New()
	}
	if _, err := io.Copy(hash, payload); err != nil {
		return err
	}
	signed := append([]byte(sshMagic), ssh.Marshal(struct {
		Namespace, Reserved, HashAlgorithm string
		Sum                                []byte
	}{sshNamespace, envelope.Reserved, envelope.HashAlgorithm, hash.Sum(nil)})...)
	for _, key := range k.ssh {
		if key.Verify(signed, &signature) == nil {
			return nil
		}
	}
	claimed, err := ssh.ParsePublicKey(envelope.PublicKey)
	if err != nil {
		return err
	}
	return fmt.Errorf("the signature names the SSH key %s", ssh.FingerprintSHA256(claimed))
}
