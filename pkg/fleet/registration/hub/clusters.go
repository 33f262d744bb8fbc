package hub

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

var clusterKind = schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster")

// clusterWriter is the store of ManagedClusters, which several controllers write.
//
// A write that loses a race is dropped without an error: the winner's change reaches the cache and wakes every
// controller, which then decides afresh.
type clusterWriter struct {
	*store.Store[*clusterv1.ManagedCluster]
	client clusterv1client.ManagedClusterInterface
	// queues are those of the controllers that follow clusters.
	queues *[]server.Queue
	fleet  *hubcache.Caches
}

func newClusterWriter(fleet *hubcache.Caches) clusterWriter {
	w := clusterWriter{client: fleet.ClusterClient.ClusterV1().ManagedClusters(), queues: new([]server.Queue), fleet: fleet}
	overlay := store.NewOverlay(fleet.Clusters, func(cluster *clusterv1.ManagedCluster) { w.wake(cluster.Name) })
	w.Store = store.NewWithClient(overlay, w.client)
	return w
}

// wake has every controller that follows clusters look at one.
func (w clusterWriter) wake(name string) {
	for _, queue := range *w.queues {
		queue.Add(name)
	}
}

// wakes has each change of a cluster put its name into a queue. Call it before the informer runs.
func (w clusterWriter) wakes(queue server.Queue) {
	*w.queues = append(*w.queues, queue)
	queue.Follow(keyByName, w.fleet.Clusters)
}

// getLive asks the API server, and returns nil if there is no such cluster.
func (w clusterWriter) getLive(ctx context.Context, name string) (*clusterv1.ManagedCluster, error) {
	cluster, err := w.client.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return cluster, err
}

// update writes metadata and spec if they differ, and tells whether it has.
func (w clusterWriter) update(ctx context.Context, cached, changed *clusterv1.ManagedCluster) (isWritten bool, _ error) {
	written, err := w.Update(ctx, cached, changed)
	return written != cached, describeWriteError(cached, err)
}

// removeFinalizer tells whether it has written.
func (w clusterWriter) removeFinalizer(ctx context.Context, cached *clusterv1.ManagedCluster, name string) (isWritten bool, _ error) {
	changed := *cached
	changed.Finalizers = finalizer.Without(cached, name)
	return w.update(ctx, cached, &changed)
}

// setCondition writes conditions if one differs, and tells whether it has.
func (w clusterWriter) setCondition(ctx context.Context, cached *clusterv1.ManagedCluster, wanted ...metav1.Condition) (bool, error) {
	return w.changeConditions(ctx, cached, func(conditions condition.Writer) (isChanged bool) {
		for _, one := range wanted {
			isChanged = conditions.Put(one) || isChanged
		}
		return isChanged
	})
}

// changeConditions writes the status if change says that it differs, and tells whether it has.
func (w clusterWriter) changeConditions(
	ctx context.Context, cached *clusterv1.ManagedCluster, change func(condition.Writer) (isChanged bool),
) (bool, error) {
	changed := *cached
	changed.Status.Conditions = slices.Clone(cached.Status.Conditions)
	if isChanged := change(condition.Writer{Conditions: &changed.Status.Conditions}); !isChanged {
		return false, nil
	}
	written, err := w.UpdateStatus(ctx, cached, &changed)
	return written != cached, describeWriteError(cached, err)
}

func describeWriteError(cluster *clusterv1.ManagedCluster, err error) error {
	if store.IgnoreOvertaken(err) == nil {
		return nil
	}
	return fmt.Errorf("cannot update ManagedCluster %s: %w", cluster.Name, err)
}

func findCondition(cluster *clusterv1.ManagedCluster, conditionType string) *metav1.Condition {
	return meta.FindStatusCondition(cluster.Status.Conditions, conditionType)
}
