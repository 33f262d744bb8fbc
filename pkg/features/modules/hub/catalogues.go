package hub

import (
	"cmp"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/tools/cache"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kymainformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/maintenance"
)

// catalogues keeps each namespace's catalogue until one of its objects changes,
// so that a fleet's Kymas share the work of reading it.
type catalogues struct {
	templates caches.Informer[*api.ModuleTemplate]
	releases  caches.Informer[*api.ModuleReleaseMeta]
	policies  caches.Informer[*corev1.ConfigMap]
	registry  *oci.Address

	mutex sync.Mutex
	built map[string]*catalogue
}

func newCatalogues(
	client versioned.Interface, kube kubernetes.Interface, registry *oci.Address, changed func(was, is metav1.Object),
) *catalogues {
	policies := corev1informers.NewFilteredConfigMapInformer(kube, "", 0, caches.ByNamespace(), func(options *metav1.ListOptions) {
		options.FieldSelector = "metadata.name=" + maintenance.ConfigMap
	})
	c := &catalogues{
		templates: caches.Of[*api.ModuleTemplate](kymainformers.NewModuleTemplateInformer(client, "", 0, caches.ByNamespace())),
		releases:  caches.Of[*api.ModuleReleaseMeta](kymainformers.NewModuleReleaseMetaInformer(client, "", 0, caches.ByNamespace())),
		policies:  caches.Of[*corev1.ConfigMap](policies),
		registry:  registry,
		built:     map[string]*catalogue{},
	}
	for _, informer := range c.informers() {
		caches.OnTransition(informer, func(was, is metav1.Object) {
			c.mutex.Lock()
			delete(c.built, cmp.Or(is, was).GetNamespace())
			c.mutex.Unlock()
			changed(was, is)
		})
	}
	return c
}

func (c *catalogues) informers() []cache.SharedIndexInformer {
	return []cache.SharedIndexInformer{c.templates, c.releases, c.policies}
}

func (c *catalogues) of(namespace string) *catalogue {
	c.mutex.Lock()
	defer c.mutex.Unlock()
	if c.built[namespace] == nil {
		built := newCatalogue(c.templates.InNamespace(namespace), c.releases.InNamespace(namespace), c.registry)
		for _, settings := range c.policies.InNamespace(namespace) {
			built.setPolicy(settings)
		}
		c.built[namespace] = built
	}
	return c.built[namespace]
}
