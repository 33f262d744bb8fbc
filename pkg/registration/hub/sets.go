package hub

import (
	"context"
	"fmt"
	"maps"
	"time"

	"github.com/openshift/library-go/pkg/controller/factory"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/notify"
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
func newSetController(hub *Hub) factory.Controller {
	const name = "ClusterSet"
	syncContext := factory.NewSyncContext(name, hub.recorder)
	pace := notify.Pace(hub.Clusters.Informer(), recountDelay)
	notify.OnTransition(hub.Clusters.Informer(), func(was, is metav1.Object) {
		if was != nil && is != nil && maps.Equal(was.GetLabels(), is.GetLabels()) {
			return
		}
		for _, item := range hub.Sets.Informer().GetStore().List() {
			set := item.(*clusterv1beta2.ManagedClusterSet)
			// A broken selector has no count.
			if selector, err := clusterset.Selector(set); err == nil && isIn(selector, was) != isIn(selector, is) {
				syncContext.Queue().AddAfter(set.Name, pace())
			}
		}
	})
	handle(hub.Sets.Informer(), cache.ResourceEventHandlerFuncs{
		AddFunc: func(set any) { syncContext.Queue().Add(set.(metav1.Object).GetName()) },
		// Mostly the echo of a status write. Without the delay, each would start the next.
		UpdateFunc: func(_, set any) { syncContext.Queue().AddAfter(set.(metav1.Object).GetName(), pace()) },
	})

	sync := func(ctx context.Context, syncContext factory.SyncContext) error {
		set, err := hub.Sets.Lister().Get(syncContext.QueueKey())
		if err != nil {
			return ignoreOvertaken(err)
		}
		clusters, err := hub.Clusters.Lister().List(labels.Everything())
		if err != nil {
			return err
		}
		updated := withSetStatus(set, clusters)
		if equality.Semantic.DeepEqual(set.Status, updated.Status) {
			return nil
		}
		_, err = hub.client.ClusterV1beta2().ManagedClusterSets().UpdateStatus(ctx, updated, metav1.UpdateOptions{})
		return ignoreOvertaken(err)
	}
	return factory.New().WithSync(sync).WithSyncContext(syncContext).
		WithBareInformers(hub.Clusters.Informer(), hub.Sets.Informer()).
		ToController(name, hub.recorder)
}

func isIn(selector labels.Selector, cluster metav1.Object) bool {
	return cluster != nil && selector.Matches(labels.Set(cluster.GetLabels()))
}

func withSetStatus(set *clusterv1beta2.ManagedClusterSet, clusters []*clusterv1.ManagedCluster) *clusterv1beta2.ManagedClusterSet {
	set = set.DeepCopy()
	empty := emptyCondition(set, clusters)
	empty.Type, empty.ObservedGeneration = clusterv1beta2.ManagedClusterSetConditionEmpty, set.Generation
	meta.SetStatusCondition(&set.Status.Conditions, empty)
	if len(set.Spec.ManagedNamespaces) == 0 {
		meta.RemoveStatusCondition(&set.Status.Conditions, ConditionFieldsIgnored)
		return set
	}
	meta.SetStatusCondition(&set.Status.Conditions, metav1.Condition{
		Type: ConditionFieldsIgnored, Status: metav1.ConditionTrue, Reason: ReasonNotSupported, ObservedGeneration: set.Generation,
		Message: "spec.managedNamespaces has no effect. Deliver the namespaces with a ManifestWork.",
	})
	return set
}

func emptyCondition(set *clusterv1beta2.ManagedClusterSet, clusters []*clusterv1.ManagedCluster) metav1.Condition {
	selector, err := clusterset.Selector(set)
	if err != nil {
		return metav1.Condition{Status: metav1.ConditionTrue, Reason: ReasonInvalidSelector, Message: "spec.clusterSelector.labelSelector selects nothing: " + err.Error()}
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
	return metav1.Condition{Status: metav1.ConditionFalse, Reason: ReasonClustersSelected, Message: fmt.Sprintf("%d ManagedClusters selected", count)}
}

// ignoreOvertaken drops the errors which mean that a newer state is on its way to the cache.
func ignoreOvertaken(err error) error {
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) {
		return nil
	}
	return err
}
