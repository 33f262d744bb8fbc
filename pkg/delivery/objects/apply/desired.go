package apply

import (
	"encoding/json"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Desired is one object as it should be.
type Desired struct {
	Ref
	// Manifest is never modified.
	Manifest *unstructured.Unstructured
	Strategy workv1.UpdateStrategy
	// Owner is added to the object if Owned, and taken off it if not.
	Owner Owner
	Owned bool
	// Recorded is what the owner's inventory says of the object, if anything.
	Recorded Entry
	// Guarded means that the object is deleted, if at all, only after a check of what depends on it.
	Guarded bool
	// Undeletable means that whoever the object is written for may have no right to delete it.
	Undeletable bool
	// IsBundledCRD means that the object is a CRD which the owner needs, and which others may look after.
	IsBundledCRD bool
	// Completes means that the owner has a rule for when the object has run.
	Completes bool
	// Change says whether the manifest is the one that was last applied.
	Change Change
	// IsWanted reports whether somebody else delivers the object too, perhaps without owning it. It may be nil.
	IsWanted func() bool
}

// Change is what is known of a manifest beside its last application.
type Change int

// The changes. Nothing is known of the time before the agent's start.
const (
	ChangeUnknown Change = iota
	ChangeNone
	ChangeEdited
)

// ChangeSince compares the manifest and its strategy with a receipt's.
func (d *Desired) ChangeSince(receipt Receipt) Change {
	switch {
	case receipt.result == nil:
		return ChangeUnknown
	case d.Unchanged(receipt):
		return ChangeNone
	}
	return ChangeEdited
}

// Deletion is what the manifest says is to become of the object.
func (d *Desired) Deletion() wheelwright.Deletion {
	// A manifest with an unknown value is refused before it gets here.
	deletion, _ := DeletionOf(d.Manifest)
	return deletion
}

// Entry returns what the inventory is to say once live is the manifest's applied form.
func (d *Desired) Entry(live *Summary) Entry {
	return Entry{Ref: d.Ref, UID: live.UID, Origin: originOf(live, d.Recorded), Deletion: d.Deletion(), Run: d.runOf(live)}
}

// Receipt remembers what the server made of a manifest, with its defaults and its webhooks' changes.
// Comparing against that, not against the manifest, needs no knowledge of any kind's defaults.
type Receipt struct {
	manifest Digest
	result   *Summary
}

// Receipt records that live is the manifest's applied form.
func (d *Desired) Receipt(live *Summary) Receipt {
	return Receipt{manifest: d.digest(), result: live}
}

// Describes reports whether live is still the applied form.
func (r Receipt) Describes(live *Summary) bool {
	return r.result != nil && live != nil && r.result.SameAs(live) && r.result.Health.HasEnded == live.Health.HasEnded
}

// Unchanged reports whether the receipt is for this very manifest and strategy, so that any
// difference in the live object is drift.
func (d *Desired) Unchanged(receipt Receipt) bool {
	return receipt.result != nil && receipt.manifest == d.digest()
}

// Settled reports whether live needs no write. When it cannot tell, it answers false.
func (d *Desired) Settled(live *Summary, receipt Receipt) bool {
	switch {
	case live == nil || !d.isClaimed(live):
		return false
	case d.Strategy.Type == workv1.UpdateStrategyTypeCreateOnly:
		return d.Unchanged(receipt)
	case d.Unchanged(receipt) && receipt.result.sameBody(live):
		// An owner that has left may have left fields behind.
		hasSameOwners := slices.Equal(receipt.result.owners, live.owners)
		return hasSameOwners && (live.sameContent(receipt.result) || live.carriesMarksOf(d.Manifest))
	case d.Strategy.Type == workv1.UpdateStrategyTypeServerSideApply:
		// Only the server knows which fields an earlier manifest left behind.
		return false
	default:
		return live.body == bodyDigest(d.Manifest) && d.HasItsMetadata(live)
	}
}

// HasItsMetadata reports whether live is claimed, and has the manifest's labels, annotations and finalizers and no earlier manifest's.
func (d *Desired) HasItsMetadata(live *Summary) bool {
	return d.isClaimed(live) && live.carriesMarksOf(d.Manifest) && !live.hasAgentMarksBeyond(d.Manifest)
}

func (d *Desired) digest() Digest {
	strategy, _ := json.Marshal(d.Strategy)
	return pair(digest(d.Manifest.Object), digest(string(strategy)))
}

// Sanitize makes a manifest fit to send.
// It removes what only a server or the agent may set, as in YAML that was saved from a cluster.
func Sanitize(manifest *unstructured.Unstructured) {
	dropServerFields(manifest)
	dropOurMarks(manifest)
	// An owner's UID is another cluster's, or an earlier instance's. The garbage collector would delete the object at once.
	unstructured.RemoveNestedField(manifest.Object, "metadata", "ownerReferences")
	notePullSecrets(manifest)
}

func dropServerFields(manifest *unstructured.Unstructured) {
	for _, field := range []string{"uid", "resourceVersion", "generation", "selfLink", "creationTimestamp",
		"deletionTimestamp", "deletionGracePeriodSeconds", "managedFields"} {
		unstructured.RemoveNestedField(manifest.Object, "metadata", field)
	}
	dropNullTimestamps(manifest.Object)
}

// dropNullTimestamps removes the "creationTimestamp: null" that Go's types leave in pod templates.
// Server-side apply would take it for a change every time.
func dropNullTimestamps(value any) {
	switch value := value.(type) {
	case map[string]any:
		if metadata, ok := value["metadata"].(map[string]any); ok && metadata["creationTimestamp"] == nil {
			delete(metadata, "creationTimestamp")
		}
		for _, member := range value {
			dropNullTimestamps(member)
		}
	case []any:
		for _, element := range value {
			dropNullTimestamps(element)
		}
	}
}
