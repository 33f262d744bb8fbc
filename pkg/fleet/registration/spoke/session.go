package spoke

import (
	"context"
	"errors"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
)

// session is the agent's connection to one hub under one cluster name, with the controllers that use it.
type session struct {
	clusterName string
	hubURL      string
	// credential is the one in use.
	credential *hubcredential.Credential
	presence   *presence
	connection *hubcredential.Connection
	monitor    *monitor
	clients    hubClients
	facts      *clusterFacts
	// informer and clusters have only the agent's own ManagedCluster.
	informer  cache.SharedIndexInformer
	clusters  *store.Store[*clusterv1.ManagedCluster]
	heartbeat *heartbeatController
	status    *statusController
	claim     *presenceController

	cancel  context.CancelFunc
	running sync.WaitGroup
}

// newSession dials nothing yet. The session calls changed whenever its linkState may have changed.
func newSession(credential *hubcredential.Credential, facts *clusterFacts, presence *presence, changed func()) (*session, error) {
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
	byName := func(list *metav1.ListOptions) { list.FieldSelector = "metadata.name=" + credential.ClusterName }
	return &session{
		clusterName: credential.ClusterName,
		hubURL:      credential.Hub.Server,
		credential:  credential,
		presence:    presence,
		connection:  connection,
		monitor:     monitor,
		clients:     clients,
		facts:       facts,
		informer:    clusterv1informers.NewFilteredManagedClusterInformer(clients.clusterClientset, 0, nil, byName),
	}, nil
}

// start runs the watch and the controllers until stop is called, or the context ends.
func (s *session) start(ctx context.Context, runtime *server.Runtime, servers []clusterv1.ClientConfig) {
	s.heartbeat = &heartbeatController{session: s, queue: runtime.NewQueue("Heartbeat")}
	s.status = &statusController{session: s, queue: runtime.NewQueue("ClusterStatus"), servers: servers}
	s.claim = &presenceController{session: s, queue: runtime.NewQueue("Presence")}
	s.facts.setListener(s.status.queue.Wake)
	clusterCache := store.NewCache[*clusterv1.ManagedCluster](s.informer, "", func(string) {
		s.claim.queue.Wake()
		s.wakeSpeakers()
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
		server.RunControllers(ctx,
			s.claim.queue.Controller(1, s.claim.sync),
			s.heartbeat.queue.Controller(1, s.heartbeat.sync),
			s.status.queue.Controller(1, s.status.sync))
	})
}

// wakeSpeakers wakes all that tells the hub, or the spoke operator, of the cluster.
func (s *session) wakeSpeakers() {
	s.heartbeat.queue.Wake()
	s.status.queue.Wake()
	s.monitor.changed()
}

func (s *session) stop() {
	s.cancel()
	s.running.Wait()
	s.connection.Close()
}

// switchTo makes the running session use a credential. It fails if the credential needs a new session.
func (s *session) switchTo(credential *hubcredential.Credential) error {
	isNew := !s.credential.IsSameAs(credential)
	// What the hub has said of a refused credential, and the informer's long back-off, must not outlive that credential.
	if isNew && (s.monitor.latest().failure != nil || s.isUnknownToHub()) {
		return errors.New("the session has failed")
	}
	if credential.AgentName != s.credential.AgentName {
		return errors.New("the credential is another agent's")
	}
	if err := s.connection.Renew(credential); err != nil {
		return err
	}
	s.credential = credential
	if isNew {
		s.heartbeat.beatNow()
	}
	return nil
}

// acceptedCluster returns the ManagedCluster if the hub has given the agent its access, and otherwise nil.
func (s *session) acceptedCluster() *clusterv1.ManagedCluster {
	cluster := s.clusters.Get(s.clusterName)
	if cluster == nil || !cluster.Spec.HubAcceptsClient || membership.Of(cluster) == membership.Revoked {
		return nil
	}
	if !meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) {
		return nil
	}
	return cluster
}

// ownCluster is acceptedCluster while this process is the one that speaks for the cluster, and otherwise nil.
func (s *session) ownCluster() *clusterv1.ManagedCluster {
	if _, role := s.presence.get(); role != instance.Holder {
		return nil
	}
	return s.acceptedCluster()
}

// enrolledCondition is nil on a hub that keeps no enrolments.
func (s *session) enrolledCondition() *metav1.Condition {
	cluster := s.clusters.Get(s.clusterName)
	if cluster == nil {
		return nil
	}
	return meta.FindStatusCondition(cluster.Status.Conditions, wheelwright.ConditionEnrolled)
}

// isUnauthenticated reports whether the hub has last refused the credential itself.
func (s *session) isUnauthenticated() bool {
	return apierrors.IsUnauthorized(s.monitor.latest().failure)
}

// isUnknownToHub reports whether the hub lacks the cluster, or does not let the agent see it.
func (s *session) isUnknownToHub() bool {
	cluster := s.clusters.Get(s.clusterName)
	// A watch that is open outlasts a revocation.
	isRevoked := cluster != nil && membership.Of(cluster) == membership.Revoked
	return s.monitor.latest().isClusterForbidden || isRevoked || s.informer.HasSynced() && cluster == nil
}

// linkState describes the link. It is zero until the hub has first answered, or failed to.
func (s *session) linkState(previousReason string) linkState {
	cluster := s.clusters.Get(s.clusterName)
	_, role := s.presence.get()
	switch failure := s.monitor.latest().failure; {
	case role == instance.Standby && !s.isUnknownToHub():
		// This comes before a failure, because it keeps the work agent away for when the hub is back.
		return standingBy
	case failure != nil:
		return explain(s.hubURL, failure)
	case s.isUnknownToHub() && isJoining(previousReason):
		return awaitingAcceptance(s.clusterName)
	case s.isUnknownToHub():
		return refusedf("The hub has no accepted cluster %s, or has revoked this agent. "+
			"Accept the cluster there, or if it was deleted or revoked, run %s.", s.clusterName, joinAgain)
	case cluster == nil || s.acceptedCluster() != nil && role == instance.Claimant:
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
	cluster := s.ownCluster()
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
