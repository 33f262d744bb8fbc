package apply

import (
	"context"
	"fmt"
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// Many charts bring a copy of another project's CRDs. Such a copy must not undo the newer CRD that a cluster has: the API server
// would drop the newer fields from the users' objects.

// reasonToYield returns nothing unless the object is a bundled CRD whose versions are not the owner's to write.
func (d *Desired) reasonToYield(live *unstructured.Unstructured) string {
	if !d.IsBundledCRD {
		return ""
	}
	owners := ownersOfFields(live, func(entry metav1.ManagedFieldsEntry) bool { return isApplyOf(entry, d.Owner.FieldManager()) })
	isOurs, isOthers := owners.ours.has("spec", "versions"), owners.others.has("spec", "versions")
	holders := InventoriesOf(live)
	delete(holders, d.Owner.UID)
	switch {
	case len(holders) > 0 && (isOthers || !isOurs):
		return slices.Min(slices.Collect(maps.Values(holders))) + " delivers it too"
	case isOurs:
		return ""
	}
	if lost := schemaPaths(live).Difference(schemaPaths(d.Manifest)); len(lost) > 0 {
		return "its manifest lacks " + messages.List(sets.List(lost))
	}
	return ""
}

// yield only names the owner on a CRD, so that no other owner's removal deletes it.
func (c *Client) yield(ctx context.Context, desired *Desired, live liveObject, reason string) (Result, error) {
	claimed, err := c.writeClaim(ctx, desired, live)
	if err != nil {
		return Result{}, err
	}
	result := Result{Live: claimed}
	if !schemaPaths(claimed).Equal(schemaPaths(desired.Manifest)) {
		result.Yielded = reason
	}
	return result, nil
}

// schemaPaths lists a CRD's versions and their fields, like v1 and v1.spec.size.
func schemaPaths(crd *unstructured.Unstructured) sets.Set[string] {
	paths := sets.New[string]()
	var visit func(path string, node any)
	visit = func(path string, node any) {
		paths.Insert(path)
		schema, isSchema := node.(map[string]any)
		if !isSchema {
			return
		}
		properties, _ := schema["properties"].(map[string]any)
		for name, property := range properties {
			visit(path+"."+name, property)
		}
		visit(path, schema["items"])
		visit(path, schema["additionalProperties"])
	}
	versions, _ := field(crd.Object, "spec", "versions").([]any)
	for _, item := range versions {
		version, _ := item.(map[string]any)
		visit(fmt.Sprint(version["name"]), field(version, "schema", "openAPIV3Schema"))
	}
	return paths
}
