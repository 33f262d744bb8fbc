package agent

import (
	"context"
	"encoding/json"
	"errors"
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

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
		if json.Unmarshal(manifest.Raw, &object) == nil {
			keys = append(keys, objectKey(object.Metadata.Namespace, object.Metadata.Name), objectKey("", object.Metadata.Name))
		}
	}
	return keys, nil
}

// rivalsOf names the hub's other works that deliver an object, whether or not they have got to it
// yet. So an object can move from one work to another without being deleted on the way.
func (c *controller) rivalsOf(ctx context.Context, work string, id apply.ID) (names []string) {
	// The index exists, so this cannot fail.
	candidates, _ := c.hub.informer.GetIndexer().ByIndex(byObject, objectKey(id.Namespace, id.Name))
	for _, candidate := range candidates {
		other := candidate.(*workv1.ManifestWork)
		if other.Name == work || other.DeletionTimestamp != nil {
			continue
		}
		entries, _ := c.planOf(ctx, &other.Spec)
		listed := entries.index()
		if !listed.mayWant(id) {
			continue
		}
		if e := listed.byID[id]; e == nil || !errors.As(c.authorize(ctx, other.Spec.Executor, e), new(*deniedError)) {
			names = append(names, other.Name)
		}
	}
	slices.Sort(names)
	return names
}
