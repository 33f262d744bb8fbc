package installer

import (
	"context"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime/schema"
	appsv1informers "k8s.io/client-go/informers/apps/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
)

// watchInstalled prepares an informer for every kind that is installed, so that an outside edit is reverted at once.
func (i *Installer) watchInstalled() {
	// Grants come and go with users' objects, and have a controller of their own.
	ours := func(options *metav1.ListOptions) {
		options.LabelSelector = protocol.OursSelector + ",!" + protocol.GrantLabel
	}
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
	for _, crd := range i.crds {
		i.Watch(i.MetadataInformer(apiextensionsv1.SchemeGroupVersion.WithResource("customresourcedefinitions"), Named(crd.Name)))
	}
	i.Watch(i.MetadataInformer(corev1.SchemeGroupVersion.WithResource("secrets"), Named(pullSecretCopy)))

	kube := i.runtime.Kube
	i.deployments = caches.Of[*appsv1.Deployment](i.Watch(appsv1informers.NewFilteredDeploymentInformer(kube, "", 0, nil, ours)))
	i.pods = caches.Of[*corev1.Pod](i.Watch(corev1informers.NewFilteredPodInformer(kube, "", 0, caches.ByNamespace(), ours)))
	i.pullSecrets = caches.Of[*corev1.Secret](i.Watch(corev1informers.NewSecretInformer(kube, i.runtime.Namespace, 0, nil)))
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

// watch is an informer whose changes wake the cores.
type watch struct {
	informer cache.SharedIndexInformer
	// matters picks the objects whose changes do so.
	matters func(metav1.Object) bool
}

// Watch makes an informer's every event wake every core, and returns the informer. Call it before Lifecycle.Run, which starts it.
func (i *Installer) Watch(informer cache.SharedIndexInformer) cache.SharedIndexInformer {
	return i.WatchSome(informer, func(metav1.Object) bool { return true })
}

// WatchSome is Watch for an informer of which only some objects matter.
func (i *Installer) WatchSome(informer cache.SharedIndexInformer, matters func(metav1.Object) bool) cache.SharedIndexInformer {
	i.watches = append(i.watches, watch{informer: informer, matters: matters})
	return informer
}

func (i *Installer) startWatches(ctx context.Context, queue server.Queue) {
	for _, watch := range i.watches {
		caches.OnChange(watch.informer, func(changed metav1.Object) {
			if watch.matters(changed) {
				i.Wake()
			}
		})
		queue.Await(watch.informer)
		go watch.informer.RunWithContext(ctx)
	}
}

// Wake queues every core. A cluster has one or two, and they share the CRDs.
func (i *Installer) Wake() {
	i.wake()
}
