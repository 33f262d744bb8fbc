package cli

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// ClusterNames lists the hub's clusters.
func (s *Session) ClusterNames(ctx context.Context) ([]string, error) {
	return s.names(ctx, view.Cluster.Resource, metav1.NamespaceNone)
}

// WorkNames lists one cluster's works.
func (s *Session) WorkNames(ctx context.Context, cluster string) ([]string, error) {
	return s.names(ctx, view.Work.Resource, cluster)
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

// ApplicationNames lists the Applications of one namespace, or of all.
func (s *Session) ApplicationNames(ctx context.Context, namespace string) ([]string, error) {
	return s.names(ctx, view.Application.Resource, namespace)
}

// Refs lists the objects of a kind, in one namespace or in all.
func (s *Session) Refs(ctx context.Context, kind *view.Kind, namespace string) ([]view.Ref, error) {
	if kind.IsClusterScoped {
		namespace = metav1.NamespaceNone
	}
	list, err := s.metadata.Resource(kind.Resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, err
	}
	refs := make([]view.Ref, len(list.Items))
	for i := range list.Items {
		refs[i] = view.RefOf(kind, &list.Items[i])
	}
	return refs, nil
}
