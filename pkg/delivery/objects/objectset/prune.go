package objectset

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// Policy is what a work or a module says about the objects that it lets go of. Each function may be nil.
type Policy struct {
	Owner apply.Owner
	// Orphans reports whether an object is to stay, as its users'.
	Orphans func(apply.ID) bool
	// IsWanted reports whether somebody else delivers an object too, although it may not have got to it yet.
	IsWanted func(apply.ID) bool
	// Retains returns a reason of the owner's own to retain an object, or nothing.
	Retains func(apply.ID) string
	// IsLeaving reports whether another inventory is about to let go of all its objects.
	IsLeaving func(name string, uid types.UID) bool
	// Unmarked means that the objects are the owner's although they do not name it.
	Unmarked bool
}

// Pruned is the result of Prune.
type Pruned struct {
	// Blockers are the entries that the inventory must keep for now, in the order in which they were given.
	Blockers []Blocker
	Retained []Retention
	// Deleted are the objects that this very call has deleted.
	Deleted []apply.ID
}

// Blocker is an object that is still there after the attempt to remove it.
type Blocker struct {
	apply.Entry
	// Why reads on from the object's name.
	Why string
}

// Retention is an object that was kept, where it would otherwise have been deleted.
type Retention struct {
	apply.ID
	Reason string
}

// DescribeRetained names retained objects, and says how to find them.
func DescribeRetained(retained []Retention) string {
	names := make([]string, len(retained))
	for at, retention := range retained {
		names[at] = fmt.Sprintf("%s (%s)", retention.ID, retention.Reason)
	}
	return fmt.Sprintf("Retained %s: %s. On the cluster, each has the label %s=true.",
		messages.Count(len(retained), "object"), messages.List(names), wheelwright.RetainedLabel)
}

// Prune lets go of an inventory's entries, last first. It is the only way by which a work or a module deletes an object.
// The end of a blocker wakes the set.
func (s *Set) Prune(ctx context.Context, entries []apply.Entry, policy Policy) (pruned Pruned, failures error) {
	blocked := map[apply.ID]string{}
	for _, entry := range removalOrder(entries) {
		if failures != nil && containerRank(entry.ID) > 0 {
			// What could not be removed from a container would get it retained for good.
			blocked[entry.ID] = " (after the other objects)"
			continue
		}
		why, err := s.pruneOne(ctx, entry, policy, &pruned)
		if err != nil {
			why = " (" + err.Error() + ")"
			failures = errors.Join(failures, fmt.Errorf("cannot remove %s: %w", entry.ID, err))
		}
		blocked[entry.ID] = why
	}
	for _, entry := range entries {
		if why := blocked[entry.ID]; why != "" {
			pruned.Blockers = append(pruned.Blockers, Blocker{Entry: entry, Why: why})
		}
	}
	return pruned, failures
}

// removalOrder puts CRDs and namespaces after what they may contain, in an inventory of any order.
func removalOrder(entries []apply.Entry) []apply.Entry {
	ordered := slices.Clone(entries)
	slices.Reverse(ordered)
	slices.SortStableFunc(ordered, func(a, b apply.Entry) int { return containerRank(a.ID) - containerRank(b.ID) })
	return ordered
}

// containerRank is 0 for an object whose deletion takes no others along.
func containerRank(id apply.ID) int {
	switch {
	case IsNamespace(id):
		return 2
	case IsCRD(id):
		return 1
	}
	return 0
}

// pruneOne returns why the object is still there, or nothing once the set is rid of it.
func (s *Set) pruneOne(ctx context.Context, entry apply.Entry, policy Policy, pruned *Pruned) (why string, _ error) {
	watch := s.watchOf(entry.ID)
	var watched, cached *apply.Summary
	if watch != nil {
		watched = watch.Latest().Summary
	}
	// A guarded object is read in any case, and its guard is costly to ask twice.
	if !s.cluster.isGuarded(entry.ID) {
		cached = watched
	}
	if isStillOurs, err := s.hasAsOther(ctx, entry); isStillOurs || err != nil {
		return "", err
	}
	removed, err := s.cluster.Remove(ctx, s.removalOf(entry, policy), cached)
	if leaving, isEarly := errors.AsType[*stillLeavingError](err); isEarly {
		s.AwaitEnd(ctx, leaving.ref)
		return " (" + leaving.Error() + ")", nil
	}
	if err != nil {
		return "", err
	}

	switch removed.Fate {
	case apply.Retained:
		klog.InfoS("Retained an object", "object", entry.String(), "owner", policy.Owner.String(), "reason", removed.Reason)
		pruned.Retained = append(pruned.Retained, Retention{ID: entry.ID, Reason: removed.Reason})
	case apply.Released, apply.HandedOver:
		klog.InfoS("Let go of an object", "object", entry.String(), "owner", policy.Owner.String(), "isStillDelivered", removed.Fate == apply.HandedOver)
	}
	if removed.IsNewlyDeleted {
		pruned.Deleted = append(pruned.Deleted, entry.ID)
	}
	if removed.Terminating == nil {
		return "", nil
	}
	// The shared watch serves where it has the object.
	s.await(ctx, objectwatch.Interest{Ref: entry.Ref, ByName: watched == nil || watch.ByName})
	return cmp.Or(heldBy(removed.Terminating.Finalizers), " (terminating)"), nil
}

func (s *Set) removalOf(entry apply.Entry, policy Policy) apply.Removal {
	return apply.Removal{
		Entry:    entry,
		Owner:    policy.Owner,
		Unmarked: policy.Unmarked,
		Orphan:   policy.Orphans != nil && policy.Orphans(entry.ID),
		IsWanted: func() bool { return policy.IsWanted != nil && policy.IsWanted(entry.ID) },
		Guard: func(ctx context.Context, live *apply.Summary) (string, error) {
			reason, err := s.cluster.reasonToRetain(ctx, entry, live, policy)
			return s.withoutLastingFailure(entry.ID, reason, err, time.Now())
		},
	}
}

// hasAsOther reports whether the set goes on delivering the object under another ID. One object can be served by
// two API groups, so a manifest may have moved from one to the other.
func (s *Set) hasAsOther(ctx context.Context, entry apply.Entry) (bool, error) {
	for id, object := range s.objects {
		delivered := object.Entry()
		if id == entry.ID || id.Name != entry.Name || id.Resource != entry.Resource || id.Namespace != entry.Namespace || delivered.UID == "" {
			continue
		}
		_, live, err := s.cluster.Find(ctx, entry.Ref)
		if err != nil || live != nil && live.GetUID() == delivered.UID {
			return err == nil, err
		}
	}
	return false, nil
}
