package hub

import (
	"context"
	"fmt"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1"
	clusterv1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1"
	clusterv1listers "open-cluster-management.io/api/client/cluster/listers/cluster/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// clusterStore reads ManagedClusters from the cache and writes them under their resourceVersion.
//
// A write that loses a race is dropped without an error: the winner's change reaches the cache and
// wakes every controller, which then decides afresh.
type clusterStore struct {
	client clusterv1client.ManagedClusterInterface
	lister clusterv1listers.ManagedClusterLister

	mutex sync.Mutex
	// superseded is, by cluster name, a resourceVersion on which a write would only conflict.
	superseded map[string]string
}

func newClusterStore(client clusterv1client.ManagedClusterInterface, informer clusterv1informers.ManagedClusterInformer) *clusterStore {
	store := &clusterStore{client: client, lister: informer.Lister(), superseded: map[string]string{}}
	caches.OnTransition(informer.Informer(), func(was, is metav1.Object) {
		if is == nil {
			store.mutex.Lock()
			defer store.mutex.Unlock()
			delete(store.superseded, was.GetName())
		}
	})
	return store
}

// get returns the cached cluster, or nil. The caller must not change it.
func (s *clusterStore) get(name string) *clusterv1.ManagedCluster {
	cluster, err := s.lister.Get(name)
	if err != nil {
		return nil
	}
	return cluster
}

// getLive asks the API server, and returns nil if there is no such cluster.
func (s *clusterStore) getLive(ctx context.Context, name string) (*clusterv1.ManagedCluster, error) {
	cluster, err := s.client.Get(ctx, name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	}
	return cluster, err
}

// update writes metadata and spec, and tells whether the write went through.
func (s *clusterStore) update(ctx context.Context, cluster *clusterv1.ManagedCluster) (bool, error) {
	return s.write(ctx, cluster, s.client.Update)
}

// setCondition writes one condition if it differs, and tells whether it wrote.
func (s *clusterStore) setCondition(ctx context.Context, cluster *clusterv1.ManagedCluster, wanted metav1.Condition) (bool, error) {
	cluster = cluster.DeepCopy()
	if !(condition.Writer{Conditions: &cluster.Status.Conditions}).Put(wanted) {
		return false, nil
	}
	return s.write(ctx, cluster, s.client.UpdateStatus)
}

type clusterWrite func(context.Context, *clusterv1.ManagedCluster, metav1.UpdateOptions) (*clusterv1.ManagedCluster, error)

func (s *clusterStore) write(ctx context.Context, cluster *clusterv1.ManagedCluster, send clusterWrite) (bool, error) {
	s.mutex.Lock()
	stale := s.superseded[cluster.Name] == cluster.ResourceVersion
	s.mutex.Unlock()
	if stale {
		return false, nil
	}
	written, err := send(ctx, cluster, metav1.UpdateOptions{})
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return false, nil
	}
	if err != nil {
		return false, fmt.Errorf("cannot update ManagedCluster %s: %w", cluster.Name, err)
	}
	if written.ResourceVersion != cluster.ResourceVersion {
		s.mutex.Lock()
		defer s.mutex.Unlock()
		s.superseded[cluster.Name] = cluster.ResourceVersion
	}
	return true, nil
}

var clusterKind = schema.GroupVersion(clusterv1.GroupVersion).WithKind("ManagedCluster")

func findCondition(cluster *clusterv1.ManagedCluster, conditionType string) *metav1.Condition {
	return meta.FindStatusCondition(cluster.Status.Conditions, conditionType)
}
