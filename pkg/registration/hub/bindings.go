package hub

import (
	"context"
	"fmt"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"
)

// Reasons of a ManagedClusterSetBinding's Bound condition.
const (
	ReasonSetBound    = "ClusterSetBound"
	ReasonSetNotFound = "ClusterSetNotFound"
)

// newBindingController reports whether the set of each ManagedClusterSetBinding exists.
func newBindingController(hub *Hub) factory.Controller {
	ownKey := func(binding runtime.Object) []string {
		return []string{cache.MetaObjectToName(binding.(metav1.Object)).String()}
	}
	bindingsOfSet := func(set runtime.Object) (keys []string) {
		for _, item := range hub.Bindings.Informer().GetStore().List() {
			if binding := item.(*clusterv1beta2.ManagedClusterSetBinding); binding.Spec.ClusterSet == set.(metav1.Object).GetName() {
				keys = append(keys, ownKey(binding)...)
			}
		}
		return keys
	}

	sync := func(ctx context.Context, syncContext factory.SyncContext) error {
		item, found, err := hub.Bindings.Informer().GetStore().GetByKey(syncContext.QueueKey())
		if !found {
			return err
		}
		binding := item.(*clusterv1beta2.ManagedClusterSetBinding).DeepCopy()
		bound := metav1.Condition{
			Type: clusterv1beta2.ClusterSetBindingBoundType, Status: metav1.ConditionTrue, ObservedGeneration: binding.Generation,
			Reason: ReasonSetBound, Message: "The set can be used in this namespace.",
		}
		if _, err := hub.Sets.Lister().Get(binding.Spec.ClusterSet); err != nil {
			bound.Status, bound.Reason = metav1.ConditionFalse, ReasonSetNotFound
			bound.Message = fmt.Sprintf("There is no ManagedClusterSet %s. Create it, or delete this binding.", binding.Spec.ClusterSet)
		}
		if !meta.SetStatusCondition(&binding.Status.Conditions, bound) {
			return nil
		}
		_, err = hub.client.ClusterV1beta2().ManagedClusterSetBindings(binding.Namespace).UpdateStatus(ctx, binding, metav1.UpdateOptions{})
		return ignoreOvertaken(err)
	}
	return factory.New().WithSync(sync).
		WithInformersQueueKeysFunc(ownKey, hub.Bindings.Informer()).
		WithInformersQueueKeysFunc(bindingsOfSet, hub.Sets.Informer()).
		ToController("ClusterSetBinding", hub.recorder)
}
