package objectset

import (
	"context"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// Object is what is remembered of one manifest's object between syncs.
type Object struct {
	set          *Set
	subscription *objectwatch.Subscription
	interest     objectwatch.Interest
	receipt      apply.Receipt
	entry        apply.Entry
	contest      contest
	// failure is the last attempt's, and stands until the set's next retry.
	failure error
	// foreign means that the object exists and could not be labelled, so it needs a watch of its own.
	foreign bool
	// isCleanedUp means that the object has run, is gone or going, and is not to be made again.
	isCleanedUp bool
}

// Watch comes before any other use of the object.
func (o *Object) Watch(ctx context.Context, interest objectwatch.Interest) {
	o.interest = interest
	interest.ByName = interest.ByName || o.foreign
	if old := o.subscription; old == nil || old.Interest != interest {
		o.subscription = o.set.cluster.watcher.Subscribe(ctx, o.set.Key, interest)
		old.Cancel()
	}
}

// Unwatch ends the watch.
func (o *Object) Unwatch() {
	o.subscription.Cancel()
	o.subscription = nil
}

// Latest is what the watch shows: nothing, if there is none.
func (o *Object) Latest() objectwatch.Observation {
	if o.subscription == nil {
		return objectwatch.Observation{}
	}
	return o.subscription.Latest()
}

// Entry returns what the inventory is to say of the object. It has no UID unless Converge has written or adopted it.
func (o *Object) Entry() apply.Entry {
	return o.entry
}

// IsUntouched reports whether the object is just as Converge last left it.
func (o *Object) IsUntouched() bool {
	return o.failure == nil && o.receipt.Describes(o.Latest().Summary)
}

// Attempt runs a step, unless the last one failed and the set's retry is not due: syncs that other objects cause cost this one nothing.
func (o *Object) Attempt(step func() error) error {
	if o.failure == nil || !time.Now().Before(o.set.retryAt) {
		o.failure = step()
	}
	return o.failure
}

// Outcome is what Converge found and did.
type Outcome struct {
	// Delivered means that the object exists, and that Entry is about it.
	Delivered bool
	// Wrote means that the object changed, and Repaired that this undid somebody's change.
	Wrote, Repaired bool
	// Replaced means that the object was deleted and made again.
	Replaced bool
	// Terminating means that the error ends with the object's deletion, which wakes the set.
	Terminating bool
}

// Converge writes the object if it is not as desired. Permit, which may be nil, can refuse that write.
func (o *Object) Converge(ctx context.Context, desired *apply.Desired, permit func() error) (outcome Outcome, err error) {
	live := o.Latest().Summary
	desired.Guarded = o.set.cluster.needsGuard(desired)
	if hasRun, err := o.hasRun(ctx, desired); hasRun || err != nil {
		return Outcome{Delivered: hasRun}, err
	}
	desired.Change = desired.ChangeSince(o.receipt)
	drifted := desired.Change == apply.ChangeNone
	switch {
	case live != nil && live.Terminating && !o.foreign:
		o.entry = desired.Entry(live)
		err := fmt.Errorf("the object is being deleted%s, and is created again once it is gone", heldBy(live.Finalizers))
		return Outcome{Delivered: true, Terminating: true}, err
	case !o.foreign && desired.Settled(live, o.receipt):
		o.receipt, o.failure = desired.Receipt(live), nil
		o.entry = desired.Entry(live)
		return Outcome{Delivered: true}, nil
	case drifted && time.Now().Before(o.contest.nextRepair()):
		o.set.WakeAt(o.contest.nextRepair())
		return Outcome{}, nil
	}
	err = o.Attempt(func() (err error) {
		if permit != nil {
			if err := permit(); err != nil {
				return err
			}
		}
		outcome, err = o.write(ctx, desired, live != nil, drifted)
		return err
	})
	return outcome, err
}

func (o *Object) write(ctx context.Context, desired *apply.Desired, exists, drifted bool) (Outcome, error) {
	written, err := o.set.cluster.Apply(ctx, desired, exists)
	o.foreign = written.Live != nil && !apply.IsDelivered(written.Live)
	o.Watch(ctx, o.interest)
	if err != nil {
		if apierrors.IsNotFound(err) {
			o.set.cluster.mapper.Forget(desired.Manifest.GroupVersionKind())
		}
		return Outcome{}, err
	}
	live := o.subscription.Record(written.Live)
	o.receipt = desired.Receipt(live)
	o.entry = desired.Entry(live)
	outcome := Outcome{Delivered: true, Wrote: written.Changed, Repaired: drifted && written.Changed, Replaced: written.Replaced}
	if outcome.Repaired {
		o.contest.repaired(time.Now(), written.Overwritten)
	}
	return outcome, nil
}

// Contest reports whether something keeps rewriting the object, with the field managers that are known to.
// It wakes the set when that is over.
func (o *Object) Contest() (managers []string, contested bool) {
	until := o.contest.calmAt()
	if contested = time.Now().Before(until); contested {
		o.set.WakeAt(until)
	}
	return o.contest.managers, contested
}

// Read returns the content too, if the watch is for it. It costs a request only when that is newly so.
func (o *Object) Read(ctx context.Context) (exists bool, content *unstructured.Unstructured, err error) {
	seen := o.Latest()
	if seen.Summary == nil || !o.interest.Content {
		return seen.Summary != nil, nil, nil
	}
	if seen.Content != nil {
		return true, seen.Decode(), nil
	}
	if content, err = o.set.cluster.Get(ctx, o.interest.Ref); content != nil {
		o.subscription.Record(content)
	}
	return content != nil, content, err
}

func heldBy(finalizers []string) string {
	if len(finalizers) == 0 {
		return ""
	}
	return " (finalizers: " + messages.List(finalizers) + ")"
}
