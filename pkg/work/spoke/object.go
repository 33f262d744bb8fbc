package spoke

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/objectwatch"
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// object is what is remembered of one manifest's object between syncs.
type object struct {
	subscription *objectwatch.Subscription
	receipt      apply.Receipt
	contest      contest
	// failure is the last attempt's, and stands until the work's next retry.
	failure error
	// foreign means that the object exists and could not be labelled, so it needs a watch of its own.
	foreign bool
	// permitted means that the work's executor was found to have the rights for this generation.
	permitted bool
	// completion is the Complete condition once it has been true.
	completion *metav1.Condition
}

// outcome is what a pass found and did for one manifest.
type outcome struct {
	*entry
	applied, available metav1.Condition
	// delivered is the object's UID if the work has written or adopted it.
	delivered types.UID
	wrote     bool
	retry     bool
	values    []workv1.FeedbackValue
	// others are the conditions of feedback, rules and a contest.
	others []metav1.Condition
}

func (o *outcome) fail(err error, retry bool) {
	o.applied, o.retry = condition(workv1.ManifestApplied, metav1.ConditionFalse, workv1.AppliedManifestFailed, err.Error()), retry
	if errors.As(err, new(*apply.IgnoreFieldError)) {
		o.applied.Reason, o.retry = workv1.AppliedManifestSSAIgnoreFieldError, false
	}
}

func (d *delivery) object(id apply.ID) *object {
	if d.objects[id] == nil {
		if d.objects == nil {
			d.objects = map[apply.ID]*object{}
		}
		d.objects[id] = &object{}
	}
	return d.objects[id]
}

func (p *pass) deliverObject(ctx context.Context, e *entry) outcome {
	result := outcome{entry: e, applied: condition(workv1.ManifestApplied, metav1.ConditionTrue, workv1.AppliedManifestComplete, "The manifest is applied.")}
	if e.fault != nil {
		// Only a kind that the cluster lacks can mend without a change to the work.
		result.fail(e.fault, e.ref.Resource == "" && e.ref.Version != "" && e.ref.Name != "")
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionUnknown, workstatus.ReasonIncomplete, "The manifest cannot be used.")
		return result
	}
	o := p.d.object(e.ref.ID)
	justPermitted := !o.permitted
	if justPermitted {
		if err := p.attempt(o, func() error { return p.permit(ctx, e, o) }); err != nil {
			// What the executor may not read, the work may not report.
			o.subscription.Cancel()
			o.subscription = nil
			result.fail(err, true)
			result.available = condition(workv1.ManifestAvailable, metav1.ConditionUnknown, workstatus.ReasonFetchFailed, "The work's executor lacks rights to the object.")
			return result
		}
	}
	p.watch(ctx, e, o)

	switch {
	case e.readOnly():
		result.applied.Message = "The object is only read."
	case p.frozen || o.completion != nil:
		p.leaveAsItIs(o, &result)
	default:
		p.converge(ctx, o, &result, justPermitted)
	}
	p.observe(ctx, o, &result)
	return result
}

// attempt runs a step, unless the last one failed and the work's retry is not due: syncs that other objects cause cost this one nothing.
func (p *pass) attempt(o *object, step func() error) error {
	if o.failure == nil || !time.Now().Before(p.d.retryAt) {
		o.failure = step()
	}
	return o.failure
}

func (p *pass) permit(ctx context.Context, e *entry, o *object) error {
	err := p.authorize(ctx, p.work.Spec.Executor, e)
	o.permitted = err == nil
	return err
}

func (p *pass) watch(ctx context.Context, e *entry, o *object) {
	interest := objectwatch.Interest{Ref: e.ref, ByName: e.readOnly() || o.foreign, Content: e.needsContent()}
	if old := o.subscription; old == nil || old.Interest != interest {
		o.subscription = p.watcher.Subscribe(ctx, p.d.key, interest)
		old.Cancel()
	}
}

// leaveAsItIs keeps the last word on a manifest that is no longer applied.
func (p *pass) leaveAsItIs(o *object, result *outcome) {
	if last := meta.FindStatusCondition(p.reported[result.ref.ID].Conditions, workv1.ManifestApplied); last != nil {
		result.applied = *last
	} else if o.receipt == (apply.Receipt{}) && o.subscription.Latest().Summary == nil {
		result.fail(errors.New("the work is Complete, so nothing more is applied: put this manifest in a new work"), false)
	}
}

// converge writes the object if it is not as the manifest says.
func (p *pass) converge(ctx context.Context, o *object, result *outcome, justPermitted bool) {
	desired := &apply.Desired{Ref: result.ref, Manifest: result.manifest, Strategy: result.strategy, Owner: apply.OwnerOf(p.record), Owned: !result.orphan}
	live := o.subscription.Latest().Summary
	drifted := desired.Unchanged(o.receipt)
	switch {
	case live != nil && live.Terminating && !o.foreign:
		result.fail(fmt.Errorf("the object is being deleted%s, and is created again once it is gone", heldBy(live.Finalizers)), false)
		result.delivered = live.UID
	case !o.foreign && desired.Settled(live, o.receipt):
		o.receipt, o.failure, result.delivered = desired.Receipt(live), nil, live.UID
	case drifted && time.Now().Before(o.contest.nextRepair()):
		p.wakeAt(p.d, o.contest.nextRepair())
	default:
		err := p.attempt(o, func() error {
			if !justPermitted {
				if err := p.permit(ctx, result.entry, o); err != nil {
					return err
				}
			}
			return p.write(ctx, desired, o, result, live != nil, drifted)
		})
		if err != nil {
			result.fail(err, true)
		}
	}
	if until := o.contest.calmAt(); time.Now().Before(until) {
		result.others = append(result.others, o.contest.condition(p.rivalsOf(ctx, p.work.Name, result.ref.ID)))
		p.wakeAt(p.d, until)
	}
}

func (p *pass) write(ctx context.Context, desired *apply.Desired, o *object, result *outcome, exists, drifted bool) error {
	written, err := p.client.Apply(ctx, desired, exists)
	o.foreign = written.Live != nil && !apply.IsDelivered(written.Live)
	p.watch(ctx, result.entry, o)
	if err != nil {
		if apierrors.IsNotFound(err) {
			p.mapper.Forget(desired.Manifest.GroupVersionKind())
		}
		return err
	}
	live := o.subscription.Record(written.Live)
	o.receipt, result.delivered, result.wrote = desired.Receipt(live), live.UID, written.Changed
	if drifted && written.Changed {
		o.contest.repaired(time.Now(), written.Overwritten)
		p.metrics.repairs.Inc()
		p.hub.event(p.work, corev1.EventTypeNormal, "DriftRepaired", fmt.Sprintf("Put %s back as the work has it.", desired.ID))
	}
	return nil
}

func heldBy(finalizers []string) string {
	if len(finalizers) == 0 {
		return ""
	}
	return " (finalizers: " + phrase.List(finalizers) + ")"
}
