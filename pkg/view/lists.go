package view

import (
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
