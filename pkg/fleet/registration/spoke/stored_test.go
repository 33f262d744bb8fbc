package spoke

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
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

func TestAStoredTokenIsUsed(t *testing.T) {
	const sample = "formats/hub-token.yaml"
	stored := compat.Objects[corev1.Secret](t, sample)[0]
	credential := credentialOf(stored, identity.Agent{Cluster: "edge-1", Name: "x7k2p9qb4m"})
	compat.Same(t, "the token's life", credential.Validity.Lifetime(), time.Hour)
	compat.Same(t, "the recovery token", credential.RecoveryToken, "a-recovery-token")
	compat.Same(t, "the hub that sees no certificate", string(stored.Data[tokenOnlyEntry]), credential.Hub.Server)

	claim := instance.ClaimOn(compat.Objects[clusterv1.ManagedCluster](t, sample)[0])
	compat.Same(t, "the claim", fmt.Sprintf("%s %s %s", claim.Holder, claim.Replaced, claim.Dismissed), "x7k2p9qb4m:B [x7k2p9qb4m:A] [x7k2p9qb4m:C]")
}
