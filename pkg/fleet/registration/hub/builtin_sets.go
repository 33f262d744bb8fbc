package hub

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
)

const (
	defaultSetName = "default"
	globalSetName  = "global"
	// autoUpdateAnnotation, set to "false", lets an administrator keep another selector on a built-in set.
	autoUpdateAnnotation = "cluster.open-cluster-management.io/autoupdate"
)

var builtinSelectors = map[string]clusterv1beta2.ManagedClusterSelector{
	defaultSetName: {SelectorType: clusterv1beta2.ExclusiveClusterSetLabel},
	globalSetName:  {SelectorType: clusterv1beta2.LabelSelector, LabelSelector: &metav1.LabelSelector{}},
}

// newBuiltinSetController keeps the sets "default" and "global".
func newBuiltinSetController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("BuiltinClusterSets")
	for name := range builtinSelectors {
		queue.Add(name)
	}
	queue.Follow(keyByName, hub.fleet.Sets)
	return queue.Controller(workers, hub.syncBuiltinSet)
}

func (h *Hub) syncBuiltinSet(ctx context.Context, name string) error {
	selector, isBuiltin := builtinSelectors[name]
	if !isBuiltin {
		return nil
	}
	client := h.fleet.ClusterClient.ClusterV1beta2().ManagedClusterSets()
	set := h.fleet.Sets.Get(name)
	if set == nil {
		_, err := client.Create(ctx, &clusterv1beta2.ManagedClusterSet{
			ObjectMeta: metav1.ObjectMeta{Name: name},
			Spec:       clusterv1beta2.ManagedClusterSetSpec{ClusterSelector: selector},
		}, metav1.CreateOptions{})
		return store.IgnoreOvertaken(err)
	}
	if set.Annotations[autoUpdateAnnotation] == "false" || equality.Semantic.DeepEqual(set.Spec.ClusterSelector, selector) {
		return nil
	}
	klog.InfoS("Putting back the selector of a built-in cluster set", "managedClusterSet", name)
	set = set.DeepCopy()
	set.Spec.ClusterSelector = selector
	_, err := client.Update(ctx, set, metav1.UpdateOptions{})
	return store.IgnoreOvertaken(err)
}
