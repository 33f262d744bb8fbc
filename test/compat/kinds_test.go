package compat

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"
	"testing"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	addonv1alpha1 "open-cluster-management.io/api/addon/v1alpha1"
	addonv1beta1 "open-cluster-management.io/api/addon/v1beta1"
	clusterscheme "open-cluster-management.io/api/client/cluster/clientset/versioned/scheme"
	workscheme "open-cluster-management.io/api/client/work/clientset/versioned/scheme"

	ourscheme "github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/scheme"
)

// kind is one served version of a CRD.
type kind struct {
	schema.GroupVersionKind
	crd     *apiextensionsv1.CustomResourceDefinition
	version apiextensionsv1.CustomResourceDefinitionVersion
	goType  reflect.Type
}

func (k kind) String() string { return k.Kind + "/" + k.Version }

func servedKinds(t *testing.T) (kinds []kind) {
	scheme := runtime.NewScheme()
	builder := runtime.NewSchemeBuilder(ourscheme.AddToScheme, clusterscheme.AddToScheme, workscheme.AddToScheme, addonv1alpha1.Install, addonv1beta1.Install)
	Check(t, builder.AddToScheme(scheme))
	for _, crd := range CRDs(t) {
		for _, version := range crd.Spec.Versions {
			if name := (schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind}); version.Served {
				object, err := scheme.New(name)
				Check(t, err)
				kinds = append(kinds, kind{name, crd, version, reflect.TypeOf(object).Elem()})
			}
		}
	}
	return kinds
}

// eachField visits those of the CRD's schema, with their Go types.
func (k kind) eachField(visit func(path string, field *apiextensionsv1.JSONSchemaProps, goType reflect.Type, optional bool)) {
	goTypes := FieldsOf(k.goType)
	var walk func(string, *apiextensionsv1.JSONSchemaProps, bool)
	walk = func(path string, field *apiextensionsv1.JSONSchemaProps, optional bool) {
		if path != "" {
			visit(path, field, goTypes[path], optional)
		}
		if IsKubernetes(goTypes[path]) {
			return
		}
		for name, child := range field.Properties {
			walk(path+"."+name, &child, !slices.Contains(field.Required, name))
		}
		if field.Items != nil {
			walk(path+".*", field.Items.Schema, false)
		}
		if values := field.AdditionalProperties; values != nil && values.Schema != nil {
			walk(path+".*", values.Schema, false)
		}
	}
	walk("", k.version.Schema.OpenAPIV3Schema, false)
}

func TestStoredObjectsSetEveryFieldAndFitTheGoTypes(t *testing.T) {
	stored := map[schema.GroupVersionKind][][]byte{}
	for _, document := range Documents(t, "objects/*") {
		name := (&unstructured.Unstructured{Object: decode(t, document)}).GroupVersionKind()
		stored[name] = append(stored[name], document)
	}
	for _, k := range servedKinds(t) {
		var trees []any
		for _, document := range stored[k.GroupVersionKind] {
			roundTrip(t, document, reflect.New(k.goType).Interface())
			trees = append(trees, decode(t, document))
		}
		delete(stored, k.GroupVersionKind)
		fields := Fields{}
		k.eachField(func(path string, _ *apiextensionsv1.JSONSchemaProps, goType reflect.Type, _ bool) {
			fields[path] = goType
		})
		if k.Kind == "MachinePlan" {
			// A rule of the CRD refuses to have it on.
			delete(fields, ".spec.rollout.rollback")
		}
		if unset := fields.Unset(trees...); len(unset) > 0 {
			t.Errorf("no stored %s sets %v: add a file to testdata/stored/objects", k, unset)
		}
	}
	for name := range stored {
		t.Errorf("%s is stored, and no longer served", name)
	}
}

func TestSurfaceOfTheCRDs(t *testing.T) {
	surface := Surface{}
	for _, k := range servedKinds(t) {
		names := k.crd.Spec.Names
		surface.Add(k.String(), k.crd.Name, string(k.crd.Spec.Scope))
		for _, name := range slices.Concat([]string{names.Singular}, names.ShortNames, names.Categories) {
			surface.Add(k.String(), "name="+name)
		}
		if more := k.version.Subresources; more != nil && more.Status != nil {
			surface.Add(k.String(), "/status")
		}
		k.eachField(func(path string, field *apiextensionsv1.JSONSchemaProps, goType reflect.Type, optional bool) {
			if surface.Add(k.String()+" "+path, traitsOf(field, goType)...); optional {
				surface.Add(k.String()+" "+path, "optional")
			}
		})
	}
	surface.Check(t, "testdata/surface/crds.txt")
}

func traitsOf(field *apiextensionsv1.JSONSchemaProps, goType reflect.Type) (traits []string) {
	switch {
	case IsKubernetes(goType):
		traits = append(traits, path.Base(path.Dir(goType.PkgPath()))+goType.String())
	case field.XIntOrString:
		traits = append(traits, "int-or-string")
	case len(field.Enum) == 0:
		// An enum lacks this trait, so that narrowing a field to one is a loss.
		traits = append(traits, strings.TrimSuffix(field.Type+":"+field.Format, ":"))
	}
	for _, value := range field.Enum {
		traits = append(traits, string(value.Raw))
	}
	if field.Default != nil {
		traits = append(traits, fmt.Sprintf("default=%s", field.Default.Raw))
	}
	if field.XPreserveUnknownFields != nil && *field.XPreserveUnknownFields {
		traits = append(traits, "any-content")
	}
	return traits
}
