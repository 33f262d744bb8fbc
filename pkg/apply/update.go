package apply

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// updateStrategy merges labels, annotations and owners, and replaces the body of an object that we created.
type updateStrategy struct {
	client *Client
}

func (s updateStrategy) create(ctx context.Context, desired *Desired) (*unstructured.Unstructured, error) {
	object := desired.Manifest.DeepCopy()
	object.SetLabels(nil)
	object.SetAnnotations(nil)
	mergeManifestMarks(object, desired.Manifest)
	desired.claim(object, wheelwright.OriginCreated)
	return s.client.create(ctx, desired.Ref, object)
}

func (s updateStrategy) update(ctx context.Context, desired *Desired, live *unstructured.Unstructured, origin wheelwright.Origin) (*unstructured.Unstructured, error) {
	if origin == wheelwright.OriginAdopted {
		return s.client.updateAdopted(ctx, desired, live)
	}
	object := merged(desired, live)
	wanted := Summarize(object)
	if wanted.SameAs(Summarize(live)) {
		return live, nil
	}
	updated, err := s.client.replace(ctx, desired.Ref, object)
	mayDelete := replaceableByDeletion(desired.ID) && len(live.GetFinalizers()) == 0 && wanted.deletion != wheelwright.DeletionKeep
	if apierrors.IsInvalid(err) && mayDelete {
		return s.recreate(ctx, desired.Ref, object, err)
	}
	return updated, err
}

// recreate replaces an object whose change is refused as immutable. A dry run first proves that the
// new form is valid in itself, so that a bad manifest never costs the old object.
func (s updateStrategy) recreate(ctx context.Context, ref Ref, object *unstructured.Unstructured, refusal error) (*unstructured.Unstructured, error) {
	uid, resourceVersion := object.GetUID(), object.GetResourceVersion()
	dropServerFields(object)
	if s.client.DryRunCreate(ctx, ref, object) != nil {
		return nil, refusal
	}
	if _, err := s.client.delete(ctx, ref, uid, resourceVersion); err != nil {
		return nil, fmt.Errorf("an immutable field changed, and deleting the old object failed: %w", err)
	}
	return s.client.create(ctx, ref, object)
}

// replaceableByDeletion names the kinds that Open Cluster Management recreates too. They hold nothing
// but what their manifest says.
func replaceableByDeletion(id ID) bool {
	switch id.GroupResource().String() {
	case "secrets", "storageclasses.storage.k8s.io", "csidrivers.storage.k8s.io":
		return true
	}
	return false
}

// merged returns the manifest's body with the live object's metadata and status.
func merged(desired *Desired, live *unstructured.Unstructured) *unstructured.Unstructured {
	object := desired.Manifest.DeepCopy()
	object.Object["metadata"] = runtime.DeepCopyJSONValue(live.Object["metadata"])
	if status, ok := live.Object["status"]; ok && object.Object["status"] == nil {
		object.Object["status"] = status
	}
	// Left out, managedFields stay as they are.
	object.SetManagedFields(nil)
	mergeManifestMarks(object, desired.Manifest)
	desired.claim(object, wheelwright.OriginCreated)
	keepAssignedFields(desired.ID, object, live)
	return object
}

func mergeManifestMarks(object, manifest *unstructured.Unstructured) {
	object.SetLabels(mergeMarks(object.GetLabels(), manifest.GetLabels(), nil))
	object.SetAnnotations(mergeMarks(object.GetAnnotations(), manifest.GetAnnotations(), nil))
}
