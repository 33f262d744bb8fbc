package view

import (
	"cmp"
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"
)

// FromLists returns a Snapshot that lists each kind when it is first needed, and at most once.
func FromLists(ctx context.Context, clients Clients, scope Scope) *Snapshot {
	return newSnapshot(clients, scope, func(from feed) (any, error) {
		list, err := listAll(ctx, from)
		if err != nil {
			return nil, err
		}
		items, err := meta.ExtractList(list)
		return from.index(items), err
	})
}

// listAll asks for pages only if it can trim them, since pages save no memory otherwise.
func listAll(ctx context.Context, from feed) (runtime.Object, error) {
	if from.trim == nil {
		return from.list(ctx, metav1.ListOptions{})
	}
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		page, err := from.list(ctx, options)
		if err != nil {
			return nil, err
		}
		return page, meta.EachListItem(page, func(item runtime.Object) error {
			from.trim(item)
			return nil
		})
	})
	list, _, err := pages.List(ctx, metav1.ListOptions{})
	return list, err
}

// CheckAccess fails unless the user may list what the Report needs, or with a namespace, what its NamespaceReport does. It reads
// next to nothing.
func CheckAccess(ctx context.Context, clients Clients, namespace string) error {
	one := metav1.ListOptions{Limit: 1}
	if namespace != "" {
		_, err := clients.Wheelwright.WheelwrightV1alpha1().Rollouts(namespace).List(ctx, one)
		return orNotAHub(err)
	}
	_, clustersErr := clients.Clusters.ClusterV1().ManagedClusters().List(ctx, one)
	_, worksErr := clients.Works.WorkV1().ManifestWorks(metav1.NamespaceAll).List(ctx, one)
	return orNotAHub(cmp.Or(clustersErr, worksErr))
}
