// Package hubcache has the caches that several of the hub's controllers read, so that the process holds each kind once.
// It decides nothing. A cache with one reader lives beside that reader.
package hubcache

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1beta1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1beta1"
	clusterv1beta2informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1beta2"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/confinement"
)

// ByPlacement is an index of Decisions, whose values are the keys of their Placements.
const ByPlacement = "placement"

// Caches are the hub controller's shared caches, and the clients that they are filled through.
type Caches struct {
	ClusterClient clusterclient.Interface
	Metadata      metadata.Interface

	Clusters caches.Informer[*clusterv1.ManagedCluster]
	Sets     caches.Informer[*clusterv1beta2.ManagedClusterSet]
	Bindings caches.Informer[*clusterv1beta2.ManagedClusterSetBinding]
	// Works holds what issuer.Trim leaves. Never write one of its objects back.
	Works caches.Informer[*workv1.ManifestWork]
	// Placements and Decisions are filled only on a hub that schedules.
	Placements caches.Informer[*clusterv1beta1.Placement]
	Decisions  caches.Informer[*clusterv1beta1.PlacementDecision]
	// Confined has the namespaces with wheelwright.ConfinedLabel.
	Confined caches.Informer[*corev1.Namespace]

	withPlacements bool
}

// New prepares the caches. Nothing is watched before Run.
func New(config *rest.Config, withPlacements bool) (*Caches, error) {
	client, err := clusterclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	metadataClient, err := metadata.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	workClient, err := workclient.NewForConfig(config)
	if err != nil {
		return nil, err
	}
	kube, err := kubernetes.NewForConfig(config)
	if err != nil {
		return nil, err
	}

	clusters := caches.NewPagedInformer(client.ClusterV1().ManagedClusters(), nil, func(cluster *clusterv1.ManagedCluster) {
		cluster.ManagedFields = nil
	})
	sets := clusterv1beta2informers.NewManagedClusterSetInformer(client, 0, nil)
	bindings := clusterv1beta2informers.NewManagedClusterSetBindingInformer(client, "", 0, caches.ByNamespace())
	placements := clusterv1beta1informers.NewPlacementInformer(client, "", 0, nil)
	decisions := clusterv1beta1informers.NewPlacementDecisionInformer(client, "", 0, byPlacement())
	confined := corev1informers.NewFilteredNamespaceInformer(kube, 0, nil, func(options *metav1.ListOptions) {
		options.LabelSelector = wheelwright.ConfinedLabel + "=true"
	})
	caches.DropManagedFields(sets, bindings, placements, decisions, confined)

	return &Caches{
		ClusterClient:  client,
		Metadata:       metadataClient,
		Clusters:       caches.Of[*clusterv1.ManagedCluster](clusters),
		Sets:           caches.Of[*clusterv1beta2.ManagedClusterSet](sets),
		Bindings:       caches.Of[*clusterv1beta2.ManagedClusterSetBinding](bindings),
		Works:          issuer.NewInformer(workClient),
		Placements:     caches.Of[*clusterv1beta1.Placement](placements),
		Decisions:      caches.Of[*clusterv1beta1.PlacementDecision](decisions),
		Confined:       caches.Of[*corev1.Namespace](confined),
		withPlacements: withPlacements,
	}, nil
}

func byPlacement() cache.Indexers {
	return cache.Indexers{ByPlacement: func(decision any) ([]string, error) { return []string{PlacementOf(decision.(metav1.Object))}, nil }}
}

// Objects are what fixed Caches hold.
type Objects struct {
	Clusters   []*clusterv1.ManagedCluster
	Sets       []*clusterv1beta2.ManagedClusterSet
	Bindings   []*clusterv1beta2.ManagedClusterSetBinding
	Placements []*clusterv1beta1.Placement
	Decisions  []*clusterv1beta1.PlacementDecision
	Confined   []*corev1.Namespace
}

// Fixed returns caches that follow no hub, and have neither clients nor works. A diff runs the controllers' code on them.
func Fixed(objects Objects) *Caches {
	return &Caches{
		Clusters:       caches.Fixed(objects.Clusters, nil),
		Sets:           caches.Fixed(objects.Sets, nil),
		Bindings:       caches.Fixed(objects.Bindings, caches.ByNamespace()),
		Placements:     caches.Fixed(objects.Placements, nil),
		Decisions:      caches.Fixed(objects.Decisions, byPlacement()),
		Confined:       caches.Fixed(objects.Confined, nil),
		withPlacements: true,
	}
}

// Run keeps the caches filled until the context ends.
func (c *Caches) Run(ctx context.Context) {
	informers := []server.Controller{
		c.Clusters.RunWithContext, c.Sets.RunWithContext, c.Bindings.RunWithContext, c.Works.RunWithContext, c.Confined.RunWithContext,
	}
	if c.withPlacements {
		informers = append(informers, c.Placements.RunWithContext, c.Decisions.RunWithContext)
	}
	server.RunControllers(ctx, informers...)
}

// HasPlacements reports whether Placements and Decisions are filled.
func (c *Caches) HasPlacements() bool { return c.withPlacements }

// BoundTo returns the cluster sets that a namespace can use. A set whose selector is broken reaches nothing, and is left
// out: the Placements that use it report that.
func (c *Caches) BoundTo(namespace string) clusterset.Bound {
	bound, _ := clusterset.BoundTo(namespace, c.Bindings, c.Sets)
	return bound
}

// ConfinementOf returns what is required of all that is shipped from a namespace.
func (c *Caches) ConfinementOf(namespace string) confinement.Rule {
	return confinement.Of(c.Confined.Get(namespace))
}

// PlacementOf returns the key of a PlacementDecision's Placement.
func PlacementOf(decision metav1.Object) string {
	return decision.GetNamespace() + "/" + decision.GetLabels()[clusterv1beta1.PlacementLabel]
}
