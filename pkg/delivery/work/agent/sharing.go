package agent

import (
	"context"
	"encoding/json"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/executor"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// byObject indexes the hub's works by the objects that they may list.
const byObject = "object"

func objectKey(namespace, name string) string {
	return namespace + "/" + name
}

// indexByObject knows no kinds, so it files each manifest as if it were cluster-scoped, too.
func indexByObject(item any) ([]string, error) {
	manifests := item.(*workv1.ManifestWork).Spec.Workload.Manifests
	keys := make([]string, 0, 2*len(manifests))
	for _, manifest := range manifests {
		var object struct {
			Metadata struct{ Namespace, Name string }
		}
		if err := json.Unmarshal(manifest.Raw, &object); err == nil {
			keys = append(keys, objectKey(object.Metadata.Namespace, object.Metadata.Name), objectKey("", object.Metadata.Name))
		}
	}
	return keys, nil
}

// otherWorksDelivering names the hub's works, but for one, that deliver an object, whether or not they have got to it yet.
// So an object can move from one work to another without being deleted on the way.
func (c *controller) otherWorksDelivering(ctx context.Context, except string, id apply.ID) (names []string) {
	for _, other := range c.hub.informer.ByIndex(byObject, objectKey(id.Namespace, id.Name)) {
		if other.Name != except && other.DeletionTimestamp == nil && c.delivers(ctx, other, id) {
			names = append(names, other.Name)
		}
	}
	return names
}

// delivers is false only where it is certain, since a wrong false can cost the object.
func (c *controller) delivers(ctx context.Context, work *workv1.ManifestWork, id apply.ID) bool {
	index := c.readSpec(ctx, &work.Spec).index
	if !index.MayWant(id) {
		return false
	}
	wanted := index.Get(id)
	if wanted == nil {
		// A manifest that has a fault may be meant for the object.
		return true
	}
	authorize := c.authorizerOf(ctx, work)
	return authorize == nil || !executor.IsDenied(authorize(ctx, wanted))
}
