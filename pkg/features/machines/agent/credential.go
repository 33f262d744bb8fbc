package agent

import (
	"crypto/ecdsa"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
)

// machineKey is the machine's private key, in the forms that the agent needs.
type machineKey struct {
	private     *ecdsa.PrivateKey
	pem         []byte
	fingerprint string
}

// key returns the machine's key, and makes one the first time.
func (f Folder) key() (machineKey, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return machineKey{}, fmt.Errorf("run as root, or choose another --state-dir: %w", err)
	}
	text, err := os.ReadFile(f.path(keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		text, err = f.makeKey()
	}
	if err != nil {
		return machineKey{}, err
	}
	private, err := credential.ParseKey(text)
	if err != nil {
		return machineKey{}, fmt.Errorf("%s is damaged; delete it and enrol again: %w", f.path(keyFile), err)
	}
	fingerprint, err := credential.KeyID(private.Public())
	return machineKey{private: private, pem: text, fingerprint: fingerprint}, err
}

func (f Folder) makeKey() ([]byte, error) {
	text, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return nil, err
	}
	return text, f.write(keyFile, text)
}

// discardKey makes a revoked host a blank one. An agent may still run with the old key, and write its state. So the
// state is only marked here, and the next agent removes it.
func (f Folder) discardKey() error {
	if err := f.write(startOverFile, nil); err != nil {
		return err
	}
	return f.remove(kubeconfigFile, certificateFile, tokenFile, recoveryTokenFile, keyFile)
}

// startOverIfMarked completes discardKey. The caller holds the folder's lock.
func (f Folder) startOverIfMarked() error {
	if !f.has(startOverFile) {
		return nil
	}
	return f.remove(stateFile, historyFile, startOverFile)
}

// heldCredential is what the hub has last given the machine.
type heldCredential struct {
	credential.Grant
	// isTokenOnly means that the machine's certificates do not reach the hub.
	isTokenOnly bool
}

// text is the certificate or the token.
func (c heldCredential) text() string { return c.Certificate + c.Token }

// user is the name by which the hub knows the holder.
func (c heldCredential) user(fingerprint string) string {
	if c.Token != "" {
		return machineid.TokenUser(fingerprint)
	}
	return machineid.User(fingerprint)
}

// readCredential returns the certificate or the token, whichever the kubeconfig names.
func (f Folder) readCredential(usesToken bool) (held heldCredential, err error) {
	held.isTokenOnly = f.has(tokenOnlyFile)
	held.RecoveryToken, err = f.readToken(recoveryTokenFile)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return held, err
	}
	if usesToken {
		held.Token, err = f.readToken(tokenFile)
		return held, err
	}
	certificate, err := os.ReadFile(f.path(certificateFile))
	held.Certificate = string(certificate)
	return held, err
}

func (f Folder) readToken(name string) (string, error) {
	text, err := os.ReadFile(f.path(name))
	return strings.TrimSpace(string(text)), err
}

// saveCredential writes the kubeconfig after the file that it names, and only then removes the credential of the other
// kind. A loss of power therefore leaves one that is whole.
func (f Folder) saveCredential(held heldCredential, enrolled enrolment) error {
	var tokenOnly string
	if held.isTokenOnly {
		tokenOnly = "true"
	}
	var unused []string
	for name, content := range map[string]string{
		certificateFile: held.Certificate, tokenFile: held.Token, recoveryTokenFile: held.RecoveryToken, tokenOnlyFile: tokenOnly,
	} {
		if content == "" {
			unused = append(unused, name)
		} else if err := f.write(name, []byte(content)); err != nil {
			return err
		}
	}
	enrolled.usesToken = held.Token != ""
	if err := f.writeKubeconfig(enrolled); err != nil {
		return err
	}
	return f.remove(unused...)
}
