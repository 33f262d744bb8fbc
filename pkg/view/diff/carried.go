package diff

import (
	"context"
	"encoding/json"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// carriedObject returns one of Wheelwright's own objects in the form of a manifest.
func carriedObject(object view.Object) (objects.Wanted, error) {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return objects.Wanted{}, err
	}
	delete(content, "status")
	isNamespaced := func(schema.GroupVersionKind) bool { return object.GetNamespace() != "" }
	manifest := objects.Identify(&unstructured.Unstructured{Object: content}, "", objects.GuessKinds(nil, isNamespaced))
	return objects.Wanted{Manifest: manifest}, nil
}

// carriedDelivery is one whose only object says what a driver or a plan does. The note is a sentence on that.
func carriedDelivery(object view.Object, policy objects.Policy, note string) (*delivery, error) {
	text, err := json.Marshal(object)
	return &delivery{basis: rollout.Hash(text), render: func(context.Context) (*rendering, error) {
		wanted, err := carriedObject(object)
		return &rendering{
			objects: []objects.Wanted{wanted}, policy: func([]objects.Wanted) objects.Policy { return policy }, notes: []string{note},
		}, err
	}}, err
}
