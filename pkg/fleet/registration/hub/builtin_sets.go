package hub

import (
	"context"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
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

// newBuiltinSetController keeps the sets "default" and "global".
func newBuiltinSetController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("BuiltinClusterSets")
	selectors := map[string]clusterv1beta2.ManagedClusterSelector{
		defaultSetName: {SelectorType: clusterv1beta2.ExclusiveClusterSetLabel},
		globalSetName:  {SelectorType: clusterv1beta2.LabelSelector, LabelSelector: &metav1.LabelSelector{}},
	}
	for set := range selectors {
		queue.Add(set)
	}
	sets := hub.client.ClusterV1beta2().ManagedClusterSets()

	sync := func(ctx context.Context, key string) error {
		selector, builtin := selectors[key]
		if !builtin {
			return nil
		}
		set, err := hub.Sets.Lister().Get(key)
		if apierrors.IsNotFound(err) {
			_, err = sets.Create(ctx, &clusterv1beta2.ManagedClusterSet{
				ObjectMeta: metav1.ObjectMeta{Name: key},
				Spec:       clusterv1beta2.ManagedClusterSetSpec{ClusterSelector: selector},
			}, metav1.CreateOptions{})
			return store.IgnoreOvertaken(err)
		}
		if err != nil || set.Annotations[autoUpdateAnnotation] == "false" || equality.Semantic.DeepEqual(set.Spec.ClusterSelector, selector) {
			return err
		}
		set = set.DeepCopy()
		set.Spec.ClusterSelector = selector
		_, err = sets.Update(ctx, set, metav1.UpdateOptions{})
		return store.IgnoreOvertaken(err)
	}
	queue.Follow(keyByName, hub.Sets.Informer())
	return queue.Controller(workers, sync)
}
