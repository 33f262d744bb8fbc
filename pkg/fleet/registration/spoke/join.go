package spoke

import (
	"context"

	certificatesv1 "k8s.io/api/certificates/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
)

// join registers the cluster, and asks for a first certificate, with the bootstrap identity.
func (s *credentialSync) join(ctx context.Context) (linkState, error) {
	unsigned, err := s.askToJoin(ctx)
	switch {
	case err != nil:
		return explain(s.bootstrap.hub.Server, err), err
	case unsigned != nil:
		return awaitingCertificate(identity.Request{CertificateSigningRequest: unsigned}, s.agent.Cluster), nil
	default:
		s.markBootstrapUsed()
		return awaitingAcceptance(s.agent.Cluster), nil
	}
}

// askToJoin returns the request until the hub has signed it.
func (s *credentialSync) askToJoin(ctx context.Context) (unsigned *certificatesv1.CertificateSigningRequest, err error) {
	clients, err := clientsFor(s.bootstrap.hub, s.bootstrap.user)
	if err != nil {
		return nil, err
	}
	defer clients.close()
	if err := s.ensureManagedCluster(ctx, clients); err != nil {
		return nil, err
	}
	return s.obtainCertificate(ctx, clients, joinKeyEntry, s.bootstrap.hub)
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
	cluster = &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec:       clusterv1.ManagedClusterSpec{ManagedClusterClientConfigs: s.options.ExternalServers},
	}
	if _, err := clients.clusters().Create(ctx, cluster, metav1.CreateOptions{}); err != nil {
		return err
	}
	klog.InfoS("Created the ManagedCluster", "cluster", name, "hub", s.bootstrap.hub.Server)
	return nil
}
