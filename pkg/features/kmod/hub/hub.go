// Package hub builds and signs each ManagedClusterModule's images, once for each kernel, and delivers its Module.
package hub

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	batchv1informers "k8s.io/client-go/informers/batch/v1"
	corev1informers "k8s.io/client-go/informers/core/v1"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	workv1informers "open-cluster-management.io/api/client/work/informers/externalversions/work/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	preflightinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmm/v1beta2"
	kmmhubinformers "github.com/wheelwright-fleet/wheelwright/pkg/client/informers/externalversions/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

const (
	moduleWorkers, deliveryWorkers = 8, 16
	// gather lets a burst of clusters' changes make one pass over the fleet.
	gather = 200 * time.Millisecond
)

// Options are the choices of a hub's administrator.
type Options struct {
	Enabled bool
	// BuilderImage has buildah, and SignerImage this program. PullSecret names a Secret beside the Jobs that pulls them.
	BuilderImage, SignerImage, PullSecret string
	// CA is PEM text.
	CA          []byte
	Rollouts    *rollout.Store
	Withdrawals *withdrawal.Store
}

// Hub is what the controllers share.
type Hub struct {
	runtime        *server.Runtime
	options        Options
	client         versioned.Interface
	metadata       metadata.Interface
	clusters       clusterv1informers.ManagedClusterInformer
	works          *issuer.Issuer
	modules        *store.Cache[*api.ManagedClusterModule]
	registry       *registry
	warnings       *podspec.Warnings
	manifests      *oci.ManifestCache
	jobsStarted    *prometheus.CounterVec
	workInformer   cache.SharedIndexInformer
	ownInformers   []cache.SharedIndexInformer
	moduleQueue    server.Queue
	preflightQueue server.Queue
	pace           func() time.Duration
	// deliveryQueue has CLUSTER/MODULE as keys, so that one cluster's change costs the same in any fleet.
	deliveryQueue server.Queue
	// deliveryFaults maps such a key to the error of its last sync.
	deliveryFaults sync.Map

	moduleInformer, preflights, jobs, pods, configMaps, secrets cache.SharedIndexInformer
}

const byOwner = "owner"

// New prepares the controllers. The works' and clusters' informers are the caller's to run.
func New(process *server.Runtime, options Options, workClient workclient.Interface,
	works workv1informers.ManifestWorkInformer, clusters clusterv1informers.ManagedClusterInformer,
) (*Hub, error) {
	h := &Hub{runtime: process, options: options, clusters: clusters, workInformer: works.Informer(), registry: newRegistry(), manifests: oci.NewManifestCache()}
	if !options.Enabled {
		return h, nil
	}
	var err error
	if h.client, err = versioned.NewForConfig(process.Config); err != nil {
		return nil, err
	}
	h.moduleQueue, h.deliveryQueue, h.preflightQueue = process.NewQueue("ManagedClusterModule"), process.NewQueue("KernelModuleDelivery"), process.NewQueue("PreflightValidation")
	h.pace = caches.Pace(clusters.Informer(), gather)
	ours := func(options *metav1.ListOptions) { options.LabelSelector = stepLabel }
	owners := func() cache.Indexers {
		return cache.Indexers{byOwner: func(item any) ([]string, error) {
			return []string{string(ptr.Deref(metav1.GetControllerOf(item.(metav1.Object)), metav1.OwnerReference{}).UID)}, nil
		}}
	}
	h.moduleInformer = kmmhubinformers.NewManagedClusterModuleInformer(h.client, 0, nil)
	h.preflights = preflightinformers.NewPreflightValidationInformer(h.client, 0, nil)
	h.jobs = batchv1informers.NewFilteredJobInformer(process.Kube, api.BuildNamespace, 0, owners(), ours)
	h.pods = corev1informers.NewFilteredPodInformer(process.Kube, api.BuildNamespace, 0, owners(), ours)
	h.configMaps = corev1informers.NewConfigMapInformer(process.Kube, api.BuildNamespace, 0, nil)
	h.secrets = corev1informers.NewSecretInformer(process.Kube, api.BuildNamespace, 0, nil)
	h.ownInformers = []cache.SharedIndexInformer{h.moduleInformer, h.preflights, h.jobs, h.pods, h.configMaps, h.secrets}
	caches.DropManagedFields(h.ownInformers...)
	h.registerMetrics()

	options.Rollouts.Watch(moduleKind.Kind, h.rolloutChanged)
	options.Withdrawals.Watch(moduleKind.Kind, h.withdrawalChanged)
	var errs [4]error
	h.metadata, errs[0] = metadata.NewForConfig(process.Config)
	h.modules = store.NewCache[*api.ManagedClusterModule](h.moduleInformer, "", h.moduleQueue.Add)
	h.works, errs[1] = issuer.NewIssuer(process, protocol.KernelModulesIssuer, workClient, works.Informer(), func(work metav1.Object) {
		if module := h.modules.Get(work.GetName()); module != nil {
			h.wakeDelivery(work.GetNamespace(), work.GetName())
			h.wakeRivals(module, work.GetNamespace())
		}
	})
	_, errs[3] = h.moduleInformer.AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: func(item any) { h.moduleChanged(nil, item.(*api.ManagedClusterModule)) },
		UpdateFunc: func(old, item any) {
			h.moduleChanged(old.(*api.ManagedClusterModule), item.(*api.ManagedClusterModule))
		},
		DeleteFunc: func(any) { h.wakePreflights() },
	})
	caches.OnTransition(h.moduleInformer, func(was, is *api.ManagedClusterModule) {
		if was != nil && (is == nil || was.Generation != is.Generation || hasNoCluster(was) != hasNoCluster(is)) {
			h.wakeRivals(was, clusters.Informer().GetStore().ListKeys()...)
		}
	})
	caches.OnTransition(clusters.Informer(), h.clusterChanged)
	caches.OnChange(h.preflights, func(preflight metav1.Object) { h.preflightQueue.Add(preflight.GetName()) })
	for _, informer := range []cache.SharedIndexInformer{h.jobs, h.pods, h.configMaps, h.secrets} {
		caches.OnChange(informer, func(metav1.Object) { h.wakeWorkshops() })
	}
	return h, errors.Join(errs[:]...)
}

func (h *Hub) wakeWorkshops() {
	for _, module := range h.moduleInformer.GetStore().ListKeys() {
		h.moduleQueue.AddAfter(module, gather)
	}
	h.wakePreflights()
}

func (h *Hub) wakeDelivery(cluster, module string) {
	h.deliveryQueue.Add(cluster + "/" + module)
	h.moduleQueue.AddAfter(module, h.pace())
}

func (h *Hub) clusterChanged(was, is *clusterv1.ManagedCluster) {
	name := cmp.Or(is, was).Name
	for _, module := range caches.Items[*api.ManagedClusterModule](h.moduleInformer) {
		if seesDifference(module, was, is) && (selects(module, was) || selects(module, is) || h.ownWork(name, module) != nil) {
			h.wakeDelivery(name, module.Name)
			h.wakeRivals(module, name)
		}
	}
}

// seesDifference is false for a change to what a module reads nothing of. Nil is a cluster that does not exist.
func seesDifference(module *api.ManagedClusterModule, was, is *clusterv1.ManagedCluster) bool {
	if membership.StandingOf(was) != membership.StandingOf(is) || matches(module, was) != matches(module, is) {
		return true
	}
	strategy := rollout.ReadOwn(ptr.Deref(module.Spec.Rollout, wheelwright.RolloutStrategy{}), defaultDeadline)
	return !slices.Equal(kernelClaims(was), kernelClaims(is)) || strategy.GroupOf(was.Labels) != strategy.GroupOf(is.Labels)
}

func (h *Hub) wakePreflights() {
	for _, name := range h.preflights.GetStore().ListKeys() {
		h.preflightQueue.AddAfter(name, gather)
	}
}

// moduleChanged wakes the fleet only for what its works are made from, and not for each change of a count.
func (h *Hub) moduleChanged(old, module *api.ManagedClusterModule) {
	samePin := func(a, b api.KernelStatus) bool { return ptr.Equal(a.Pin, b.Pin) }
	if old != nil && old.UID == module.UID && old.Generation == module.Generation && old.Status.ObservedGeneration == module.Status.ObservedGeneration &&
		slices.Equal(old.Finalizers, module.Finalizers) && slices.EqualFunc(old.Status.Kernels, module.Status.Kernels, samePin) {
		return
	}
	for _, cluster := range h.clusters.Informer().GetStore().ListKeys() {
		h.deliveryQueue.Add(cluster + "/" + module.Name)
	}
	h.wakePreflights()
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	if !h.options.Enabled {
		return
	}
	h.warnings = podspec.NewWarnings(ctx, h.runtime.Kube, h.wakeWorkshops)
	if !server.StartInformers(ctx, h.ownInformers, h.workInformer, h.clusters.Informer(), h.options.Rollouts.Informer, h.options.Withdrawals.Informer) {
		return
	}
	server.RunControllers(ctx,
		h.deliveryQueue.Controller(deliveryWorkers, h.syncDelivery),
		h.preflightQueue.Controller(moduleWorkers, h.syncPreflight),
		h.moduleQueue.Controller(moduleWorkers, h.syncModule),
	)
}

func (h *Hub) registerMetrics() {
	auto := promauto.With(h.runtime.Metrics)
	h.jobsStarted = auto.NewCounterVec(prometheus.CounterOpts{Name: "wheelwright_kmod_jobs_total", Help: "Jobs started to build or sign a kernel module's image."}, []string{"step"})
	for _, state := range kernelStates {
		auto.NewGaugeFunc(prometheus.GaugeOpts{
			Name: "wheelwright_kmod_kernels", Help: "Number of kernels, over all ManagedClusterModules, by state.", ConstLabels: prometheus.Labels{"state": string(state)},
		}, func() (count float64) {
			for _, module := range caches.Items[*api.ManagedClusterModule](h.moduleInformer) {
				for _, row := range module.Status.Kernels {
					if row.State == state {
						count++
					}
				}
			}
			return count
		})
	}
}
