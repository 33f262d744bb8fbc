package render

import (
	"bytes"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/santhosh-tekuri/jsonschema/v6"
	chart "helm.sh/helm/v4/pkg/chart/v2"
)

const (
	// schemaURL is the one that Helm gives a chart's schema.
	schemaURL = "file:///values.schema.json"
	// anythingURL stands in for each schema that is elsewhere.
	anythingURL = "urn:wheelwright:anything"
)

// checkSchemas validates the values of a chart and of each of its subcharts.
func checkSchemas(loaded *chart.Chart, values map[string]any) error {
	if len(loaded.Schema) > 0 {
		schema, err := compileSchema(loaded.Schema)
		if err != nil {
			return fmt.Errorf("cannot read values.schema.json of the chart %s: %w", loaded.ChartFullPath(), err)
		}
		if err := schema.Validate(values); err != nil {
			// The first line names only the schema's URL.
			_, causes, _ := strings.Cut(err.Error(), "\n")
			return fmt.Errorf("the values do not fit values.schema.json of the chart %s:\n%s", loaded.ChartFullPath(), causes)
		}
	}
	var failures []error
	for _, subchart := range loaded.Dependencies() {
		// Merging the values has refused anything but a map or null here.
		if own, isMap := values[subchart.Name()].(map[string]any); isMap {
			failures = append(failures, checkSchemas(subchart, own))
		}
	}
	return errors.Join(failures...)
}

// compileSchema reads no file and no URL. Many charts refer to Kubernetes' schemas on the web, so a reference to another
// document accepts any value, and the rest of the schema still applies.
func compileSchema(text []byte) (*jsonschema.Schema, error) {
	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(text))
	if err != nil {
		return nil, err
	}
	detach(document, append(idsIn(document), schemaURL))
	compiler := jsonschema.NewCompiler()
	compiler.UseLoader(emptySchemas{})
	if err := compiler.AddResource(schemaURL, document); err != nil {
		return nil, err
	}
	return compiler.Compile(schemaURL)
}

type emptySchemas struct{}

func (emptySchemas) Load(string) (any, error) { return map[string]any{}, nil }

// idsIn lists the URLs that a schema gives to itself and to its parts.
func idsIn(node any) []string {
	var ids []string
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			ids = append(ids, idsIn(child)...)
		}
	case map[string]any:
		for key, child := range node {
			id, _ := child.(string)
			if base, _, _ := strings.Cut(id, "#"); base != "" && (key == "$id" || key == "id") {
				ids = append(ids, base)
			}
			ids = append(ids, idsIn(child)...)
		}
	}
	return ids
}

// detach points each reference that leaves the document at anythingURL, and reports whether there was one.
func detach(node any, ids []string) bool {
	found := false
	switch node := node.(type) {
	case []any:
		for _, child := range node {
			found = detach(child, ids) || found
		}
	case map[string]any:
		for _, key := range slices.Sorted(maps.Keys(node)) {
			found = detachKeyword(node, key, ids) || found
		}
	}
	return found
}

func detachKeyword(schema map[string]any, keyword string, ids []string) bool {
	if reference, isText := schema[keyword].(string); isText && keyword == "$ref" && leavesDocument(reference, ids) {
		schema[keyword] = anythingURL
		return true
	}
	if !detach(schema[keyword], ids) {
		return false
	}
	// Below these keywords, accepting more would refuse values that the whole schema accepts.
	switch keyword {
	case "not", "if":
		delete(schema, keyword)
	case "oneOf":
		schema["anyOf"] = schema[keyword]
		delete(schema, keyword)
	}
	return true
}

func leavesDocument(reference string, ids []string) bool {
	base, _, _ := strings.Cut(reference, "#")
	base = strings.TrimPrefix(base, "./")
	// Either of the two can be relative.
	isNamed := func(id string) bool { return strings.HasSuffix(id, base) || strings.HasSuffix(base, id) }
	return base != "" && !slices.ContainsFunc(ids, isNamed)
}
