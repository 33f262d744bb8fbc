package agent

import (
	"crypto"
	"errors"
	"fmt"
	"io/fs"
	"os"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/keyutil"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/machines/machineid"
)

// key returns the machine's private key, and makes one the first time.
func (f Folder) key() (crypto.Signer, error) {
	if err := os.MkdirAll(string(f), 0o700); err != nil {
		return nil, fmt.Errorf("run as root, or choose another --state-dir: %w", err)
	}
	text, err := os.ReadFile(f.path(keyFile))
	if errors.Is(err, fs.ErrNotExist) {
		text, err = f.makeKey()
	}
	if err != nil {
		return nil, err
	}
	key, err := keyutil.ParsePrivateKeyPEM(text)
	if err != nil {
		return nil, fmt.Errorf("%s is damaged; delete it and enrol again: %w", f.path(keyFile), err)
	}
	return key.(crypto.Signer), nil
}

func (f Folder) makeKey() ([]byte, error) {
	text, err := keyutil.MakeEllipticPrivateKeyPEM()
	if err != nil {
		return nil, err
	}
	return text, f.write(keyFile, text)
}

// certificateRequest returns a request for the machine's key, in PEM, and that key's fingerprint.
func (f Folder) certificateRequest() (request []byte, fingerprint string, _ error) {
	key, err := f.key()
	if err != nil {
		return nil, "", err
	}
	return machineid.NewRequest(key)
}

// IsEnrolled reports whether the folder has a credential.
func (f Folder) IsEnrolled() bool {
	_, err := os.Stat(f.path(kubeconfigFile))
	return err == nil
}

// Machine names the inventory that the folder's credential is for.
func (f Folder) Machine() (types.NamespacedName, error) {
	_, machine, err := f.connection()
	return machine, err
}

var errNotEnrolled = errors.New("this machine is not enrolled: run the command that `operator machine token` prints on the hub")

// connection reads the kubeconfig: how to reach the hub, and as which machine.
func (f Folder) connection() (*rest.Config, types.NamespacedName, error) {
	flags := kubeconfig.Flags{Path: f.path(kubeconfigFile)}
	raw, err := flags.Loader().RawConfig()
	if err != nil || raw.Contexts[raw.CurrentContext] == nil {
		return nil, types.NamespacedName{}, errors.Join(errNotEnrolled, err)
	}
	machine := types.NamespacedName{Namespace: raw.Contexts[raw.CurrentContext].Namespace, Name: raw.CurrentContext}
	config, err := flags.Config()
	return config, machine, err
}

func (f Folder) writeKubeconfig(hub *rest.Config, machine types.NamespacedName) error {
	text, err := clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": {Server: hub.Host, CertificateAuthorityData: hub.CAData}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"machine": {ClientCertificate: certificateFile, ClientKey: keyFile}},
		Contexts:       map[string]*clientcmdapi.Context{machine.Name: {Cluster: "hub", AuthInfo: "machine", Namespace: machine.Namespace}},
		CurrentContext: machine.Name,
	})
	if err != nil {
		return err
	}
	return f.write(kubeconfigFile, text)
}
