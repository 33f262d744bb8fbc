package descriptor

import (
	"encoding/json"
	"maps"
	"slices"
)

// normaliseV1 returns the first normal form. Unlike the later ones, it keeps the shape of the descriptor's schema.
func (d *Descriptor) normaliseV1(signed Component, early bool) ([]byte, error) {
	tellDuplicatesApart(signed.Resources)
	for at := range signed.References {
		signed.References[at].Labels = signedLabels(signed.References[at].Labels)
	}
	if d.isV3 {
		signed.Provider = d.Provider
	}
	tree, err := asTree(signed)
	if err != nil {
		return nil, err
	}
	if d.isV3 {
		return json.Marshal(asEntries(inShapeOfV3(tree)))
	}
	return json.Marshal(asEntries(d.inShapeOfV2(tree, early)))
}

// inShapeOfV3 moves a component's lists into the spec, which leaves out those that are empty.
func inShapeOfV3(component object) object {
	spec := object{}
	for from, to := range map[string]string{"resources": "resources", "sources": "sources", "componentReferences": "references"} {
		if len(component[from].([]any)) > 0 {
			spec[to] = component[from]
		}
		delete(component, from)
	}
	return object{"apiVersion": schemaV3, "kind": "ComponentVersion", "metadata": component, "spec": spec}
}

// inShapeOfV2 leaves out the sources. Only the early form leaves out an absent extraIdentity, which the later one has as null.
func (d *Descriptor) inShapeOfV2(component object, early bool) object {
	delete(component, "sources")
	if len(d.Provider.Labels) == 0 {
		component["provider"] = d.Provider.Name
	}
	for _, item := range slices.Concat(component["resources"].([]any), component["componentReferences"].([]any)) {
		if element := item.(object); !early && element["extraIdentity"] == nil {
			element["extraIdentity"] = nil
		}
	}
	return object{"meta": object{"schemaVersion": schemaV2}, "component": component}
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
