package importer

import (
	"bytes"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// field is a place in a document. It remembers whether it has been read, so that whatever no converter asks for is
// reported, even a field that a later version of the tool has added. A value of the wrong type stays unread.
type field struct {
	doc   *document
	path  string
	value any

	// children are the keys or the items that have been looked at.
	children map[string]*field
	isRead   bool
}

func (f *field) child(step string, value any) *field {
	if f.children == nil {
		f.children = map[string]*field{}
	}
	if f.children[step] == nil {
		f.children[step] = &field{doc: f.doc, path: strings.TrimPrefix(f.path+step, "."), value: value}
	}
	return f.children[step]
}

// at returns the field below this one, which need not exist.
func (f *field) at(keys ...string) *field {
	for _, key := range keys {
		object, _ := f.value.(map[string]any)
		f = f.child("."+key, object[key])
	}
	return f
}

func (f *field) exists() bool { return f.value != nil }

func (f *field) keys() []string {
	object, _ := f.value.(map[string]any)
	return slices.Sorted(maps.Keys(object))
}

func (f *field) items() []*field {
	list, isList := f.value.([]any)
	if isList && len(list) == 0 {
		f.isRead = true
	}
	var items []*field
	for index, value := range list {
		items = append(items, f.child(fmt.Sprintf("[%d]", index), value))
	}
	return items
}

// text takes a number too, as in `version: 1.2`.
func (f *field) text() string {
	switch f.value.(type) {
	case string, json.Number:
		f.isRead = true
		return fmt.Sprint(f.value)
	}
	return ""
}

func (f *field) flag() bool {
	value, isBool := f.value.(bool)
	f.isRead = f.isRead || isBool
	return value
}

// object reads a map with all that is in it.
func (f *field) object() map[string]any {
	value, isMap := f.value.(map[string]any)
	f.isRead = f.isRead || isMap
	return value
}

// skip accepts fields whose meaning an Application has anyway.
func (f *field) skip(keys ...string) {
	for _, key := range keys {
		f.at(key).isRead = true
	}
}

// decode reads the field into a type of the same shape, and reports whether it exists and fits.
func (f *field) decode(into any) bool {
	if !f.exists() {
		return false
	}
	// The value has come from JSON.
	encoded, _ := json.Marshal(f.value)
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(into); err != nil {
		f.blockf("cannot be read (%v): correct it", err)
		return false
	}
	f.isRead = true
	return true
}

// notef tells of a difference that leaves the objects and the clusters the same. It counts as reading the field.
func (f *field) notef(format string, args ...any) {
	f.isRead = true
	f.doc.add(note{path: f.path, text: fmt.Sprintf(format, args...)})
}

// blockf tells why the document's Applications are incomplete. It counts as reading the field.
func (f *field) blockf(format string, args ...any) {
	f.isRead = true
	f.doc.add(note{path: f.path, text: fmt.Sprintf(format, args...), blocks: true})
}

// unread returns the outermost fields of which nothing has been read.
func (f *field) unread() []*field {
	if f.isRead || !f.exists() {
		return nil
	}
	if len(f.children) == 0 {
		return []*field{f}
	}
	var below []*field
	switch f.value.(type) {
	case map[string]any:
		for _, key := range f.keys() {
			below = append(below, f.at(key).unread()...)
		}
	case []any:
		if f.children["[0]"] == nil {
			return []*field{f}
		}
		for _, item := range f.items() {
			below = append(below, item.unread()...)
		}
	default:
		return []*field{f}
	}
	return below
}

// isOff holds for false, for 0, and for what is empty.
func (f *field) isOff() bool {
	switch value := f.value.(type) {
	case map[string]any:
		return len(value) == 0
	case []any:
		return len(value) == 0
	}
	return f.value == nil || f.value == false || f.value == "" || f.value == json.Number("0")
}
