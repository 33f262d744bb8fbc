package apply

import (
	"cmp"
	"context"
	"maps"
	"strings"

	"github.com/openshift/library-go/pkg/operator/resource/resourcemerge"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// A mark is a label, an annotation or a finalizer. To claim an object is to give it the marks and the owner that say
// who delivers it and who has created it.

// ownerKind says how the object is to name its owner. An owner reference lets the garbage collector delete the
// object without any check, so only an object that needs no check gets one.
func (d *Desired) ownerKind(origin wheelwright.Origin) string {
	switch {
	case !d.Owned:
		return ""
	case !d.Owner.isWork(), d.Guarded, origin != wheelwright.OriginCreated, d.Deletion() == wheelwright.DeletionKeep:
		return holderKind
	}
	return appliedWorkKind
}

// claim marks an object in memory as delivered.
func (d *Desired) claim(object *unstructured.Unstructured, origin wheelwright.Origin) {
	setLabel(object, DeliveredLabel, deliveredValue)
	setLabel(object, wheelwright.OriginLabel, string(origin))
	dropRetention(object)
	if d.setsDeletion() {
		setAnnotation(object, wheelwright.DeletionAnnotation, string(d.Deletion()))
	}
	if d.Guarded || origin != wheelwright.OriginCreated {
		hideFromGarbageCollector(object)
	}
	setOwner(object, d.Owner, d.ownerKind(origin))
}

func dropRetention(object *unstructured.Unstructured) {
	setLabel(object, wheelwright.RetainedLabel, "")
	setAnnotation(object, wheelwright.RetainedFromAnnotation, "")
	setAnnotation(object, wheelwright.RetainedReasonAnnotation, "")
}

// setsDeletion is false where the object's DeletionAnnotation can only be another work's, or a person's.
func (d *Desired) setsDeletion() bool {
	return d.Deletion() != "" || d.Recorded.Deletion != ""
}

// isClaimed reports whether claim would change nothing.
func (d *Desired) isClaimed(live *Summary) bool {
	origin := originOf(live, d.Recorded)
	var kinds []string
	for _, owner := range live.owners {
		if owner.uid == d.Owner.UID {
			kinds = append(kinds, owner.kind)
		}
	}
	hasOwner := strings.Join(kinds, ",") == d.ownerKind(origin)
	hasDeletion := !d.setsDeletion() || live.deletion == d.Deletion()
	return origin != "" && live.origin == origin && hasOwner && hasDeletion && !live.retained
}

// writeClaim claims an object on the server, and touches nothing else. It tries again by itself, as a controller
// often writes to a new object at once, and a new attempt to apply would no longer know who created it.
func (c *Client) writeClaim(ctx context.Context, desired *Desired, live liveObject) (*unstructured.Unstructured, error) {
	const attempts = 5
	claim := func(object *unstructured.Unstructured) { desired.claim(object, live.origin) }
	for attempt := 1; ; attempt++ {
		claimed, err := c.editMetadata(ctx, desired.Ref, live.object, claim)
		if !apierrors.IsConflict(err) || attempt == attempts {
			return claimed, err
		}
		latest, readErr := c.Get(ctx, desired.Ref)
		if latest == nil || latest.GetUID() != live.object.GetUID() {
			return nil, cmp.Or(readErr, err)
		}
		live.object = latest
	}
}

// editMetadata changes the labels, annotations and owners of exactly one revision, and its managedFields if edit sets any.
// It sends nothing if edit changes nothing.
func (c *Client) editMetadata(
	ctx context.Context, ref Ref, live *unstructured.Unstructured, edit func(*unstructured.Unstructured),
) (*unstructured.Unstructured, error) {
	if c.isDryRun {
		// The object may be the result of an earlier dry run, which the API server does not have.
		edited := live.DeepCopy()
		edit(edited)
		return edited, nil
	}

	edited := &unstructured.Unstructured{}
	edited.SetLabels(live.GetLabels())
	edited.SetAnnotations(live.GetAnnotations())
	edited.SetOwnerReferences(live.GetOwnerReferences())
	edit(edited)

	metadata := map[string]any{}
	if changes := mergePatchOf(live.GetLabels(), edited.GetLabels()); len(changes) > 0 {
		metadata["labels"] = changes
	}
	if changes := mergePatchOf(live.GetAnnotations(), edited.GetAnnotations()); len(changes) > 0 {
		metadata["annotations"] = changes
	}
	if !equality.Semantic.DeepEqual(live.GetOwnerReferences(), edited.GetOwnerReferences()) {
		metadata["ownerReferences"] = edited.GetOwnerReferences()
	}
	if entries := edited.GetManagedFields(); entries != nil {
		metadata["managedFields"] = entries
	}
	if len(metadata) == 0 {
		return live, nil
	}
	metadata["uid"] = live.GetUID()
	metadata["resourceVersion"] = live.GetResourceVersion()
	return send(ctx, c.patchRequest(ref, types.MergePatchType, workv1.DefaultFieldManager), map[string]any{"metadata": metadata})
}

func mergePatchOf(before, after map[string]string) map[string]*string {
	changes := map[string]*string{}
	for key := range before {
		if _, kept := after[key]; !kept {
			changes[key] = nil
		}
	}
	for key, value := range after {
		if old, had := before[key]; !had || old != value {
			changes[key] = &value
		}
	}
	return changes
}

// setLabel removes the label if the value is empty.
func setLabel(object *unstructured.Unstructured, key, value string) {
	object.SetLabels(withMark(object.GetLabels(), key, value))
}

// setAnnotation removes the annotation if the value is empty.
func setAnnotation(object *unstructured.Unstructured, key, value string) {
	object.SetAnnotations(withMark(object.GetAnnotations(), key, value))
}

func withMark(marks map[string]string, key, value string) map[string]string {
	if value == "" {
		key += "-"
	}
	return mergeMarks(marks, map[string]string{key: value})
}

// mergeMarks overlays labels or annotations. A wanted key that ends in "-" removes the key.
func mergeMarks(existing, wanted map[string]string) map[string]string {
	resourcemerge.MergeMap(new(bool), &existing, wanted)
	if len(existing) == 0 {
		return nil
	}
	return existing
}

// dropOurMarks takes from a manifest, which may have been saved from a cluster, what the agent has put on its object.
func dropOurMarks(manifest *unstructured.Unstructured) {
	labels, _ := field(manifest.Object, "metadata", "labels").(map[string]any)
	delete(labels, wheelwright.OriginLabel)
	delete(labels, wheelwright.RetainedLabel)
	annotations, _ := field(manifest.Object, "metadata", "annotations").(map[string]any)
	maps.DeleteFunc(annotations, func(key string, _ any) bool {
		return key == wheelwright.RetainedFromAnnotation || key == wheelwright.RetainedReasonAnnotation || strings.HasPrefix(key, holderPrefix)
	})
}

// isBookkeeping reports whether the agent or the API server puts a label or an annotation on an object, whatever its manifest says.
func isBookkeeping(key string) bool {
	switch key {
	case DeliveredLabel, wheelwright.OriginLabel, wheelwright.DeletionAnnotation,
		wheelwright.RetainedLabel, wheelwright.RetainedFromAnnotation, wheelwright.RetainedReasonAnnotation,
		workv1.ManifestConfigSpecHashAnnotationKey, corev1.LabelMetadataName:
		return true
	}
	return strings.HasPrefix(key, holderPrefix)
}
