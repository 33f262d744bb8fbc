package main

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
)

var fieldHeader = []string{"Field", "Type", "Default", "Required", "Description"}

// otherProjects names the projects whose types our kinds use, by the start of their import paths.
// Those projects document the fields of their own types, so the reference does not descend into them.
var otherProjects = map[string]string{
	"k8s.io/":                     "Kubernetes",
	"github.com/openshift/":       "OpenShift",
	"open-cluster-management.io/": "Open Cluster Management",
}

// foreignName returns a name such as "Kubernetes Toleration", or nothing for one of our own types.
func foreignName(goType reflect.Type) string {
	for prefix, project := range otherProjects {
		if strings.HasPrefix(goType.PkgPath(), prefix) {
			return project + " " + goType.Name()
		}
	}
	return ""
}

// fieldRows describes a struct's fields, and the fields below them. The text comes from the CRD's schema.
// The Go type supplies the order of the fields, and shows which of them belong to another project.
func fieldRows(parentPath string, parentType reflect.Type, parent apiextensionsv1.JSONSchemaProps) ([][]string, error) {
	var rows [][]string
	for goField := range parentType.Fields() {
		var more [][]string
		var err error
		if name, _, _ := strings.Cut(goField.Tag.Get("json"), ","); name == "" {
			// The fields of an inlined struct are in its parent's schema.
			more, err = fieldRows(parentPath, goField.Type, parent)
		} else {
			more, err = field{
				path:       parentPath + "." + name,
				goType:     goField.Type,
				declaredIn: parentType,
				schema:     parent.Properties[name],
				isRequired: slices.Contains(parent.Required, name),
			}.rows()
		}
		if err != nil {
			return nil, err
		}
		rows = append(rows, more...)
	}
	return rows, nil
}

type field struct {
	path       string
	goType     reflect.Type
	declaredIn reflect.Type
	schema     apiextensionsv1.JSONSchemaProps
	isRequired bool
}

// rows returns the field's own row, followed by the rows of the fields that it contains.
func (f field) rows() ([][]string, error) {
	description, err := f.description()
	if err != nil {
		return nil, err
	}
	var defaultValue, required string
	if f.schema.Default != nil {
		defaultValue = string(f.schema.Default.Raw)
	}
	if f.isRequired {
		required = "yes"
	}
	element, containers := f.element()
	own := []string{code(f.path), containers + element.typeName(), code(defaultValue), required, description}

	if element.goType.Kind() != reflect.Struct || foreignName(element.goType) != "" {
		return [][]string{own}, nil
	}
	below, err := fieldRows(element.path, element.goType, element.schema)
	return append([][]string{own}, below...), err
}

// element looks through pointers, lists and maps. It also returns words for those, such as "list of ".
func (f field) element() (element field, containers string) {
	for {
		switch {
		case f.goType.Kind() == reflect.Pointer:
			// A pointer does not show in the schema.
		case f.schema.Items != nil:
			containers += "list of "
			f.path += "[]"
			f.schema = *f.schema.Items.Schema
		case f.goType.Kind() == reflect.Map:
			containers += "map of "
			f.path += ".*"
			f.schema = *f.schema.AdditionalProperties.Schema
		default:
			return f, containers
		}
		f.goType = f.goType.Elem()
	}
}

func (f field) typeName() string {
	foreign := foreignName(f.goType)
	switch {
	case f.schema.XPreserveUnknownFields != nil:
		return "any object"
	case f.schema.Format == "byte":
		return "base64"
	case f.schema.Format == "date-time":
		return "time"
	case f.goType.Kind() == reflect.Struct && foreign != "":
		return foreign
	}
	return f.schema.Type
}

func (f field) description() (string, error) {
	text := prose(f.schema.Description)
	if foreign := foreignName(f.declaredIn); foreign != "" {
		text = fmt.Sprintf("This field comes from the type %s.", foreign)
	}
	if text == "" {
		return "", fmt.Errorf("%s has no description: give the field a comment in pkg/apis, and run 'make generate'", f.path)
	}

	var values []string
	for _, value := range f.schema.Enum {
		if name := strings.Trim(string(value.Raw), `"`); name != "" {
			values = append(values, code(name))
		}
	}
	if len(values) > 0 {
		text += " Values: " + strings.Join(values, ", ") + "."
	}
	return text, nil
}
