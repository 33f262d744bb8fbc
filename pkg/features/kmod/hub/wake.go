package hub

import (
	"cmp"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// burstDelay lets a burst of clusters' changes make one sync over the fleet.
const burstDelay = 200 * time.Millisecond

func (h *Hub) watch() {
	h.issuer.Watch(h.workChanged)
	caches.OnTransition(h.moduleInformer, h.moduleChanged)
	caches.OnTransition(h.fleet.Clusters, h.clusterChanged)
	caches.OnChange(h.preflights, func(preflight metav1.Object) { h.preflightQueue.Add(preflight.GetName()) })
	for _, informer := range []cache.SharedIndexInformer{h.jobs, h.pods, h.configMaps, h.secrets} {
		caches.OnChange(informer, func(metav1.Object) { h.wakeBuilders() })
	}
}

func (h *Hub) rolloutKind() rollout.Kind {
	return rollout.Kind{
		GVK:            moduleKind,
		Pace:           h.pace,
		WakeAll:        h.wakeAll,
		WakeSubject:    func(module cache.ObjectName, delay time.Duration) { h.moduleQueue.AddAfter(module.Name, delay) },
		WakeTarget:     func(module cache.ObjectName, cluster string) { h.deliveryQueue.Add(deliveryKey(cluster, module.Name)) },
		WakeAllTargets: func(module cache.ObjectName) { h.wakeAllDeliveries(module.Name) },
	}
}

func deliveryKey(cluster, module string) string { return cluster + "/" + module }

func (h *Hub) workChanged(was, is *workv1.ManifestWork) {
	work := cmp.Or(is, was)
	if module := h.modules.Get(work.Name); module != nil {
		h.wakeDelivery(work.Namespace, module.Name)
		h.wakeRivals(module, work.Namespace)
	}
}

func (h *Hub) clusterChanged(was, is *clusterv1.ManagedCluster) {
	name := cmp.Or(is, was).Name
	for _, module := range h.moduleInformer.List() {
		isConcerned := selects(module, was) || selects(module, is) || h.ownWork(name, module) != nil
		if isConcerned && seesDifference(module, was, is) {
			h.wakeDelivery(name, module.Name)
			h.wakeRivals(module, name)
		}
	}
}

// seesDifference is false for a change to what a module reads nothing of. Nil is a cluster that does not exist.
func seesDifference(module *api.ManagedClusterModule, was, is *clusterv1.ManagedCluster) bool {
	if membership.SummaryOf(was) != membership.SummaryOf(is) || matches(module, was) != matches(module, is) {
		return true
	}
	strategy := strategyOf(module)
	return !slices.Equal(kernelClaimsOf(was), kernelClaimsOf(is)) || strategy.GroupOf(was.Labels) != strategy.GroupOf(is.Labels)
}

func (h *Hub) moduleChanged(was, is *api.ManagedClusterModule) {
	if was != nil && (is == nil || was.Generation != is.Generation || hasNoCluster(was) != hasNoCluster(is)) {
		h.wakeRivals(was, h.fleet.Clusters.Keys()...)
	}
	if was != nil && is != nil && givesSameWorks(was, is) {
		return
	}
	if is != nil {
		h.wakeAllDeliveries(is.Name)
	}
	h.wakePreflights()
}

// givesSameWorks compares what a module's works are made from, so that a change of a count does not wake the fleet.
func givesSameWorks(was, is *api.ManagedClusterModule) bool {
	hasSamePin := func(a, b api.KernelStatus) bool { return ptr.Equal(a.Pin, b.Pin) }
	return was.Generation == is.Generation &&
		was.Status.ObservedGeneration == is.Status.ObservedGeneration &&
		slices.Equal(was.Finalizers, is.Finalizers) &&
		slices.EqualFunc(was.Status.Kernels, is.Status.Kernels, hasSamePin)
}

func (h *Hub) wakeDelivery(cluster, module string) {
	h.deliveryQueue.Add(deliveryKey(cluster, module))
	h.moduleQueue.AddAfter(module, h.pace())
}

func (h *Hub) wakeAllDeliveries(module string) {
	for _, cluster := range h.fleet.Clusters.Keys() {
		h.deliveryQueue.Add(deliveryKey(cluster, module))
	}
}

func (h *Hub) wakeAll() {
	for _, module := range h.moduleInformer.Keys() {
		h.wakeAllDeliveries(module)
		h.moduleQueue.AddAfter(module, h.pace())
	}
}

func (h *Hub) wakeRivals(module *api.ManagedClusterModule, clusters ...string) {
	for _, rival := range h.rivalsOf(module) {
		for _, cluster := range clusters {
			h.wakeDelivery(cluster, rival.Name)
		}
	}
}

func (h *Hub) wakeBuilders() {
	for _, module := range h.moduleInformer.Keys() {
		h.moduleQueue.AddAfter(module, burstDelay)
	}
	h.wakePreflights()
}

func (h *Hub) wakePreflights() {
	for _, name := range h.preflights.Keys() {
		h.preflightQueue.AddAfter(name, burstDelay)
	}
}
