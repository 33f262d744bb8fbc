package agent

import (
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/kubeconfig"
)

// enrolment is what the folder's kubeconfig says: how to reach the hub, and as which machine.
type enrolment struct {
	hub clientcmdapi.Cluster
	// machine names both the MachineInventory and its plan Secret.
	machine   types.NamespacedName
	usesToken bool
}

// IsEnrolled reports whether the folder has a credential.
func (f Folder) IsEnrolled() bool { return f.has(kubeconfigFile) }

// Machine names the inventory that the folder's credential is for.
func (f Folder) Machine() (types.NamespacedName, error) {
	enrolled, err := f.readKubeconfig()
	return enrolled.machine, err
}

var errNotEnrolled = errors.New("this machine is not enrolled: run the command that `operator machine token` prints on the hub")

func (f Folder) readKubeconfig() (enrolment, error) {
	flags := kubeconfig.Flags{Path: f.path(kubeconfigFile)}
	raw, err := flags.Loader().RawConfig()
	current := raw.Contexts[raw.CurrentContext]
	if err != nil || current == nil || raw.Clusters[current.Cluster] == nil || raw.AuthInfos[current.AuthInfo] == nil {
		return enrolment{}, errors.Join(errNotEnrolled, err)
	}
	hub := raw.Clusters[current.Cluster]
	if err := clientcmdapi.FlattenContent(&hub.CertificateAuthority, &hub.CertificateAuthorityData, string(f)); err != nil {
		return enrolment{}, fmt.Errorf("cannot read the CA that %s names: %w", flags.Path, err)
	}
	return enrolment{
		hub:       *hub,
		machine:   types.NamespacedName{Namespace: current.Namespace, Name: raw.CurrentContext},
		usesToken: raw.AuthInfos[current.AuthInfo].TokenFile != "",
	}, nil
}

func (f Folder) writeKubeconfig(enrolled enrolment) error {
	user := &clientcmdapi.AuthInfo{ClientCertificate: certificateFile, ClientKey: keyFile}
	if enrolled.usesToken {
		user = &clientcmdapi.AuthInfo{TokenFile: tokenFile}
	}
	machine := enrolled.machine
	text, err := clientcmd.Write(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{"hub": &enrolled.hub},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{"machine": user},
		Contexts:       map[string]*clientcmdapi.Context{machine.Name: {Cluster: "hub", AuthInfo: "machine", Namespace: machine.Namespace}},
		CurrentContext: machine.Name,
	})
	if err != nil {
		return err
	}
	return f.write(kubeconfigFile, text)
}
