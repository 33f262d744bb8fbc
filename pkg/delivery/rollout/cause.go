package rollout

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// describeCause says who or what has made a new revision, in words that follow "started by".
func (r *Records) describeCause(ctx context.Context, id rolloutID, last wheelwright.RolloutStatus, change Change) string {
	if last.SubjectGeneration != id.Owner.GetGeneration() {
		return r.describeEdit(ctx, id)
	}
	var changed []string
	for _, input := range change.Inputs {
		if !slices.Contains(last.Inputs, input) {
			changed = append(changed, input.Resource+"/"+input.Name)
		}
	}
	switch {
	case len(last.History) > 0 && last.History[0].Version != change.Version:
		return "a new version of the source"
	case len(changed) > 0:
		return "a change of " + messages.List(changed)
	}
	return "a change of what the subject reads"
}

// describeEdit goes by managedFields, which the caches drop. An API server keeps no other record of who has written what.
func (r *Records) describeEdit(ctx context.Context, id rolloutID) string {
	const unknown = "an edit"
	resource, _ := meta.UnsafeGuessKindToResource(id.kind)
	live, err := r.metadata.Resource(resource).Namespace(id.Owner.GetNamespace()).Get(ctx, id.Owner.GetName(), metav1.GetOptions{})
	if err != nil {
		return unknown
	}
	var editor *metav1.ManagedFieldsEntry
	for at, entry := range live.ManagedFields {
		if manages(entry, "spec") && (editor == nil || !entry.Time.Before(editor.Time)) {
			editor = &live.ManagedFields[at]
		}
	}
	switch {
	case editor == nil:
		return unknown
	case manages(*editor, "metadata", "annotations", wheelwright.ChangeCauseAnnotation):
		// Another writer's annotation is about an earlier change.
		return cmp.Or(live.Annotations[wheelwright.ChangeCauseAnnotation], unknown)
	}
	return unknown + " with " + editor.Manager
}

func manages(entry metav1.ManagedFieldsEntry, path ...string) bool {
	var fields map[string]any
	if entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.Raw, &fields) != nil {
		return false
	}
	for _, name := range path {
		fields, _ = fields["f:"+name].(map[string]any)
	}
	return fields != nil
}
