package replicasets

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

const (
	// gather lets a burst of changes make one pass.
	gather    = 200 * time.Millisecond
	byCluster = "cluster"
)

// watch wakes a set only for what its pass reads, since a pass visits all of its clusters.
func (h *Hub) watch() error {
	p := h.placements
	h.pace = caches.Pace(p.Clusters, gather)
	caches.OnTransition(h.workInformer, h.workChanged)
	for _, informer := range []cache.SharedIndexInformer{h.setInformer, p.Placements, p.Decisions} {
		caches.OnChange(informer, func(metav1.Object) { h.wakeAwaiting() })
	}
	caches.OnTransition(p.Clusters, h.clusterChanged)
	caches.OnChange(p.Placements, func(changed metav1.Object) { h.wakeUsersOf(cache.MetaObjectToName(changed).String()) })
	caches.OnTransition(p.Decisions, func(was, is metav1.Object) {
		for _, page := range []metav1.Object{was, is} {
			if page != nil {
				h.wakeUsersOf(placement.OwnerOf(page))
			}
		}
	})
	for _, informer := range []cache.SharedIndexInformer{p.Sets, p.Bindings} {
		caches.OnSpecChange(informer, func(metav1.Object) {
			for _, key := range h.setInformer.GetStore().ListKeys() {
				h.queue.AddAfter(key, gather)
			}
		})
	}
	return p.Decisions.AddIndexers(cache.Indexers{byCluster: func(page any) (clusters []string, _ error) {
		for _, decision := range page.(*clusterv1beta1.PlacementDecision).Status.Decisions {
			clusters = append(clusters, decision.ClusterName)
		}
		return clusters, nil
	}})
}

func (h *Hub) wakeUsersOf(placementKey string) {
	namespace, name, _ := strings.Cut(placementKey, "/")
	for _, set := range caches.Indexed[*workv1alpha1.ManifestWorkReplicaSet](h.setInformer, cache.NamespaceIndex, namespace) {
		if slices.ContainsFunc(set.Spec.PlacementRefs, func(ref workv1alpha1.LocalPlacementReference) bool { return ref.Name == name }) {
			h.queue.AddAfter(cache.MetaObjectToName(set).String(), h.pace())
		}
	}
}

func (h *Hub) clusterChanged(was, is *clusterv1.ManagedCluster) {
	isAlike := membership.StandingOf(was) == membership.StandingOf(is)
	for _, page := range caches.Indexed[metav1.Object](h.placements.Decisions, byCluster, cmp.Or(is, was).Name) {
		// A broken set reaches nothing.
		bound, _ := clusterset.BoundTo(page.GetNamespace(), h.placements.Bindings, h.placements.Sets)
		if !isAlike || bound.Has(was) != bound.Has(is) {
			h.wakeUsersOf(placement.OwnerOf(page))
		}
	}
}

func (h *Hub) workChanged(was, is *workv1.ManifestWork) {
	if was != nil && is != nil && was.Generation == is.Generation && was.DeletionTimestamp.Equal(is.DeletionTimestamp) &&
		maps.Equal(was.Labels, is.Labels) && maps.Equal(was.Annotations, is.Annotations) && equality.Semantic.DeepEqual(was.Status.Conditions, is.Status.Conditions) {
		return
	}
	for _, work := range []*workv1.ManifestWork{was, is} {
		if work != nil && work.Labels[setLabel] != "" {
			h.queue.AddAfter(strings.Replace(work.Labels[setLabel], ".", "/", 1), h.pace())
			h.wakeAwaiting()
		}
	}
}

// rolloutChanged hurries only when there is something to send.
func (h *Hub) rolloutChanged(news rollout.News) {
	delay := h.pace()
	if news.Everyone || len(news.Started) > 0 {
		delay = gather
	}
	h.queue.AddAfter(news.Namespace+"/"+news.Name, delay)
}

// wakeAwaiting follows whatever may bring a successor to a cluster, or call it off.
func (h *Hub) wakeAwaiting() {
	for key := range h.awaiting.Range {
		h.queue.AddAfter(key.(string), h.pace())
	}
}
