package spoke

import (
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

const (
	// maxInventoryBytes leaves room for the spec and the conditions in the 1.5 MiB that etcd stores of one object.
	maxInventoryBytes = 1300 << 10
	// entryOverhead is what an entry takes as JSON beside its names, once it has a UID.
	entryOverhead = 190
)

// inventory edits an Installation's status.inventory.
type inventory struct {
	objects *[]wheelwright.InventoryObject
}

func idOf(object wheelwright.InventoryObject) apply.ID { return apply.EntryOfInstallation(object).ID }

func kindOf(object wheelwright.InventoryObject) schema.GroupKind {
	return schema.GroupKind{Group: object.Group, Kind: object.Kind}
}

// listing returns the inventory's form of an entry.
func listing(kind string, entry apply.Entry) wheelwright.InventoryObject {
	return wheelwright.InventoryObject{
		Group: entry.Group, Version: entry.Version, Kind: kind, Resource: entry.Resource, Namespace: entry.Namespace, Name: entry.Name,
		UID: entry.UID, Origin: entry.Origin, Deletion: entry.Deletion, Run: entry.Run, Unmarked: entry.Unmarked,
	}
}

func entriesOf(listed []wheelwright.InventoryObject) []apply.Entry {
	entries := make([]apply.Entry, len(listed))
	for at, object := range listed {
		entries[at] = apply.EntryOfInstallation(object)
	}
	return entries
}

func (i inventory) byID() map[apply.ID]wheelwright.InventoryObject {
	byID := make(map[apply.ID]wheelwright.InventoryObject, len(*i.objects))
	for _, object := range *i.objects {
		byID[idOf(object)] = object
	}
	return byID
}

// where returns a copy of the objects that pass a test.
func (i inventory) where(test func(wheelwright.InventoryObject) bool) (found []wheelwright.InventoryObject) {
	for _, object := range *i.objects {
		if test(object) {
			found = append(found, object)
		}
	}
	return found
}

// put replaces what is listed of each object, and lists a new one last.
func (i inventory) put(changed ...wheelwright.InventoryObject) {
	positions := make(map[apply.ID]int, len(*i.objects))
	for at, object := range *i.objects {
		positions[idOf(object)] = at
	}
	for _, object := range changed {
		if at, isListed := positions[idOf(object)]; isListed {
			(*i.objects)[at] = object
			continue
		}
		positions[idOf(object)] = len(*i.objects)
		*i.objects = append(*i.objects, object)
	}
}

func (i inventory) remove(ids sets.Set[apply.ID]) {
	*i.objects = slices.DeleteFunc(*i.objects, func(object wheelwright.InventoryObject) bool { return ids.Has(idOf(object)) })
}

// checkRoomFor refuses new objects with which the status could no longer be stored.
func (i inventory) checkRoomFor(added []wheelwright.InventoryObject) error {
	size := 0
	for _, object := range slices.Concat(*i.objects, added) {
		size += entryOverhead + len(object.Group+object.Version+object.Kind+object.Resource+object.Namespace+object.Name)
	}
	if size <= maxInventoryBytes {
		return nil
	}
	return stalled(wheelwright.ReasonApplyFailed, "The inventory has %s, and with %d more it would pass %d KiB, which is the limit. "+
		"Split the Application, or rename fewer objects in one revision.", messages.Count(len(*i.objects), "object"), len(added),
		maxInventoryBytes>>10)
}

// intend lists the objects that the inventory lacks, and reports whether there were any. The status must then be stored before
// one of them is written, so that no crash can lose it.
func (s *installationSync) intend(wanted []objects.Wanted, areHooks bool) (hasGrown bool, _ error) {
	listed := s.inventory.byID()
	var added []wheelwright.InventoryObject
	for _, each := range wanted {
		if _, isListed := listed[each.Ref.ID]; each.Identified && !isListed && !s.isOutside(each.Ref.ID) {
			object := listing(each.Content.GetKind(), apply.Entry{Ref: each.Ref, Deletion: each.Deletion})
			object.Hook = areHooks
			added = append(added, object)
		}
	}
	if len(added) == 0 {
		return false, nil
	}
	if err := s.inventory.checkRoomFor(added); err != nil {
		return false, err
	}
	s.inventory.put(added...)
	return true, nil
}
