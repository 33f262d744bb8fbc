package hub

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

// Reasons of a ManagedClusterSetBinding's Bound condition.
const (
	ReasonSetBound    = "ClusterSetBound"
	ReasonSetNotFound = "ClusterSetNotFound"
)

// newBindingController reports whether the set of each ManagedClusterSetBinding exists.
func newBindingController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterSetBinding")
	queue.Follow(func(binding metav1.Object) []string { return []string{caches.KeyOf(binding)} }, hub.fleet.Bindings)
	queue.Follow(hub.bindingsOfSet, hub.fleet.Sets)
	return queue.Controller(workers, hub.syncBinding)
}

func (h *Hub) bindingsOfSet(set metav1.Object) (keys []string) {
	for _, binding := range h.fleet.Bindings.List() {
		if binding.Spec.ClusterSet == set.GetName() {
			keys = append(keys, caches.KeyOf(binding))
		}
	}
	return keys
}

func (h *Hub) syncBinding(ctx context.Context, key string) error {
	cached := h.fleet.Bindings.Get(key)
	if cached == nil {
		return nil
	}
	binding := cached.DeepCopy()
	conditions := condition.Writer{Conditions: &binding.Status.Conditions, Generation: binding.Generation}
	if h.fleet.Sets.Get(binding.Spec.ClusterSet) != nil {
		conditions.Set(clusterv1beta2.ClusterSetBindingBoundType, true, ReasonSetBound, "The set can be used in this namespace.")
	} else {
		conditions.Set(clusterv1beta2.ClusterSetBindingBoundType, false, ReasonSetNotFound,
			fmt.Sprintf("There is no ManagedClusterSet %s. Create it, or delete this binding.", binding.Spec.ClusterSet))
	}
	_, err := store.UpdateStatus(ctx, h.fleet.ClusterClient.ClusterV1beta2().ManagedClusterSetBindings(binding.Namespace), cached, binding)
	return store.IgnoreOvertaken(err)
}
