package hub

import (
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/instance"
)

// byApplication is an index of works and of stored pieces, whose values are Applications' keys.
const byApplication = "application"

// watch wakes an Application only for what its sync reads, since a sync visits all of its clusters.
func (c *Controller) watch() error {
	fleet := c.fleet
	c.issuer.Watch(c.workChanged)
	caches.OnTransition(fleet.Clusters, c.clusterChanged)
	caches.OnChange(fleet.Placements, func(changed metav1.Object) { c.wakeUsersOf(caches.KeyOf(changed)) })
	caches.OnChange(fleet.Decisions, func(changed metav1.Object) { c.wakeUsersOf(hubcache.PlacementOf(changed)) })
	caches.OnChange(c.fleet.Confined, func(namespace metav1.Object) { c.wakeNamespace(namespace.GetName()) })
	caches.OnSpecChange(fleet.Bindings, func(binding metav1.Object) { c.wakeNamespace(binding.GetNamespace()) })
	caches.OnSpecChange(fleet.Sets, func(metav1.Object) { c.wakeWhere(isAny) })
	caches.OnSpecChange(c.informer, func(metav1.Object) {
		// The change may have closed a cycle of dependencies or opened one, and may have called a successor off.
		c.wakeWhere(func(other *wheelwright.Application) bool { return len(other.Spec.DependsOn) > 0 })
		c.wakeAwaiting()
	})
	caches.OnTransition(c.informer, func(was, is *wheelwright.Application) {
		// A successor's source may have failed, or its rollout may have been paused.
		if was != nil && is != nil && !slices.EqualFunc(was.Status.Conditions, is.Status.Conditions, haveSameReason) {
			c.wakeAwaiting()
		}
	})
	return fleet.Works.AddIndexers(cache.Indexers{byApplication: func(work any) ([]string, error) {
		if key := applicationOf(work.(*workv1.ManifestWork)); key != "" {
			return []string{key}, nil
		}
		return nil, nil
	}})
}

func haveSameReason(a, b metav1.Condition) bool { return a.Reason == b.Reason }

func isAny(*wheelwright.Application) bool { return true }

func (c *Controller) wakeSoon(key string) { c.queue.AddAfter(key, c.pace()) }

func (c *Controller) wakeWhere(isConcerned func(*wheelwright.Application) bool) {
	for _, application := range c.informer.List() {
		if isConcerned(application) {
			c.wakeSoon(caches.KeyOf(application))
		}
	}
}

func (c *Controller) wakeNamespace(namespace string) {
	for _, key := range c.informer.KeysByIndex(cache.NamespaceIndex, namespace) {
		c.wakeSoon(key)
	}
	c.wakeAwaiting()
}

func (c *Controller) wakeUsersOf(placementKey string) {
	namespace, name, _ := strings.Cut(placementKey, "/")
	for _, application := range c.informer.InNamespace(namespace) {
		if named := application.Spec.Placement; named != nil && named.Name == name {
			c.wakeSoon(caches.KeyOf(application))
		}
	}
	c.wakeAwaiting()
}

func (c *Controller) wakeAwaiting() {
	for key := range c.awaiting.Range {
		c.wakeSoon(key.(string))
	}
}

func (c *Controller) clusterChanged(was, is *clusterv1.ManagedCluster) {
	// A cluster that has come or gone has a new membership too.
	isSame := membership.SummaryOf(was) == membership.SummaryOf(is) && haveSameFacts(was, is)
	if !isSame {
		c.wakeWhere(isAny)
	}
}

// haveSameFacts compares all that selectors and expressions read of a cluster.
func haveSameFacts(a, b *clusterv1.ManagedCluster) bool {
	return a == b || a.UID == b.UID &&
		maps.Equal(a.Labels, b.Labels) &&
		maps.Equal(instance.WithoutMarks(a.Annotations), instance.WithoutMarks(b.Annotations)) &&
		slices.Equal(a.Status.ClusterClaims, b.Status.ClusterClaims)
}

func (c *Controller) workChanged(was, is *workv1.ManifestWork) {
	for _, work := range []*workv1.ManifestWork{was, is} {
		// The work's name decides, so that the end of somebody else's work of that name wakes the Application too.
		if work != nil && strings.HasPrefix(work.Name, wheelwright.ApplicationWorkPrefix) {
			c.wakeSoon(keyInName(work))
			c.wakeAwaiting()
		}
	}
}
