package objects

import (
	"cmp"
	"context"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/klog/v2"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
)

// Apply brings each object in line with its manifest, rank by rank, and watches it from then on. An object that the watch
// shows to be as it should be costs no request. One that fails holds up no other. Apply leaves the dropped objects to Prune.
func (s *Set) Apply(ctx context.Context, input Input) Applied {
	recorded := entriesByID(input.Inventory)
	outcomes := make([]Outcome, len(input.Objects))
	for _, group := range byRank(input.Objects) {
		s.applyGroup(ctx, &input, group, recorded, outcomes)
		wroteCRD := slices.ContainsFunc(group, func(at int) bool { return outcomes[at].IsWritten() && IsCRD(outcomes[at].ID) })
		if wroteCRD {
			s.awaitNewKinds(ctx, &input)
		}
	}
	for at := range outcomes {
		outcome := &outcomes[at]
		wasAdopted := recorded[outcome.ID].Origin == wheelwright.OriginAdopted
		outcome.IsNewlyAdopted = outcome.Entry.Origin == wheelwright.OriginAdopted && !wasAdopted
	}
	return divideInventory(&input, outcomes)
}

// applyGroup fills in the outcomes of objects that do not need each other.
func (s *Set) applyGroup(ctx context.Context, input *Input, group []int, recorded map[apply.ID]apply.Entry, outcomes []Outcome) {
	var writers errgroup.Group
	writers.SetLimit(max(input.Concurrency, 1))
	for _, at := range group {
		wanted, outcome := &input.Objects[at], &outcomes[at]
		listed := recorded[wanted.Ref.ID]
		*outcome = Outcome{Step: Step{Identity: wanted.Identity()}, Entry: listed}

		converge := s.prepare(ctx, input, wanted, outcome)
		switch {
		case converge == nil:
		case input.Concurrency <= 1:
			converge(listed)
		default:
			writers.Go(func() error {
				converge(listed)
				return nil
			})
		}
	}
	// The failures are in the outcomes.
	_ = writers.Wait()
}

// prepare does for one object what cannot run concurrently, and returns the rest. It returns nil if the outcome is complete.
func (s *Set) prepare(ctx context.Context, input *Input, wanted *Wanted, outcome *Outcome) func(recorded apply.Entry) {
	if wanted.Fault != nil {
		outcome.fail(wanted.Fault)
		return nil
	}
	object := s.object(wanted.Ref.ID)
	authorizeWrite, err := object.authorize(ctx, input, wanted)
	if err != nil {
		// What may not be read may not be reported on either.
		object.unwatch()
		outcome.fail(err)
		outcome.IsUnauthorized = true
		return nil
	}
	object.watch(ctx, objectwatch.Interest{Ref: wanted.Ref, ByName: wanted.IsReadOnly(), Content: wanted.KeepsContent})
	outcome.Object = object
	outcome.Entry = cmp.Or(object.entry, outcome.Entry)

	switch {
	case wanted.IsReadOnly():
		outcome.Action, outcome.Reason = Unchanged, reasonReadOnly
		return nil
	case object.isUntouchedAt(wanted.Revision):
		outcome.Action, outcome.Reason = Unchanged, reasonSettled
		outcome.deliver(object.entry)
		return nil
	}
	if input.Prepare != nil {
		if err := input.Prepare(ctx, wanted.Ref); err != nil {
			outcome.fail(err)
			return nil
		}
	}
	object.revision = wanted.Revision
	return func(recorded apply.Entry) {
		if err := object.converge(ctx, input, wanted, recorded, authorizeWrite, outcome); err != nil {
			outcome.fail(err)
		}
	}
}

// converge decides about the object, and writes it if it is out of date.
func (o *Object) converge(
	ctx context.Context, input *Input, wanted *Wanted, recorded apply.Entry, authorizeWrite func() error, outcome *Outcome,
) error {
	cluster := o.set.engine.Cluster
	seen := o.latest()
	o.recallCompletion(wanted.Completion, seen)
	decided, err := cluster.decide(ctx, cluster.desiredOf(input, wanted, recorded, seen), seen, &o.history)
	o.isCleanedUp = err == nil && decided.state == cleanedUp
	if err != nil {
		return err
	}

	if decided.state == outOfDate && o.letsDriftStand(decided.desired, outcome.Kind) {
		o.failure = nil
		outcome.Action, outcome.Reason = Unchanged, "its repair is suspended"
		outcome.deliver(decided.desired.Recorded)
		return nil
	}
	o.standing = standingDrift{}
	if decided.state != outOfDate {
		o.remember(decided)
		outcome.noteDecision(decided)
		return nil
	}
	return o.attempt(func() error {
		if err := authorizeWrite(); err != nil {
			return err
		}
		return o.write(ctx, decided, outcome)
	})
}

// remember takes note of a decision that calls for no write.
func (o *Object) remember(decided decision) {
	switch decided.state {
	case settled:
		o.receipt = decided.desired.Receipt(decided.live)
		o.entry = decided.entry
		o.failure = nil
	case hasRun, cleanedUp:
		o.entry = decided.entry
		o.failure = nil
	case terminating:
		o.entry = decided.entry
	case contested:
		o.set.WakeAt(o.contest.nextRepair())
	}
}

// write is where a manifest becomes a write on the cluster.
func (o *Object) write(ctx context.Context, decided decision, outcome *Outcome) error {
	desired, engine := decided.desired, o.set.engine
	written, err := engine.client.Apply(ctx, desired, decided.live != nil)
	o.isUnlabelled = written.Live != nil && !apply.IsDelivered(written.Live)
	o.watch(ctx, o.interest)
	if apierrors.IsNotFound(err) {
		engine.mapper.Forget(desired.Manifest.GroupVersionKind())
	}
	if err != nil {
		return err
	}

	live := o.subscription.Record(written.Live)
	o.receipt = desired.Receipt(live)
	o.entry = desired.Entry(live)
	outcome.noteWrite(written, o.entry)
	outcome.IsRepaired = decided.isDrift() && written.Changed
	if outcome.IsRepaired {
		o.contest.repaired(time.Now(), written.Overwritten)
	}
	if written.Changed {
		klog.InfoS("Wrote a delivered object", "action", outcome.Action, "object", desired.String(), "owner", desired.Owner.String(),
			"repairsDrift", outcome.IsRepaired)
	}
	return nil
}

// awaitNewKinds gives the kinds of CRDs that were just written a moment to be served, which spares their objects a passing failure.
func (s *Set) awaitNewKinds(ctx context.Context, input *Input) {
	var unknown []schema.GroupVersionKind
	for _, wanted := range input.Objects {
		if input.Reidentify != nil && IsUnknownKind(wanted.Fault) {
			unknown = append(unknown, wanted.Content.GroupVersionKind())
		}
	}
	s.engine.awaitKinds(ctx, slices.Concat(input.ExpectedKinds, unknown))
	if len(unknown) > 0 {
		input.Objects = input.Reidentify()
	}
}
