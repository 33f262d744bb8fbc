package spoke

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/conditionrule"
	"github.com/wheelwright-fleet/wheelwright/pkg/feedback"
	"github.com/wheelwright-fleet/wheelwright/pkg/work/workstatus"
)

// observe reports whether the object exists, and what its feedback and condition rules say.
func (p *pass) observe(ctx context.Context, o object, result *outcome) {
	exists, content, err := o.Read(ctx)
	switch {
	case err != nil:
		result.available, result.retry = condition(workv1.ManifestAvailable, metav1.ConditionUnknown, workstatus.ReasonFetchFailed, err.Error()), true
	case exists:
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionTrue, workstatus.ReasonAvailable, "The object exists.")
	default:
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionFalse, workstatus.ReasonUnavailable, "The object does not exist.")
	}
	result.others = append(result.others, p.readFeedback(content, result))
	for _, ruled := range evaluateRules(ctx, content, o, result.settings) {
		if ruled.Type != workv1.ManifestAvailable {
			result.others = append(result.others, ruled)
		} else if content != nil {
			result.available = ruled
		}
	}
}

func (p *pass) readFeedback(content *unstructured.Unstructured, result *outcome) metav1.Condition {
	var err error
	if content != nil {
		result.values, err = feedback.Read(content, result.feedback, p.options.RawFeedback)
	}
	switch {
	case err != nil:
		return condition(workstatus.FeedbackSynced, metav1.ConditionFalse, workstatus.ReasonFeedbackFailed, err.Error())
	case len(result.values) == 0:
		return condition(workstatus.FeedbackSynced, metav1.ConditionTrue, workstatus.ReasonNoFeedback, "")
	default:
		return condition(workstatus.FeedbackSynced, metav1.ConditionTrue, workstatus.ReasonFeedbackSynced, "")
	}
}

func evaluateRules(ctx context.Context, content *unstructured.Unstructured, o object, s settings) (conditions []metav1.Condition) {
	if content != nil {
		conditions = conditionrule.Evaluate(ctx, content, s.rules)
	} else {
		for _, rule := range s.rules {
			conditions = append(conditions, condition(rule.Condition, metav1.ConditionUnknown, workstatus.ReasonUnavailable, "There is no object to evaluate."))
		}
	}
	for at, ruled := range conditions {
		if ruled.Type == workv1.ManifestComplete {
			if o.noteCompletion(&ruled); o.completion != nil {
				conditions[at] = *o.completion
			}
		}
	}
	if s.ruleFault != nil {
		conditions = append(conditions, condition(workstatus.RulesValid, metav1.ConditionFalse, workv1.ConditionRuleInvalid, s.ruleFault.Error()))
	}
	return conditions
}

func (o *verdicts) noteCompletion(complete *metav1.Condition) {
	if o.completion == nil && complete != nil && complete.Status == metav1.ConditionTrue {
		o.completion = new(*complete)
	}
}

// noteCompletions reports whether every manifest that can complete has. It runs before anything is
// written, and looks at deleted objects too, so that a Job which finishes and is cleaned up at once does not run again.
func (p *pass) noteCompletions(ctx context.Context, entries plan) bool {
	ruled, complete := 0, 0
	for at := range entries {
		e := &entries[at]
		rule := e.completionRule()
		if rule == nil {
			if o := p.d.verdicts[e.Ref.ID]; o != nil && e.Identified {
				o.completion = nil
			}
			continue
		}
		o := p.d.object(e.Ref.ID)
		o.noteCompletion(meta.FindStatusCondition(p.reported[e.Ref.ID].Conditions, workv1.ManifestComplete))
		if seen := o.Latest(); o.completion == nil && o.permitted && seen.Content != nil {
			o.noteCompletion(&conditionrule.Evaluate(ctx, seen.Decode(), rule)[0])
		}
		if ruled++; o.completion != nil {
			complete++
		}
	}
	return ruled > 0 && complete == ruled
}
