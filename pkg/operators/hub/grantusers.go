package hub

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/metadata/metadatainformer"
	"k8s.io/client-go/tools/cache"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
)

// grantUsers knows which namespaces have an object that calls for one grant.
type grantUsers struct {
	informers []caches.Informer[*metav1.PartialObjectMetadata]
	stop      context.CancelFunc
}

// watchGrantUsers calls wake with the namespace of each object that comes or goes.
func watchGrantUsers(
	ctx context.Context, client metadata.Interface, resources []schema.GroupVersionResource, wake func(namespace string),
) *grantUsers {
	ctx, stop := context.WithCancel(ctx)
	users := &grantUsers{stop: stop}
	for _, resource := range resources {
		informer := metadatainformer.NewFilteredMetadataInformer(client, resource, "", 0, caches.ByNamespace(), nil).Informer()
		// This fails only for an informer that has started.
		_ = informer.SetTransform(keepIdentity)
		caches.OnTransition(informer, func(was, is metav1.Object) {
			switch {
			case was == nil:
				wake(is.GetNamespace())
			case is == nil:
				wake(was.GetNamespace())
			}
		})
		go informer.RunWithContext(ctx)
		users.informers = append(users.informers, caches.Of[*metav1.PartialObjectMetadata](informer))
	}
	return users
}

// keepIdentity keeps the operator small in a fleet of many machines.
func keepIdentity(item any) (any, error) {
	if object, ok := item.(*metav1.PartialObjectMetadata); ok {
		object.ObjectMeta = metav1.ObjectMeta{
			Namespace: object.Namespace, Name: object.Name, UID: object.UID, ResourceVersion: object.ResourceVersion,
		}
	}
	return item, nil
}

func (u *grantUsers) hasSynced() bool {
	for _, informer := range u.informers {
		if !informer.HasSynced() {
			return false
		}
	}
	return true
}

// namespaces can name one several times.
func (u *grantUsers) namespaces() (names []string) {
	for _, informer := range u.informers {
		names = append(names, informer.GetIndexer().ListIndexFuncValues(cache.NamespaceIndex)...)
	}
	return names
}

func (u *grantUsers) areIn(namespace string) bool {
	for _, informer := range u.informers {
		if len(informer.KeysByIndex(cache.NamespaceIndex, namespace)) > 0 {
			return true
		}
	}
	return false
}
