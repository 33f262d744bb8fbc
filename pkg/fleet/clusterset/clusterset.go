// Package clusterset says which clusters a set has, and which a namespace can reach. It only reads.
package clusterset

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// Selector returns the selector of a set's clusters.
func Selector(set *clusterv1beta2.ManagedClusterSet) (labels.Selector, error) {
	if set.Spec.ClusterSelector.SelectorType == clusterv1beta2.LabelSelector {
		return metav1.LabelSelectorAsSelector(set.Spec.ClusterSelector.LabelSelector)
	}
	return labels.SelectorFromValidatedSet(labels.Set{clusterv1beta2.ClusterSetLabel: set.Name}), nil
}

// Bound has the selectors of a namespace's sets, by name.
type Bound map[string]labels.Selector

// BoundTo returns the sets that are bound to a namespace. A set whose selector is broken is left out. It is also the fault,
// if it is among the used sets, or if none of those are named.
func BoundTo(namespace string, bindings, sets cache.SharedIndexInformer, used ...string) (_ Bound, fault error) {
	bound := Bound{}
	for _, binding := range caches.Indexed[*clusterv1beta2.ManagedClusterSetBinding](bindings, cache.NamespaceIndex, namespace) {
		set := caches.Item[*clusterv1beta2.ManagedClusterSet](sets, binding.Spec.ClusterSet)
		if set == nil {
			continue
		}
		if selector, err := Selector(set); err == nil {
			bound[set.Name] = selector
		} else if len(used) == 0 || slices.Contains(used, set.Name) {
			fault = fmt.Errorf("the selector of ManagedClusterSet %s: %w", set.Name, err)
		}
	}
	return bound, fault
}

// Has reports whether one of the sets has the cluster.
func (b Bound) Has(cluster metav1.Object) bool {
	for _, selector := range b {
		if selector.Matches(labels.Set(cluster.GetLabels())) {
			return true
		}
	}
	return false
}
