package agent

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
)

// recallCompletion comes before the object is written. It looks at a deleted object too, so that one which finishes
// and is cleaned up at once does not run again.
func (p *pass) recallCompletion(ctx context.Context, o object, e *entry, desired *apply.Desired) {
	if !desired.Completes {
		return
	}
	seen := o.Latest()
	if seen.Content != nil {
		last := seen.Decode()
		if last.GetUID() == o.Entry().UID && conditionrule.Evaluate(ctx, last, e.completionRule())[0].Status == metav1.ConditionTrue {
			o.NoteComplete()
		}
	}
	// Of an earlier agent's run, only the work's status tells.
	reported := p.reportedComplete(e)
	if desired.Recorded.Run.Content != "" || seen.Summary != nil || reported == nil {
		return
	}
	desired.Recorded.Run = wheelwright.Run{Content: desired.RunContent(), Complete: true}
	if reported.ObservedGeneration != p.work.Generation {
		// What has run may be another content.
		desired.Recorded.Run = wheelwright.Run{Content: desired.RunContent(), Outcome: wheelwright.RunUnknown}
	}
}

// reportedComplete returns nil unless the work's last status has the manifest as Complete.
func (p *pass) reportedComplete(e *entry) *metav1.Condition {
	reported := meta.FindStatusCondition(p.reported[e.Ref.ID].Conditions, workv1.ManifestComplete)
	if reported == nil || reported.Status != metav1.ConditionTrue {
		return nil
	}
	return reported
}

// settleCompletion keeps a manifest Complete until its content changes. The condition is what its rule says now, or nil without a rule.
func (p *pass) settleCompletion(o object, result *outcome, complete *metav1.Condition) {
	switch reported := p.reportedComplete(result.entry); {
	case complete == nil:
	case result.isFailed():
		*complete = condition(workv1.ManifestComplete, metav1.ConditionFalse, workv1.AppliedManifestFailed, "The manifest is not applied.")
	case complete.Status == metav1.ConditionTrue && result.delivered.UID != "":
		o.NoteComplete()
		result.delivered = o.Entry()
	case complete.Status == metav1.ConditionTrue:
	case reported != nil && (result.delivered.Run.Complete || result.readOnly()):
		*complete = *reported
	case result.delivered.Run.Complete:
		*complete = condition(workv1.ManifestComplete, metav1.ConditionTrue, workv1.ConditionRuleEvaluated, "The object has run to its end.")
	}
}
