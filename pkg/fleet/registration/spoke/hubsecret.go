package spoke

import (
	"bytes"
	"cmp"
	"maps"

	corev1 "k8s.io/api/core/v1"
	utilrand "k8s.io/apimachinery/pkg/util/rand"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/client-go/util/keyutil"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// These are the agent's own entries in the hub Secret.
const (
	// joinKeyEntry has the key that signs every request made with the bootstrap identity. It is kept, so that the hub can
	// tell this cluster's return after an expiry from another cluster's claim to its name.
	joinKeyEntry = "join.key"
	// renewalKeyEntry has the key of the renewal under way, so that a restart resumes the same request.
	renewalKeyEntry = "renewal.key"
	// bootstrapAnnotation has the digest of the bootstrap Secret at the time that the link last worked.
	bootstrapAnnotation = nucleusv1.GroupName + "/bootstrap-digest"
)

// ensureIdentity fills in the agent's names and its join key, and reports whether the Secret had them all. They must be
// stored before the hub hears of them. The cluster's name may be empty, for the stored one or a random one.
func ensureIdentity(secret *corev1.Secret, clusterName string) (agent identity.Agent, wasStored bool, err error) {
	before := maps.Clone(secret.Data)
	agent = identity.Agent{
		Cluster: cmp.Or(clusterName, string(secret.Data[protocol.ClusterNameKey]), "cluster-"+utilrand.String(10)),
		Name:    cmp.Or(string(secret.Data[protocol.AgentNameKey]), utilrand.String(10)),
	}
	secret.Data[protocol.AgentNameKey] = []byte(agent.Name)
	// While there is a certificate, the stored name is the one in it.
	if len(secret.Data[protocol.CertificateKey]) == 0 {
		secret.Data[protocol.ClusterNameKey] = []byte(agent.Cluster)
	}
	if _, err := ensureKey(secret, joinKeyEntry); err != nil {
		return agent, false, err
	}
	return agent, maps.EqualFunc(before, secret.Data, bytes.Equal), nil
}

// ensureKey makes a private key unless the Secret has one in the entry, and reports whether it had.
func ensureKey(secret *corev1.Secret, entry string) (wasStored bool, err error) {
	if _, err := keyutil.ParsePrivateKeyPEM(secret.Data[entry]); err == nil {
		return true, nil
	}
	secret.Data[entry], err = keyutil.MakeEllipticPrivateKeyPEM()
	return false, err
}

// credentialOf returns nil if the Secret has no credential that can be read and is the agent's. The agent then joins anew.
func credentialOf(secret *corev1.Secret, agent identity.Agent) *hubcredential.Credential {
	credential, err := hubcredential.Parse(secret)
	if err != nil || credential.Certificate.Subject.CommonName != agent.User() {
		return nil
	}
	return credential
}

func setKubeconfig(secret *corev1.Secret, hub clientcmdapi.Cluster) (err error) {
	user := clientcmdapi.AuthInfo{ClientCertificate: protocol.CertificateKey, ClientKey: protocol.PrivateKeyKey}
	secret.Data[protocol.KubeconfigKey], err = clientcmd.Write(kubeconfigFor(hub, user))
	return err
}
