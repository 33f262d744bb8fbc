package main

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"reflect"
	"slices"
	"strings"

	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned/scheme"
)

// kind is one of our own CRDs, at the version that is stored.
type kind struct {
	crd    apiextensionsv1.CustomResourceDefinition
	stored apiextensionsv1.CustomResourceDefinitionVersion
	goType reflect.Type
	// side is where the CRD is installed: hub or spoke.
	side string
}

// fieldPages returns a page for each kind, and an index of those pages.
func fieldPages(repository fs.FS) (pages, error) {
	kinds, err := readKinds(repository)
	if err != nil {
		return nil, err
	}
	generated := pages{}
	var rows [][]string
	for _, kind := range kinds {
		name := kind.crd.Spec.Names.Kind
		file := strings.ToLower(name) + ".md"
		generated[path.Join(fieldsFolder, file)], err = kind.page()
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		rows = append(rows, []string{fmt.Sprintf("[%s](%s)", name, file), code(kind.apiVersion(kind.stored)), kind.side})
	}

	index := newPage("Fields", "pkg/apis")
	index.block("These pages list every field of the kinds that Wheelwright defines. For Open Cluster Management's kinds, such as " +
		"ManifestWork and Placement, see [the manual](../../README.md#reference) or `kubectl explain`.")
	index.table([]string{"Kind", "API version", "Installed on"}, rows)
	generated[path.Join(fieldsFolder, "README.md")] = index.String()
	return generated, nil
}

// readKinds finds only our own CRDs, because Open Cluster Management's come from vendor/ and are not in manifests/.
func readKinds(repository fs.FS) ([]kind, error) {
	var kinds []kind
	for _, pattern := range []string{"manifests/*/crds/*.yaml", "manifests/*/operator/crd.yaml"} {
		files, err := fs.Glob(repository, pattern)
		if err != nil {
			return nil, err
		}
		if len(files) == 0 {
			return nil, fmt.Errorf("no file matches %s: run this command from the root of the repository", pattern)
		}
		for _, file := range files {
			kind, err := readKind(repository, file)
			if err != nil {
				return nil, fmt.Errorf("%s: %w", file, err)
			}
			kinds = append(kinds, kind)
		}
	}
	slices.SortFunc(kinds, func(a, b kind) int { return strings.Compare(a.crd.Spec.Names.Kind, b.crd.Spec.Names.Kind) })
	return kinds, nil
}

func readKind(repository fs.FS, file string) (kind, error) {
	text, err := fs.ReadFile(repository, file)
	if err != nil {
		return kind{}, err
	}
	var crd apiextensionsv1.CustomResourceDefinition
	if err := yaml.Unmarshal(text, &crd); err != nil {
		return kind{}, err
	}
	for _, version := range crd.Spec.Versions {
		if !version.Storage {
			continue
		}
		object, err := scheme.Scheme.New(schema.GroupVersionKind{Group: crd.Spec.Group, Version: version.Name, Kind: crd.Spec.Names.Kind})
		if err != nil {
			return kind{}, err
		}
		return kind{crd: crd, stored: version, goType: reflect.TypeOf(object).Elem(), side: strings.Split(file, "/")[1]}, nil
	}
	return kind{}, errors.New("the CRD has no stored version")
}

func (k kind) apiVersion(version apiextensionsv1.CustomResourceDefinitionVersion) string {
	return k.crd.Spec.Group + "/" + version.Name
}

func (k kind) page() (string, error) {
	root := k.stored.Schema.OpenAPIV3Schema
	p := newPage(k.crd.Spec.Names.Kind+" fields", "pkg/apis")
	p.block("%s", prose(root.Description))

	var served []string
	for _, version := range k.crd.Spec.Versions {
		if version.Served {
			served = append(served, code(k.apiVersion(version)))
		}
	}
	p.table([]string{"API version", "Scope", "Short name", "Installed on"},
		[][]string{{strings.Join(served, ", "), string(k.crd.Spec.Scope), code(strings.Join(k.crd.Spec.Names.ShortNames, ", ")), k.side}})
	p.block("In a field's path, `[]` stands for each item of a list and `*` for each value of a map. " +
		"A required field is needed only if its parent is set. " +
		"The column Default shows what the API server fills in; a description names any default that a controller applies.")

	for _, section := range []string{"Spec", "Status"} {
		goField, found := k.goType.FieldByName(section)
		if !found {
			continue
		}
		name := strings.ToLower(section)
		rows, err := fieldRows(name, goField.Type, root.Properties[name])
		if err != nil {
			return "", err
		}
		p.block("## %s", section)
		p.block("%s", prose(root.Properties[name].Description))
		p.table(fieldHeader, rows)
	}
	return p.String(), nil
}
