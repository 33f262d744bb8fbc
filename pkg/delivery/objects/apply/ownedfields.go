package apply

import (
	"reflect"

	"k8s.io/apimachinery/pkg/util/json"
)

// retainOwned puts back into object, at their live values, the ignored fields that we still own.
// Server-side apply deletes an owned field that is left out, so ignoring replicas would otherwise scale
// a workload to one. The ignored fields are those that manifest has and object lacks.
func retainOwned(object, manifest, live map[string]any, owned fieldSet) {
	for key, full := range manifest {
		liveValue, exists := live[key]
		if !exists || owned.member(key) == nil {
			continue
		}
		switch kept := object[key].(type) {
		case nil:
			if full != nil {
				object[key] = ownedPart(liveValue, owned.member(key))
			}
		case map[string]any:
			fullMap, _ := full.(map[string]any)
			liveMap, _ := liveValue.(map[string]any)
			retainOwned(kept, fullMap, liveMap, owned.member(key))
		case []any:
			fullList, _ := full.([]any)
			liveList, _ := liveValue.([]any)
			object[key] = retainOwnedElements(kept, fullList, liveList, owned.member(key))
		}
	}
}

// retainOwnedElements does the same for a list, keeping the manifest's order.
func retainOwnedElements(kept, manifest, live []any, owned fieldSet) []any {
	result := []any{}
	for at, full := range manifest {
		fullMap, isMap := full.(map[string]any)
		liveMap := counterpart(fullMap, at, live)
		lacksSome := len(kept) < len(manifest)-at
		isIgnoredAsAWhole := len(kept) == 0 || lacksSome && !isPartOf(kept[0], full)
		switch {
		case !isIgnoredAsAWhole:
			if keptMap, ok := kept[0].(map[string]any); ok {
				retainOwned(keptMap, fullMap, liveMap, owned.element(liveMap))
			}
			result = append(result, kept[0])
			kept = kept[1:]
		case isMap && liveMap != nil && owned.element(liveMap) != nil:
			result = append(result, ownedPart(liveMap, owned.element(liveMap)))
		case !isMap && len(owned) == 0 && at < len(live):
			result = append(result, live[at])
		}
	}
	return append(result, kept...)
}

// isPartOf reports whether part can be made from whole by removing fields and elements.
func isPartOf(part, whole any) bool {
	switch part := part.(type) {
	case map[string]any:
		wholeMap, ok := whole.(map[string]any)
		for key, value := range part {
			ok = ok && isPartOf(value, wholeMap[key])
		}
		return ok
	case []any:
		wholeList, ok := whole.([]any)
		for _, element := range wholeList {
			if len(part) > 0 && isPartOf(part[0], element) {
				part = part[1:]
			}
		}
		return ok && len(part) == 0
	default:
		return reflect.DeepEqual(part, whole)
	}
}

// ownedPart returns as much of a live value as is owned, so that retaining it claims nothing new.
func ownedPart(live any, owned fieldSet) any {
	if len(owned) == 0 {
		return live
	}
	switch live := live.(type) {
	case map[string]any:
		part := map[string]any{}
		for key, value := range live {
			if child := owned.member(key); child != nil {
				part[key] = ownedPart(value, child)
			}
		}
		return part
	case []any:
		return ownedElements(live, owned)
	default:
		return live
	}
}

func ownedElements(live []any, owned fieldSet) []any {
	part := []any{}
	for _, element := range live {
		if elementMap, isMap := element.(map[string]any); isMap {
			if child := owned.element(elementMap); child != nil {
				part = append(part, ownedPart(element, child))
			}
			continue
		}
		if encoded, err := json.Marshal(element); err == nil && owned["v:"+string(encoded)] != nil {
			part = append(part, element)
		}
	}
	return part
}
