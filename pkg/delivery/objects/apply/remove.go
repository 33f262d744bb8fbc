package apply

import (
	"context"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/retry"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Removal is an object that its owner no longer wants.
type Removal struct {
	Entry
	Owner Owner
	// Orphan leaves the object in place, as its users'.
	Orphan bool
	// Unmarked means that the object is the owner's although it does not name it.
	Unmarked bool
	// IsWanted reports whether somebody else delivers the object too, perhaps without owning it. It may be nil.
	// It is asked again with each read, so that the last of several owners that go together deletes the object.
	IsWanted func() bool
	// Guard is asked just before a deletion, and returns a reason to retain the object, or nothing. It may be nil.
	Guard func(ctx context.Context, live *Summary) (reason string, _ error)
}

// Fate is what a removal does to an object.
type Fate int

// The fates.
const (
	// Untouched is that of an object that is gone, or is not the owner's.
	Untouched Fate = iota
	// HandedOver is that of an object that another work or module delivers. It keeps its origin.
	HandedOver
	// Released is that of an adopted or orphaned object. It loses our marks, and is its users' from then on.
	Released
	// Retained is that of an object that stays ours, and is labelled so that it can be found and delivered again.
	Retained
	// Deleted is that of an object that is gone or terminating.
	Deleted
)

// Removed is the result of a removal.
type Removed struct {
	Fate Fate
	// Reason says why the object is retained.
	Reason string
	// IsNewlyDeleted is false for an object whose deletion had begun before.
	IsNewlyDeleted bool
	// Terminating is the object for as long as its deletion lasts.
	Terminating *Summary
}

// fate is the one decision that destroys a user's object. Only the guard can still spare one that is to be Deleted.
func (r Removal) fate(live *Summary, origin wheelwright.Origin) Fate {
	isOwned := live.ownedBy(r.Owner.UID)
	isListed := r.UID == live.UID || r.Unmarked && r.UID == ""
	// A drift repair can make an object again just before a crash, and a module lists an object before it has a UID.
	isOurInstance := isListed || r.UID == "" || live.isLabelledCreated()
	switch {
	case !isListed && !isOwned:
		return Untouched
	case r.isShared(live):
		return HandedOver
	case r.Orphan, !isOurInstance, !isOwned && !r.Unmarked:
		return Released
	case origin != wheelwright.OriginCreated && (r.Deletion != wheelwright.DeletionDelete || r.isKept(live)):
		return Released
	case r.isKept(live):
		return Retained
	}
	return Deleted
}

func (r Removal) isKept(live *Summary) bool {
	return r.Deletion == wheelwright.DeletionKeep || live.deletion == wheelwright.DeletionKeep
}

func (r Removal) isShared(live *Summary) bool {
	hasOtherOwner := slices.ContainsFunc(live.owners, func(owner ownerMark) bool { return owner.isInventory() && owner.uid != r.Owner.UID })
	return hasOtherOwner || r.IsWanted != nil && r.IsWanted()
}

// Remove deletes the object if we created it and it is the owner's alone. Otherwise it takes the owner off,
// so that the garbage collector spares the object too.
//
// A cached summary saves the read. It is as safe as one: the server deletes only that very revision.
func (c *Client) Remove(ctx context.Context, removal Removal, cached *Summary) (Removed, error) {
	if cached != nil && removal.fate(cached, originOf(cached, removal.Entry)) == Deleted {
		removed, err := c.deleteUnlessGuarded(ctx, removal, cached)
		if removed.Fate != Retained && !apierrors.IsConflict(err) {
			return removed, err
		}
	}
	var removed Removed
	err := retry.OnError(retry.DefaultRetry, isStale, func() (err error) {
		removed, err = c.removeLive(ctx, removal)
		return err
	})
	return removed, err
}

func (c *Client) removeLive(ctx context.Context, removal Removal) (Removed, error) {
	ref, object, err := c.Find(ctx, removal.Ref)
	if object == nil {
		return Removed{}, err
	}
	removal.Ref = ref
	live := Summarize(object)
	if removal.Unmarked && removal.UID == "" {
		removal.UID = live.UID
	}
	origin := judgeOrigin(object, removal.Entry, removal.Owner)

	removed := Removed{Fate: removal.fate(live, origin)}
	var goneHolders []Owner
	switch removed.Fate {
	case Untouched:
		return removed, nil
	case HandedOver:
		if goneHolders, err = c.goneHolders(ctx, object, removal.Owner); err != nil {
			return Removed{}, err
		}
		removed = removal.withoutHolders(live, origin, goneHolders)
	case Retained:
		removed.Reason = "it has the annotation " + wheelwright.DeletionAnnotation + ": keep"
	case Deleted:
		if removed, err = c.deleteUnlessGuarded(ctx, removal, live); removed.Fate != Retained {
			return removed, err
		}
	}
	_, err = c.editMetadata(ctx, ref, object, func(edited *unstructured.Unstructured) {
		for _, holder := range goneHolders {
			setOwner(edited, holder, "")
		}
		removal.leave(edited, removed, origin)
		if removed.Fate == HandedOver && origin != wheelwright.OriginCreated {
			// The fields stay on an adopted object. Its other owners take their own back when they next apply.
			edited.SetManagedFields(withoutAppliedFields(object))
		}
	})
	return removed, err
}

// withoutHolders decides again about a shared object, as if it did not name those holders.
// It deletes nothing, since nobody knows whether they meant to keep the object.
func (r Removal) withoutHolders(live *Summary, origin wheelwright.Origin, holders []Owner) Removed {
	rest := *live
	rest.owners = slices.DeleteFunc(slices.Clone(live.owners), func(mark ownerMark) bool {
		return slices.ContainsFunc(holders, func(holder Owner) bool { return holder.UID == mark.uid })
	})
	switch fate := r.fate(&rest, origin); {
	case len(holders) == 0:
		return Removed{Fate: HandedOver}
	case fate == Deleted || fate == Retained:
		return Removed{Fate: Retained, Reason: "another work or module had it too, and has gone without a word on it"}
	default:
		return Removed{Fate: fate}
	}
}

// deleteUnlessGuarded writes nothing to an object that is to be Retained.
func (c *Client) deleteUnlessGuarded(ctx context.Context, removal Removal, live *Summary) (Removed, error) {
	if live.Terminating {
		return Removed{Fate: Deleted, Terminating: live}, nil
	}
	if removal.Guard != nil {
		reason, err := removal.Guard(ctx, live)
		if err != nil {
			return Removed{}, err
		}
		if reason != "" {
			return Removed{Fate: Retained, Reason: reason}, nil
		}
	}
	removed := Removed{Fate: Deleted, IsNewlyDeleted: true}
	if gone, err := c.delete(ctx, removal.Ref, live.UID, live.ResourceVersion); gone || err != nil {
		return removed, err
	}
	object, err := c.Get(ctx, removal.Ref)
	if object != nil && object.GetUID() == live.UID {
		removed.Terminating = Summarize(object)
	}
	return removed, err
}

// leave marks an object in memory that outlives the removal.
func (r Removal) leave(object *unstructured.Unstructured, removed Removed, origin wheelwright.Origin) {
	setOwner(object, r.Owner, "")
	setLabel(object, wheelwright.OriginLabel, string(origin))
	if removed.Fate == HandedOver {
		// A work that lists the object may never get to it, and then these marks are all that is left to find it by.
		if origin == wheelwright.OriginCreated && !r.Orphan && !r.Owner.isModule() && len(InventoriesOf(object)) == 0 {
			r.markRetained(object, "another work lists it, and has yet to take it over")
		}
		return
	}
	setLabel(object, DeliveredLabel, "")
	if r.Deletion != "" {
		setAnnotation(object, wheelwright.DeletionAnnotation, "")
	}
	if removed.Fate == Released {
		setLabel(object, wheelwright.OriginLabel, "")
		setAnnotation(object, wheelwright.PullSecretsAnnotation, "")
		return
	}
	r.markRetained(object, removed.Reason)
}

func (r Removal) markRetained(object *unstructured.Unstructured, reason string) {
	setLabel(object, wheelwright.RetainedLabel, "true")
	setAnnotation(object, wheelwright.RetainedFromAnnotation, r.Owner.String())
	setAnnotation(object, wheelwright.RetainedReasonAnnotation, reason)
}

// Find reads an object, in another version if its recorded one is no longer served.
func (c *Client) Find(ctx context.Context, ref Ref) (Ref, *unstructured.Unstructured, error) {
	object, err := c.Get(ctx, ref)
	if object != nil || err != nil {
		return ref, object, err
	}
	served, err := c.inServedVersion(ctx, ref)
	if served == ref || err != nil {
		return ref, nil, err
	}
	object, err = c.Get(ctx, served)
	return served, object, err
}
