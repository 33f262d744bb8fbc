package objects

import (
	"iter"
	"maps"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Applied is what has become of an owner's manifests, and what that means for its inventory.
type Applied struct {
	// Outcomes has one for each of Input.Objects, in the same order.
	Outcomes []Outcome
	// Kept are the inventory's entries that this sync has not delivered, and that a manifest still wants or may want.
	Kept []apply.Entry
	// Dropped are the inventory's entries whose manifests have left. They stay in the inventory until they are pruned.
	Dropped []apply.Entry
}

// MayPrune reports whether every manifest is applied. One that fails may be the successor of one that has left.
func (a *Applied) MayPrune() bool {
	return !slices.ContainsFunc(a.Outcomes, func(outcome Outcome) bool { return outcome.Err != nil })
}

// Inventory returns the entries that the owner goes on having. That leaves out the dropped ones.
func (a *Applied) Inventory() []apply.Entry {
	return append(slices.Collect(a.delivered()), a.Kept...)
}

func (a *Applied) delivered() iter.Seq[apply.Entry] {
	return func(yield func(apply.Entry) bool) {
		for at := range a.Outcomes {
			if outcome := &a.Outcomes[at]; outcome.IsDelivered && !yield(outcome.Entry) {
				return
			}
		}
	}
}

// divideInventory decides which of the inventory's entries are dropped.
func divideInventory(input *Input, outcomes []Outcome) Applied {
	applied := Applied{Outcomes: outcomes}
	deliveredIDs, deliveredUIDs := make(sets.Set[apply.ID], len(outcomes)), make(sets.Set[types.UID], len(outcomes))
	for entry := range applied.delivered() {
		deliveredIDs.Insert(entry.ID)
		deliveredUIDs.Insert(entry.UID)
	}
	index := sync.OnceValue(func() Index { return IndexOf(input.Objects) })

	for _, entry := range input.Inventory {
		// One object can be served by two API groups, so a manifest may have moved from one to the other.
		hasMoved := entry.UID != "" && deliveredUIDs.Has(entry.UID)
		switch {
		case deliveredIDs.Has(entry.ID), hasMoved:
		case input.DropsNothing || index().MayWant(entry.ID):
			applied.Kept = append(applied.Kept, withSaferDeletion(entry, index().Get(entry.ID)))
		default:
			applied.Dropped = append(applied.Dropped, entry)
		}
	}
	return applied
}

// withSaferDeletion lets an entry whose manifest could not be applied follow that manifest's annotation, where that protects the object.
func withSaferDeletion(entry apply.Entry, wanted *Wanted) apply.Entry {
	if wanted != nil && (wanted.Deletion == wheelwright.DeletionKeep || entry.Deletion == wheelwright.DeletionDelete) {
		entry.Deletion = wanted.Deletion
	}
	return entry
}

func entriesByID(entries []apply.Entry) map[apply.ID]apply.Entry {
	byID := make(map[apply.ID]apply.Entry, len(entries))
	for _, entry := range entries {
		byID[entry.ID] = entry
	}
	return byID
}

// Index finds an owner's manifests by their objects.
type Index struct {
	byID         map[apply.ID]*Wanted
	unidentified []*Wanted
}

// IndexOf returns an index that points into the slice.
func IndexOf(objects []Wanted) Index {
	index := Index{byID: make(map[apply.ID]*Wanted, len(objects))}
	for at := range objects {
		if wanted := &objects[at]; wanted.Identified {
			index.byID[wanted.Ref.ID] = wanted
		} else {
			index.unidentified = append(index.unidentified, wanted)
		}
	}
	return index
}

// Get returns nil for an object that has no manifest.
func (i Index) Get(id apply.ID) *Wanted { return i.byID[id] }

// Has reports whether an object has a manifest.
func (i Index) Has(id apply.ID) bool { return i.byID[id] != nil }

// IDs returns the objects that have a manifest, in no order.
func (i Index) IDs() []apply.ID { return slices.Collect(maps.Keys(i.byID)) }

// HasUnidentified reports whether some manifest does not tell which object it is for.
func (i Index) HasUnidentified() bool { return len(i.unidentified) > 0 }

// MayWant reports whether the owner delivers the object, or might once the faults of its manifests are corrected.
func (i Index) MayWant(id apply.ID) bool {
	if wanted := i.byID[id]; wanted != nil {
		return !wanted.IsReadOnly()
	}
	return slices.ContainsFunc(i.unidentified, func(wanted *Wanted) bool { return wanted.mayMean(id) })
}
