package apply

import (
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/retry"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Removed is the result of a removal.
type Removed struct {
	Fate Fate
	// Reason says why the object is not deleted.
	Reason string
	// IsNewlyDeleted is false for an object whose deletion had begun before.
	IsNewlyDeleted bool
	// Terminating is the object for as long as its deletion lasts.
	Terminating *Summary
}

// Remove does what DecideRemoval says. It deletes the object, or else takes the owner off it, so that the garbage collector
// spares the object too. If the object changes in between, it reads the object and decides again.
func (c *Client) Remove(ctx context.Context, removal Removal, cached *Summary) (Removed, error) {
	var removed Removed
	err := retry.RetryOnConflict(retry.DefaultRetry, func() error {
		decision, err := c.DecideRemoval(ctx, removal, cached)
		if err != nil {
			return err
		}
		// A conflict means that the cached revision is out of date, so another attempt with it could not succeed.
		cached = nil
		removed, err = c.carryOut(ctx, removal, decision)
		return err
	})
	return removed, err
}

func (c *Client) carryOut(ctx context.Context, removal Removal, decision RemovalDecision) (removed Removed, err error) {
	removed = Removed{Fate: decision.Fate, Reason: decision.Reason}
	switch decision.Fate {
	case Untouched:
	case Deleted:
		removed.IsNewlyDeleted = !decision.Live.Terminating
		removed.Terminating, err = c.deleteObject(ctx, decision.ref, decision.Live)
	default:
		_, err = c.editMetadata(ctx, decision.ref, decision.object, func(object *unstructured.Unstructured) {
			removal.disown(object, decision)
		})
	}
	return removed, err
}

// disown edits the metadata, in memory, of an object that outlives the removal.
func (r Removal) disown(object *unstructured.Unstructured, decision RemovalDecision) {
	for _, holder := range decision.goneHolders {
		setOwner(object, holder, "")
	}
	setOwner(object, r.Owner, "")
	setLabel(object, wheelwright.OriginLabel, string(decision.origin))

	switch decision.Fate {
	case HandedOver:
		r.markHandedOver(object, decision)
	case Released:
		r.markUndelivered(object)
		object.SetManagedFields(r.bequeathedFields(decision.object))
		setLabel(object, wheelwright.OriginLabel, "")
		setAnnotation(object, wheelwright.PullSecretsAnnotation, "")
	case Retained:
		r.markUndelivered(object)
		object.SetManagedFields(r.bequeathedFields(decision.object))
		r.markRetained(object, decision.Reason)
	}
}

func (r Removal) markHandedOver(object *unstructured.Unstructured, decision RemovalDecision) {
	if decision.origin != wheelwright.OriginCreated {
		// The fields stay on an adopted object. Its other owners take their own back when they next apply.
		object.SetManagedFields(withoutAppliedFields(decision.object))
		return
	}
	// A work that lists the object may never get to it, and then these marks are all that is left to find it by.
	hasNoOwnerYet := len(InventoriesOf(object)) == 0
	if hasNoOwnerYet && !r.Orphan && r.Owner.isWork() {
		r.markRetained(object, "another work lists it, and has yet to take it over")
	}
}

func (r Removal) markUndelivered(object *unstructured.Unstructured) {
	setLabel(object, DeliveredLabel, "")
	if r.Deletion != "" {
		setAnnotation(object, wheelwright.DeletionAnnotation, "")
	}
}

func (r Removal) markRetained(object *unstructured.Unstructured, reason string) {
	setLabel(object, wheelwright.RetainedLabel, "true")
	setAnnotation(object, wheelwright.RetainedFromAnnotation, r.Owner.String())
	setAnnotation(object, wheelwright.RetainedReasonAnnotation, reason)
}

// bequeathedFields returns live's managedFields with the owner's fields given to the heir, or nil if there is nothing to change.
func (r Removal) bequeathedFields(live *unstructured.Unstructured) []metav1.ManagedFieldsEntry {
	entries := live.GetManagedFields()
	applyOf := func(manager string) int {
		return slices.IndexFunc(entries, func(entry metav1.ManagedFieldsEntry) bool { return isApplyOf(entry, manager) })
	}
	own := applyOf(r.Owner.FieldManager())
	if r.Heir == "" || own < 0 {
		return nil
	}
	if applyOf(r.Heir) < 0 {
		heirs := entries[own]
		heirs.Manager = r.Heir
		entries = append(entries, heirs)
	}
	heirs, fields := applyOf(r.Heir), fieldsOf(entries[own])
	entries[heirs] = withFields(entries[heirs], union(fieldsOf(entries[heirs]), fields))
	// A retained object's origin counts only as an agent's label.
	entries[own] = withFields(entries[own], union(bookkeepingOf(fields), deliveredLabelField()))
	return entries
}
