// Package hub turns each Kyma into one ManifestWork for each of its cluster's modules.
package hub

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kymaclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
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
	Namespaces  []string
	Registry    registryaccess.Settings
	Rollouts    *rollout.Store
	Withdrawals *withdrawal.Store
}

// Hub is what the controllers share.
type Hub struct {
	runtime    *server.Runtime
	options    Options
	client     kymaclient.KymaV1beta2Interface
	metadata   metadata.Interface
	clusters   clusterv1informers.ManagedClusterInformer
	works      *issuer.Issuer
	kymas      *store.Cache[*api.Kyma]
	catalogues *catalogues
	registries *registryaccess.Opener

	kymaInformer, workInformer cache.SharedIndexInformer
	// The queues have NAMESPACE/NAME as keys, but for the Kymas', which has clusters' names.
	kymaQueue, templateQueue, releaseQueue server.Queue
	// withdrawalQueue has NAMESPACE/MODULE as keys.
	withdrawalQueue server.Queue
	pace            func() time.Duration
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
	h.kymaInformer = caches.NewPagedInformer(h.client.Kymas(""), cache.Indexers{
		cache.NamespaceIndex: cache.MetaNamespaceIndexFunc,
		byName:               func(kyma any) ([]string, error) { return []string{kyma.(metav1.Object).GetName()}, nil },
	}, func(kyma *api.Kyma) { kyma.ManagedFields = nil })
	h.pace = caches.Pace(h.kymaInformer, gather)
	h.catalogues = newCatalogues(client, process.Kube, options.Registry.Home, h.catalogueChanged)

	options.Rollouts.Watch(releaseKind.Kind, h.rolloutChanged)
	h.withdrawalQueue = process.NewQueue("ModuleWithdrawal")
	options.Withdrawals.Watch(releaseKind.Kind, h.withdrawalChanged)
	var errs [4]error
	h.metadata, errs[0] = metadata.NewForConfig(process.Config)
	h.works, errs[1] = issuer.NewIssuer(process, protocol.ModulesIssuer, workClient, works.Informer(), func(work metav1.Object) {
		if strings.HasPrefix(work.GetName(), api.WorkPrefix) {
			h.wakeCluster(work.GetNamespace())
			h.wakeRollouts(work.GetName())
		}
	})
	h.kymas = store.NewCache[*api.Kyma](h.kymaInformer, "", func(key string) {
		h.wakeCluster(path.Base(key))
		h.wakeRollouts("")
	})
	errs[3] = process.Metrics.Register(collector{h.kymaInformer})
	caches.OnTransition(clusters.Informer(), h.clusterChanged)
	// A Kyma becomes a rollout's target with its finalizer, which is this process's own write.
	caches.OnTransition(h.kymaInformer, func(was, is *api.Kyma) {
		if was != nil && is != nil && !slices.Equal(was.Finalizers, is.Finalizers) {
			h.wakeRollouts("")
		}
	})
	return h, errors.Join(errs[:]...)
}

func (h *Hub) wakeCluster(name string) { h.kymaQueue.Add(name) }

// clusterChanged passes over a cluster's facts, and the labels that move it to no other group of a rollout.
func (h *Hub) clusterChanged(was, is *clusterv1.ManagedCluster) {
	name, isAlike := cmp.Or(is, was).Name, membership.StandingOf(was) == membership.StandingOf(is)
	if isAlike && maps.Equal(was.Labels, is.Labels) {
		return
	} else if !isAlike {
		h.wakeCluster(name)
	}
	for _, kyma := range caches.Indexed[*api.Kyma](h.kymaInformer, byName, name) {
		for _, release := range inNamespace[*api.ModuleReleaseMeta](h.catalogues.releases, kyma.Namespace) {
			if release.Spec.Rollout == nil || !h.counts(release.Namespace) {
				continue
			}
			if strategy := strategyOf(release); !isAlike || groupOf(strategy, was, kyma) != groupOf(strategy, is, kyma) {
				h.releaseQueue.AddAfter(cache.MetaObjectToName(release).String(), h.pace())
			}
		}
	}
}

func (h *Hub) catalogueChanged(was, is metav1.Object) {
	object := cmp.Or(is, was)
	namespace := object.GetNamespace()
	if !h.counts(namespace) {
		return
	}
	h.wakeWithdrawalsOf(was, is)
	// A release's status follows each newcomer to its rollout, and no Kyma reads it.
	if _, isRelease := object.(*api.ModuleReleaseMeta); isRelease && was != nil && is != nil && was.GetGeneration() == is.GetGeneration() && maps.Equal(was.GetLabels(), is.GetLabels()) {
		h.releaseQueue.AddAfter(cache.MetaObjectToName(object).String(), h.pace())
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
	if !server.StartInformers(ctx, own, h.workInformer, h.clusters.Informer(), h.options.Rollouts.Informer, h.options.Withdrawals.Informer) {
		return
	}
	h.wakeTemplates(h.options.Namespaces...)
	server.RunControllers(ctx,
		h.templateQueue.Controller(catalogueWorkers, h.syncTemplate),
		h.releaseQueue.Controller(catalogueWorkers, h.syncRelease),
		h.withdrawalQueue.Controller(catalogueWorkers, h.syncWithdrawal),
		h.kymaQueue.Controller(kymaWorkers, h.syncCluster),
	)
}

// inNamespace sorts by name.
func inNamespace[T metav1.Object](informer cache.SharedIndexInformer, namespace string) []T {
	return caches.Indexed[T](informer, cache.NamespaceIndex, namespace)
}
