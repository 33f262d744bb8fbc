package hub

import (
	"context"
	"maps"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

// Reasons of a ManagedClusterSet's ClusterSetEmpty condition.
const (
	ReasonClustersSelected = "ClustersSelected"
	ReasonNoClusterMatched = "NoClusterMatched"
	ReasonInvalidSelector  = "InvalidSelector"
)

// ConditionFieldsIgnored is present on a ManagedClusterSet that uses a field on which the hub does not act.
const (
	ConditionFieldsIgnored = "FieldsIgnored"
	ReasonNotSupported     = "NotSupported"
)

// recountDelay gathers a burst of joining clusters into few status writes.
const recountDelay = time.Second

// newSetController reports how many clusters each set selects.
func newSetController(hub *Hub) server.Controller {
	queue := hub.runtime.NewQueue("ClusterSet")
	pace := caches.Pace(hub.fleet.Clusters, recountDelay)
	caches.OnTransition(hub.fleet.Clusters, func(was, is metav1.Object) {
		if was != nil && is != nil && maps.Equal(was.GetLabels(), is.GetLabels()) {
			return
		}
		for _, set := range hub.fleet.Sets.List() {
			// A broken selector has no count.
			if selector, err := clusterset.Selector(set); err == nil && isIn(selector, was) != isIn(selector, is) {
				queue.AddAfter(set.Name, pace())
			}
		}
	})
	caches.OnTransition(hub.fleet.Sets, func(was, is metav1.Object) {
		if was == nil {
			queue.Add(is.GetName())
		} else {
			// Mostly the echo of a status write. Without the delay, each would start the next.
			queue.AddAfter(was.GetName(), pace())
		}
	})
	queue.Await(hub.fleet.Clusters, hub.fleet.Sets)
	return queue.Controller(workers, hub.syncSet)
}

func (h *Hub) syncSet(ctx context.Context, name string) error {
	set := h.fleet.Sets.Get(name)
	if set == nil {
		return nil
	}
	client := h.fleet.ClusterClient.ClusterV1beta2().ManagedClusterSets()
	_, err := store.UpdateStatus(ctx, client, set, withSetStatus(set, h.fleet.Clusters.List()))
	return store.IgnoreOvertaken(err)
}

func isIn(selector labels.Selector, cluster metav1.Object) bool {
	return cluster != nil && selector.Matches(labels.Set(cluster.GetLabels()))
}

func withSetStatus(set *clusterv1beta2.ManagedClusterSet, clusters []*clusterv1.ManagedCluster) *clusterv1beta2.ManagedClusterSet {
	set = set.DeepCopy()
	conditions := condition.Writer{Conditions: &set.Status.Conditions, Generation: set.Generation}
	empty := emptyCondition(set, clusters)
	empty.Type = clusterv1beta2.ManagedClusterSetConditionEmpty
	conditions.Put(empty)
	conditions.Flag(ConditionFieldsIgnored, len(set.Spec.ManagedNamespaces) > 0, ReasonNotSupported,
		"spec.managedNamespaces has no effect. Deliver the namespaces with a ManifestWork.")
	return set
}

func emptyCondition(set *clusterv1beta2.ManagedClusterSet, clusters []*clusterv1.ManagedCluster) metav1.Condition {
	selector, err := clusterset.Selector(set)
	if err != nil {
		message := "spec.clusterSelector.labelSelector selects nothing: " + err.Error()
		return metav1.Condition{Status: metav1.ConditionTrue, Reason: ReasonInvalidSelector, Message: message}
	}
	count := 0
	for _, cluster := range clusters {
		if isIn(selector, cluster) {
			count++
		}
	}
	if count == 0 {
		return metav1.Condition{Status: metav1.ConditionTrue, Reason: ReasonNoClusterMatched, Message: "No ManagedCluster selected"}
	}
	message := messages.Count(count, "ManagedCluster") + " selected"
	return metav1.Condition{Status: metav1.ConditionFalse, Reason: ReasonClustersSelected, Message: message}
}
