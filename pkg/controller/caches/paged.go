package caches

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"
)

// Source is a typed client.
type Source[List runtime.Object] interface {
	List(context.Context, metav1.ListOptions) (List, error)
	Watch(context.Context, metav1.ListOptions) (watch.Interface, error)
}

// NewPagedInformer is for a kind that grows with the fleet. Where the server cannot stream a list, a plain informer
// holds the whole answer and all of its objects before it trims any, which is many times what it keeps.
// trim can be given an object twice.
func NewPagedInformer[T, List runtime.Object](source Source[List], indexers cache.Indexers, trim func(T)) cache.SharedIndexInformer {
	pages := pager.New(func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		page, err := source.List(ctx, options)
		if err != nil {
			return nil, err
		}
		return page, meta.EachListItem(page, func(item runtime.Object) error {
			trim(item.(T))
			return nil
		})
	})
	pages.FullListIfExpired = false
	var example T
	informer := cache.NewSharedIndexInformer(&cache.ListWatch{
		// The informer's options name a resource version, with which the server ignores the limit. The latest is as good as any.
		ListWithContextFunc: func(ctx context.Context, _ metav1.ListOptions) (runtime.Object, error) {
			list, _, err := pages.ListWithAlloc(ctx, metav1.ListOptions{})
			return list, err
		},
		WatchFuncWithContext: source.Watch,
	}, example, 0, indexers)
	// This fails only for an informer that has started.
	_ = informer.SetTransform(func(item any) (any, error) {
		if object, ok := item.(T); ok {
			trim(object)
		}
		return item, nil
	})
	return informer
}
