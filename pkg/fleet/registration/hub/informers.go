package hub

import (
	certificatesv1 "k8s.io/api/certificates/v1"
	coordinationv1 "k8s.io/api/coordination/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	certificatesinformers "k8s.io/client-go/informers/certificates/v1"
	coordinationinformers "k8s.io/client-go/informers/coordination/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	rbacinformers "k8s.io/client-go/informers/rbac/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	wheelwrightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/invitation"
)

// byCluster is an index of certificate requests.
const byCluster = "cluster"

// addonResource is the stored version, which needs no conversion.
var addonResource = schema.GroupVersionResource{
	Group: "addon.open-cluster-management.io", Version: "v1alpha1", Resource: "managedclusteraddons",
}

// informers are the caches that only registration reads. Of the kinds that others use too, they hold only objects that
// carry a cluster's name, or the invitations' mark, as a label.
type informers struct {
	addons              cache.SharedIndexInformer
	requests            caches.Informer[*certificatesv1.CertificateSigningRequest]
	leases              caches.Informer[*coordinationv1.Lease]
	namespaces          cache.SharedIndexInformer
	clusterRoles        cache.SharedIndexInformer
	clusterRoleBindings cache.SharedIndexInformer
	roleBindings        cache.SharedIndexInformer
	enrolmentInformer   cache.SharedIndexInformer
	invitationInformer  cache.SharedIndexInformer
}

func newInformers(kube kubernetes.Interface, client versioned.Interface, metadataClient metadata.Interface) informers {
	labelled := func(options *metav1.ListOptions) { options.LabelSelector = clusterv1.ClusterNameLabelKey }
	heartbeats := func(options *metav1.ListOptions) {
		labelled(options)
		options.FieldSelector = "metadata.name=" + protocol.HeartbeatLease
	}
	invitations := func(options *metav1.ListOptions) { options.LabelSelector = invitation.Label }
	requestIndexes := cache.Indexers{byCluster: indexByCluster}
	requests := certificatesinformers.NewFilteredCertificateSigningRequestInformer(kube, 0, requestIndexes, labelled)
	addons := metadatainformer.NewFilteredMetadataInformer(metadataClient, addonResource, "", 0, caches.ByNamespace(), nil)
	i := informers{
		addons:              addons.Informer(),
		requests:            caches.Of[*certificatesv1.CertificateSigningRequest](requests),
		leases:              caches.Of[*coordinationv1.Lease](coordinationinformers.NewFilteredLeaseInformer(kube, "", 0, nil, heartbeats)),
		namespaces:          corev1informers.NewFilteredNamespaceInformer(kube, 0, nil, labelled),
		clusterRoles:        rbacinformers.NewFilteredClusterRoleInformer(kube, 0, nil, labelled),
		clusterRoleBindings: rbacinformers.NewFilteredClusterRoleBindingInformer(kube, 0, nil, labelled),
		roleBindings:        rbacinformers.NewFilteredRoleBindingInformer(kube, "", 0, nil, labelled),
		enrolmentInformer:   wheelwrightinformers.NewClusterEnrolmentInformer(client, 0, nil),
		invitationInformer:  corev1informers.NewFilteredServiceAccountInformer(kube, protocol.InvitationNamespace, 0, nil, invitations),
	}
	caches.DropManagedFields(i.all()...)
	return i
}

func (i informers) all() []cache.SharedIndexInformer {
	return []cache.SharedIndexInformer{
		i.addons, i.requests, i.leases, i.namespaces, i.clusterRoles, i.clusterRoleBindings, i.roleBindings,
		i.enrolmentInformer, i.invitationInformer,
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
