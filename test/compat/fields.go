package compat

import (
	"encoding"
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// Fields has the type at each JSON path of a Go type. In a path, ".*" is any element of a list or value of a map.
type Fields map[string]reflect.Type

// FieldsOf does not look into Kubernetes' own types.
func FieldsOf(root reflect.Type) Fields {
	fields := Fields{}
	fields.add("", root, nil)
	delete(fields, "")
	return fields
}

// IsKubernetes reports whether a type, such as a Volume, is one whose fields Kubernetes keeps compatible. It counts as one field.
func IsKubernetes(t reflect.Type) bool {
	return t != nil && t.Kind() == reflect.Struct && (strings.HasPrefix(t.PkgPath(), "k8s.io/api/") || t == reflect.TypeFor[metav1.ObjectMeta]())
}

func (f Fields) add(path string, t reflect.Type, parents []reflect.Type) {
	pointer := reflect.PointerTo(t)
	decodesItself := pointer.Implements(reflect.TypeFor[json.Unmarshaler]()) || pointer.Implements(reflect.TypeFor[encoding.TextUnmarshaler]())
	switch f[path] = t; {
	case decodesItself, IsKubernetes(t), t == reflect.TypeFor[[]byte](), slices.Contains(parents, t):
	case t.Kind() == reflect.Pointer:
		f.add(path, t.Elem(), parents)
	case t.Kind() == reflect.Slice, t.Kind() == reflect.Map:
		f.add(path+".*", t.Elem(), parents)
	case t.Kind() == reflect.Struct:
		for field := range t.Fields() {
			switch name, _, _ := strings.Cut(field.Tag.Get("json"), ","); {
			case name == "" && field.Anonymous:
				f.add(path, field.Type, append(parents, t))
			case name == "" && field.IsExported():
				f.add(path+"."+field.Name, field.Type, append(parents, t))
			case name != "" && name != "-":
				f.add(path+"."+name, field.Type, append(parents, t))
			}
		}
		f[path] = t
	}
}

// Unset returns the outermost paths at which none of the decoded JSON documents has a value.
func (f Fields) Unset(documents ...any) (unset []string) {
	for _, path := range slices.Sorted(maps.Keys(f)) {
		if !slices.ContainsFunc(unset, func(outer string) bool { return strings.HasPrefix(path, outer+".") }) &&
			!slices.ContainsFunc(documents, func(document any) bool { return isSet(document, strings.Split(path, ".")[1:]) }) {
			unset = append(unset, path)
		}
	}
	return unset
}

func isSet(value any, path []string) bool {
	if len(path) == 0 {
		return value != nil && value != ""
	}
	children, _ := value.([]any)
	if object, ok := value.(map[string]any); ok && path[0] == "*" {
		children = slices.Collect(maps.Values(object))
	} else if ok {
		children = []any{object[path[0]]}
	}
	return slices.ContainsFunc(children, func(child any) bool { return isSet(child, path[1:]) })
}

// Lost returns the paths of what one decoded JSON document has, and another lacks or has otherwise. More, such as a default, is no loss.
func Lost(stored, read any) []string { return lostAt("", stored, read) }

func lostAt(path string, stored, read any) (lost []string) {
	switch stored := stored.(type) {
	case map[string]any:
		if read, ok := read.(map[string]any); ok {
			for _, key := range slices.Sorted(maps.Keys(stored)) {
				lost = append(lost, lostAt(path+"."+key, stored[key], read[key])...)
			}
			return lost
		}
	case []any:
		if read, ok := read.([]any); ok && len(read) == len(stored) {
			for at := range stored {
				lost = append(lost, lostAt(fmt.Sprint(path, ".", at), stored[at], read[at])...)
			}
			return lost
		}
	default:
		if stored == read {
			return nil
		}
	}
	return []string{path}
}
