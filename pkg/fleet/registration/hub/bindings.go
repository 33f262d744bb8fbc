package hub

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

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
	ownKey := func(binding metav1.Object) []string {
		return []string{cache.MetaObjectToName(binding).String()}
	}
	bindingsOfSet := func(set metav1.Object) (keys []string) {
		for _, item := range hub.Bindings.Informer().GetStore().List() {
			if binding := item.(*clusterv1beta2.ManagedClusterSetBinding); binding.Spec.ClusterSet == set.GetName() {
				keys = append(keys, ownKey(binding)...)
			}
		}
		return keys
	}

	sync := func(ctx context.Context, key string) error {
		item, found, err := hub.Bindings.Informer().GetStore().GetByKey(key)
		if !found {
			return err
		}
		binding := item.(*clusterv1beta2.ManagedClusterSetBinding).DeepCopy()
		bound := metav1.Condition{
			Type: clusterv1beta2.ClusterSetBindingBoundType, Status: metav1.ConditionTrue,
			Reason: ReasonSetBound, Message: "The set can be used in this namespace.",
		}
		if _, err := hub.Sets.Lister().Get(binding.Spec.ClusterSet); err != nil {
			bound.Status, bound.Reason = metav1.ConditionFalse, ReasonSetNotFound
			bound.Message = fmt.Sprintf("There is no ManagedClusterSet %s. Create it, or delete this binding.", binding.Spec.ClusterSet)
		}
		if !(condition.Writer{Conditions: &binding.Status.Conditions, Generation: binding.Generation}).Put(bound) {
			return nil
		}
		_, err = hub.client.ClusterV1beta2().ManagedClusterSetBindings(binding.Namespace).UpdateStatus(ctx, binding, metav1.UpdateOptions{})
		return store.IgnoreOvertaken(err)
	}
	queue.Follow(ownKey, hub.Bindings.Informer())
	queue.Follow(bindingsOfSet, hub.Sets.Informer())
	return queue.Controller(workers, sync)
}
