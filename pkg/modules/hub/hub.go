// Package hub turns each Kyma into one ManifestWork for each of its cluster's modules.
package hub

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kymaclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kyma/v1beta2"
	kymainformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/hubwork"
	"github.com/wheelwright-fleet/wheelwright/pkg/notify"
	"github.com/wheelwright-fleet/wheelwright/pkg/registryaccess"
	"github.com/wheelwright-fleet/wheelwright/pkg/revision"
	"github.com/wheelwright-fleet/wheelwright/pkg/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

const (
	// kymaWorkers and modulesAtOnce together bound the concurrent writes.
	kymaWorkers   = 16
	modulesAtOnce = 4
	// catalogueWorkers leaves room for several registries that do not answer.
	catalogueWorkers = 8
)

// Options are the choices of a hub's administrator.
type Options struct {
	Enabled bool
	// Namespaces are those whose Kymas and catalogues count.
	Namespaces []string
	Registry   registryaccess.Settings
	Rollouts   *rollout.Store
}

// Hub is what the controllers share.
type Hub struct {
	runtime    *server.Runtime
	options    Options
	client     kymaclient.KymaV1beta2Interface
	metadata   metadata.Interface
	clusters   clusterv1informers.ManagedClusterInformer
	works      *hubwork.Issuer
	kymas      *revision.Cache[*api.Kyma]
	catalogues *catalogues
	registries *registryaccess.Opener

	kymaInformer, workInformer cache.SharedIndexInformer
	// The queues have NAMESPACE/NAME as keys, but for the Kymas', which has clusters' names.
	kymaQueue, templateQueue, releaseQueue server.Queue
}

const byName = "name"

// New prepares the controllers. The works' and clusters' informers are the caller's to run.
func New(process *server.Runtime, options Options, workClient workclient.Interface,
	works workv1informers.ManifestWorkInformer, clusters clusterv1informers.ManagedClusterInformer,
) (*Hub, error) {
	h := &Hub{runtime: process, options: options, clusters: clusters, workInformer: works.Informer()}
	if !options.Enabled {
		return h, nil
	}
	client, err := versioned.NewForConfig(process.Config)
	if err != nil {
		return nil, err
	}
	h.client = client.KymaV1beta2()
	h.kymaQueue, h.templateQueue, h.releaseQueue = process.NewQueue("Kyma"), process.NewQueue("ModuleTemplate"), process.NewQueue("ModuleReleaseMeta")
	h.kymaInformer = kymainformers.NewKymaInformer(client, "", 0, cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		byName:               func(kyma any) ([]string, error) { return []string{kyma.(metav1.Object).GetName()}, nil },
	})
	h.catalogues = newCatalogues(client, process.Kube, options.Registry.Home, h.catalogueChanged)

	var errs [5]error
	errs[4] = options.Rollouts.Watch(releaseKind.Kind, h.rolloutChanged)
	h.metadata, errs[0] = metadata.NewForConfig(process.Config)
	h.works, errs[1] = hubwork.NewIssuer(hubwork.ModulesIssuer, workClient, works.Informer(), func(work metav1.Object) {
		if strings.HasPrefix(work.GetName(), api.WorkPrefix) {
			h.wakeCluster(work.GetNamespace())
			h.wakeRollouts(work.GetName())
		}
	})
	h.kymas, errs[2] = revision.NewCache[*api.Kyma](h.kymaInformer, "", func(key string) {
		h.wakeCluster(path.Base(key))
		h.wakeRollouts("")
	})
	errs[3] = process.Metrics.Register(collector{h.kymaInformer})
	notify.DropManagedFields(h.kymaInformer)
	notify.OnChange(clusters.Informer(), func(cluster metav1.Object) {
		h.wakeCluster(cluster.GetName())
		h.wakeRollouts("")
	})
	return h, errors.Join(errs[:]...)
}

func (h *Hub) wakeCluster(name string) { h.kymaQueue.Add(name) }

func (h *Hub) catalogueChanged(object metav1.Object) {
	namespace := object.GetNamespace()
	if !h.counts(namespace) {
		return
	}
	// A failed pull is tried again by its back-off, not by the echo of its own report.
	if template, ok := object.(*api.ModuleTemplate); !ok {
		h.wakeTemplates(namespace)
	} else if !hasFailedPull(template) {
		h.templateQueue.Add(cache.MetaObjectToName(template).String())
	}
	for _, release := range inNamespace[*api.ModuleReleaseMeta](h.catalogues.releases, namespace) {
		h.releaseQueue.Add(cache.MetaObjectToName(release).String())
	}
	for _, kyma := range inNamespace[*api.Kyma](h.kymaInformer, namespace) {
		h.wakeCluster(kyma.Name)
	}
}

func (h *Hub) wakeTemplates(namespaces ...string) {
	for _, namespace := range namespaces {
		for _, template := range inNamespace[*api.ModuleTemplate](h.catalogues.templates, namespace) {
			h.templateQueue.Add(cache.MetaObjectToName(template).String())
		}
	}
}

func (h *Hub) counts(namespace string) bool { return slices.Contains(h.options.Namespaces, namespace) }

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	if !h.options.Enabled {
		return
	}
	h.registries = registryaccess.New(ctx, h.runtime, h.options.Registry, func() { h.wakeTemplates(h.options.Namespaces...) })
	own := []cache.SharedIndexInformer{h.kymaInformer, h.catalogues.templates, h.catalogues.releases, h.catalogues.policies}
	if !server.StartInformers(ctx, own, h.workInformer, h.clusters.Informer(), h.options.Rollouts.Informer) {
		return
	}
	h.wakeTemplates(h.options.Namespaces...)
	var running sync.WaitGroup
	running.Go(func() { h.templateQueue.Run(ctx, catalogueWorkers, h.syncTemplate) })
	running.Go(func() { h.releaseQueue.Run(ctx, catalogueWorkers, h.syncRelease) })
	h.kymaQueue.Run(ctx, kymaWorkers, h.syncCluster)
	running.Wait()
}

// inNamespace sorts by name.
func inNamespace[T metav1.Object](informer cache.SharedIndexInformer, namespace string) []T {
	return notify.Indexed[T](informer, cache.NamespaceIndex, namespace)
}
