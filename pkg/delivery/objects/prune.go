package objects

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// Pruned is the result of Prune.
type Pruned struct {
	// Deleted are the objects that this very call has deleted.
	Deleted []Identity
	// Retained are the objects that were kept where they would otherwise have been deleted.
	Retained []Step
	// Released are the objects that were left to their users, or to another work or module.
	Released []Step
	// Blockers are the objects that the inventory must keep for now, in the order in which they were given.
	Blockers []Blocker
}

// Blocker is an object that is still there after the attempt to remove it.
type Blocker struct {
	Entry apply.Entry
	// Step says what the removal waits for.
	Step
}

// Remaining returns the blockers' entries.
func (p Pruned) Remaining() []apply.Entry {
	entries := make([]apply.Entry, len(p.Blockers))
	for at, blocker := range p.Blockers {
		entries[at] = blocker.Entry
	}
	return entries
}

// DescribeRetained names the retained objects, and says how to find them.
func (p Pruned) DescribeRetained() string {
	return fmt.Sprintf("Retained %s: %s. On the cluster, each has the label %s=true.",
		messages.Count(len(p.Retained), "object"), List(p.Retained), wheelwright.RetainedLabel)
}

// Prune deletes, retains or releases each of an inventory's entries. It is the only way by which a work or a module removes
// an object. Its caller must first have confirmed, by a live read of the owner, that the objects are no longer wanted.
// The end of a blocker wakes the set.
func (s *Set) Prune(ctx context.Context, entries []apply.Entry, policy Policy) (pruned Pruned, failures error) {
	results := make(map[apply.ID]apply.Removed, len(entries))
	steps := s.engine.removeInOrder(ctx, entries, func(entry apply.Entry) (Action, string) {
		removed, err := s.remove(ctx, entry, policy)
		action, reason := actionOfRemoval(removed.Fate, removed.Reason, err)
		if action == Fail {
			failures = errors.Join(failures, fmt.Errorf("cannot remove %s: %w", s.engine.IdentityOf(ctx, entry.Ref), err))
		}
		results[entry.ID] = removed
		return action, reason
	})

	blocked := map[apply.ID]Step{}
	for _, step := range steps {
		removed := results[step.ID]
		pruned.note(step, removed, policy.Owner)
		if removed.Terminating != nil {
			step.Action, step.Reason = Wait, describeTermination(removed.Terminating)
		}
		if step.Action == Wait || step.Action == Fail {
			blocked[step.ID] = step
		}
	}
	for _, entry := range entries {
		if step, isBlocked := blocked[entry.ID]; isBlocked {
			pruned.Blockers = append(pruned.Blockers, Blocker{Entry: entry, Step: step})
		}
	}
	return pruned, failures
}

// note lists and logs what was done to an object. Package apply has logged a deletion already.
func (p *Pruned) note(step Step, removed apply.Removed, owner apply.Owner) {
	switch {
	case step.Action == Prune && removed.IsNewlyDeleted:
		p.Deleted = append(p.Deleted, step.Identity)
	case step.Action == Retain:
		klog.InfoS("Retained an object", "object", step.ID.String(), "owner", owner.String(), "reason", step.Reason)
		p.Retained = append(p.Retained, step)
	case step.Action == Release:
		klog.InfoS("Released an object", "object", step.ID.String(), "owner", owner.String(), "reason", step.Reason)
		p.Released = append(p.Released, step)
	}
}

// remove removes one object, and has the set woken when whatever holds that up ends.
func (s *Set) remove(ctx context.Context, entry apply.Entry, policy Policy) (apply.Removed, error) {
	watch := s.watchOf(entry.ID)
	var watched, cached *apply.Summary
	if watch != nil {
		watched = watch.Latest().Summary
	}
	// A guarded object is read in any case, and its guard is costly to ask twice.
	if !s.engine.isGuarded(entry.ID) {
		cached = watched
	}

	hasMoved, err := s.engine.isDeliveredAsAnother(ctx, entry, s.deliveredEntries)
	if hasMoved || err != nil {
		return apply.Removed{Fate: apply.Untouched, Reason: reasonMoved}, err
	}
	removed, err := s.engine.client.Remove(ctx, s.removalOf(entry, policy), cached)
	if leaving, isEarly := errors.AsType[*stillLeavingError](err); isEarly {
		s.AwaitEnd(ctx, leaving.object.Ref)
	}
	if err != nil {
		return apply.Removed{}, err
	}
	if removed.Terminating != nil {
		// The shared watch serves where it has the object.
		s.await(ctx, objectwatch.Interest{Ref: entry.Ref, ByName: watched == nil || watch.ByName})
	}
	return removed, nil
}

// deliveredEntries iterates over the entries of the objects that the set remembers.
func (s *Set) deliveredEntries(yield func(apply.Entry) bool) {
	for _, object := range s.objects {
		if !yield(object.entry) {
			return
		}
	}
}

// removalOf gives the removal a guard that does not fail for ever.
func (s *Set) removalOf(entry apply.Entry, policy Policy) apply.Removal {
	removal := guard{cluster: s.engine.Cluster, policy: policy}.removalOf(entry)
	reasonToRetain := removal.Guard
	removal.Guard = func(ctx context.Context, live *apply.Summary) (string, error) {
		reason, err := reasonToRetain(ctx, live)
		return s.withoutLastingFailure(entry.ID, reason, err, time.Now())
	}
	return removal
}

// inspectionGracePeriod is how long a namespace or a CRD that cannot be looked into holds up its owner's removal.
const inspectionGracePeriod = 30 * time.Second

// withoutLastingFailure turns a failure of the guard into a reason to retain once it has lasted, as with a conversion webhook that is gone.
func (s *Set) withoutLastingFailure(id apply.ID, reason string, err error, now time.Time) (string, error) {
	if err == nil || errors.As(err, new(*stillLeavingError)) {
		delete(s.failingSince, id)
		return reason, err
	}
	if s.failingSince[id].IsZero() {
		s.failingSince[id] = now
	}
	if now.Sub(s.failingSince[id]) < inspectionGracePeriod {
		return "", err
	}
	delete(s.failingSince, id)
	return "it may not be empty, and looking into it fails: " + messages.Clip(err.Error(), 256), nil
}
