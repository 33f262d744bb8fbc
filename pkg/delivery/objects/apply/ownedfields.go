package apply

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// fieldSet is a node of managedFields' FieldsV1 tree. An empty one is a leaf, which owns all below it;
// a nil one owns nothing.
type fieldSet map[string]any

// appliedFields returns the fields that a manager holds through server-side apply.
func appliedFields(live *unstructured.Unstructured, manager string) fieldSet {
	for _, entry := range live.GetManagedFields() {
		if isApplyOf(entry, manager) {
			return fieldsOf(entry)
		}
	}
	return nil
}

// union changes neither set.
func union(a, b fieldSet) fieldSet {
	if a == nil {
		return b
	}
	both := maps.Clone(a)
	for name, child := range b {
		first, _ := a[name].(map[string]any)
		second, _ := child.(map[string]any)
		both[name] = map[string]any(union(first, second))
	}
	return both
}

// pathSet has one field.
func pathSet(path []string) fieldSet {
	set := map[string]any{}
	for _, name := range slices.Backward(path) {
		set = map[string]any{name: set}
	}
	return set
}

// without returns the set less a field and all below it. That is nil if nothing is left.
func (s fieldSet) without(path []string) fieldSet {
	child, found := s[path[0]].(map[string]any)
	if !found {
		return s
	}
	rest := maps.Clone(s)
	delete(rest, path[0])
	if len(path) > 1 {
		if kept := fieldSet(child).without(path[1:]); kept != nil {
			rest[path[0]] = map[string]any(kept)
		}
	}
	if len(rest) == 0 {
		return nil
	}
	return rest
}

func (s fieldSet) member(key string) fieldSet {
	if len(s) == 0 {
		return s
	}
	child, _ := s["f:"+key].(map[string]any)
	return child
}

func (s fieldSet) element(live map[string]any) fieldSet {
	if len(s) == 0 {
		return s
	}
	name, _ := s.keyOf(live)
	child, _ := s[name].(map[string]any)
	return child
}

// keyOf finds a list's item in the list's set. It returns the item's name there and its key fields, or nothing.
func (s fieldSet) keyOf(item map[string]any) (name string, keys map[string]any) {
	for name := range s {
		var keys map[string]any
		if encoded, keyed := strings.CutPrefix(name, "k:"); keyed && json.Unmarshal([]byte(encoded), &keys) == nil && isPartOf(keys, item) {
			return name, keys
		}
	}
	return "", nil
}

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
		if len(kept) == 0 || len(kept) < len(manifest)-at && !isPartOf(kept[0], full) {
			// The whole element is ignored.
			switch {
			case isMap && liveMap != nil && owned.element(liveMap) != nil:
				result = append(result, ownedPart(liveMap, owned.element(liveMap)))
			case !isMap && len(owned) == 0 && at < len(live):
				result = append(result, live[at])
			}
			continue
		}
		if keptMap, ok := kept[0].(map[string]any); ok {
			retainOwned(keptMap, fullMap, liveMap, owned.element(liveMap))
		}
		result, kept = append(result, kept[0]), kept[1:]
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
		part := []any{}
		for _, element := range live {
			if elementMap, ok := element.(map[string]any); ok {
				if child := owned.element(elementMap); child != nil {
					part = append(part, ownedPart(element, child))
				}
			} else if encoded, err := json.Marshal(element); err == nil && owned["v:"+string(encoded)] != nil {
				part = append(part, element)
			}
		}
		return part
	default:
		return live
	}
}
