package objects

import (
	"context"
	"errors"
	"iter"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// Policy is what a work or a module says about the objects that it drops. Each function may be nil.
type Policy struct {
	Owner apply.Owner
	// Orphans reports whether an object is to stay, as its users'.
	Orphans func(apply.ID) bool
	// IsWanted reports whether somebody else delivers an object too, although it may not have got to it yet.
	IsWanted func(apply.ID) bool
	// Retains returns a reason of the owner's own to retain an object, or nothing.
	Retains func(apply.ID) string
	// IsLeaving reports whether another inventory is about to drop all its objects.
	IsLeaving func(name string, uid types.UID) bool
	// Unmarked means that the objects are the owner's although they do not name it.
	Unmarked bool
	// HonoursHelmKeep retains an object that has the annotation helm.sh/resource-policy: keep on the cluster.
	HonoursHelmKeep bool
	// Heir, unless it is empty, is the field manager that gets the owner's fields on an object that is released or retained.
	Heir string
}

// Always is the Orphans or the IsWanted of a policy that deletes nothing.
func Always(apply.ID) bool { return true }

const reasonMoved = "its manifest has moved to another API group that serves it"

// removeInOrder calls remove for an inventory's entries, last first, and for CRDs and namespaces after what they may contain.
// It returns the steps in that order.
func (c *Cluster) removeInOrder(ctx context.Context, entries []apply.Entry, remove func(apply.Entry) (Action, string)) []Step {
	ordered := slices.Clone(entries)
	slices.Reverse(ordered)
	slices.SortStableFunc(ordered, func(a, b apply.Entry) int { return containerRank(a.ID) - containerRank(b.ID) })

	steps := make([]Step, len(ordered))
	hasFailed := false
	for at, entry := range ordered {
		step := Step{Identity: c.IdentityOf(ctx, entry.Ref)}
		if hasFailed && isContainer(entry.ID) {
			// What could not be removed from a container would get the container retained for good.
			step.Action, step.Reason = Wait, "after the other objects"
		} else {
			step.Action, step.Reason = remove(entry)
		}
		hasFailed = hasFailed || step.Action == Fail
		steps[at] = step
	}
	return steps
}

// isContainer reports whether the deletion of an object takes others along.
func isContainer(id apply.ID) bool { return containerRank(id) > 0 }

func containerRank(id apply.ID) int {
	switch {
	case IsNamespace(id):
		return 2
	case IsCRD(id):
		return 1
	}
	return 0
}

// actionOfRemoval translates package apply's decision about a removal, or the failure to come to one.
func actionOfRemoval(fate apply.Fate, reason string, err error) (Action, string) {
	switch {
	case errors.As(err, new(*stillLeavingError)):
		return Wait, err.Error()
	case err != nil:
		return Fail, err.Error()
	case fate == apply.Deleted:
		return Prune, "it has no manifest any more"
	case fate == apply.Retained:
		return Retain, reason
	case fate == apply.Untouched:
		return Unchanged, reason
	}
	return Release, reason
}

// isDeliveredAsAnother reports whether the owner goes on delivering an object under another ID. One object can be served by
// two API groups, so a manifest may have moved from one to the other.
func (c *Cluster) isDeliveredAsAnother(ctx context.Context, entry apply.Entry, delivered iter.Seq[apply.Entry]) (bool, error) {
	for other := range delivered {
		isNamesake := other.Name == entry.Name && other.Resource == entry.Resource && other.Namespace == entry.Namespace
		if !isNamesake || other.Group == entry.Group || other.UID == "" {
			continue
		}
		_, live, err := c.client.Find(ctx, entry.Ref)
		if err != nil {
			return false, err
		}
		if live != nil && live.GetUID() == other.UID {
			return true, nil
		}
	}
	return false, nil
}
