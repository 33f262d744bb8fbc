package cli

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
)

var (
	clusterResource = schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters")
	workResource    = schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")
)

// ClusterNames lists the hub's clusters.
func (s *Session) ClusterNames(ctx context.Context) ([]string, error) {
	return s.names(ctx, clusterResource, metav1.NamespaceNone)
}

// WorkNames lists one cluster's works.
func (s *Session) WorkNames(ctx context.Context, cluster string) ([]string, error) {
	return s.names(ctx, workResource, cluster)
}

func (s *Session) names(ctx context.Context, resource schema.GroupVersionResource, namespace string) ([]string, error) {
	list, err := s.metadata.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	names := make([]string, len(list.Items))
	for i, item := range list.Items {
		names[i] = item.Name
	}
	return names, nil
}
