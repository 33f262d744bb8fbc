package objects

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
)

// standingDrift is a difference that a Suspension lets stand.
type standingDrift struct {
	until time.Time
	// manifest is the one from which the object differs. Once that is edited, the difference is no drift any more.
	manifest apply.Receipt
}

// letsDriftStand takes an object that is out of date. After the agent's start, every difference of an object that was
// delivered earlier counts as drift, unless the owner has a new spec.
func (o *Object) letsDriftStand(desired *apply.Desired, kind string) bool {
	engine := o.set.engine
	sinceDrift := desired.ChangeSince(o.standing.manifest)
	isUnknown := desired.Change == apply.ChangeUnknown && sinceDrift == apply.ChangeUnknown
	isEdited := desired.Change == apply.ChangeEdited || sinceDrift == apply.ChangeEdited || isUnknown && o.set.hasNewSpec
	isNewRun := desired.RunsOnce() && desired.Recorded.Run.Content != desired.RunContent()
	if desired.Recorded.UID == "" || isEdited || isNewRun || len(engine.agent.Suspensions.Active()) == 0 {
		return false
	}
	// This comes first, or a Suspension could go between the look and the note.
	engine.suspended.Store(o.set.Key, true)
	until := engine.agent.Suspensions.Until(desired.Owner, kind, desired.ID)
	if until.IsZero() {
		return false
	}
	if o.standing.until.IsZero() {
		klog.InfoS("Letting drift stand, as its repair is suspended", "object", desired.String(), "owner", desired.Owner.String(), "until", until)
	}
	o.standing = standingDrift{until: until, manifest: desired.Receipt(&apply.Summary{})}
	o.set.WakeAt(until)
	return true
}

// NoteGenerations takes the owner's, and the last one that an agent has applied. So a revision that has arrived while the agent
// was down is not taken for drift.
func (s *Set) NoteGenerations(present, applied int64) {
	s.hasNewSpec = s.hasNewSpec || present != applied
}

// wakeSuspended follows a change of the Suspensions.
func (e *Engine) wakeSuspended(metav1.Object) {
	for key := range e.suspended.Range {
		e.suspended.Delete(key)
		e.queue.Add(key.(string))
	}
}

// withStandingDrift adds to an object's health that it proves little.
func (o *Object) withStandingDrift(result health.Result) health.Result {
	if !o.standing.until.IsZero() {
		result.Caveat = "The object may differ from its manifest, as its repair is suspended until " +
			o.standing.until.UTC().Format(time.RFC3339) + "."
	}
	return result
}
