// Package rollout takes a change to a fleet step by step, for every kind that delivers something.
//
// A feature describes its targets, what one target gets, how that is sent, and how its health is read. The Driver does
// the rest: it decides whose turn it is, sends, counts, halts, rolls back, and says from which targets a subject may be
// withdrawn. Behind the Driver, the function Step makes the pure decision, a Rollout's status is its memory, and a Gate
// reads that status for one target. The package does not know what a change contains.
package rollout

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
)

// sendsAtOnce bounds one subject's concurrent writes.
const sendsAtOnce = 16

// Driver rolls out the subjects of one kind.
type Driver[Content any] struct {
	records *Records
	kind    Kind
}

// NewDriver connects a feature to the hub's records. Call it before those run.
func NewDriver[Content any](records *Records, kind Kind) *Driver[Content] {
	records.watch(kind)
	return &Driver[Content]{records: records, kind: kind}
}

// Informers returns the caches that must have synced before the Driver is used.
func (d *Driver[Content]) Informers() []cache.SharedIndexInformer {
	return append(d.records.steering.Informers(), d.records.informer, d.records.withdrawals.Informer)
}

func (d *Driver[Content]) idOf(subject Subject, part string) rolloutID {
	return rolloutID{Subject: subject, kind: d.kind.GVK, part: part}
}

// Step takes each part of a subject one step further, and deletes the Rollouts of the parts that it no longer has.
// One part's error does not stop the others. Of several errors, a conflict is returned first.
func (d *Driver[Content]) Step(ctx context.Context, subject Subject, parts ...Part[Content]) (Progress, error) {
	progress := Progress{SendErrors: map[string]error{}}
	var errs []error
	for _, part := range parts {
		if part.Obstacle != "" {
			progress.obstacle = cmp.Or(progress.obstacle, part.Obstacle)
			continue
		}
		// This sends what the previous call has decided and stored. What advance decides now is sent by the next call.
		targets, sendErr := d.sendAndObserve(ctx, subject, part, progress.SendErrors)
		status, err := d.advance(ctx, subject, part, targets)
		if status == nil {
			progress.obstacle = cmp.Or(progress.obstacle, "The hub cannot store the rollout's state, and keeps trying. Its log says why.")
		} else {
			progress.statuses = append(progress.statuses, status)
		}
		errs = append(errs, err, sendErr)
	}
	if at := slices.IndexFunc(errs, apierrors.IsConflict); at >= 0 {
		return progress, errs[at]
	}
	errs = append(errs, d.pruneParts(ctx, subject, parts))
	return progress, cmp.Or(errs...)
}

// Assign says what one target is to get now, for a feature that writes each target in a sync of its own.
func (d *Driver[Content]) Assign(subject Subject, offer Offer[Content], target string, has Has) (Assignment[Content], error) {
	gate := d.records.gate(d.idOf(subject, offer.Part), offer.Revision)
	deferral := d.Deferral(subject, target)
	switch gate.VerdictUnder(deferral, target, has) {
	case Send:
		return Assignment[Content]{Content: offer.Content}, nil
	case SendFallback:
		earlier, err := decodeFallback[Content](gate)
		return Assignment[Content]{Content: earlier, Reason: gate.Reason(), IsChosen: gate.status.ReturnedTo != 0}, err
	}
	return Assignment[Content]{Reason: cmp.Or(deferral.Message, gate.Reason())}, nil
}

// AssignAtOnce is Assign for a subject that has no rollout. Holds, windows and freezes count for that too.
func (d *Driver[Content]) AssignAtOnce(subject Subject, offer Offer[Content], target string, has Has) Assignment[Content] {
	if deferral := d.Deferral(subject, target); deferral.Applies() && has != Current {
		return Assignment[Content]{Reason: deferral.Message}
	}
	return Assignment[Content]{Content: offer.Content}
}

// Deferral says why a subject may not be changed on a target now. A feature asks before it takes the subject from there.
func (d *Driver[Content]) Deferral(subject Subject, target string) steering.Deferral {
	return d.records.steering.Check(subject.Ref, d.siteOf(subject, target))
}

// IsScheduled reports whether a MaintenanceWindow or an Exemption says when a subject may be changed on a target.
func (d *Driver[Content]) IsScheduled(subject Subject, target string) bool {
	return d.records.steering.Rules().Schedules(subject.Ref, d.siteOf(subject, target), time.Now())
}

func (d *Driver[Content]) siteOf(subject Subject, target string) steering.Site {
	if d.kind.SiteOf != nil {
		return d.kind.SiteOf(subject, target)
	}
	return d.records.steering.ClusterSite(target)
}

// ExplainWait returns Assignment.Reason for a target that has an earlier revision.
func (d *Driver[Content]) ExplainWait(subject Subject, offer Offer[Content], target string) string {
	gate := d.records.gate(d.idOf(subject, offer.Part), offer.Revision)
	deferral := d.Deferral(subject, target)
	if gate.VerdictUnder(deferral, target, Other) == Send {
		return ""
	}
	return cmp.Or(deferral.Message, gate.Reason())
}

func decodeFallback[Content any](gate Gate) (*Content, error) {
	content := new(Content)
	if err := gate.Fallback(content); err != nil {
		return nil, err
	}
	return content, nil
}

// sendAndObserve sends what the stored status allows, and returns the targets as they are then. It notes each failed send.
func (d *Driver[Content]) sendAndObserve(
	ctx context.Context, subject Subject, part Part[Content], sendErrors map[string]error,
) ([]Target, error) {
	targets := part.Targets()
	if part.Send == nil {
		return targets, nil
	}
	results := d.sendAll(ctx, subject, part, targets)
	if len(results) == 0 {
		return targets, nil
	}
	var firstErr error
	targets = part.Targets()
	for at, target := range targets {
		err := results[target.Name]
		firstErr = cmp.Or(firstErr, err)
		if err != nil && !apierrors.IsConflict(err) {
			targets[at].Fail(err)
			sendErrors[target.Name] = err
		}
	}
	return targets, firstErr
}

// sendAll returns the result of each send. No target's failure stops another's write.
func (d *Driver[Content]) sendAll(ctx context.Context, subject Subject, part Part[Content], targets []Target) map[string]error {
	id := d.idOf(subject, part.Part)
	gate := d.records.gate(id, part.Revision)
	fallback := sync.OnceValues(func() (*Content, error) { return decodeFallback[Content](gate) })
	send := func(target Target, verdict Verdict) error {
		// The gate is read again before each write, so that a pause or a hold takes effect at once.
		if d.records.gate(id, part.Revision).VerdictUnder(d.Deferral(subject, target.Name), target.Name, target.Has) != verdict {
			return nil
		}
		if verdict == Send {
			return part.Send(ctx, target.Name, part.Content)
		}
		earlier, err := fallback()
		if err != nil {
			return err
		}
		return part.Send(ctx, target.Name, earlier)
	}

	var group errgroup.Group
	group.SetLimit(sendsAtOnce)
	var mutex sync.Mutex
	results := map[string]error{}
	for _, target := range targets {
		verdict := gate.VerdictUnder(d.Deferral(subject, target.Name), target.Name, target.Has)
		isUpToDate := verdict == Send && target.isCurrent()
		if target.Leaving || verdict == Keep || isUpToDate {
			continue
		}
		group.Go(func() error {
			err := send(target, verdict)
			mutex.Lock()
			defer mutex.Unlock()
			results[target.Name] = err
			return nil
		})
	}
	// The errors are in the results.
	_ = group.Wait()
	return results
}

// advance takes one Step and stores it. That write wakes whatever has something to send next.
// It returns a status, even with an error, if that has been stored.
func (d *Driver[Content]) advance(
	ctx context.Context, subject Subject, part Part[Content], targets []Target,
) (*wheelwright.RolloutStatus, error) {
	id := d.idOf(subject, part.Part)
	cached, err := d.records.getOrCreate(ctx, id)
	if err != nil {
		return nil, err
	}
	change, err := d.changeOf(ctx, id, part, cached)
	if err != nil {
		return nil, err
	}
	var withdrawals withdrawal.Gate
	if subject.Withdrawal != nil {
		withdrawals = d.Withdrawals(*subject.Withdrawal)
	}
	// A leaver that may lose the subject is not expected back.
	targets = slices.DeleteFunc(targets, func(target Target) bool { return target.Leaving && withdrawals.Allows(target.Name) })
	for at := range targets {
		targets[at].Deferral = d.Deferral(subject, targets[at].Name)
	}

	next, wake := Step(cached.Status, cached.Spec, part.Strategy, change, targets, time.Now())
	if withdrawals.IsHeld() && next.State == wheelwright.RolloutComplete {
		next.State = wheelwright.RolloutWithdrawalHeld
		next.Message = "Clusters that have left the subject keep it for now."
	}
	if wake > 0 {
		d.kind.WakeSubject(subject.key(), wake)
	}
	next.Good, err = d.records.sealer.seal(ctx, id.key(), next.Good)
	if err != nil {
		return nil, err
	}
	// A history that cannot be written holds no rollout up.
	historyErr := d.records.storeRevision(ctx, cached, &next, describerOf(part))
	stored, err := d.records.save(ctx, id, cached, next)
	if err != nil {
		return nil, err
	}
	return stored, cmp.Or(historyErr, d.records.deleteForgottenRevisions(ctx, cached, next))
}

// describerOf returns nil for a part that has no content.
func describerOf[Content any](part Part[Content]) func() (any, error) {
	if part.Describe != nil || part.Content == nil {
		return part.Describe
	}
	return func() (any, error) { return part.Content, nil }
}

func (d *Driver[Content]) changeOf(ctx context.Context, id rolloutID, part Part[Content], cached *wheelwright.Rollout) (Change, error) {
	change := Change{Revision: part.Revision, Fault: part.Fault, Inputs: part.Inputs, Version: part.Version}
	if change.Revision != cached.Status.Revision {
		change.Cause = d.records.describeCause(ctx, id, cached.Status, change)
	}
	if d.kind.IsIrreversible || part.Content == nil {
		return change, nil
	}
	var contentErr, chosenErr error
	change.Content, contentErr = json.Marshal(part.Content)
	change.Chosen, chosenErr = d.records.loadChosenRevision(ctx, cached)
	return change, cmp.Or(contentErr, chosenErr)
}
