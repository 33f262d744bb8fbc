package agent

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectset"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/objectwatch"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// object is what is remembered of one manifest's object between syncs.
type object struct {
	*objectset.Object
	*verdicts
}

type verdicts struct {
	// permitted means that the work's executor was found to have the rights for this generation.
	permitted bool
}

// outcome is what a pass found and did for one manifest.
type outcome struct {
	*entry
	applied, available metav1.Condition
	// delivered has a UID if the work has written or adopted the object.
	delivered apply.Entry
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

func (o outcome) isFailed() bool {
	return o.applied.Status != metav1.ConditionTrue
}

func (d *delivery) object(id apply.ID) object {
	if d.verdicts[id] == nil {
		if d.verdicts == nil {
			d.verdicts = map[apply.ID]*verdicts{}
		}
		d.verdicts[id] = &verdicts{}
	}
	return object{d.Object(id), d.verdicts[id]}
}

func (p *pass) deliverObject(ctx context.Context, e *entry) outcome {
	result := outcome{entry: e, applied: condition(workv1.ManifestApplied, metav1.ConditionTrue, workv1.AppliedManifestComplete, "The manifest is applied.")}
	if e.Fault != nil {
		// Only a kind or a resource that the cluster lacks can mend without a change to the work.
		lacksKind := e.Ref.Resource == "" && e.Ref.Version != "" && e.Ref.Name != ""
		result.fail(e.Fault, lacksKind || e.stopped)
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionUnknown, workstatus.ReasonIncomplete, "The manifest cannot be used.")
		return result
	}
	o := p.d.object(e.Ref.ID)
	justPermitted := !o.permitted
	if justPermitted {
		if err := o.Attempt(func() error { return p.permit(ctx, e, o) }); err != nil {
			// What the executor may not read, the work may not report.
			o.Unwatch()
			result.fail(err, true)
			result.available = condition(workv1.ManifestAvailable, metav1.ConditionUnknown, workstatus.ReasonFetchFailed, "The work's executor lacks rights to the object.")
			return result
		}
	}
	o.Watch(ctx, objectwatch.Interest{Ref: e.Ref, ByName: e.readOnly(), Content: e.needsContent()})

	if e.readOnly() {
		result.applied.Message = "The object is only read."
	} else {
		p.converge(ctx, o, &result, justPermitted)
	}
	p.observe(ctx, o, &result)
	if known := cmp.Or(result.delivered, p.recorded[e.Ref.ID]); known.Origin == wheelwright.OriginAdopted && !e.readOnly() {
		result.others = append(result.others, condition(workstatus.Adopted, metav1.ConditionTrue, workstatus.ReasonAlreadyExisted,
			"The object was there before the work, or may have been. The work sets only the fields that it names, and does not delete the object."))
	}
	return result
}

func (p *pass) permit(ctx context.Context, e *entry, o object) error {
	err := p.authorize(ctx, p.work.Spec.Executor, e)
	o.permitted = err == nil
	return err
}

// converge writes the object if it is not as the manifest says.
func (p *pass) converge(ctx context.Context, o object, result *outcome, justPermitted bool) {
	desired := &apply.Desired{
		Ref: result.Ref, Manifest: result.Content, Strategy: result.strategy,
		Owner: apply.OwnerOfWork(p.record), Owned: !result.orphan, Recorded: p.recorded[result.Ref.ID],
		Undeletable: result.orphan && p.work.Spec.Executor != nil, Completes: result.completionRule() != nil,
		IsWanted: func() bool { return len(p.rivalsOf(ctx, p.work.Name, result.Ref.ID)) > 0 },
	}
	p.recallCompletion(ctx, o, result.entry, desired)
	if result.strategy.Type == workv1.UpdateStrategyTypeCreateOnly {
		result.applied.Message = "The object exists. CreateOnly leaves its content as it is, whatever the manifest has now."
	}
	done, err := o.Converge(ctx, desired, func() error {
		if justPermitted {
			return nil
		}
		return p.permit(ctx, result.entry, o)
	})
	result.wrote = done.Wrote
	if done.Delivered {
		result.delivered = o.Entry()
	}
	if err != nil {
		result.fail(err, !done.Terminating)
	}
	if done.Replaced {
		p.hub.event(p.work, corev1.EventTypeNormal, "ObjectReplaced", fmt.Sprintf("Deleted %s and made it again, as it could not be changed in place.", desired.ID))
	}
	if done.Repaired {
		p.metrics.repairs.Inc()
		p.hub.event(p.work, corev1.EventTypeNormal, "DriftRepaired", fmt.Sprintf("Put %s back as the work has it.", desired.ID))
	}
	if managers, contested := o.Contest(); contested {
		result.others = append(result.others, contestedCondition(managers, p.rivalsOf(ctx, p.work.Name, result.Ref.ID)))
	}
}

func contestedCondition(managers, rivalWorks []string) metav1.Condition {
	const consequence = ", so it is repaired less and less often. "
	message := "Something keeps deleting the object or its fields" + consequence + "Stop that, or use the update strategy CreateOnly."
	switch {
	case len(managers) > 0:
		message = "Field manager " + messages.List(managers) + " keeps rewriting the object" + consequence +
			"Leave those fields out of the manifest, or name them in ignoreFields under ServerSideApply."
	case len(rivalWorks) > 0:
		message = "ManifestWork " + messages.List(rivalWorks) + " delivers the object with other content" + consequence + "Make the manifests agree."
	}
	return condition(workstatus.Contested, metav1.ConditionTrue, workstatus.ReasonRewritten, message)
}
