// Package hub turns each Kyma into one ManifestWork for each of its cluster's modules.
package hub

import (
	"cmp"
	"context"
	"errors"
	"path"
	"slices"
	"sync"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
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
	"github.com/wheelwright-fleet/wheelwright/pkg/server"
)

const (
	// kymaWorkers and modulesAtOnce together bound the concurrent writes.
	kymaWorkers   = 16
	modulesAtOnce = 4
	// catalogueWorkers leaves room for several registries that do not answer.
	catalogueWorkers = 8
	longestRetry     = 30 * time.Second
)

// Options are the choices of a hub's administrator.
type Options struct {
	Enabled bool
	// Namespaces are those whose Kymas and catalogues count.
	Namespaces []string
	Registry   registryaccess.Settings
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
	kymaQueue, templateQueue, releaseQueue factory.SyncContext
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
	h.kymaQueue = factory.NewSyncContext("Kyma", process.Recorder)
	h.templateQueue = factory.NewSyncContext("ModuleTemplate", process.Recorder)
	h.releaseQueue = factory.NewSyncContext("ModuleReleaseMeta", process.Recorder)
	h.kymaInformer = kymainformers.NewKymaInformer(client, "", 0, cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		byName:               func(kyma any) ([]string, error) { return []string{kyma.(metav1.Object).GetName()}, nil },
	})
	h.catalogues = newCatalogues(client, process.Kube, options.Registry.Home, h.catalogueChanged)

	var errs [5]error
	h.metadata, errs[0] = metadata.NewForConfig(process.Config)
	h.works, errs[1] = hubwork.NewIssuer("modules", workPrefix, workClient, works.Informer(), h.wakeCluster)
	h.kymas, errs[2] = revision.NewCache[*api.Kyma](h.kymaInformer, "", func(key string) { h.wakeCluster(path.Base(key)) })
	errs[3] = process.Metrics.Register(collector{h.kymaInformer})
	errs[4] = h.kymaInformer.SetTransform(func(kyma any) (any, error) {
		kyma.(metav1.Object).SetManagedFields(nil)
		return kyma, nil
	})
	notify.OnChange(clusters.Informer(), func(cluster metav1.Object) { h.wakeCluster(cluster.GetName()) })
	return h, errors.Join(errs[:]...)
}

func (h *Hub) wakeCluster(name string) { h.kymaQueue.Queue().Add(name) }

func (h *Hub) catalogueChanged(object metav1.Object) {
	namespace := object.GetNamespace()
	if !h.counts(namespace) {
		return
	}
	// A failed pull is tried again by its back-off, not by the echo of its own report.
	if template, ok := object.(*api.ModuleTemplate); !ok {
		h.wakeTemplates(namespace)
	} else if !hasFailedPull(template) {
		h.templateQueue.Queue().Add(cache.MetaObjectToName(template).String())
	}
	for _, release := range inNamespace[*api.ModuleReleaseMeta](h.catalogues.releases, namespace) {
		h.releaseQueue.Queue().Add(cache.MetaObjectToName(release).String())
	}
	for _, kyma := range inNamespace[*api.Kyma](h.kymaInformer, namespace) {
		h.wakeCluster(kyma.Name)
	}
}

func (h *Hub) wakeTemplates(namespaces ...string) {
	for _, namespace := range namespaces {
		for _, template := range inNamespace[*api.ModuleTemplate](h.catalogues.templates, namespace) {
			h.templateQueue.Queue().Add(cache.MetaObjectToName(template).String())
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
	synced := []cache.InformerSynced{h.workInformer.HasSynced, h.clusters.Informer().HasSynced}
	for _, informer := range []cache.SharedIndexInformer{h.kymaInformer, h.catalogues.templates, h.catalogues.releases, h.catalogues.policies} {
		synced = append(synced, informer.HasSynced)
		go informer.RunWithContext(ctx)
	}
	// library-go's wait would end the whole process if one of these kinds could not be listed.
	if !cache.WaitForCacheSync(ctx.Done(), synced...) {
		return
	}
	h.wakeTemplates(h.options.Namespaces...)
	var running sync.WaitGroup
	running.Go(func() { server.RunControllers(ctx, kymaWorkers, h.controller("Kyma", h.kymaQueue, h.syncCluster)) })
	server.RunControllers(ctx, catalogueWorkers, h.controller("ModuleTemplate", h.templateQueue, h.syncTemplate), h.controller("ModuleReleaseMeta", h.releaseQueue, h.syncRelease))
	running.Wait()
}

func (h *Hub) controller(name string, queue factory.SyncContext, sync func(ctx context.Context, key string) error) factory.Controller {
	return factory.New().WithSyncContext(queue).WithSync(func(ctx context.Context, queue factory.SyncContext) error {
		err := sync(ctx, queue.QueueKey())
		if err != nil {
			// The queue's own back-off grows to many minutes.
			queue.Queue().AddAfter(queue.QueueKey(), longestRetry)
		}
		if apierrors.IsConflict(err) {
			return factory.SyntheticRequeueError
		}
		return err
	}).ToController(name, h.runtime.Recorder)
}

// inNamespace sorts by name.
func inNamespace[T metav1.Object](informer cache.SharedIndexInformer, namespace string) []T {
	return indexed[T](informer, cache.NamespaceIndex, namespace)
}

func indexed[T metav1.Object](informer cache.SharedIndexInformer, index, value string) (all []T) {
	// The index exists, so this cannot fail.
	items, _ := informer.GetIndexer().ByIndex(index, value)
	for _, item := range items {
		all = append(all, item.(T))
	}
	slices.SortFunc(all, func(a, b T) int { return cmp.Compare(a.GetName(), b.GetName()) })
	return all
}
