package view

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/tools/pager"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// A Snapshot has only some objects of these resources.
const (
	leasesResource     = "leases"
	namespacesResource = "namespaces"
	// Events can be selected by only one kind of object at a time.
	workEventsResource    = "the works' events"
	clusterEventsResource = "the clusters' events"
)

// feed is the way to the objects of one kind within a Scope.
type feed struct {
	resource string
	list     pager.ListPageFunc
	watch    cache.WatchFuncWithContext
	// trim, if set, drops much of each object.
	trim func(runtime.Object)
	// index sorts the objects for a Snapshot. The result is an *index[T].
	index       func([]runtime.Object) any
	newInformer func(*link) cache.SharedIndexInformer
}

func newFeed[T Object, List runtime.Object](resource string, client caches.Source[List], scope Scope) feed {
	selected := selectingClient[List]{
		client: client, labelSelector: scope.labelSelector(resource), fieldSelector: scope.fieldSelector(resource),
	}
	var trim func(runtime.Object)
	if resource == Work.Resource.Resource && scope.TrimWorks {
		trim = func(item runtime.Object) { issuer.Trim(item.(*workv1.ManifestWork)) }
	}
	return feed{
		resource: resource,
		trim:     trim,
		watch:    selected.Watch,
		list: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			return selected.List(ctx, options)
		},
		index: func(items []runtime.Object) any { return newIndex[T](items) },
		newInformer: func(state *link) cache.SharedIndexInformer {
			return caches.NewPagedInformer[T, List](linkedSource[List]{Source: selected, link: state}, nil, func(item T) {
				item.SetManagedFields(nil)
				if trim != nil {
					trim(item)
				}
			})
		},
	}
}

// tryFollowing fails where an informer would for ever, and reads one object at most.
func (f feed) tryFollowing(ctx context.Context, needsWatch bool) error {
	list, err := f.list(ctx, metav1.ListOptions{Limit: 1})
	if err != nil || !needsWatch {
		return err
	}
	watcher, err := f.watch(ctx, metav1.ListOptions{ResourceVersion: list.(metav1.ListInterface).GetResourceVersion()})
	if err == nil {
		watcher.Stop()
	}
	return err
}

func (s Scope) labelSelector(resource string) string {
	switch resource {
	case Cluster.Resource.Resource, Machine.Resource.Resource:
		return s.Selector
	case Work.Resource.Resource:
		return s.WorkSelector
	case namespacesResource:
		return wheelwright.ConfinedLabel + "=true"
	}
	return ""
}

func (s Scope) fieldSelector(resource string) string {
	const kindField = "involvedObject.kind"
	field, value := metav1.ObjectNameField, ""
	switch {
	case s.Subject.Kind != nil && resource == s.Subject.Kind.Resource.Resource:
		value = s.Subject.Name
	case resource == Cluster.Resource.Resource:
		value = s.Cluster
	case resource == leasesResource:
		value = protocol.HeartbeatLease
	case resource == workEventsResource:
		field, value = kindField, Work.apiKind
	case resource == clusterEventsResource:
		field, value = kindField, Cluster.apiKind
	}
	if value == "" {
		return ""
	}
	return fields.OneTermEqualSelector(field, value).String()
}

// selectingClient adds selectors to each request of a typed client.
type selectingClient[List runtime.Object] struct {
	client        caches.Source[List]
	labelSelector string
	fieldSelector string
}

func (c selectingClient[List]) List(ctx context.Context, options metav1.ListOptions) (List, error) {
	return c.client.List(ctx, c.withSelectors(options))
}

func (c selectingClient[List]) Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	return c.client.Watch(ctx, c.withSelectors(options))
}

func (c selectingClient[List]) withSelectors(options metav1.ListOptions) metav1.ListOptions {
	options.LabelSelector = c.labelSelector
	options.FieldSelector = c.fieldSelector
	return options
}
