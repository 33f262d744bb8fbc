package render

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	utilyaml "k8s.io/apimachinery/pkg/util/yaml"
	"sigs.k8s.io/yaml"
)

// object is a rendered object on its way into a Result.
type object struct {
	text json.RawMessage
	// head has only the apiVersion, the kind and the metadata.
	head *unstructured.Unstructured
	// list is the head of the List that the object came in, if any.
	list *unstructured.Unstructured
	// origin names the file for messages.
	origin       string
	inCRDsFolder bool
}

func (o object) String() string { return o.head.GetKind() + " " + o.head.GetName() }

// identity is the same for two manifests of one object.
type identity struct{ group, kind, namespace, name string }

func (o object) identity(defaultNamespace string) identity {
	return identity{
		group:     o.head.GroupVersionKind().Group,
		kind:      o.head.GetKind(),
		namespace: cmp.Or(o.head.GetNamespace(), defaultNamespace),
		name:      o.head.GetName(),
	}
}

// splitDocuments cuts a YAML stream as kubectl does.
func splitDocuments(stream string) ([][]byte, error) {
	var documents [][]byte
	reader := utilyaml.NewYAMLReader(bufio.NewReader(strings.NewReader(stream)))
	for {
		document, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return documents, nil
		}
		if err != nil {
			return nil, err
		}
		documents = append(documents, document)
	}
}

// parseDocument returns nothing for an empty document, the items of a List, or one object.
func parseDocument(document []byte, origin string) ([]object, error) {
	text := document
	// YAML's parser refuses some JSON, such as the escapes for an emoji.
	if !json.Valid(document) {
		var err error
		text, err = yaml.YAMLToJSON(document)
		if err != nil {
			return nil, err
		}
	}
	var content any
	if err := utiljson.Unmarshal(text, &content); err != nil {
		return nil, err
	}
	return objectsIn(content, origin)
}

func objectsIn(content any, origin string) ([]object, error) {
	fields, isMap := content.(map[string]any)
	switch {
	case content == nil, isMap && len(fields) == 0:
		return nil, nil
	case !isMap:
		return nil, errors.New("it is no Kubernetes object: give it apiVersion, kind and metadata.name")
	}
	head := &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": fields["apiVersion"],
		"kind":       fields["kind"],
		"metadata":   fields["metadata"],
	}}
	if items, hasItems := fields["items"]; head.GetKind() == "List" || hasItems && strings.HasSuffix(head.GetKind(), "List") {
		return itemsOf(head, items, origin)
	}
	switch {
	case head.GroupVersionKind().Version == "" || head.GetKind() == "":
		return nil, errors.New("it has no apiVersion or no kind: give it both")
	case head.GetName() == "" && head.GetGenerateName() == "":
		return nil, fmt.Errorf("the %s has no metadata.name that is text: give it one, in quotes if it is a number", head.GetKind())
	}
	text, err := json.Marshal(fields)
	return []object{{text: text, head: head, origin: origin}}, err
}

func itemsOf(list *unstructured.Unstructured, items any, origin string) ([]object, error) {
	members, isSlice := items.([]any)
	if items != nil && !isSlice {
		return nil, fmt.Errorf("the items of the %s are no list: begin each with a hyphen", list.GetKind())
	}
	var objects []object
	for at, member := range members {
		// The items of a list such as ConfigMapList need not repeat their type.
		if fields, isMap := member.(map[string]any); isMap && fields["kind"] == nil && fields["apiVersion"] == nil {
			fields["apiVersion"] = list.GetAPIVersion()
			fields["kind"] = strings.TrimSuffix(list.GetKind(), "List")
		}
		found, err := objectsIn(member, origin)
		if err != nil {
			return nil, fmt.Errorf("item %d: %w", at+1, err)
		}
		for _, o := range found {
			o.list = list
			objects = append(objects, o)
		}
	}
	return objects, nil
}
