package installer

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	appsv1informers "k8s.io/client-go/informers/apps/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	appsv1listers "k8s.io/client-go/listers/apps/v1"
	corev1listers "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
)

// watchInstalled prepares an informer for every kind that is installed, so that an outside edit is reverted at once.
func (i *Installer) watchInstalled() {
	ours := func(options *metav1.ListOptions) { options.LabelSelector = protocol.OursSelector }
	for _, resource := range []schema.GroupVersionResource{
		corev1.SchemeGroupVersion.WithResource("serviceaccounts"),
		rbacv1.SchemeGroupVersion.WithResource("clusterroles"),
		rbacv1.SchemeGroupVersion.WithResource("clusterrolebindings"),
		rbacv1.SchemeGroupVersion.WithResource("roles"),
		rbacv1.SchemeGroupVersion.WithResource("rolebindings"),
		admissionv1.SchemeGroupVersion.WithResource("validatingadmissionpolicies"),
		admissionv1.SchemeGroupVersion.WithResource("validatingadmissionpolicybindings"),
	} {
		i.Watch(i.MetadataInformer(resource, ours))
	}
	for _, crd := range i.wanted {
		i.Watch(i.MetadataInformer(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"), Named(crd.Name)))
	}
	i.Watch(i.MetadataInformer(corev1.SchemeGroupVersion.WithResource("secrets"), Named(pullSecretCopy)))

	kube := i.runtime.Kube
	i.deployments = appsv1listers.NewDeploymentLister(i.Watch(appsv1informers.NewFilteredDeploymentInformer(kube, "", 0, nil, ours)))
	servers := func(options *metav1.ListOptions) { options.LabelSelector = "app.kubernetes.io/part-of=wheelwright" }
	i.pods = corev1listers.NewPodLister(i.Watch(corev1informers.NewFilteredPodInformer(kube, "", 0, nil, servers)))
	i.pullSecrets = corev1listers.NewSecretLister(i.Watch(corev1informers.NewSecretInformer(kube, i.runtime.Namespace, 0, nil)))
}

// Named narrows an informer to the objects of one name.
func Named(name string) func(*metav1.ListOptions) {
	return func(options *metav1.ListOptions) {
		options.FieldSelector = fields.OneTermEqualSelector("metadata.name", name).String()
	}
}

// MetadataInformer returns an informer over all namespaces that caches only metadata.
func (i *Installer) MetadataInformer(resource schema.GroupVersionResource, narrow func(*metav1.ListOptions)) cache.SharedIndexInformer {
	return metadatainformer.NewFilteredMetadataInformer(i.metadata, resource, "", 0, nil, narrow).Informer()
}

type watched struct {
	cache.SharedIndexInformer
	// matters picks the objects whose changes wake the cores. Nil picks all.
	matters func(metav1.Object) bool
}

// Watch makes an informer's every event wake every core, and returns its cache. Call it before Run.
func (i *Installer) Watch(informer cache.SharedIndexInformer) cache.Indexer {
	return i.WatchSome(informer, nil)
}

// WatchSome is Watch for an informer of which only some objects matter.
func (i *Installer) WatchSome(informer cache.SharedIndexInformer, matters func(metav1.Object) bool) cache.Indexer {
	i.informers = append(i.informers, watched{informer, matters})
	return informer.GetIndexer()
}

// Wake queues every core. A cluster has one or two, and they share the CRDs.
func (i *Installer) Wake() {
	i.wake()
}
