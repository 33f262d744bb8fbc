package spoke

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// join asks for a credential with the bootstrap identity, and first asks to join if the hub does not know the agent.
func (s *credentialSync) join(ctx context.Context) (linkState, error) {
	if s.bootstrapErr != nil {
		return explain("", s.bootstrapErr), nil
	}
	state, err := s.askWithBootstrap(ctx)
	if err != nil {
		return explain(s.bootstrap.hub.Server, err), err
	}
	return state, nil
}

func (s *credentialSync) askWithBootstrap(ctx context.Context) (linkState, error) {
	hub := s.bootstrap.hub
	clients, err := s.borrowed.get(hub, s.bootstrap.user)
	if err != nil {
		return linkState{}, err
	}
	answer, err := s.ask(ctx, clients, protocol.InvitationNamespace, hub)
	switch {
	case apierrors.IsForbidden(err) || apierrors.IsNotFound(err):
		return s.joinByCertificateRequest(ctx)
	case err != nil:
		return linkState{}, err
	case s.needsNewIdentity(answer):
		klog.InfoS("This agent has lost its rights, and joins again under a new name and key", "agent", s.agent.Name)
		forgetIdentity(s.secret)
		return awaitingHub(), nil
	case answer.Reason == wheelwright.ReasonUnknownKey && s.mayAskToJoin():
		return awaitingHub(), s.askToJoin(ctx, clients)
	case answer.Grant != nil && s.hasTaken(answer.Grant):
		s.markBootstrapUsed()
	}
	return stateOf(answer), nil
}

// needsNewIdentity reports whether the agent is to join a hub again that has taken its rights away. Under its old name, any
// copy of its old certificate would get those rights back too.
func (s *credentialSync) needsNewIdentity(answer credential.Answer) bool {
	hasJoinedThisHub := s.credential != nil && s.credential.Hub.Server == s.bootstrap.hub.Server
	hasLostItsRights := answer.Reason == wheelwright.ReasonRevoked || answer.Reason == wheelwright.ReasonUnknownKey && hasJoinedThisHub
	return hasLostItsRights && s.hasNewBootstrap()
}

// mayAskToJoin keeps a cluster that the hub has deleted away until it is given a new bootstrap Secret.
func (s *credentialSync) mayAskToJoin() bool {
	return s.credential == nil || s.credential.RecoveryToken == "" || s.hasNewBootstrap()
}

// askToJoin creates what a person accepts. A join token may read neither object.
func (s *credentialSync) askToJoin(ctx context.Context, clients hubClients) error {
	if err := s.createManagedCluster(ctx, clients); err != nil && !apierrors.IsAlreadyExists(err) {
		return err
	}
	key := s.secret.Data[joinKeyEntry]
	// Each token files a request of its own, because the hub takes a token's terms from the request.
	_, err := s.fileRequest(ctx, clients, s.requestName(key, s.heldCredential(), []byte(s.bootstrap.digest)), key)
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}

// comeBack asks for a credential in the place of one that the hub no longer takes.
func (s *credentialSync) comeBack(ctx context.Context) (linkState, error) {
	if s.credential.RecoveryToken == "" {
		return s.join(ctx)
	}
	hub := s.credential.Hub
	clients, err := s.borrowed.get(hub, clientcmdapi.AuthInfo{Token: s.credential.RecoveryToken})
	if err != nil {
		return linkState{}, err
	}
	answer, err := s.ask(ctx, clients, protocol.IdentityNamespace, hub)
	isTurnedAway := apierrors.IsUnauthorized(err) || apierrors.IsForbidden(err) ||
		answer.Reason == wheelwright.ReasonUnknownKey || answer.Reason == wheelwright.ReasonRevoked
	switch {
	case isTurnedAway && s.bootstrap != nil:
		return s.join(ctx)
	case err != nil:
		return explain(hub.Server, err), err
	default:
		return stateOf(answer), nil
	}
}

// joinByCertificateRequest is for a hub that has no CredentialRequests, such as Open Cluster Management's.
func (s *credentialSync) joinByCertificateRequest(ctx context.Context) (linkState, error) {
	clients, err := clientsFor(s.bootstrap.hub, s.bootstrap.user)
	if err != nil {
		return linkState{}, err
	}
	defer clients.close()
	if err := s.ensureManagedCluster(ctx, clients); err != nil {
		return linkState{}, err
	}
	unsigned, err := s.obtainCertificate(ctx, clients, joinKeyEntry, s.bootstrap.hub)
	switch {
	case err != nil:
		return linkState{}, err
	case unsigned != nil:
		return awaitingCertificate(identity.Request{CertificateSigningRequest: unsigned}, s.agent.Cluster), nil
	default:
		s.markBootstrapUsed()
		return awaitingAcceptance(s.agent.Cluster), nil
	}
}

func (s *credentialSync) ensureManagedCluster(ctx context.Context, clients hubClients) error {
	name := s.agent.Cluster
	cluster, err := clients.clusters().Get(ctx, name, metav1.GetOptions{})
	if err == nil && cluster.DeletionTimestamp != nil {
		return refusedf("The hub is deleting a cluster named %s. The agent asks to join once the deletion has finished.", name)
	}
	if !apierrors.IsNotFound(err) {
		return err
	}
	return s.createManagedCluster(ctx, clients)
}

func (s *credentialSync) createManagedCluster(ctx context.Context, clients hubClients) error {
	cluster := &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{Name: s.agent.Cluster},
		Spec:       clusterv1.ManagedClusterSpec{ManagedClusterClientConfigs: s.options.ExternalServers},
	}
	if _, err := clients.clusters().Create(ctx, cluster, metav1.CreateOptions{}); err != nil {
		return err
	}
	klog.InfoS("Created the ManagedCluster", "cluster", cluster.Name, "hub", s.bootstrap.hub.Server)
	return nil
}
