package rawmanifest

import (
	"fmt"
	"slices"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Check returns the first Fault among the objects, with the name of its object.
func Check(objects []Object) error {
	for _, object := range objects {
		if object.Fault != nil {
			return fmt.Errorf("%s %s: %w", object.Kind.Kind, object.Name, object.Fault)
		}
	}
	return nil
}

// CheckRepeatedFields names a key that one mapping has twice, of which the first would silently be lost.
// The strict parser would also refuse a key that overrides a merged one, which is valid.
func CheckRepeatedFields(document []byte) error {
	var root yaml.Node
	// The conversion to JSON reports a syntax error.
	_ = yaml.Unmarshal(document, &root)
	if path := firstRepeated(&root); path != "" {
		return fmt.Errorf("the field %.300q is given twice: remove one of the two", path)
	}
	return nil
}

// firstRepeated returns the path of the first key that a mapping at or below a node has twice, or the empty string.
func firstRepeated(node *yaml.Node) string {
	if node.Kind == yaml.MappingNode {
		return firstRepeatedInMapping(node)
	}
	for at, child := range node.Content {
		path := firstRepeated(child)
		switch {
		case path == "":
			continue
		case node.Kind == yaml.SequenceNode:
			return fmt.Sprintf("[%d]%s", at, path)
		}
		return path
	}
	return ""
}

func firstRepeatedInMapping(mapping *yaml.Node) string {
	const mergeKey = "<<"
	seen := sets.New[string]()
	for pair := range slices.Chunk(mapping.Content, 2) {
		key, value := pair[0], pair[1]
		if key.Kind == yaml.ScalarNode && key.Value != mergeKey && seen.Has(key.Value) {
			return "." + key.Value
		}
		seen.Insert(key.Value)
		// A key can be a mapping too.
		if path := firstRepeated(key); path != "" {
			return path
		}
		if path := firstRepeated(value); path != "" {
			return "." + key.Value + path
		}
	}
	return ""
}
