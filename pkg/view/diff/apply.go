package diff

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/jsonmergepatch"
	"k8s.io/client-go/dynamic"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// apply returns an object as `kubectl apply` would leave it. The live object is nil for a new one. A dry run takes the right
// to write, which a pull request's check should not have. For such a user, the API server's part is played here.
func (r *run) apply(
	ctx context.Context, client dynamic.ResourceInterface, e *edit, live *unstructured.Unstructured,
) (*unstructured.Unstructured, error) {
	if r.IsWhole {
		return e.document, nil
	}
	document := asApplied(e.document)
	merged, patch, err := r.merge(document, live)
	if err != nil {
		return nil, err
	}
	if live != nil && string(patch) == "{}" {
		return live, nil
	}

	if !e.isStandIn {
		tried, err := r.dryRun(ctx, client, document, patch, live == nil)
		if !lacksRight(err) && !apierrors.IsNotFound(err) {
			return tried, withoutObject(err)
		}
	}
	e.isUnchecked = true
	_, unknown, err := e.kind.decode(document.Object)
	if err != nil {
		return nil, err
	}
	if len(unknown) > 0 {
		return nil, fmt.Errorf("%w: correct the spelling and the indentation, or remove the field", unknown[0])
	}
	return merged, e.kind.fillDefaults(merged)
}

// withoutObject takes the whole patched object out of the API server's refusal of a patch, as that can have Secrets' values.
func withoutObject(err error) error {
	refusal, isRefusal := errors.AsType[*apierrors.StatusError](err)
	if !isRefusal || refusal.ErrStatus.Details == nil {
		return err
	}
	for _, cause := range refusal.ErrStatus.Details.Causes {
		if cause.Field == "patch" {
			rest := strings.TrimPrefix(cause.Message, "Invalid value: ")
			// Without a quoted object, the whole message is the detail.
			object, _ := strconv.QuotedPrefix(rest)
			return apierrors.NewBadRequest(strings.TrimPrefix(rest[len(object):], ": "))
		}
	}
	return err
}

// lacksRight tells RBAC's refusal from that of an admission policy, which is about the object.
func lacksRight(err error) bool {
	return apierrors.IsForbidden(err) && rbacRefusal.MatchString(err.Error())
}

var rbacRefusal = regexp.MustCompile(`cannot (create|patch) resource`)

// asApplied leaves out of a document what an apply does not set.
func asApplied(document *unstructured.Unstructured) *unstructured.Unstructured {
	applied := apply.Normalized(document)
	delete(applied.Object, "status")
	for _, field := range []string{"uid", "resourceVersion", "generation", "creationTimestamp", "managedFields"} {
		unstructured.RemoveNestedField(applied.Object, "metadata", field)
	}
	if _, hasRecord := applied.GetAnnotations()[corev1.LastAppliedConfigAnnotation]; hasRecord {
		unstructured.RemoveNestedField(applied.Object, "metadata", "annotations", corev1.LastAppliedConfigAnnotation)
	}
	return applied
}

// merge returns the object with the document's fields, and without those that the last apply had and the document lacks.
// The patch leads from the live object to that.
func (r *run) merge(document, live *unstructured.Unstructured) (merged *unstructured.Unstructured, patch []byte, _ error) {
	if live == nil {
		return document.DeepCopy(), nil, nil
	}
	earlier, later := r.lastApplied(live), document.DeepCopy().Object
	r.keepOthersMarks(earlier, later)
	last, lastErr := json.Marshal(earlier)
	next, nextErr := json.Marshal(later)
	current, currentErr := json.Marshal(live.Object)
	if err := cmp.Or(lastErr, nextErr, currentErr); err != nil {
		return nil, nil, err
	}
	patch, err := jsonmergepatch.CreateThreeWayJSONMergePatch(last, next, current)
	if err != nil {
		return nil, nil, err
	}
	text, err := jsonpatch.MergePatch(current, patch)
	if err != nil {
		return nil, nil, err
	}
	merged = &unstructured.Unstructured{}
	return merged, patch, merged.UnmarshalJSON(text)
}

// keepOthersMarks gives the later document an empty map where the patch would otherwise drop the whole one. A client-side
// apply always sends annotations, for its record. It does drop all labels along with its own last one.
func (r *run) keepOthersMarks(earlier, later map[string]any) {
	marks := []string{"annotations"}
	if r.ServerSideManager != "" {
		marks = append(marks, "labels")
	}
	had, _ := earlier["metadata"].(map[string]any)
	has, _ := later["metadata"].(map[string]any)
	for _, name := range marks {
		if has[name] == nil && had[name] != nil {
			has[name] = map[string]any{}
		}
	}
}

// lastApplied returns an object with the fields that the last apply has set. Their values do not matter.
func (r *run) lastApplied(live *unstructured.Unstructured) map[string]any {
	for _, entry := range live.GetManagedFields() {
		isOurs := entry.Manager == r.ServerSideManager && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == ""
		var managed map[string]any
		if isOurs && entry.FieldsV1 != nil && json.Unmarshal(entry.FieldsV1.Raw, &managed) == nil {
			return fieldsOf(managed)
		}
	}
	last := &unstructured.Unstructured{}
	if last.UnmarshalJSON([]byte(live.GetAnnotations()[corev1.LastAppliedConfigAnnotation])) != nil {
		return map[string]any{}
	}
	return asApplied(last).Object
}

// fieldsOf reads a set of managed fields.
func fieldsOf(managed map[string]any) map[string]any {
	fields := map[string]any{}
	for key, members := range managed {
		if name, isField := strings.CutPrefix(key, "f:"); isField {
			inner, _ := members.(map[string]any)
			fields[name] = fieldsOf(inner)
		}
	}
	return fields
}

func (r *run) dryRun(
	ctx context.Context, client dynamic.ResourceInterface, document *unstructured.Unstructured, patch []byte, isNew bool,
) (*unstructured.Unstructured, error) {
	options := metav1.PatchOptions{DryRun: []string{metav1.DryRunAll}, FieldValidation: metav1.FieldValidationStrict}
	switch {
	case isNew:
		return client.Create(ctx, document, metav1.CreateOptions{DryRun: options.DryRun, FieldValidation: options.FieldValidation})
	case r.ServerSideManager == "":
		return client.Patch(ctx, document.GetName(), types.MergePatchType, patch, options)
	}
	whole, err := document.MarshalJSON()
	if err != nil {
		return nil, err
	}
	options.FieldManager = r.ServerSideManager
	options.Force = new(true)
	return client.Patch(ctx, document.GetName(), types.ApplyPatchType, whole, options)
}

// fillDefaults goes by the CRD that this program installs.
func (k *kind) fillDefaults(object *unstructured.Unstructured) error {
	if k.resource.Group == corev1.GroupName {
		if k.name() == "Secret" && object.Object["type"] == nil {
			object.Object["type"] = string(corev1.SecretTypeOpaque)
		}
		return nil
	}
	crd, err := render.CRD("hub/crds/" + k.resource.Resource + ".yaml")
	if err != nil {
		return err
	}
	for _, version := range crd.Spec.Versions {
		if version.Name == k.resource.Version {
			fillDefaults(object.Object, version.Schema.OpenAPIV3Schema)
		}
	}
	return nil
}

func fillDefaults(value any, schema *apiextensionsv1.JSONSchemaProps) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			if schema.Items != nil {
				fillDefaults(item, schema.Items.Schema)
			}
		}
	case map[string]any:
		for name, property := range schema.Properties {
			var given any
			if value[name] == nil && property.Default != nil && utiljson.Unmarshal(property.Default.Raw, &given) == nil {
				value[name] = given
			}
			fillDefaults(value[name], &property)
		}
	}
}
