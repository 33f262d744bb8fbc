package playground

import (
	"context"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"errors"
	"fmt"
	"sync"
	"time"

	certificatesv1 "k8s.io/api/certificates/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	certutil "k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/workqueue"
	"k8s.io/klog/v2"
	clusterinformers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workinformers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/identity"
	"github.com/wheelwright-fleet/wheelwright/test/sandbox"
)

// SimulatedLabel is "true" on each cluster that the Simulator answers for.
const SimulatedLabel = "simulated"

// BrokenImage, among an Application's values, fails on a simulated cluster as an image that cannot be pulled does.
const BrokenImage = "registry.example.com/checkout:2.1.O"

const (
	renewalInterval = 20 * time.Second
	retryPause      = 200 * time.Millisecond
	workers         = 4
)

// Simulator answers the hub in the place of the agents of clusters that do not exist. The hub's controller is the real one.
type Simulator struct {
	hub      *sandbox.Cluster
	clusters cache.SharedIndexInformer
	works    cache.SharedIndexInformer
	// queue has the names of clusters.
	queue workqueue.TypedDelayingInterface[string]
	// silent has the names of the clusters that are offline.
	silent sync.Map
}

// Simulate runs a Simulator until the context ends.
func Simulate(ctx context.Context, hub *sandbox.Cluster) *Simulator {
	simulated := func(options *metav1.ListOptions) { options.LabelSelector = SimulatedLabel + "=true" }
	s := &Simulator{
		hub:      hub,
		clusters: clusterinformers.NewFilteredManagedClusterInformer(hub.Clusters, 0, nil, simulated),
		works:    workinformers.NewManifestWorkInformer(hub.Works, metav1.NamespaceAll, 0, caches.ByNamespace()),
		queue:    workqueue.NewTypedDelayingQueue[string](),
	}
	caches.OnChange(s.clusters, func(cluster metav1.Object) { s.queue.Add(cluster.GetName()) })
	caches.OnChange(s.works, func(work metav1.Object) { s.queue.Add(work.GetNamespace()) })
	// The informers would report the end of the sandbox.
	quiet := klog.NewContext(ctx, klog.Logger{})
	go s.clusters.RunWithContext(quiet)
	go s.works.RunWithContext(quiet)
	for range workers {
		go s.work(ctx)
	}
	context.AfterFunc(ctx, s.queue.ShutDown)
	return s
}

func (s *Simulator) work(ctx context.Context) {
	for {
		name, hasEnded := s.queue.Get()
		if hasEnded {
			return
		}
		// A conflict with the hub's own writes is the usual failure.
		pause := renewalInterval
		if s.sync(ctx, name) != nil {
			pause = retryPause
		}
		s.queue.AddAfter(name, pause)
		s.queue.Done(name)
	}
}

// Add makes a cluster that the hub has accepted.
func (s *Simulator) Add(ctx context.Context, name string, clusterLabels labels.Set) error {
	return s.create(ctx, name, clusterLabels, true)
}

// AskToJoin makes a cluster that waits for acceptance, with a certificate request as an agent would send.
func (s *Simulator) AskToJoin(ctx context.Context, name string, clusterLabels labels.Set) error {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return err
	}
	request, err := certutil.MakeCSR(key, new(identity.Agent{Cluster: name, Name: "simulated"}.Subject()), nil, nil)
	if err != nil {
		return err
	}
	if err := s.create(ctx, name, clusterLabels, false); err != nil {
		return err
	}
	_, err = s.hub.Kube.CertificatesV1().CertificateSigningRequests().Create(ctx, &certificatesv1.CertificateSigningRequest{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: map[string]string{clusterv1.ClusterNameLabelKey: name}},
		Spec: certificatesv1.CertificateSigningRequestSpec{
			SignerName: certificatesv1.KubeAPIServerClientSignerName, Usages: identity.Usages, Request: request,
		},
	}, metav1.CreateOptions{})
	return err
}

func (s *Simulator) create(ctx context.Context, name string, clusterLabels labels.Set, isAccepted bool) error {
	_, err := s.hub.Clusters.ClusterV1().ManagedClusters().Create(ctx, &clusterv1.ManagedCluster{
		ObjectMeta: metav1.ObjectMeta{Name: name, Labels: labels.Merge(clusterLabels, labels.Set{SimulatedLabel: "true"})},
		Spec:       clusterv1.ManagedClusterSpec{HubAcceptsClient: isAccepted},
	}, metav1.CreateOptions{})
	return err
}

// Disconnect silences a cluster, and shortens its lease so that the hub soon notices.
func (s *Simulator) Disconnect(ctx context.Context, name string) error {
	s.silent.Store(name, true)
	shortLease := []byte(`{"spec": {"leaseDurationSeconds": 1}}`)
	_, err := s.hub.Clusters.ClusterV1().ManagedClusters().Patch(ctx, name, types.MergePatchType, shortLease, metav1.PatchOptions{})
	return err
}

func (s *Simulator) sync(ctx context.Context, name string) error {
	cluster := caches.Item[*clusterv1.ManagedCluster](s.clusters, name)
	if _, isSilent := s.silent.Load(name); isSilent || cluster == nil || !membership.WasEverAccepted(cluster) {
		return nil
	}
	failures := errors.Join(s.renewLease(ctx, name), s.reportCluster(ctx, cluster))
	for _, work := range caches.Of[*workv1.ManifestWork](s.works).InNamespace(name) {
		answered := work.DeepCopy()
		answer(answered)
		if !equality.Semantic.DeepEqual(work.Status, answered.Status) {
			_, err := s.hub.Works.WorkV1().ManifestWorks(name).UpdateStatus(ctx, answered, metav1.UpdateOptions{})
			failures = errors.Join(failures, err)
		}
	}
	return failures
}

func (s *Simulator) renewLease(ctx context.Context, cluster string) error {
	patch := fmt.Appendf(nil, `{"spec": {"renewTime": %q}}`, time.Now().UTC().Format(metav1.RFC3339Micro))
	_, err := s.hub.Kube.CoordinationV1().Leases(cluster).Patch(ctx, protocol.HeartbeatLease, types.MergePatchType, patch, metav1.PatchOptions{})
	return err
}

func (s *Simulator) reportCluster(ctx context.Context, cluster *clusterv1.ManagedCluster) error {
	if membership.AgentCanAct(cluster) {
		return nil
	}
	reported := cluster.DeepCopy()
	conditions := condition.Writer{Conditions: &reported.Status.Conditions}
	conditions.Set(clusterv1.ManagedClusterConditionJoined, true, "ManagedClusterJoined", "The simulated cluster has joined the hub.")
	conditions.Set(clusterv1.ManagedClusterConditionAvailable, true, "ManagedClusterAvailable", "The cluster is simulated.")
	reported.Status.Version.Kubernetes = "v1.34.3"
	reported.Status.Capacity = clusterv1.ResourceList{
		clusterv1.ResourceCPU: resource.MustParse("12"), clusterv1.ResourceMemory: resource.MustParse("48Gi"),
	}
	_, err := s.hub.Clusters.ClusterV1().ManagedClusters().UpdateStatus(ctx, reported, metav1.UpdateOptions{})
	return err
}
