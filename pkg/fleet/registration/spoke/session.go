package spoke

import (
	"context"
	"crypto/x509"
	"errors"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

// session is the agent's connection to one hub under one cluster name, with the controllers that use it.
type session struct {
	clusterName string
	hubURL      string
	// certificate is the one in use.
	certificate *x509.Certificate
	connection  *hubcredential.Connection
	monitor     *monitor
	clients     hubClients
	facts       *clusterFacts
	// informer and clusters have only the agent's own ManagedCluster.
	informer  cache.SharedIndexInformer
	clusters  *store.Store[*clusterv1.ManagedCluster]
	heartbeat *heartbeatController

	cancel  context.CancelFunc
	running sync.WaitGroup
}

// newSession dials nothing yet. The session calls changed whenever its linkState may have changed.
func newSession(credential *hubcredential.Credential, facts *clusterFacts, changed func()) (*session, error) {
	connection, err := hubcredential.Connect(credential)
	if err != nil {
		return nil, err
	}
	monitor := &monitor{next: connection, changed: changed}
	config := connection.Config()
	config.Transport = monitor
	clients, err := newHubClients(config)
	if err != nil {
		return nil, err
	}
	ownCluster := func(list *metav1.ListOptions) { list.FieldSelector = "metadata.name=" + credential.ClusterName }
	return &session{
		clusterName: credential.ClusterName,
		hubURL:      credential.Hub.Server,
		certificate: credential.Certificate,
		connection:  connection,
		monitor:     monitor,
		clients:     clients,
		facts:       facts,
		informer:    clusterv1informers.NewFilteredManagedClusterInformer(clients.clusterClientset, 0, nil, ownCluster),
	}, nil
}

// start runs the watch, the heartbeat and the status controller until stop is called, or the context ends.
func (s *session) start(ctx context.Context, runtime *server.Runtime, servers []clusterv1.ClientConfig) {
	s.heartbeat = &heartbeatController{session: s, queue: runtime.NewQueue("Heartbeat")}
	status := &statusController{session: s, queue: runtime.NewQueue("ClusterStatus"), servers: servers}
	s.facts.setListener(status.queue.Wake)
	clusterCache := store.NewCache[*clusterv1.ManagedCluster](s.informer, "", func(string) {
		s.heartbeat.queue.Wake()
		status.queue.Wake()
		s.monitor.changed()
	})
	s.clusters = store.NewWithClient(clusterCache, s.clients.clusters()).InvalidatingOnError()

	ctx, s.cancel = context.WithCancel(ctx)
	s.running.Go(func() { s.informer.RunWithContext(ctx) })
	s.running.Go(func() {
		// A hub that lacks the cluster causes no event.
		if cache.WaitForCacheSync(ctx.Done(), s.informer.HasSynced) {
			s.monitor.changed()
		}
	})
	s.running.Go(func() {
		server.RunControllers(ctx, s.heartbeat.queue.Controller(1, s.heartbeat.sync), status.queue.Controller(1, status.sync))
	})
}

func (s *session) stop() {
	s.cancel()
	s.running.Wait()
	s.connection.Close()
}

// switchTo makes the running session use a credential. It fails if the credential needs a new session.
func (s *session) switchTo(credential *hubcredential.Credential) error {
	isNewCertificate := !s.certificate.Equal(credential.Certificate)
	// What the hub has said of a refused certificate, and the informer's long back-off, must not outlive that certificate.
	if isNewCertificate && (s.monitor.latest().failure != nil || s.isUnknownToHub()) {
		return errors.New("the session has failed")
	}
	if err := s.connection.Renew(credential); err != nil {
		return err
	}
	if isNewCertificate {
		s.certificate = credential.Certificate
		s.heartbeat.beatNow()
	}
	return nil
}

// acceptedCluster returns the ManagedCluster if the hub has given the agent its access, and otherwise nil.
func (s *session) acceptedCluster() *clusterv1.ManagedCluster {
	cluster := s.clusters.Get(s.clusterName)
	if cluster == nil || !cluster.Spec.HubAcceptsClient {
		return nil
	}
	if !meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) {
		return nil
	}
	return cluster
}

// isUnknownToHub reports whether the hub lacks the cluster, or does not let the agent see it.
func (s *session) isUnknownToHub() bool {
	return s.monitor.latest().isClusterForbidden || s.informer.HasSynced() && s.clusters.Get(s.clusterName) == nil
}

// linkState describes the link. It is zero until the hub has first answered, or failed to.
func (s *session) linkState(previousReason string) linkState {
	cluster := s.clusters.Get(s.clusterName)
	switch failure := s.monitor.latest().failure; {
	case failure != nil:
		return explain(s.hubURL, failure)
	case s.isUnknownToHub() && isJoining(previousReason):
		return awaitingAcceptance(s.clusterName)
	case s.isUnknownToHub():
		return refusedf("The hub has no accepted cluster %s. Accept it there, or if it was deleted, run %s.", s.clusterName, joinAgain)
	case cluster == nil:
		return linkState{}
	case s.acceptedCluster() != nil:
		return functional
	case !cluster.Spec.HubAcceptsClient && membership.WasEverAccepted(cluster):
		return refusedf("The hub denies this cluster. To let it in again, run there: operator accept %s", s.clusterName)
	default:
		return awaitingAcceptance(s.clusterName)
	}
}

// reportOutage is for an agent that is stopping. It tells the hub if the cause is that the cluster's own API server is down,
// which costs the agent its leader Lease.
func (s *session) reportOutage(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*probeTimeout)
	defer cancel()
	cluster := s.acceptedCluster()
	if cluster == nil {
		return
	}
	fault := s.facts.apiServer.checkLiveness(ctx)
	if fault == nil {
		return
	}
	changed := cluster.DeepCopy()
	condition.Writer{Conditions: &changed.Status.Conditions}.Put(availability(fault))
	if _, err := s.clusters.UpdateStatus(ctx, cluster, changed); err != nil {
		klog.ErrorS(err, "Cannot tell the hub that this cluster's API server is down")
	}
}
