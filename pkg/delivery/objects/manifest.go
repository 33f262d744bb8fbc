package objects

import (
	"cmp"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Manifest is a document that has been matched with the object that it describes.
type Manifest struct {
	Content *unstructured.Unstructured
	// Ref is filled as far as it is known. Identified means that it is complete.
	Ref        apply.Ref
	Identified bool
	// Deletion is what the manifest's annotation says.
	Deletion wheelwright.Deletion
	// Fault is why the manifest cannot be applied.
	Fault error
}

// Identify finds the object that a manifest is for, and makes the manifest fit to send. Without a
// default namespace, the manifest of a namespaced kind must name one.
func Identify(content *unstructured.Unstructured, defaultNamespace string, mapKind MapFunc) Manifest {
	kind := content.GroupVersionKind()
	id := apply.ID{Group: kind.Group, Namespace: content.GetNamespace(), Name: content.GetName()}
	manifest := Manifest{Content: content, Ref: apply.Ref{ID: id, Version: kind.Version}}
	if kind.Version == "" || kind.Kind == "" {
		manifest.Fault = errors.New("the manifest needs an apiVersion and a kind")
		return manifest
	}

	mapping, mapErr := mapKind(kind)
	if mapErr == nil {
		id.Resource = mapping.Resource
		id.Namespace = cmp.Or(id.Namespace, defaultNamespace)
		if !mapping.Namespaced {
			id.Namespace = ""
		}
		content.SetNamespace(id.Namespace)
		manifest.Ref.ID = id
	}
	switch {
	case id.Name == "":
		manifest.Fault = errors.New("the manifest has no metadata.name: give it one, as generateName would make a new object each time")
	case !isPathSegment(id.Name) || !isPathSegment(id.Namespace):
		manifest.Fault = errors.New("metadata.name and metadata.namespace cannot hold / or %, or be . or ..: correct them")
	case mapErr != nil:
		manifest.Fault = mapErr
	case mapping.Namespaced && id.Namespace == "":
		manifest.Fault = fmt.Errorf("a %s lives in a namespace: set metadata.namespace", kind.Kind)
	default:
		manifest.Identified = true
		apply.Sanitize(content)
		manifest.Deletion, manifest.Fault = apply.DeletionOf(content)
	}
	return manifest
}

func isPathSegment(text string) bool { return len(rest.IsValidPathSegmentName(text)) == 0 }

// Stub returns a manifest that has only a kind and names, which is enough for Identify.
func Stub(apiVersion, kind, namespace, name string) *unstructured.Unstructured {
	stub := &unstructured.Unstructured{}
	stub.SetAPIVersion(apiVersion)
	stub.SetKind(kind)
	stub.SetNamespace(namespace)
	stub.SetName(name)
	return stub
}

// Identity returns that of the manifest's object, as far as it is known.
func (m *Manifest) Identity() Identity {
	return Identity{Ref: m.Ref, Kind: m.Content.GetKind()}
}

// mayMean reports whether a manifest that could not be identified might be meant for an object.
// A slip in a manifest must not cost the object that it used to describe.
func (m *Manifest) mayMean(id apply.ID) bool {
	mayHaveName := m.Ref.Name == "" || m.Ref.Name == id.Name
	mayHaveResource := m.Ref.Resource == "" || m.Ref.GroupResource() == id.GroupResource()
	return mayHaveName && mayHaveResource
}
