package render

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	release "helm.sh/helm/v4/pkg/release/v1"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
)

// splitOffHooks returns a chart's ordinary objects in Helm's order of installation, and its hooks in the order in which
// they run. It drops a hook of an event that Helm does not know, as Helm does.
//
// This comes after the patches, so that one can make or unmake a hook.
func splitOffHooks(objects []object) ([]object, []Hook, error) {
	// Helm decides by the heads alone. Each goes under a name that sorts as the objects do.
	heads := map[string]string{}
	byName := map[string]object{}
	for at, o := range objects {
		// To Helm, a List is a hook or not as a whole.
		annotated := cmp.Or(o.list, o.head)
		metadata, _ := annotated.Object["metadata"].(map[string]any)
		head, err := json.Marshal(map[string]any{
			"kind":     o.head.GetKind(),
			"metadata": map[string]any{"name": o.head.GetName(), "annotations": hookAnnotations(metadata)},
		})
		if err != nil {
			return nil, nil, err
		}
		name := fmt.Sprintf("%09d %s", at, o.origin)
		heads[name] = string(head)
		byName[name] = o
	}
	helmHooks, manifests, err := releaseutil.SortManifests(heads, nil, releaseutil.InstallOrder)
	if err != nil {
		return nil, nil, err
	}
	var ordinary []object
	for _, manifest := range manifests {
		ordinary = append(ordinary, byName[manifest.Name])
	}
	slices.SortStableFunc(helmHooks, func(a, b *release.Hook) int {
		return cmp.Or(cmp.Compare(a.Weight, b.Weight), cmp.Compare(a.Name, b.Name))
	})
	var hooks []Hook
	for _, hook := range helmHooks {
		hooks = append(hooks, Hook{
			Object:         byName[hook.Path].text,
			Events:         toStrings(hook.Events),
			Weight:         hook.Weight,
			DeletePolicies: toStrings(hook.DeletePolicies),
		})
	}
	return ordinary, hooks, nil
}

func hookAnnotations(metadata map[string]any) map[string]any {
	all, _ := metadata["annotations"].(map[string]any)
	chosen := map[string]any{}
	for _, key := range []string{release.HookAnnotation, release.HookWeightAnnotation, release.HookDeleteAnnotation} {
		if value, isSet := all[key]; isSet {
			chosen[key] = value
		}
	}
	return chosen
}

func toStrings[T ~string](values []T) []string {
	var texts []string
	for _, value := range values {
		texts = append(texts, string(value))
	}
	return texts
}
