package replicasets

import (
	"cmp"
	"errors"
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
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

const (
	// burstDelay lets a burst of changes make one sync.
	burstDelay = 200 * time.Millisecond
	// byCluster is an index of PlacementDecisions, whose values are the clusters that they list.
	byCluster = "cluster"
)

// watch wakes a set only for what its sync reads, since a sync visits all of its clusters.
func (c *Controller) watch() error {
	fleet := c.fleet
	c.issuer.Watch(c.workChanged)
	caches.OnTransition(fleet.Clusters, c.clusterChanged)
	caches.OnTransition(fleet.Decisions, c.decisionChanged)
	caches.OnChange(fleet.Placements, func(changed metav1.Object) { c.wakeUsersOf(caches.KeyOf(changed)) })
	for _, informer := range []cache.SharedIndexInformer{c.setInformer, fleet.Placements, fleet.Decisions} {
		caches.OnChange(informer, func(metav1.Object) { c.wakeAwaiting() })
	}
	for _, informer := range []cache.SharedIndexInformer{fleet.Sets, fleet.Bindings} {
		caches.OnSpecChange(informer, func(metav1.Object) { c.wakeAll() })
	}
	caches.OnChange(fleet.Confined, func(namespace metav1.Object) { c.wakeNamespace(namespace.GetName()) })
	return errors.Join(
		fleet.Works.AddIndexers(cache.Indexers{bySet: indexBySet}),
		fleet.Decisions.AddIndexers(cache.Indexers{byCluster: indexByCluster}),
	)
}

func indexBySet(work any) ([]string, error) {
	if label := work.(metav1.Object).GetLabels()[setLabel]; label != "" {
		return []string{label}, nil
	}
	return nil, nil
}

func indexByCluster(page any) (clusters []string, _ error) {
	for _, decision := range page.(*clusterv1beta1.PlacementDecision).Status.Decisions {
		clusters = append(clusters, decision.ClusterName)
	}
	return clusters, nil
}

func (c *Controller) wakeAll() {
	for _, key := range c.setInformer.Keys() {
		c.queue.AddAfter(key, burstDelay)
	}
}

func (c *Controller) wakeNamespace(namespace string) {
	for _, set := range c.setInformer.InNamespace(namespace) {
		c.queue.Add(caches.KeyOf(set))
	}
}

func (c *Controller) wakeUsersOf(placementKey string) {
	namespace, name, _ := strings.Cut(placementKey, "/")
	isNamed := func(ref workv1alpha1.LocalPlacementReference) bool { return ref.Name == name }
	for _, set := range c.setInformer.InNamespace(namespace) {
		if slices.ContainsFunc(set.Spec.PlacementRefs, isNamed) {
			c.queue.AddAfter(caches.KeyOf(set), c.pace())
		}
	}
}

func (c *Controller) decisionChanged(was, is metav1.Object) {
	for _, page := range []metav1.Object{was, is} {
		if page != nil {
			c.wakeUsersOf(hubcache.PlacementOf(page))
		}
	}
}

func (c *Controller) clusterChanged(was, is *clusterv1.ManagedCluster) {
	// This also holds for a cluster that has come or gone.
	hasNewMembership := membership.SummaryOf(was) != membership.SummaryOf(is)
	for _, page := range c.fleet.Decisions.ByIndex(byCluster, cmp.Or(is, was).Name) {
		bound := c.fleet.BoundTo(page.Namespace)
		if hasNewMembership || bound.Has(was) != bound.Has(is) {
			c.wakeUsersOf(hubcache.PlacementOf(page))
		}
	}
}

func (c *Controller) workChanged(was, is *workv1.ManifestWork) {
	if was != nil && is != nil && looksTheSame(was, is) {
		return
	}
	for _, work := range []*workv1.ManifestWork{was, is} {
		if work != nil && work.Labels[setLabel] != "" {
			setKey := strings.Replace(work.Labels[setLabel], ".", "/", 1)
			c.queue.AddAfter(setKey, c.pace())
			c.wakeAwaiting()
		}
	}
}

// looksTheSame compares all that a set reads of a work.
func looksTheSame(was, is *workv1.ManifestWork) bool {
	return was.Generation == is.Generation &&
		was.DeletionTimestamp.Equal(is.DeletionTimestamp) &&
		maps.Equal(was.Labels, is.Labels) &&
		maps.Equal(was.Annotations, is.Annotations) &&
		equality.Semantic.DeepEqual(was.Status.Conditions, is.Status.Conditions)
}

// wakeAwaiting follows whatever may bring a successor to a cluster, or call it off.
func (c *Controller) wakeAwaiting() {
	for key := range c.awaiting.Range {
		c.queue.AddAfter(key.(string), c.pace())
	}
}
