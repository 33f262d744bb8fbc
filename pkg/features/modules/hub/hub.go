// Package hub turns each Kyma into one ManifestWork for each of its cluster's modules. It reads the catalogue and chooses
// versions. When a cluster gets a version is up to package rollout, and how it is installed is the spoke's business.
package hub

import (
	"context"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	kymaclient "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/typed/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

const (
	// kymaWorkers and modulesAtOnce together bound the concurrent writes.
	kymaWorkers   = 16
	modulesAtOnce = 4
	// catalogueWorkers leaves room for several registries that do not answer.
	catalogueWorkers = 8

	// byName is an index of Kymas. A Kyma has its cluster's name.
	byName = "name"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// Namespaces are those whose Kymas and catalogues count.
	Namespaces []string
	Registry   registryaccess.Settings
}

// Hub is what the controllers share.
type Hub struct {
	runtime  *server.Runtime
	options  Options
	client   kymaclient.KymaV1beta2Interface
	fleet    *hubcache.Caches
	issuer   *issuer.Issuer
	rollouts *rollout.Driver[api.Manifest]

	kymaInformer caches.Informer[*api.Kyma]
	kymas        *store.Store[*api.Kyma]
	catalogues   *catalogues
	registries   *registryaccess.Opener

	// kymaQueue has clusters' names as keys, and withdrawalQueue NAMESPACE/MODULE.
	kymaQueue       server.Queue
	withdrawalQueue server.Queue
	templateQueue   server.Queue
	releaseQueue    server.Queue
	pace            func() time.Duration
}

// New prepares the controllers. The shared caches and the records are the caller's to run.
func New(runtime *server.Runtime, options Options, fleet *hubcache.Caches, works *issuer.Issuer, records *rollout.Records) (*Hub, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		runtime:         runtime,
		options:         options,
		client:          client.KymaV1beta2(),
		fleet:           fleet,
		issuer:          works,
		kymaInformer:    newKymaInformer(client.KymaV1beta2()),
		kymaQueue:       runtime.NewQueue("Kyma"),
		withdrawalQueue: runtime.NewQueue("ModuleWithdrawal"),
		templateQueue:   runtime.NewQueue("ModuleTemplate"),
		releaseQueue:    runtime.NewQueue("ModuleReleaseMeta"),
	}
	h.pace = caches.Pace(h.kymaInformer, burstDelay)
	h.kymas = store.New(store.NewCache[*api.Kyma](h.kymaInformer, "", h.kymaChanged), h.client.Kymas).InvalidatingOnError()
	h.catalogues = newCatalogues(client, runtime.Kube, options.Registry.Home, h.catalogueChanged)
	h.rollouts = rollout.NewDriver[api.Manifest](records, h.rolloutKind())
	h.watch()
	return h, runtime.Metrics.Register(collector{kymas: h.kymaInformer})
}

func newKymaInformer(client kymaclient.KymaV1beta2Interface) caches.Informer[*api.Kyma] {
	indexers := caches.ByNamespace()
	indexers[byName] = func(kyma any) ([]string, error) { return []string{kyma.(metav1.Object).GetName()}, nil }
	return caches.Of[*api.Kyma](caches.NewPagedInformer(client.Kymas(""), indexers, func(kyma *api.Kyma) { kyma.ManagedFields = nil }))
}

// isListed reports whether the HubCore lets a namespace's Kymas and catalogue count.
func (h *Hub) isListed(namespace string) bool {
	return slices.Contains(h.options.Namespaces, namespace)
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	h.registries = registryaccess.New(ctx, h.runtime, h.options.Registry, func() { h.wakeTemplates(h.options.Namespaces...) })
	own := append(h.catalogues.informers(), h.kymaInformer)
	if !server.StartInformers(ctx, own, append(h.rollouts.Informers(), h.fleet.Works, h.fleet.Clusters)...) {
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
