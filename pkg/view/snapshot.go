// Package view is the read model of a fleet. A Snapshot holds the hub's objects, from lists or from informers, and the
// rows that people are shown are computed from it. The package asks the controllers' own rules for every state, writes
// nothing, and knows neither terminals nor web pages.
package view

import (
	"maps"
	"slices"
	"sync"

	coordinationv1 "k8s.io/api/coordination/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// Clients reach the hub.
type Clients struct {
	Wheelwright versioned.Interface
	Clusters    clusterclient.Interface
	Works       workclient.Interface
	Metadata    metadata.Interface
	Kube        kubernetes.Interface
}

// Scope narrows a Snapshot. The zero Scope is the whole fleet.
type Scope struct {
	// Namespace narrows every namespaced kind but works, whose namespaces are clusters.
	Namespace string
	// Cluster narrows the clusters and the works to one cluster's.
	Cluster string
	// Selector is a label selector for clusters and machines.
	Selector string
	// WorkSelector is a label selector for works.
	WorkSelector string
	// Subject narrows the objects of its kind to those of its name.
	Subject Ref
	// TrimWorks drops the parts of a work that its state does not depend on. Rows can do without them, and causes cannot.
	TrimWorks bool
	// NeedsWatch has Informers count a kind as refused if the user may only list it. Otherwise they list it again and again.
	NeedsWatch bool
}

// Snapshot is the fleet as the hub has it. Each kind is read when it is first needed, and then stays as it was read.
// A Snapshot is for one goroutine, and its objects must not be modified.
type Snapshot struct {
	Clusters      Objects[*clusterv1.ManagedCluster]
	ClusterSets   Objects[*clusterv1beta2.ManagedClusterSet]
	SetBindings   Objects[*clusterv1beta2.ManagedClusterSetBinding]
	Placements    Objects[*clusterv1beta1.Placement]
	Decisions     Objects[*clusterv1beta1.PlacementDecision]
	Works         Objects[*workv1.ManifestWork]
	ReplicaSets   Objects[*workv1alpha1.ManifestWorkReplicaSet]
	Applications  Objects[*wheelwright.Application]
	Subscriptions Objects[*deliveryv1alpha1.ComponentSubscription]
	Modules       Objects[*kymav1beta2.ModuleReleaseMeta]
	Templates     Objects[*kymav1beta2.ModuleTemplate]
	Kymas         Objects[*kymav1beta2.Kyma]
	Drivers       Objects[*kmmhubv1beta1.ManagedClusterModule]
	Machines      Objects[*elemental.MachineInventory]
	MachinePlans  Objects[*wheelwright.MachinePlan]
	Rollouts      Objects[*wheelwright.Rollout]
	Withdrawals   Objects[*wheelwright.Withdrawal]
	HubCores      Objects[*nucleusv1.HubCore]
	SpokeCores    Objects[*nucleusv1.SpokeCore]

	// Holds are those of all namespaces, since one in a cluster's namespace reaches every subject. OwnHolds are the Scope's.
	Holds, OwnHolds Objects[*wheelwright.Hold]
	Windows         Objects[*wheelwright.MaintenanceWindow]
	Freezes         Objects[*wheelwright.Freeze]
	Exemptions      Objects[*wheelwright.Exemption]
	// Heartbeats are the clusters' Leases.
	Heartbeats         Objects[*coordinationv1.Lease]
	ConfinedNamespaces Objects[*corev1.Namespace]
	// ClusterEvents are in the namespace default, as all Events about objects without a namespace are.
	WorkEvents, ClusterEvents Objects[*corev1.Event]

	// These are worked out on first use.
	rules          *steering.Rules
	fleet          *hubcache.Caches
	faults         map[*wheelwright.Application]map[string]string
	faulted        sets.Set[string]
	worksBySubject map[Ref][]*workv1.ManifestWork

	scope    Scope
	source   source
	metadata metadata.Interface
	// outcomes has the error, or nil, of each resource that has been read.
	outcomes map[string]error
	// readers has, for each kind, a function that reads it.
	readers []func() error
}

// source returns the index of one feed. Lists are one source, and informers the other.
type source func(feed) (any, error)

func newSnapshot(clients Clients, scope Scope, from source) *Snapshot {
	s := &Snapshot{scope: scope, source: from, metadata: clients.Metadata, outcomes: map[string]error{}}
	s.faults = map[*wheelwright.Application]map[string]string{}
	namespace := scope.Namespace

	clusters := clients.Clusters
	connect(s, &s.Clusters, Cluster.Resource.Resource, clusters.ClusterV1().ManagedClusters())
	connect(s, &s.ClusterSets, "managedclustersets", clusters.ClusterV1beta2().ManagedClusterSets())
	connect(s, &s.SetBindings, "managedclustersetbindings", clusters.ClusterV1beta2().ManagedClusterSetBindings(namespace))
	connect(s, &s.Placements, Placement.Resource.Resource, clusters.ClusterV1beta1().Placements(namespace))
	connect(s, &s.Decisions, "placementdecisions", clusters.ClusterV1beta1().PlacementDecisions(namespace))

	connect(s, &s.Works, Work.Resource.Resource, clients.Works.WorkV1().ManifestWorks(scope.Cluster))
	connect(s, &s.ReplicaSets, ReplicaSet.Resource.Resource, clients.Works.WorkV1alpha1().ManifestWorkReplicaSets(namespace))

	ours := clients.Wheelwright
	connect(s, &s.Applications, Application.Resource.Resource, ours.WheelwrightV1alpha1().Applications(namespace))
	connect(s, &s.Subscriptions, Subscription.Resource.Resource, ours.DeliveryV1alpha1().ComponentSubscriptions(namespace))
	connect(s, &s.Modules, Module.Resource.Resource, ours.KymaV1beta2().ModuleReleaseMetas(namespace))
	connect(s, &s.Templates, Template.Resource.Resource, ours.KymaV1beta2().ModuleTemplates(namespace))
	connect(s, &s.Kymas, Kyma.Resource.Resource, ours.KymaV1beta2().Kymas(namespace))
	connect(s, &s.Drivers, Driver.Resource.Resource, ours.KmmHubV1beta1().ManagedClusterModules())
	connect(s, &s.Machines, Machine.Resource.Resource, ours.ElementalV1beta1().MachineInventories(namespace))
	connect(s, &s.MachinePlans, MachinePlan.Resource.Resource, ours.WheelwrightV1alpha1().MachinePlans(namespace))
	connect(s, &s.Rollouts, "rollouts", ours.WheelwrightV1alpha1().Rollouts(namespace))
	connect(s, &s.Withdrawals, "withdrawals", ours.WheelwrightV1alpha1().Withdrawals(namespace))
	connect(s, &s.HubCores, "hubcores", ours.NucleusV1().HubCores())
	connect(s, &s.SpokeCores, "spokecores", ours.NucleusV1().SpokeCores())

	connect(s, &s.Holds, "holds", ours.WheelwrightV1alpha1().Holds(metav1.NamespaceAll))
	connect(s, &s.OwnHolds, "the namespace's holds", ours.WheelwrightV1alpha1().Holds(namespace))
	connect(s, &s.Windows, "maintenancewindows", ours.WheelwrightV1alpha1().MaintenanceWindows())
	connect(s, &s.Freezes, "freezes", ours.WheelwrightV1alpha1().Freezes())
	connect(s, &s.Exemptions, "exemptions", ours.WheelwrightV1alpha1().Exemptions())
	connect(s, &s.Heartbeats, leasesResource, clients.Kube.CoordinationV1().Leases(scope.Cluster))
	connect(s, &s.ConfinedNamespaces, namespacesResource, clients.Kube.CoreV1().Namespaces())
	connect(s, &s.WorkEvents, workEventsResource, clients.Kube.CoreV1().Events(scope.Cluster))
	connect(s, &s.ClusterEvents, clusterEventsResource, clients.Kube.CoreV1().Events(metav1.NamespaceDefault))
	return s
}

// connect makes objects read their kind from the Snapshot's source on first use.
func connect[T Object, List runtime.Object](s *Snapshot, objects *Objects[T], resource string, client caches.Source[List]) {
	objects.read = sync.OnceValue(func() *index[T] {
		indexed, err := s.source(newFeed[T](resource, client, s.scope))
		s.outcomes[resource] = err
		if err != nil {
			return &index[T]{err: err}
		}
		return indexed.(*index[T])
	})
	s.readers = append(s.readers, objects.Err)
}

// Namespace is the Scope's.
func (s *Snapshot) Namespace() string { return s.scope.Namespace }

// Refused names the resources that were needed so far, and that the user may not list.
func (s *Snapshot) Refused() []string {
	var resources []string
	for _, resource := range slices.Sorted(maps.Keys(s.outcomes)) {
		if apierrors.IsForbidden(s.outcomes[resource]) {
			resources = append(resources, resource)
		}
	}
	return resources
}

// Err returns a failure to read one of the kinds that were needed so far. A refusal is no failure, and neither is a
// kind that the hub does not serve, which belongs to a feature that is off.
func (s *Snapshot) Err() error {
	for _, resource := range slices.Sorted(maps.Keys(s.outcomes)) {
		if err := s.outcomes[resource]; isFailure(err) {
			return err
		}
	}
	return nil
}

func isFailure(err error) bool {
	return err != nil && !apierrors.IsForbidden(err) && !apierrors.IsNotFound(err)
}
