package descriptor

import (
	"encoding/json"
	"maps"
	"slices"
)

// normaliseV1 depends on the schema, whose shape it keeps.
func (d *Descriptor) normaliseV1(c Component, early bool) ([]byte, error) {
	tellDuplicatesApart(c.Resources)
	for at := range c.References {
		c.References[at].Labels = signedLabels(c.References[at].Labels)
	}
	if d.isV3 {
		c.Provider = d.Provider
	}
	tree, err := asTree(c)
	if err != nil {
		return nil, err
	}
	if d.isV3 {
		spec := object{}
		for from, to := range map[string]string{"resources": "resources", "sources": "sources", "componentReferences": "references"} {
			if len(tree[from].([]any)) > 0 {
				spec[to] = tree[from]
			}
			delete(tree, from)
		}
		return json.Marshal(asEntries(object{"apiVersion": schemaV3, "kind": "ComponentVersion", "metadata": tree, "spec": spec}))
	}

	delete(tree, "sources")
	if len(d.Provider.Labels) == 0 {
		tree["provider"] = d.Provider.Name
	}
	for _, item := range slices.Concat(tree["resources"].([]any), tree["componentReferences"].([]any)) {
		if element := item.(object); !early && element["extraIdentity"] == nil {
			element["extraIdentity"] = nil
		}
	}
	return json.Marshal(asEntries(object{"meta": object{"schemaVersion": schemaV2}, "component": tree}))
}

// asEntries turns each object into a sorted list of objects with one member.
func asEntries(value any) any {
	entries := []any{}
	switch value := value.(type) {
	case object:
		for _, key := range slices.Sorted(maps.Keys(value)) {
			entries = append(entries, object{key: asEntries(value[key])})
		}
	case []any:
		for _, item := range value {
			entries = append(entries, asEntries(item))
		}
	default:
		return value
	}
	return entries
}
