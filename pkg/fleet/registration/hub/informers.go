package hub

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	certificatesinformers "k8s.io/client-go/informers/certificates/v1"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	coreinformers "k8s.io/client-go/informers/core/v1"
	rbacinformers "k8s.io/client-go/informers/rbac/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterinformers "open-cluster-management.io/api/client/cluster/informers/externalversions"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1beta2informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1beta2"
	clusterv1listers "open-cluster-management.io/api/client/cluster/listers/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	workv1listers "open-cluster-management.io/api/client/work/listers/work/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

const byCluster = "cluster"

var (
	// The stored version, which needs no conversion.
	addonResource = schema.GroupVersionResource{Group: "addon.open-cluster-management.io", Version: "v1alpha1", Resource: "managedclusteraddons"}
	workResource  = schema.GroupVersionResource{Group: workv1.GroupName, Version: "v1", Resource: "manifestworks"}
)

// Informers are the hub controller's one set of caches.
type Informers struct {
	Clusters clusterv1informers.ManagedClusterInformer
	Sets     clusterv1beta2informers.ManagedClusterSetInformer
	Bindings clusterv1beta2informers.ManagedClusterSetBindingInformer
	// Works holds what issuer.Trim leaves. Never write one of its objects back.
	Works      workv1informers.ManifestWorkInformer
	WorkClient workclient.Interface

	addons cache.SharedIndexInformer
	// These hold only objects that carry a cluster's name as a label.
	requests, leases, namespaces, clusterRoles, clusterRoleBindings, roleBindings cache.SharedIndexInformer

	all []cache.SharedIndexInformer
}

// typedInformer gives an informer its lister. A generated factory would too, but it replaces the informer's transform.
type typedInformer[Lister any] struct {
	informer  cache.SharedIndexInformer
	newLister func(cache.Indexer) Lister
}

func (t typedInformer[Lister]) Informer() cache.SharedIndexInformer { return t.informer }

func (t typedInformer[Lister]) Lister() Lister { return t.newLister(t.informer.GetIndexer()) }

func newInformers(process *server.Runtime, client clusterclient.Interface, metadataClient metadata.Interface) (*Informers, error) {
	workClient, err := workclient.NewForConfig(process.Config)
	if err != nil {
		return nil, err
	}
	labelled := func(options *metav1.ListOptions) { options.LabelSelector = clusterv1.ClusterNameLabelKey }
	heartbeats := func(options *metav1.ListOptions) {
		labelled(options)
		options.FieldSelector = "metadata.name=" + protocol.HeartbeatLease
	}
	byNamespace := func() cache.Indexers { return cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc} }
	kube, clusters := process.Kube, clusterinformers.NewSharedInformerFactory(client, 0).Cluster()
	pagedClusters := caches.NewPagedInformer(client.ClusterV1().ManagedClusters(), nil, func(cluster *clusterv1.ManagedCluster) { cluster.ManagedFields = nil })
	pagedWorks := caches.NewPagedInformer(workClient.WorkV1().ManifestWorks(""), byNamespace(), issuer.Trim)
	i := &Informers{
		Clusters:   typedInformer[clusterv1listers.ManagedClusterLister]{pagedClusters, clusterv1listers.NewManagedClusterLister},
		Sets:       clusters.V1beta2().ManagedClusterSets(),
		Bindings:   clusters.V1beta2().ManagedClusterSetBindings(),
		Works:      typedInformer[workv1listers.ManifestWorkLister]{pagedWorks, workv1listers.NewManifestWorkLister},
		WorkClient: workClient,

		addons: metadatainformer.NewFilteredMetadataInformer(metadataClient, addonResource, "", 0, byNamespace(), nil).Informer(),
		requests: certificatesinformers.NewFilteredCertificateSigningRequestInformer(kube, 0,
			cache.Indexers{byCluster: indexByCluster}, labelled),
		leases:              coordinationinformers.NewFilteredLeaseInformer(kube, "", 0, nil, heartbeats),
		namespaces:          coreinformers.NewFilteredNamespaceInformer(kube, 0, nil, labelled),
		clusterRoles:        rbacinformers.NewFilteredClusterRoleInformer(kube, 0, nil, labelled),
		clusterRoleBindings: rbacinformers.NewFilteredClusterRoleBindingInformer(kube, 0, nil, labelled),
		roleBindings:        rbacinformers.NewFilteredRoleBindingInformer(kube, "", 0, nil, labelled),
	}
	plain := []cache.SharedIndexInformer{i.Sets.Informer(), i.Bindings.Informer(), i.addons, i.requests, i.leases, i.namespaces, i.clusterRoles, i.clusterRoleBindings, i.roleBindings}
	caches.DropManagedFields(plain...)
	i.all = append(plain, i.Clusters.Informer(), i.Works.Informer())
	return i, nil
}

func (i *Informers) start(ctx context.Context) {
	for _, informer := range i.all {
		go informer.RunWithContext(ctx)
	}
}

func indexByCluster(object any) ([]string, error) {
	return keyByClusterLabel(object.(metav1.Object)), nil
}

func keyByName(object metav1.Object) []string {
	return []string{object.GetName()}
}

func keyByNamespace(object metav1.Object) []string {
	return []string{object.GetNamespace()}
}

func keyByClusterLabel(object metav1.Object) []string {
	return []string{object.GetLabels()[clusterv1.ClusterNameLabelKey]}
}
