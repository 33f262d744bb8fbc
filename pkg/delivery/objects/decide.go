package objects

import (
	"cmp"
	"context"
	"fmt"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// history is what earlier syncs have learned of an object. It is empty in a plan, as it is after the agent's start.
type history struct {
	receipt apply.Receipt
	entry   apply.Entry
	contest contest
	// isUnlabelled means that the object exists and could not be labelled, so that the shared watch does not show it.
	isUnlabelled bool
}

// state is what decide finds an object to be in.
type state int

const (
	// outOfDate means that the object is missing, differs from its manifest, or cannot be shown to be as it says.
	// Whether it is then created, updated or replaced is the API server's answer to the write, or to its dry run.
	outOfDate state = iota
	settled
	// hasRun means that the object runs once, has done so, and is still there. With cleanedUp, it is gone or going.
	hasRun
	cleanedUp
	terminating
	// contested means that the object has drifted so often that its next repair is not due yet.
	contested
)

// decision is what is to be done about one manifest.
type decision struct {
	state   state
	desired *apply.Desired
	// live is the object as it was seen, or nil.
	live *apply.Summary
	// entry is what the inventory is to say. It is empty if the object is outOfDate or contested.
	entry apply.Entry
}

// decide compares a manifest with what is seen of its object. It only reads. Plan and Set.Apply both go by it.
func (c *Cluster) decide(ctx context.Context, desired *apply.Desired, seen objectwatch.Observation, known *history) (decision, error) {
	live := seen.Summary
	if desired.RunsOnce() {
		// The inventory may have yet to be written.
		desired.Recorded = cmp.Or(known.entry, desired.Recorded)
		runState, entry, err := c.stateOfRun(ctx, desired, seen)
		if err != nil || runState != outOfDate {
			return decision{state: runState, desired: desired, live: live, entry: entry}, err
		}
	}

	desired.Change = desired.ChangeSince(known.receipt)
	decided := decision{state: outOfDate, desired: desired, live: live}
	switch {
	case !known.isUnlabelled && live != nil && live.Terminating:
		decided.state, decided.entry = terminating, desired.Entry(live)
	case !known.isUnlabelled && desired.Settled(live, known.receipt):
		decided.state, decided.entry = settled, desired.Entry(live)
	case decided.isDrift() && time.Now().Before(known.contest.nextRepair()):
		decided.state = contested
	}
	return decided, nil
}

// isDrift reports whether the manifest is the one that was last applied, so that any difference is somebody else's change.
func (d decision) isDrift() bool { return d.desired.Change == apply.ChangeNone }

// noteDecision takes a decision that calls for no write.
func (o *Outcome) noteDecision(decided decision) {
	switch decided.state {
	case settled:
		o.Action, o.Reason = Unchanged, reasonSettled
		o.deliver(decided.entry)
	case hasRun, cleanedUp:
		o.Action, o.Reason = Unchanged, "it has run with this content"
		o.deliver(decided.entry)
	case terminating:
		o.Action, o.Reason = Wait, "it is being deleted"
		o.deliver(decided.entry)
		o.IsTerminating = true
		o.Err = fmt.Errorf("the object is being deleted (%s), and is created again once it is gone", describeTermination(decided.live))
	case contested:
		o.Action, o.Reason = Wait, "something keeps rewriting it"
	}
}

// describeTermination says what a terminating object waits for.
func describeTermination(live *apply.Summary) string {
	if len(live.Finalizers) == 0 {
		return "terminating"
	}
	return "finalizers: " + messages.List(live.Finalizers)
}

// desiredOf puts together all that package apply needs to know of one object.
func (c *Cluster) desiredOf(input *Input, wanted *Wanted, recorded apply.Entry, seen objectwatch.Observation) *apply.Desired {
	desired := &apply.Desired{
		Ref:          wanted.Ref,
		Manifest:     wanted.Whole(),
		Strategy:     wanted.Strategy,
		Owner:        input.Owner,
		Owned:        !wanted.Orphan,
		Recorded:     recorded,
		Undeletable:  wanted.Undeletable,
		Completes:    wanted.Completion != nil,
		IsBundledCRD: wanted.IsBundledCRD,
	}
	if input.IsWanted != nil {
		desired.IsWanted = func() bool { return input.IsWanted(desired.ID) }
	}
	desired.Guarded = c.needsGuard(desired)

	hasReportedRun := wanted.Completion != nil && wanted.Completion.Reported != nil
	if hasReportedRun && recorded.Run.Content == "" && seen.Summary == nil {
		desired.Recorded.Run = *wanted.Completion.Reported
		desired.Recorded.Run.Content = desired.RunContent()
	}
	return desired
}

// stateOfRun tells whether an object that runs once has done so for this content, and is to be left as it is.
// If it has not, the state is outOfDate and the entry is empty.
func (c *Cluster) stateOfRun(ctx context.Context, desired *apply.Desired, seen objectwatch.Observation) (state, apply.Entry, error) {
	entry := desired.Recorded
	if entry.UID == "" || entry.Run.Content != desired.RunContent() {
		return outOfDate, apply.Entry{}, nil
	}
	live := seen.Summary
	last := cmp.Or(live, seen.Last)
	wasSeen := last != nil && last.UID == entry.UID
	if wasSeen {
		entry = desired.Entry(last)
	}
	hasEnded := entry.Run.Outcome != "" || entry.Run.Complete

	switch {
	case live != nil && !wasSeen:
		// Somebody has put another object in its place.
		return outOfDate, apply.Entry{}, nil
	case live != nil && !live.Terminating:
		// Repairing the body of what has run could start it again. A Job's cannot, and may have a new ttlSecondsAfterFinished.
		if entry.Run.Complete && !desired.IsJob() && desired.HasItsMetadata(live) {
			return hasRun, entry, nil
		}
		return outOfDate, apply.Entry{}, nil
	case hasEnded:
		return cleanedUp, entry, nil
	case wasSeen || !desired.IsJob():
		// It was deleted before its end, which is drift.
		return outOfDate, apply.Entry{}, nil
	}

	// The Job has gone unseen. A watch's silence does not prove that, so the API server is asked.
	if object, err := c.Get(ctx, desired.Ref); object != nil || err != nil {
		return outOfDate, apply.Entry{}, err
	}
	entry.Run.Outcome = wheelwright.RunUnknown
	return cleanedUp, entry, nil
}
