package objects

import (
	"cmp"
	"context"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/podwatch"
)

// Object is what is remembered of one manifest's object between syncs.
type Object struct {
	history
	set          *Set
	subscription *objectwatch.Subscription
	interest     objectwatch.Interest
	// revision is the Wanted.Revision that the object was last compared with.
	revision string
	// failure is the last attempt's, and stands until the set's next retry.
	failure error
	// isAuthorized means that Input.Authorize has allowed the object since the set last started over.
	isAuthorized bool
	// isCleanedUp means that the object has run, is gone or going, and is not to be made again.
	isCleanedUp bool
	standing    standingDrift
	// pods is nil unless the object is a workload that is not healthy.
	pods *podwatch.Watch
}

func (o *Object) watch(ctx context.Context, interest objectwatch.Interest) {
	o.interest = interest
	interest.ByName = interest.ByName || o.isUnlabelled
	if old := o.subscription; old == nil || old.Interest != interest {
		o.subscription = o.set.engine.watcher.Subscribe(ctx, o.set.Key, interest)
		old.Cancel()
	}
}

func (o *Object) unwatch() {
	o.subscription.Cancel()
	o.subscription = nil
	o.watchPods("")
}

// latest is what the watch shows: nothing, if there is no watch.
func (o *Object) latest() objectwatch.Observation {
	if o.subscription == nil {
		return objectwatch.Observation{}
	}
	return o.subscription.Latest()
}

// isUntouchedAt reports whether the object is just as it was left after a comparison with that revision of its manifest.
func (o *Object) isUntouchedAt(revision string) bool {
	isUntroubled := o.failure == nil && o.standing.until.IsZero()
	return revision != "" && revision == o.revision && isUntroubled && o.receipt.Describes(o.latest().Summary)
}

// attempt runs a step, unless the last one failed and the set's retry is not due: syncs that other objects cause cost this one nothing.
func (o *Object) attempt(step func() error) error {
	if o.failure == nil || o.set.isRetryDue() {
		o.failure = step()
	}
	return o.failure
}

// authorize asks Input.Authorize about an object that it has not allowed yet. It returns the check that must come before
// a write, which asks unless this call just has.
func (o *Object) authorize(ctx context.Context, input *Input, wanted *Wanted) (beforeWrite func() error, _ error) {
	allow := func() error { return nil }
	if input.Authorize == nil {
		return allow, nil
	}
	ask := func() error {
		err := input.Authorize(ctx, wanted)
		o.isAuthorized = err == nil
		return err
	}
	if o.isAuthorized {
		return ask, nil
	}
	return allow, o.attempt(ask)
}

// recallCompletion looks at the last state of a deleted object too, so that one which finishes and is cleaned up at once
// does not run again.
func (o *Object) recallCompletion(completion *Completion, seen objectwatch.Observation) {
	if completion == nil || seen.Content == nil {
		return
	}
	if last := seen.Decode(); last.GetUID() == o.entry.UID && completion.IsComplete(last) {
		o.noteComplete()
	}
}

func (o *Object) noteComplete() {
	o.entry.Run.Complete = o.entry.Run.Content != ""
}

// IsCleanedUp reports whether the object has run and is gone. It counts as delivered.
func (o *Object) IsCleanedUp() bool { return o.isCleanedUp }

// Health is the object's as the watch shows it, or that of its run if it has been cleaned up. A missing object has none.
func (o *Object) Health() health.Result {
	live := cmp.Or(o.latest().Summary, &apply.Summary{})
	o.watchPods(live.Health.PodSelector)
	if o.isCleanedUp {
		return health.OfCleanedUp(o.entry.Run.Outcome)
	}
	result := o.withStandingDrift(live.Health)
	if trouble := o.pods.Trouble(); trouble != "" {
		result.Message += " " + trouble
	}
	return result
}

// watchPods follows the pods of one selector in the object's namespace, or with an empty one, none.
func (o *Object) watchPods(selector string) {
	if o.pods.Selector() == selector {
		return
	}
	o.pods.Stop()
	o.pods = nil
	if selector != "" {
		o.pods = o.set.engine.pods.Start(o.set.Key, o.interest.Namespace, selector)
	}
}

// RequiredHealth is Health for an owner that has no other way to report a missing object.
func (o *Object) RequiredHealth() health.Result {
	if !o.isCleanedUp && o.latest().Summary == nil {
		return health.OfMissing()
	}
	return o.Health()
}

// Contest reports whether something keeps rewriting the object, with the field managers that are known to.
// It wakes the set when that is over.
func (o *Object) Contest() (managers []string, isContested bool) {
	until := o.contest.calmAt()
	isContested = time.Now().Before(until)
	if isContested {
		o.set.WakeAt(until)
	}
	return o.contest.managers, isContested
}

// Read reports whether the object exists. It returns the content too if Wanted.KeepsContent is set, which costs a request
// only when that is newly so.
func (o *Object) Read(ctx context.Context) (exists bool, content *unstructured.Unstructured, err error) {
	seen := o.latest()
	if seen.Summary == nil || !o.interest.Content {
		return seen.Summary != nil, nil, nil
	}
	if seen.Content != nil {
		return true, seen.Decode(), nil
	}
	content, err = o.set.engine.Get(ctx, o.interest.Ref)
	if content == nil {
		return false, nil, err
	}
	o.subscription.Record(content)
	return true, content, nil
}
