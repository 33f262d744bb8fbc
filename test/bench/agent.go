package main

import (
	"context"
	"errors"
	"net/http/httptrace"
	"sync"
	"sync/atomic"
	"time"

	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/wait"
	coordinationclient "k8s.io/client-go/kubernetes/typed/coordination/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
	clusterv1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1"
	workv1client "open-cluster-management.io/api/client/work/clientset/versioned/typed/work/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/heartbeat"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// agent is what the hub sees of one cluster's two agents: a certificate, a connection and a watch for each,
// heartbeats, finalizers and status writes. The connections and the heartbeat are the product's own code.
type agent struct {
	name        string
	connections [2]*hubcredential.Connection
	clusterAPI  *clusterv1client.ClusterV1Client
	workAPI     *workv1client.WorkV1Client
	workMeta    metadata.ResourceInterface
	leases      heartbeat.Leases

	clusterInformer, workInformer cache.SharedInformer
	cluster                       *store.Cache[*clusterv1.ManagedCluster]
	works                         *store.Cache[*workv1.ManifestWork]
	wakeups                       chan struct{}

	// These are what the cluster reports beyond the usual.
	extraCPUs, reading atomic.Int64
	isDown             atomic.Bool
	// isMuted leaves heartbeats out.
	isMuted atomic.Bool
	// dialled has when each connection last began to dial.
	dialled      [2]atomic.Pointer[time.Time]
	timesUnknown atomic.Int64
	fault        atomic.Pointer[error]
}

func simulatedAgent(cluster string) identity.Agent {
	return identity.Agent{Cluster: cluster, Name: "simulated"}
}

// newAgent has the hub's CA sign the subject that a real agent asks for.
func newAgent(hub *sandbox.Cluster, name string) (*agent, error) {
	subject := simulatedAgent(name).Subject()
	pair, err := hub.CA.Client(subject.CommonName, subject.Organization...)
	if err != nil {
		return nil, err
	}
	chain, err := certutil.ParseCertsPEM(pair.Certificate)
	if err != nil {
		return nil, err
	}
	a := &agent{name: name, wakeups: make(chan struct{}, 1)}
	for at := range a.connections {
		if a.connections[at], err = hubcredential.Connect(&hubcredential.Credential{
			Hub:            clientcmdapi.Cluster{Server: hub.Config.Host, CertificateAuthorityData: hub.CA.Certificate},
			CertificatePEM: pair.Certificate, KeyPEM: pair.Key, Certificate: chain[0], ClusterName: name,
		}); err != nil {
			return nil, err
		}
	}
	registration, work := a.connections[0].Config(), a.connections[1].Config()
	a.clusterAPI, a.workAPI, a.leases = clusterv1client.NewForConfigOrDie(registration), workv1client.NewForConfigOrDie(work), coordinationclient.NewForConfigOrDie(registration).Leases(name)
	a.workMeta = metadata.NewForConfigOrDie(work).Resource(schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")).Namespace(name)
	a.clusterInformer = cache.NewSharedInformer(cache.NewListWatchFromClient(a.clusterAPI.RESTClient(), "managedclusters", "", fields.OneTermEqualSelector("metadata.name", name)), &clusterv1.ManagedCluster{}, 0)
	a.workInformer = cache.NewSharedInformer(cache.NewListWatchFromClient(a.workAPI.RESTClient(), "manifestworks", name, fields.Everything()), &workv1.ManifestWork{}, 0)
	var errs [3]error
	_, errs[2] = a.clusterInformer.AddEventHandler(cache.ResourceEventHandlerFuncs{UpdateFunc: func(was, is any) {
		if membership.Of(was.(*clusterv1.ManagedCluster)) != membership.Unreachable && membership.Of(is.(*clusterv1.ManagedCluster)) == membership.Unreachable {
			a.timesUnknown.Add(1)
		}
	}})
	a.cluster = store.NewCache[*clusterv1.ManagedCluster](a.clusterInformer, "", func(string) { a.wake() })
	a.works = store.NewCache[*workv1.ManifestWork](a.workInformer, name, func(string) { a.wake() })
	return a, errors.Join(errs[:]...)
}

func (a *agent) wake() {
	select {
	case a.wakeups <- struct{}{}:
	default:
	}
}

func (a *agent) disconnect() {
	for _, connection := range a.connections {
		connection.Close()
	}
}

// run returns when the context has ended. It takes one of the turns for each of its works' writes.
func (a *agent) run(ctx context.Context, turns chan struct{}) {
	traced := func(connection int) context.Context {
		return httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{ConnectStart: func(_, _ string) { a.dialled[connection].Store(new(time.Now())) }})
	}
	registration, work := traced(0), traced(1)
	var watches sync.WaitGroup
	watches.Go(func() { a.clusterInformer.RunWithContext(registration) })
	watches.Go(func() { a.workInformer.RunWithContext(work) })
	defer a.disconnect()
	defer watches.Wait()

	var sender heartbeat.Sender
	for {
		next := time.Minute
		if cluster := a.cluster.Get(a.name); cluster != nil {
			pause, beatErr := sender.Step(registration, mutedLeases{a.leases, &a.isMuted}, cluster)
			due := time.Now().Add(pause)
			err := errors.Join(a.report(registration, cluster), a.answer(work, turns))
			if next = time.Until(due); err != nil {
				next = min(next, wait.Jitter(time.Second, 1))
			}
			if err = errors.Join(beatErr, err); err != nil {
				a.fault.Store(&err)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-a.wakeups:
		case <-time.After(next):
		}
	}
}

// mutedLeases can drop renewals without their sender's knowledge, so that each agent keeps its rhythm.
type mutedLeases struct {
	heartbeat.Leases
	isMuted *atomic.Bool
}

func (l mutedLeases) Update(ctx context.Context, lease *coordinationv1.Lease, options metav1.UpdateOptions) (*coordinationv1.Lease, error) {
	if l.isMuted.Load() {
		return lease, nil
	}
	return l.Leases.Update(ctx, lease, options)
}
