package spoke

import (
	"context"
	"crypto/x509"
	"errors"
	"fmt"
	"sync"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
)

// session is the agent's life with one hub, under one cluster name.
type session struct {
	name, hub  string
	connection *hubcredential.Connection
	monitor    *monitor
	clients    hubClients
	facts      *facts
	informer   cache.SharedIndexInformer
	clusters   *store.Cache[*clusterv1.ManagedCluster]
	// certificate is the one in use.
	certificate *x509.Certificate
	beatNow     func()
	stop        func()
}

func startSession(ctx context.Context, runtime *server.Runtime, options Options, facts *facts, credential *hubcredential.Credential, changed func()) (*session, error) {
	connection, err := hubcredential.Connect(credential)
	if err != nil {
		return nil, err
	}
	s := &session{
		name: credential.ClusterName, hub: credential.Hub.Server, connection: connection, facts: facts,
		monitor: &monitor{next: connection, changed: changed}, certificate: credential.Certificate,
	}
	config := connection.Config()
	config.Transport = s.monitor
	if s.clients, err = newHubClients(config); err != nil {
		return nil, err
	}
	s.informer = clusterv1informers.NewFilteredManagedClusterInformer(s.clients.clusters, 0, nil, func(list *metav1.ListOptions) {
		list.FieldSelector = "metadata.name=" + s.name
	})

	pulse := &heartbeatController{session: s, queue: runtime.NewQueue("Heartbeat")}
	status := &statusController{session: s, queue: runtime.NewQueue("ClusterStatus"), servers: options.ExternalServers}
	s.beatNow = func() {
		pulse.hurry.Store(true)
		pulse.queue.Wake()
	}
	facts.onChange(status.queue.Wake)
	s.clusters = store.NewCache[*clusterv1.ManagedCluster](s.informer, "", func(string) {
		pulse.queue.Wake()
		status.queue.Wake()
		changed()
	})
	if err != nil {
		return nil, err
	}

	ctx, cancel := context.WithCancel(ctx)
	var running sync.WaitGroup
	running.Go(func() { s.informer.RunWithContext(ctx) })
	running.Go(func() {
		if cache.WaitForCacheSync(ctx.Done(), s.informer.HasSynced) {
			changed()
		}
	})
	running.Go(func() {
		server.RunControllers(ctx, pulse.queue.Controller(1, pulse.sync), status.queue.Controller(1, status.sync))
	})
	s.stop = func() {
		cancel()
		running.Wait()
		connection.Close()
	}
	return s, nil
}

// renew fails if the credential needs another session.
func (s *session) renew(credential *hubcredential.Credential) error {
	// What the hub said of a refused certificate, and the informer's long back-off, must not outlive it.
	if !s.certificate.Equal(credential.Certificate) && (s.monitor.latest().failure != nil || s.unknownToHub()) {
		return errors.New("the session has failed")
	}
	if err := s.connection.Renew(credential); err != nil {
		return err
	}
	if !s.certificate.Equal(credential.Certificate) {
		s.certificate = credential.Certificate
		s.beatNow()
	}
	return nil
}

// accepted returns the cluster if the hub has given it its access.
func (s *session) accepted() *clusterv1.ManagedCluster {
	cluster := s.clusters.Get(s.name)
	if cluster == nil || !cluster.Spec.HubAcceptsClient || !meta.IsStatusConditionTrue(cluster.Status.Conditions, clusterv1.ManagedClusterConditionHubAccepted) {
		return nil
	}
	return cluster
}

func (s *session) unknownToHub() bool {
	return s.monitor.latest().unknown || s.informer.HasSynced() && s.clusters.Get(s.name) == nil
}

// state describes the link. It is zero until the hub has first answered or failed to.
func (s *session) state(previousReason string) linkState {
	cluster := s.clusters.Get(s.name)
	switch failure := s.monitor.latest().failure; {
	case failure != nil:
		return explain(s.hub, failure)
	case s.unknownToHub() && (previousReason == nucleusv1.ReasonAwaitingApproval || previousReason == nucleusv1.ReasonAwaitingCertificate):
		return awaitingAcceptance(s.name)
	case s.unknownToHub():
		return linkState{nucleusv1.ReasonHubRefused, fmt.Sprintf(
			"The hub has no accepted cluster %s. Accept it there, or if it was deleted, run `operator join` with a fresh command from `operator token`.", s.name)}
	case cluster == nil:
		return linkState{}
	case s.accepted() != nil:
		return functional
	case !cluster.Spec.HubAcceptsClient && membership.WasEverAccepted(cluster):
		return linkState{nucleusv1.ReasonHubRefused, fmt.Sprintf("The hub denies this cluster. To let it in again, run there: operator accept %s", s.name)}
	default:
		return awaitingAcceptance(s.name)
	}
}

func awaitingAcceptance(cluster string) linkState {
	return linkState{nucleusv1.ReasonAwaitingApproval, "The agent has its certificate, and the cluster awaits acceptance. Run against the hub: operator accept " + cluster}
}

// lastWord tells the hub if the agent stops because its own API server is down, which costs it its leader Lease.
func (s *session) lastWord(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, 2*probeTimeout)
	defer cancel()
	cluster := s.accepted()
	if cluster == nil {
		return
	}
	if fault := s.facts.probe(ctx); fault != nil {
		cluster = cluster.DeepCopy()
		condition.Writer{Conditions: &cluster.Status.Conditions}.Put(availability(fault))
		if _, err := s.clients.clusters.ClusterV1().ManagedClusters().UpdateStatus(ctx, cluster, metav1.UpdateOptions{}); err != nil {
			klog.ErrorS(err, "Cannot tell the hub that this cluster's API server is down")
		}
	}
}
