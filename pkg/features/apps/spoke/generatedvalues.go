package spoke

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// generatedValue is a text that two renderings disagree on.
type generatedValue struct {
	object *comparedObject
	path   string
	// first and second are the renderings'. live is the cluster's, or empty.
	first, second, live string
	// set changes the rendered object.
	set func(string)
}

func (v generatedValue) String() string {
	return v.path + " of " + v.object.rendered.GetKind() + " " + v.object.rendered.GetName()
}

// isMark is true of a label or an annotation, which holds no password, and often a time.
func (v generatedValue) isMark() bool {
	return strings.Contains(v.path, "metadata.annotations.") || strings.Contains(v.path, "metadata.labels.")
}

// mayBeChecksum is true of a pod template's annotation, by which a chart restarts pods when their configuration changes.
func (v generatedValue) mayBeChecksum() bool {
	return strings.Contains(v.path, ".template.metadata.annotations.")
}

// generatedIn lists an object's generated texts. It gives each generated number the cluster's value on the way.
func generatedIn(object *comparedObject) []generatedValue {
	finder := valueFinder{object: object}
	rendered, live := object.rendered.Object, cmp.Or(object.live, &unstructured.Unstructured{}).Object
	for _, field := range slices.Sorted(maps.Keys(rendered)) {
		if isSecretData := isSecret(object.rendered) && (field == "data" || field == "stringData"); !isSecretData {
			finder.visit(field, rendered[field], object.again.Object[field], live[field], func(kept any) { rendered[field] = kept })
		}
	}
	if isSecret(object.rendered) {
		finder.visitSecretData()
	}
	return finder.found
}

type valueFinder struct {
	object *comparedObject
	found  []generatedValue
}

func (f *valueFinder) visit(path string, value, again, live any, set func(any)) {
	switch value := value.(type) {
	case map[string]any:
		againMembers, _ := again.(map[string]any)
		liveMembers, _ := live.(map[string]any)
		for _, key := range slices.Sorted(maps.Keys(value)) {
			f.visit(path+"."+key, value[key], againMembers[key], liveMembers[key], func(kept any) { value[key] = kept })
		}
	case []any:
		againItems, _ := again.([]any)
		liveItems, _ := live.([]any)
		for at := range min(len(value), len(againItems)) {
			itemPath := fmt.Sprintf("%s[%d]", path, at)
			f.visit(itemPath, value[at], againItems[at], counterpart(value[at], at, liveItems), func(kept any) { value[at] = kept })
		}
	case string:
		liveText, _ := live.(string)
		if againText, isText := again.(string); isText {
			f.note(generatedValue{path: path, first: value, second: againText, live: liveText, set: func(kept string) { set(kept) }})
		}
	case int64:
		if _, isNumber := live.(int64); isNumber && again != nil && again != value {
			set(live)
		}
	}
}

func (f *valueFinder) visitSecretData() {
	secret := f.object.rendered
	first, second, live := dataOf(secret), dataOf(f.object.again), dataOf(cmp.Or(f.object.live, &unstructured.Unstructured{}))
	for _, key := range slices.Sorted(maps.Keys(first)) {
		set := func(kept string) {
			unstructured.RemoveNestedField(secret.Object, "stringData", key)
			if secret.Object["data"] == nil {
				delete(secret.Object, "data")
			}
			// This fails only for data that is no map, which the API server refuses.
			_ = unstructured.SetNestedField(secret.Object, toBase64(kept), "data", key)
		}
		f.note(generatedValue{path: "data." + key, first: first[key], second: second[key], live: live[key], set: set})
	}
}

func (f *valueFinder) note(value generatedValue) {
	if value.first != value.second {
		value.object = f.object
		f.found = append(f.found, value)
	}
}

func toBase64(text string) string { return base64.StdEncoding.EncodeToString([]byte(text)) }

// counterpart finds an item in the cluster's list: by its name if it has one, and otherwise by its position.
func counterpart(item any, position int, live []any) any {
	nameIn := func(item any) string {
		fields, _ := item.(map[string]any)
		name, _ := fields["name"].(string)
		return name
	}
	if name := nameIn(item); name != "" {
		position = slices.IndexFunc(live, func(other any) bool { return nameIn(other) == name })
	}
	if position < 0 || position >= len(live) {
		return nil
	}
	return live[position]
}

func isSecret(object *unstructured.Unstructured) bool {
	return object.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "Secret"}
}

func isConfiguration(object *unstructured.Unstructured) bool {
	return isSecret(object) || object.GroupVersionKind().GroupKind() == schema.GroupKind{Kind: "ConfigMap"}
}

// dataOf returns the texts of a ConfigMap or a Secret, as a pod would get them.
func dataOf(object *unstructured.Unstructured) map[string]string {
	// A field of another type counts as absent here, and the API server refuses it.
	data, _, _ := unstructured.NestedNullCoercingStringMap(object.Object, "data")
	if !isSecret(object) {
		return data
	}
	plain, _, _ := unstructured.NestedNullCoercingStringMap(object.Object, "stringData")
	for key, encoded := range data {
		decoded, _ := base64.StdEncoding.DecodeString(encoded)
		data[key] = string(decoded)
	}
	return labels.Merge(data, plain)
}
