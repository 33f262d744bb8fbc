package rawmanifest

import (
	"fmt"

	"go.yaml.in/yaml/v3"
	"k8s.io/apimachinery/pkg/util/sets"
)

// Check returns the first object's Fault.
func Check(objects []Object) error {
	for _, object := range objects {
		if object.Fault != nil {
			return fmt.Errorf("%s %s: %w", object.Kind.Kind, object.Name, object.Fault)
		}
	}
	return nil
}

// checkRepeatedFields names a key that one mapping has twice, of which the first would silently be lost.
// The strict parser would also refuse a key that overrides a merged one, which is valid.
func checkRepeatedFields(document []byte) error {
	var root yaml.Node
	// The conversion to JSON reports a syntax error.
	_ = yaml.Unmarshal(document, &root)
	if path := firstRepeated(&root); path != "" {
		return fmt.Errorf("the field %.300q is given twice: remove one of the two", path)
	}
	return nil
}

func firstRepeated(node *yaml.Node) string {
	seen := sets.New[string]()
	for at, child := range node.Content {
		step := ""
		switch isKey := at%2 == 0; {
		case node.Kind == yaml.SequenceNode:
			step = fmt.Sprintf("[%d]", at)
		case node.Kind != yaml.MappingNode:
		case !isKey:
			step = "." + node.Content[at-1].Value
		case child.Kind == yaml.ScalarNode && child.Value != "<<" && seen.Has(child.Value):
			return "." + child.Value
		default:
			seen.Insert(child.Value)
		}
		if path := firstRepeated(child); path != "" {
			return step + path
		}
	}
	return ""
}
