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
	// joinKeyEntry has the key that the hub enrols. It signs every CredentialRequest, and opens every answer.
	joinKeyEntry = "join.key"
	// renewalKeyEntry has the key of a renewal by certificate request, so that a restart resumes the same request.
	renewalKeyEntry = "renewal.key"
	// tokenOnlyEntry has the address of a hub that does not see the agent's certificates.
	tokenOnlyEntry = "token-only"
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
	// While there is a credential, the stored name is the one that it is for.
	if !hubcredential.IsIssued(secret) {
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
	if err != nil || credential.ClusterName != agent.Cluster {
		return nil
	}
	if credential.Certificate != nil && credential.Certificate.Subject.CommonName != agent.User() {
		return nil
	}
	return credential
}

// forgetCredential leaves the kubeconfig, by which the spoke operator knows a cluster that has joined, and keeps its work agent.
func forgetCredential(secret *corev1.Secret) {
	entries := []string{protocol.CertificateKey, protocol.PrivateKeyKey, protocol.TokenKey, protocol.RecoveryTokenKey, renewalKeyEntry}
	for _, entry := range entries {
		delete(secret.Data, entry)
	}
}

// forgetIdentity makes the next sync choose another name and key for the agent.
func forgetIdentity(secret *corev1.Secret) {
	forgetCredential(secret)
	delete(secret.Data, protocol.AgentNameKey)
	delete(secret.Data, joinKeyEntry)
}

func setKubeconfig(secret *corev1.Secret, hub clientcmdapi.Cluster) (err error) {
	user := clientcmdapi.AuthInfo{ClientCertificate: protocol.CertificateKey, ClientKey: protocol.PrivateKeyKey}
	if len(secret.Data[protocol.TokenKey]) > 0 {
		user = clientcmdapi.AuthInfo{TokenFile: protocol.TokenKey}
	}
	secret.Data[protocol.KubeconfigKey], err = clientcmd.Write(kubeconfigFor(hub, user))
	return err
}
