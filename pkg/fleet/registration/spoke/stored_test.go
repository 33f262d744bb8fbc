package spoke

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredCredentialNeedsNoNewApproval(t *testing.T) {
	secrets := map[string]*corev1.Secret{}
	for _, secret := range compat.Objects[corev1.Secret](t, "formats/hub-credential.yaml") {
		secrets[secret.Name] = secret
	}
	stored, cluster := secrets[protocol.HubSecret], compat.Objects[clusterv1.ManagedCluster](t, "formats/hub-credential.yaml")[0]
	credential, err := hubcredential.Parse(stored)
	compat.Check(t, err)
	start, err := parseBootstrap(secrets[protocol.BootstrapSecret], Options{})
	compat.Check(t, err)
	compat.Same(t, "the bootstrap Secret's digest", start.digest, stored.Annotations[bootstrapAnnotation])
	compat.Same(t, "whether the route is the same", sameRoute(start.hub, credential.Hub), true)
	compat.Same(t, "the link's state", nucleusv1.ReasonHubConnectionFunctional, stored.Annotations[protocol.ConnectionReasonAnnotation])

	agent, settled, err := ensureIdentity(stored, "")
	compat.Check(t, err)
	compat.Same(t, "whether the names and the join key are found", settled, true)
	compat.Same(t, "the agent", agent.Subject().CommonName, credential.Certificate.Subject.CommonName)
	resumes, err := ensureKey(stored, renewalKeyEntry)
	compat.Check(t, err)
	compat.Same(t, "whether the renewal's key is found", resumes, true)

	csr, err := newRequest("again", stored.Data[joinKeyEntry], agent, 0)
	compat.Check(t, err)
	request, err := identity.ParseRequest(csr)
	compat.Check(t, err)
	compat.Same(t, "the key by which the hub knows the cluster", request.Key, cluster.Annotations[identity.KeyAnnotation])
}
