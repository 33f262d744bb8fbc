package apply

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
)

// fieldSet is a node of managedFields' FieldsV1 tree. An empty one is a leaf, which owns all below it;
// a nil one owns nothing.
type fieldSet map[string]any

// appliedFields returns the fields that a manager owns through server-side apply.
func appliedFields(live *unstructured.Unstructured, manager string) fieldSet {
	for _, entry := range live.GetManagedFields() {
		if isApplyOf(entry, manager) {
			return fieldsOf(entry)
		}
	}
	return nil
}

// union returns the fields of both sets, and changes neither.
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

// pathSet returns the set of one field.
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

// member returns the set below a map's key. Below a leaf, that is a leaf too.
func (s fieldSet) member(key string) fieldSet {
	if len(s) == 0 {
		return s
	}
	child, _ := s["f:"+key].(map[string]any)
	return child
}

// element is member for a list's item.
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
		encoded, isKeyed := strings.CutPrefix(name, "k:")
		if !isKeyed {
			continue
		}
		var keys map[string]any
		if err := json.Unmarshal([]byte(encoded), &keys); err == nil && isPartOf(keys, item) {
			return name, keys
		}
	}
	return "", nil
}
