package hub

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/modules/modulename"
)

// burstDelay lets a burst of clusters' changes make one sync over a catalogue's Kymas.
const burstDelay = 500 * time.Millisecond

func (h *Hub) watch() {
	h.issuer.Watch(h.workChanged)
	caches.OnTransition(h.fleet.Clusters, h.clusterChanged)
	// A Kyma becomes a rollout's target with its finalizer, which is this process's own write.
	caches.OnTransition(h.kymaInformer, func(was, is *api.Kyma) {
		if was != nil && is != nil && !slices.Equal(was.Finalizers, is.Finalizers) {
			h.wakeRollouts(anyWork)
		}
	})
}

func (h *Hub) rolloutKind() rollout.Kind {
	return rollout.Kind{
		GVK:     releaseKind,
		Pace:    h.pace,
		WakeAll: h.wakeAll,
		WakeSubject: func(release cache.ObjectName, delay time.Duration) {
			if h.isListed(release.Namespace) {
				h.releaseQueue.AddAfter(release.String(), delay)
			}
		},
		WakeTarget:     func(_ cache.ObjectName, cluster string) { h.kymaQueue.Add(cluster) },
		WakeAllTargets: func(release cache.ObjectName) { h.wakeKymas(release.Namespace) },
		WakeWithdrawal: h.wakeWithdrawal,
	}
}

func (h *Hub) wakeAll() {
	for _, namespace := range h.options.Namespaces {
		h.wakeKymas(namespace)
	}
	h.wakeRollouts(anyWork)
}

func (h *Hub) kymaChanged(key string) {
	h.kymaQueue.Add(path.Base(key))
	h.wakeRollouts(anyWork)
}

func (h *Hub) workChanged(was, is *workv1.ManifestWork) {
	if work := cmp.Or(is, was); strings.HasPrefix(work.Name, api.WorkPrefix) {
		h.kymaQueue.Add(work.Namespace)
		h.wakeRollouts(work.Name)
	}
}

// clusterChanged passes over a cluster's facts, and the labels that move it to no other group of a rollout.
func (h *Hub) clusterChanged(was, is *clusterv1.ManagedCluster) {
	name := cmp.Or(is, was).Name
	// This also holds for a cluster that has come or gone.
	hasNewMembership := membership.SummaryOf(was) != membership.SummaryOf(is)
	if hasNewMembership {
		h.kymaQueue.Add(name)
	} else if maps.Equal(was.Labels, is.Labels) {
		return
	}
	for _, kyma := range h.kymaInformer.ByIndex(byName, name) {
		for _, release := range h.catalogues.releases.InNamespace(kyma.Namespace) {
			if !h.isRolledOut(release) {
				continue
			}
			strategy := strategyOf(release)
			if hasNewMembership || groupOf(strategy, was, kyma) != groupOf(strategy, is, kyma) {
				h.releaseQueue.AddAfter(caches.KeyOf(release), h.pace())
			}
		}
	}
}

// catalogueChanged takes a template, release metadata or a maintenance policy, and nil where that is made or deleted.
func (h *Hub) catalogueChanged(was, is metav1.Object) {
	object := cmp.Or(is, was)
	namespace := object.GetNamespace()
	if !h.isListed(namespace) {
		return
	}
	hasSameSpec := was != nil && is != nil && was.GetGeneration() == is.GetGeneration() && maps.Equal(was.GetLabels(), is.GetLabels())
	if !hasSameSpec || !maps.Equal(was.GetAnnotations(), is.GetAnnotations()) {
		h.wakeWithdrawalOf(was)
		h.wakeWithdrawalOf(is)
	}

	_, isRelease := object.(*api.ModuleReleaseMeta)
	template, isTemplate := object.(*api.ModuleTemplate)
	switch {
	case isRelease && hasSameSpec:
		// The status of release metadata follows each newcomer to its rollout, and no Kyma reads it.
		h.releaseQueue.AddAfter(caches.KeyOf(object), h.pace())
		return
	case !isTemplate:
		h.wakeTemplates(namespace)
	case !hasFailedPull(template):
		// A failed pull is tried again by its back-off, not by the echo of its own report.
		h.templateQueue.Add(caches.KeyOf(template))
	}
	for _, release := range h.catalogues.releases.InNamespace(namespace) {
		h.releaseQueue.Add(caches.KeyOf(release))
	}
	h.wakeKymas(namespace)
}

func (h *Hub) wakeKymas(namespace string) {
	for _, kyma := range h.kymaInformer.InNamespace(namespace) {
		h.kymaQueue.Add(kyma.Name)
	}
}

func (h *Hub) wakeTemplates(namespaces ...string) {
	for _, namespace := range namespaces {
		for _, template := range h.catalogues.templates.InNamespace(namespace) {
			h.templateQueue.Add(caches.KeyOf(template))
		}
	}
}

// anyWork makes wakeRollouts wake those of every module.
const anyWork = ""

// wakeRollouts wakes the rollouts of the module that a work of this name carries.
func (h *Hub) wakeRollouts(work string) {
	for _, item := range h.catalogues.releases.GetStore().List() {
		release := item.(*api.ModuleReleaseMeta)
		if h.isRolledOut(release) && (work == anyWork || work == workName(modulename.Of(release))) {
			h.releaseQueue.AddAfter(caches.KeyOf(release), h.pace())
		}
	}
}

// wakeWithdrawal also wakes the module's release metadata, whose status tells of a hold.
func (h *Hub) wakeWithdrawal(module cache.ObjectName, delay time.Duration) {
	if !h.isListed(module.Namespace) {
		return
	}
	h.withdrawalQueue.AddAfter(module.String(), delay)
	for _, release := range h.catalogues.of(module.Namespace).releases[module.Name] {
		h.releaseQueue.AddAfter(caches.KeyOf(release), delay)
	}
}

// wakeWithdrawalOf takes an object of the catalogue, or nil.
func (h *Hub) wakeWithdrawalOf(object metav1.Object) {
	switch object := object.(type) {
	case *api.ModuleReleaseMeta:
		h.withdrawalQueue.Add(object.Namespace + "/" + modulename.Of(object))
	case *api.ModuleTemplate:
		h.withdrawalQueue.Add(object.Namespace + "/" + newOffer(object).module)
	}
}

// wakeWithdrawalsOn follows any change to a cluster's Kyma or works, which may have corrected a mistake.
func (h *Hub) wakeWithdrawalsOn(cluster string) {
	for _, namespace := range h.options.Namespaces {
		for _, module := range h.rollouts.WithdrawalsMentioning(namespace, cluster) {
			h.withdrawalQueue.AddAfter(namespace+"/"+module, h.pace())
		}
	}
}
