package apply

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
)

// updateStrategy replaces the body of an object that we created, and leaves others' labels, annotations and owners on it.
type updateStrategy struct {
	client *Client
}

func (s updateStrategy) create(ctx context.Context, desired *Desired) (Result, error) {
	object := desired.sendable()
	desired.claim(object, wheelwright.OriginCreated)
	live, err := s.client.create(ctx, desired.Ref, object, desired.Owner.FieldManager())
	if err != nil {
		return Result{}, err
	}
	return Result{Live: live, Created: true, Changed: true}, nil
}

// sendable returns a copy of the manifest without the labels and annotations that end in "-", which ask for the removal of one.
func (d *Desired) sendable() *unstructured.Unstructured {
	object := d.Manifest.DeepCopy()
	object.SetLabels(mergeMarks(nil, object.GetLabels()))
	object.SetAnnotations(mergeMarks(nil, object.GetAnnotations()))
	return object
}

func (s updateStrategy) update(ctx context.Context, desired *Desired, live liveObject) (*unstructured.Unstructured, error) {
	// Replacing the body would empty an adopted object, and take from a Pod what admission and the scheduler have given it.
	if live.origin == wheelwright.OriginAdopted || desired.isPod() {
		return s.setNamedFields(ctx, desired, live)
	}
	object := withManifestBody(desired, live.object)
	if Summarize(object).SameAs(Summarize(live.object)) {
		return live.object, nil
	}
	return s.client.put(ctx, desired.Ref, object, desired.Owner.FieldManager())
}

// setNamedFields sets the fields that the manifest names by a forced server-side apply, and leaves the rest.
func (s updateStrategy) setNamedFields(ctx context.Context, desired *Desired, live liveObject) (*unstructured.Unstructured, error) {
	named := *desired
	named.Manifest = desired.sendable()
	named.Strategy.ServerSideApply = &workv1.ServerSideApplyConfig{FieldManager: desired.Owner.FieldManager(), Force: true}
	applied, err := serverSideStrategy(s).update(ctx, &named, live)
	if err != nil {
		return nil, err
	}
	// An apply cannot remove the labels and annotations that the manifest names with a final "-".
	return s.client.editMetadata(ctx, desired.Ref, applied, func(object *unstructured.Unstructured) {
		mergeManifestMarks(object, desired.Manifest)
	})
}

// withManifestBody returns the manifest's body with the live object's metadata and status.
func withManifestBody(desired *Desired, live *unstructured.Unstructured) *unstructured.Unstructured {
	object := desired.Manifest.DeepCopy()
	foldStringData(object)
	object.Object["metadata"] = runtime.DeepCopyJSONValue(live.Object["metadata"])
	if status, ok := live.Object["status"]; ok && object.Object["status"] == nil {
		object.Object["status"] = status
	}
	// The API server keeps the managedFields of an object that is sent without them.
	object.SetManagedFields(nil)

	owners := ownersOfFields(live, desired.ownEntries(live, wheelwright.OriginCreated))
	owners.staleMarks(live, desired.Manifest, func(kind, key string) {
		if kind == finalizersField {
			object.SetFinalizers(slices.DeleteFunc(object.GetFinalizers(), func(name string) bool { return name == key }))
		} else {
			unstructured.RemoveNestedField(object.Object, "metadata", kind, key)
		}
	})
	mergeManifestMarks(object, desired.Manifest)
	for _, name := range desired.Manifest.GetFinalizers() {
		object.SetFinalizers(finalizer.With(object, name))
	}
	desired.claim(object, wheelwright.OriginCreated)
	keepAdditions(desired.ID, object, live, owners.ours)
	keepAssignedFields(desired.ID, object, live)
	return object
}

func mergeManifestMarks(object, manifest *unstructured.Unstructured) {
	object.SetLabels(mergeMarks(object.GetLabels(), manifest.GetLabels()))
	object.SetAnnotations(mergeMarks(object.GetAnnotations(), manifest.GetAnnotations()))
}
