package objectset

import (
	"cmp"
	"context"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// hasRun reports whether an object that runs once has done so for this content, and is to be left as it is.
func (o *Object) hasRun(ctx context.Context, desired *apply.Desired) (bool, error) {
	o.isCleanedUp = false
	if !desired.RunsOnce() {
		return false, nil
	}
	// The inventory may have yet to be written.
	desired.Recorded = cmp.Or(o.entry, desired.Recorded)
	entry := desired.Recorded
	if entry.UID == "" || entry.Run.Content != desired.RunContent() {
		return false, nil
	}

	seen := o.Latest()
	last := cmp.Or(seen.Summary, seen.Last)
	isWatched := last != nil && last.UID == entry.UID
	if isWatched {
		entry = desired.Entry(last)
	}
	hasEnded := entry.Run.Outcome != "" || entry.Run.Complete
	switch {
	case seen.Summary != nil && !isWatched:
		// Somebody has put another in its place.
		return false, nil
	case seen.Summary != nil && !seen.Summary.Terminating:
		// Repairing the body of what has run could start it again. A Job's cannot, and may have a new ttlSecondsAfterFinished.
		if !entry.Run.Complete || desired.IsJob() || !desired.HasItsMetadata(seen.Summary) {
			return false, nil
		}
	case hasEnded:
		o.isCleanedUp = true
	case isWatched || !desired.IsJob():
		// It was deleted before its end, which is drift.
		return false, nil
	default:
		if live, err := o.set.cluster.Get(ctx, desired.Ref); live != nil || err != nil {
			return false, err
		}
		entry.Run.Outcome = wheelwright.RunUnknown
		o.isCleanedUp = true
	}
	o.entry = entry
	o.failure = nil
	return true, nil
}

// NoteComplete records that the owner's rule for the end of the object's run has held.
func (o *Object) NoteComplete() {
	o.entry.Run.Complete = o.entry.Run.Content != ""
}

// IsCleanedUp reports whether the object has run and is gone. It counts as delivered.
func (o *Object) IsCleanedUp() bool { return o.isCleanedUp }

// Health is the object's as the watch shows it, or that of its run if it has been cleaned up.
func (o *Object) Health() health.Result {
	const runAgain = " To run it again, change its spec."
	switch live := o.Latest().Summary; {
	case o.isCleanedUp && o.entry.Run.Outcome == wheelwright.RunFailed:
		return health.Result{Status: health.Failed, Message: "It has failed, and has been cleaned up." + runAgain}
	case o.isCleanedUp && o.entry.Run.Outcome == wheelwright.RunUnknown:
		return health.Result{Status: health.Failed, Message: "It was removed while the agent was away, so nobody knows how it ended." + runAgain}
	case o.isCleanedUp:
		return health.Result{Status: health.Healthy}
	case live != nil:
		return live.Health
	}
	return health.Result{}
}
