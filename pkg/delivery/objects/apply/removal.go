package apply

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// Removal is an object that its owner no longer wants.
type Removal struct {
	Entry
	Owner Owner
	// Orphan leaves the object in place, as its users'.
	Orphan bool
	// Heir, unless it is empty, is the field manager that gets the owner's fields if the object is released or retained.
	Heir string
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

// RemovalDecision is what is to become of an object, by one revision of it.
type RemovalDecision struct {
	Fate Fate
	// Reason says why the object is not deleted. It is empty if the fate is Deleted.
	Reason string
	// Live is the revision that was decided on. It is nil if there is no such object.
	Live *Summary

	// ref is in a version that the cluster serves.
	ref Ref
	// object is the whole of Live. It is nil if the decision rests on a cached summary.
	object *unstructured.Unstructured
	origin wheelwright.Origin
	// goneHolders are the other owners that the object names, and that no longer exist.
	goneHolders []Owner
}

// DecideRemoval says what is to become of an object that its owner no longer wants. It only reads.
//
// A cached summary, which may be nil, saves the read of an object that is to be deleted. It is as safe as a read,
// because the server deletes only that very revision.
func (c *Client) DecideRemoval(ctx context.Context, removal Removal, cached *Summary) (RemovalDecision, error) {
	if cached != nil {
		decision := RemovalDecision{Live: cached, ref: removal.Ref, origin: originOf(cached, removal.Entry)}
		decision.Fate, decision.Reason = removal.fate(cached, decision.origin)
		decision, err := removal.askGuard(ctx, decision)
		if err != nil || decision.Fate == Deleted {
			return decision, err
		}
	}

	ref, object, err := c.Find(ctx, removal.Ref)
	if object == nil {
		return RemovalDecision{Fate: Untouched, Reason: "it does not exist"}, err
	}
	live := Summarize(object)
	if removal.Unmarked && removal.UID == "" {
		removal.UID = live.UID
	}
	decision := RemovalDecision{Live: live, ref: ref, object: object, origin: inferOrigin(object, removal.Entry, removal.Owner)}
	decision.Fate, decision.Reason = removal.fate(live, decision.origin)
	if decision.Fate == HandedOver {
		return c.reconsiderWithoutGoneHolders(ctx, removal, decision)
	}
	return removal.askGuard(ctx, decision)
}

// fate is the one decision that destroys a user's object. Only the guard can still spare one that is to be Deleted.
func (r Removal) fate(live *Summary, origin wheelwright.Origin) (_ Fate, reason string) {
	isOwned := live.ownedBy(r.Owner.UID)
	// isListed means that the inventory itself vouches for this instance. An unmarked object has nothing else that could.
	isListed := r.UID == live.UID || r.Unmarked && r.UID == ""
	// An instance that the inventory does not vouch for can still be ours.
	// A drift repair can make an object again just before a crash, and a module lists an object before it has a UID.
	isOurInstance := isListed || r.UID == "" || live.isLabelledCreated()
	isKept := r.Deletion == wheelwright.DeletionKeep || live.deletion == wheelwright.DeletionKeep
	isToBeDeleted := r.Deletion == wheelwright.DeletionDelete && !isKept

	switch {
	case !isListed && !isOwned:
		return Untouched, "another object has taken its name"
	case r.isShared(live):
		return HandedOver, "another work or module delivers it"
	case r.Orphan:
		return Released, "it is to be orphaned"
	case !isOurInstance:
		return Released, "it is a copy of the object that was delivered"
	case !isOwned && !r.Unmarked:
		return Released, "it no longer names its owner"
	case origin != wheelwright.OriginCreated && !isToBeDeleted:
		return Released, "it is adopted"
	case isKept:
		return Retained, "it has the annotation " + wheelwright.DeletionAnnotation + ": keep"
	}
	return Deleted, ""
}

func (r Removal) isShared(live *Summary) bool {
	hasOtherOwner := slices.ContainsFunc(live.owners, func(owner ownerMark) bool { return owner.isInventory() && owner.uid != r.Owner.UID })
	return hasOtherOwner || r.IsWanted != nil && r.IsWanted()
}

// askGuard lets the guard retain an object that would be deleted. It is too late for one that is terminating.
func (r Removal) askGuard(ctx context.Context, decision RemovalDecision) (RemovalDecision, error) {
	if decision.Fate != Deleted || decision.Live.Terminating || r.Guard == nil {
		return decision, nil
	}
	reason, err := r.Guard(ctx, decision.Live)
	if err != nil {
		return RemovalDecision{}, err
	}
	if reason != "" {
		decision.Fate, decision.Reason = Retained, reason
	}
	return decision, nil
}

// reconsiderWithoutGoneHolders decides again about a shared object, as if it did not name the holders that no longer exist.
// It never decides to delete, since nobody knows whether those holders meant to keep the object.
func (c *Client) reconsiderWithoutGoneHolders(ctx context.Context, removal Removal, decision RemovalDecision) (RemovalDecision, error) {
	gone, err := c.goneHolders(ctx, decision.object, removal.Owner)
	if err != nil {
		return RemovalDecision{}, err
	}
	if len(gone) == 0 {
		return decision, nil
	}
	decision.goneHolders = gone

	withoutGone := *decision.Live
	withoutGone.owners = slices.DeleteFunc(slices.Clone(withoutGone.owners), func(mark ownerMark) bool {
		return slices.ContainsFunc(gone, func(holder Owner) bool { return holder.UID == mark.uid })
	})
	decision.Fate, decision.Reason = removal.fate(&withoutGone, decision.origin)
	if decision.Fate == Deleted || decision.Fate == Retained {
		decision.Fate, decision.Reason = Retained, "another work or module had it too, and has gone without a word on it"
	}
	return decision, nil
}
