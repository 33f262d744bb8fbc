package apply

import (
	"context"
	"slices"
	"strconv"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

const finalizersField = "finalizers"

// markName is how managedFields name a label, an annotation or a finalizer.
func markName(kind, key string) string {
	if kind == finalizersField {
		return "v:" + strconv.Quote(key)
	}
	return "f:" + key
}

// fieldsOf counts a key of a Secret's stringData as the key of data that it has become.
func fieldsOf(entry metav1.ManagedFieldsEntry) fieldSet {
	var fields map[string]any
	if entry.FieldsV1 == nil || json.Unmarshal(entry.FieldsV1.Raw, &fields) != nil || len(fields) == 0 {
		return nil
	}
	if written, found := fields["f:stringData"]; found {
		return union(fields, fieldSet{"f:data": written})
	}
	return fields
}

func withFields(entry metav1.ManagedFieldsEntry, fields fieldSet) metav1.ManagedFieldsEntry {
	// A set was read from JSON, so it always encodes.
	raw, _ := json.Marshal(fields)
	entry.FieldsType = "FieldsV1"
	entry.FieldsV1 = &metav1.FieldsV1{Raw: raw}
	return entry
}

func isApplyOf(entry metav1.ManagedFieldsEntry, manager string) bool {
	return entry.Manager == manager && entry.Operation == metav1.ManagedFieldsOperationApply && entry.Subresource == ""
}

// isShared reports whether another work or module owns the object, or delivers it.
func (d *Desired) isShared(live *unstructured.Unstructured) bool {
	inventories := InventoriesOf(live)
	delete(inventories, d.Owner.UID)
	return len(inventories) > 0 || d.IsWanted != nil && d.IsWanted()
}

// ownEntries returns a test for the entries of managedFields that stem from this owner's manifests, under whichever strategy.
// Once an object is the owner's alone, that includes what its predecessors and earlier agents have written.
// Helm is a predecessor of an Installation.
func (d *Desired) ownEntries(live *unstructured.Unstructured, origin wheelwright.Origin) func(metav1.ManagedFieldsEntry) bool {
	isShared := d.isShared(live)
	return func(entry metav1.ManagedFieldsEntry) bool {
		switch {
		case entry.Subresource != "":
			return false
		case entry.Manager == d.Owner.FieldManager():
			return true
		case origin != wheelwright.OriginCreated:
			// An earlier agent's update has also taken fields that the object had before.
			return !isShared && isOurManager(entry.Manager) && entry.Operation == metav1.ManagedFieldsOperationApply
		}
		return !isShared && (isAgentManager(entry.Manager) || d.Owner.isInstallation && isHelms(entry))
	}
}

// fieldOwners divides an object's fields. One that is in neither set is a default, or was set by admission.
type fieldOwners struct {
	ours, others fieldSet
}

func ownersOfFields(live *unstructured.Unstructured, isOurs func(metav1.ManagedFieldsEntry) bool) (owners fieldOwners) {
	for _, entry := range live.GetManagedFields() {
		if isOurs(entry) {
			owners.ours = union(owners.ours, fieldsOf(entry))
		} else {
			owners.others = union(owners.others, fieldsOf(entry))
		}
	}
	return owners
}

// staleMarks visits the labels, annotations and finalizers that an earlier manifest has put on live, and that this one lacks.
func (o fieldOwners) staleMarks(live, manifest *unstructured.Unstructured, visit func(kind, key string)) {
	type markID struct{ kind, key string }
	wanted := sets.New[markID]()
	eachMark(manifest, func(kind, key, _ string) { wanted.Insert(markID{kind: kind, key: key}) })
	eachMark(live, func(kind, key, _ string) {
		if wanted.Has(markID{kind: kind, key: key}) || isBookkeeping(key) {
			return
		}
		path := []string{"f:metadata", "f:" + kind, markName(kind, key)}
		isOursAlone := field(o.ours, path...) != nil && field(o.others, path...) == nil
		if isOursAlone {
			visit(kind, key)
		}
	})
}

// bookkeepingOf returns the part of an entry's fields that stems from no manifest.
func bookkeepingOf(fields fieldSet) (kept fieldSet) {
	metadata, _ := fields["f:metadata"].(map[string]any)
	if references, found := metadata["f:ownerReferences"]; found {
		kept = fieldSet{"f:metadata": map[string]any{"f:ownerReferences": references}}
	}
	for _, kind := range []string{"f:labels", "f:annotations"} {
		marks, _ := metadata[kind].(map[string]any)
		for name := range marks {
			if name == "." || isBookkeeping(strings.TrimPrefix(name, "f:")) {
				kept = union(kept, pathSet([]string{"f:metadata", kind, name}))
			}
		}
	}
	return kept
}

// withoutAppliedFields returns live's managedFields once no agent's apply has any field of a manifest. No later apply then
// removes such a field. It returns nil if that is so already.
func withoutAppliedFields(live *unstructured.Unstructured) []metav1.ManagedFieldsEntry {
	entries := live.GetManagedFields()
	isAgentsApply := func(entry metav1.ManagedFieldsEntry) bool {
		return isOurManager(entry.Manager) && isApplyOf(entry, entry.Manager)
	}
	if !slices.ContainsFunc(entries, isAgentsApply) {
		return nil
	}
	for at, entry := range entries {
		if isAgentsApply(entry) {
			// The entry itself stays. With none left, the API server would give every field to a manager that an apply conflicts with.
			entries[at] = withFields(entry, union(bookkeepingOf(fieldsOf(entry)), deliveredLabelField()))
		}
	}
	return entries
}

// deliveredLabelField is a field that every apply of ours has.
func deliveredLabelField() fieldSet {
	return pathSet([]string{"f:metadata", "f:labels", "f:" + DeliveredLabel})
}

// setManagedFields replaces an object's managedFields. It sends nothing for nil.
func (c *Client) setManagedFields(
	ctx context.Context, ref Ref, live *unstructured.Unstructured, entries []metav1.ManagedFieldsEntry,
) (*unstructured.Unstructured, error) {
	if entries == nil {
		return live, nil
	}
	return c.editMetadata(ctx, ref, live, func(object *unstructured.Unstructured) { object.SetManagedFields(entries) })
}
