package importer

import (
	"encoding/json"

	"helm.sh/helm/v4/pkg/chart/v2/loader"
	"k8s.io/apimachinery/pkg/runtime"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// valueStack has a chart's values in rising precedence. Within a layer, an Application reads files, then references, then
// inline values. Whatever a tool reads in another order begins a new layer, which becomes an override.
type valueStack []*valueLayer

type valueLayer struct {
	files      []wheelwright.ValuesFile
	references []wheelwright.ValuesReference
	inline     map[string]any
}

// top returns the last layer if it fits, or else a new one.
func (s *valueStack) top(fits func(*valueLayer) bool) *valueLayer {
	if len(*s) == 0 || !fits((*s)[len(*s)-1]) {
		*s = append(*s, &valueLayer{})
	}
	return (*s)[len(*s)-1]
}

func (s *valueStack) addFile(file wheelwright.ValuesFile) {
	layer := s.top(func(last *valueLayer) bool { return len(last.references) == 0 && len(last.inline) == 0 })
	layer.files = append(layer.files, file)
}

func (s *valueStack) addReference(reference wheelwright.ValuesReference) {
	layer := s.top(func(last *valueLayer) bool { return len(last.inline) == 0 })
	layer.references = append(layer.references, reference)
}

func (s *valueStack) addInline(values map[string]any) {
	if len(values) > 0 {
		layer := s.top(func(*valueLayer) bool { return true })
		layer.inline = loader.MergeMaps(layer.inline, values)
	}
}

func (l *valueLayer) helmValues() wheelwright.HelmValues {
	values := wheelwright.HelmValues{ValuesFiles: l.files, ValuesFrom: l.references}
	if len(l.inline) > 0 {
		// The values have come from JSON, or from Helm's parser of --set.
		raw, _ := json.Marshal(l.inline)
		values.Values = &runtime.RawExtension{Raw: raw}
	}
	return values
}

// mapStrings returns a copy of a value with each string changed. Keys are left as they are.
func mapStrings(value any, change func(string) any) any {
	switch typed := value.(type) {
	case string:
		return change(typed)
	case []any:
		changed := make([]any, len(typed))
		for index, item := range typed {
			changed[index] = mapStrings(item, change)
		}
		return changed
	case map[string]any:
		return mapValues(typed, change)
	}
	return value
}

func mapValues(values map[string]any, change func(string) any) map[string]any {
	changed := make(map[string]any, len(values))
	for key, value := range values {
		changed[key] = mapStrings(value, change)
	}
	return changed
}

func literalValues(values map[string]any) map[string]any {
	return mapValues(values, func(text string) any { return literal(text) })
}

// keyReference is a reference to a key of a Secret, or of a ConfigMap.
func keyReference(isSecret bool, name, key string) wheelwright.ValuesReference {
	reference := &wheelwright.KeyReference{Name: name, Key: key}
	if isSecret {
		return wheelwright.ValuesReference{SecretRef: reference}
	}
	return wheelwright.ValuesReference{ConfigMapRef: reference}
}

// patches reads a list of Kustomize's patches, and changes their texts.
func (f *field) patches(change func(string) string) (patches []wheelwright.Patch) {
	for _, item := range f.items() {
		var patch wheelwright.Patch
		if item.decode(&patch) {
			patch.Patch = change(patch.Patch)
			patches = append(patches, patch)
		}
	}
	return patches
}

func (f *field) images() (images []wheelwright.Image) {
	f.decode(&images)
	return images
}
