// Package hub builds and signs each ManagedClusterModule's images, once for each kernel, and delivers its Module. When a
// cluster gets a change is up to package rollout, and how a node loads the module is the spoke's business.
package hub

import (
	"context"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	batchv1 "k8s.io/api/batch/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	batchv1informers "k8s.io/client-go/informers/batch/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/tools/cache"

	kmmv1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta2"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	preflightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmm/v1beta2"
	kmmhubinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

const (
	moduleWorkers   = 8
	deliveryWorkers = 16

	// byOwner is an index of Jobs and pods, whose values are their controllers' UIDs.
	byOwner = "owner"
)

// Options are the choices of a hub's administrator.
type Options struct {
	// BuilderImage has buildah, and SignerImage this program.
	BuilderImage, SignerImage string
	// PullSecret names a Secret beside the Jobs that pulls those images.
	PullSecret string
	// CA is PEM text.
	CA []byte
}

// Hub is what the controllers share.
type Hub struct {
	runtime  *server.Runtime
	options  Options
	client   versioned.Interface
	fleet    *hubcache.Caches
	issuer   *issuer.Issuer
	rollouts *rollout.Driver[delivered]

	modules        *store.Store[*api.ManagedClusterModule]
	moduleInformer caches.Informer[*api.ManagedClusterModule]
	preflights     caches.Informer[*kmmv1beta2.PreflightValidation]
	jobs           caches.Informer[*batchv1.Job]
	pods           caches.Informer[*corev1.Pod]
	configMaps     caches.Informer[*corev1.ConfigMap]
	secrets        caches.Informer[*corev1.Secret]

	registry    *registry
	manifests   *oci.ManifestCache
	warnings    *podspec.Warnings
	jobsStarted *prometheus.CounterVec

	moduleQueue    server.Queue
	preflightQueue server.Queue
	pace           func() time.Duration
	// deliveryQueue has CLUSTER/MODULE as keys, so that one cluster's change costs the same in any fleet.
	deliveryQueue server.Queue
	// deliveryFaults maps such a key to the error of its last sync.
	deliveryFaults sync.Map
}

// New prepares the controllers. The shared caches and the records are the caller's to run.
func New(runtime *server.Runtime, options Options, fleet *hubcache.Caches, works *issuer.Issuer, records *rollout.Records) (*Hub, error) {
	client, err := versioned.NewForConfig(runtime.Config)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		runtime:        runtime,
		options:        options,
		client:         client,
		fleet:          fleet,
		issuer:         works,
		registry:       newRegistry(),
		manifests:      oci.NewManifestCache(),
		moduleQueue:    runtime.NewQueue("ManagedClusterModule"),
		preflightQueue: runtime.NewQueue("PreflightValidation"),
		deliveryQueue:  runtime.NewQueue("KernelModuleDelivery"),
		pace:           caches.Pace(fleet.Clusters, burstDelay),
	}
	h.makeInformers()
	cached := store.NewCache[*api.ManagedClusterModule](h.moduleInformer, "", h.moduleQueue.Add)
	h.modules = store.NewWithClient(cached, client.KmmHubV1beta1().ManagedClusterModules())
	h.rollouts = rollout.NewDriver[delivered](records, h.rolloutKind())
	h.watch()
	h.registerMetrics()
	return h, nil
}

func (h *Hub) makeInformers() {
	const namespace = api.BuildNamespace
	kube := h.runtime.Kube
	ours := func(options *metav1.ListOptions) { options.LabelSelector = stepLabel }
	owners := func() cache.Indexers { return cache.Indexers{byOwner: caches.IndexByController} }

	h.moduleInformer = caches.Of[*api.ManagedClusterModule](kmmhubinformers.NewManagedClusterModuleInformer(h.client, 0, nil))
	h.preflights = caches.Of[*kmmv1beta2.PreflightValidation](preflightinformers.NewPreflightValidationInformer(h.client, 0, nil))
	h.jobs = caches.Of[*batchv1.Job](batchv1informers.NewFilteredJobInformer(kube, namespace, 0, owners(), ours))
	h.pods = caches.Of[*corev1.Pod](corev1informers.NewFilteredPodInformer(kube, namespace, 0, owners(), ours))
	h.configMaps = caches.Of[*corev1.ConfigMap](corev1informers.NewConfigMapInformer(kube, namespace, 0, nil))
	h.secrets = caches.Of[*corev1.Secret](corev1informers.NewSecretInformer(kube, namespace, 0, nil))
	caches.DropManagedFields(h.ownInformers()...)
}

func (h *Hub) ownInformers() []cache.SharedIndexInformer {
	return []cache.SharedIndexInformer{h.moduleInformer, h.preflights, h.jobs, h.pods, h.configMaps, h.secrets}
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	h.warnings = podspec.NewWarnings(ctx, h.runtime.Kube, h.wakeBuilders)
	if !server.StartInformers(ctx, h.ownInformers(), append(h.rollouts.Informers(), h.fleet.Works, h.fleet.Clusters)...) {
		return
	}
	server.RunControllers(ctx,
		h.deliveryQueue.Controller(deliveryWorkers, h.syncDelivery),
		h.preflightQueue.Controller(moduleWorkers, h.syncPreflight),
		h.moduleQueue.Controller(moduleWorkers, h.syncModule),
	)
}
