package agent

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/agent/feedback"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// observe reports whether the object exists, its health, and what its feedback and condition rules say.
func (p *pass) observe(ctx context.Context, o object, result *outcome) {
	exists, content, err := o.Read(ctx)
	switch {
	case err != nil:
		result.available, result.retry = condition(workv1.ManifestAvailable, metav1.ConditionUnknown, workstatus.ReasonFetchFailed, err.Error()), true
	case o.IsCleanedUp() && !result.readOnly():
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionTrue, workstatus.ReasonAvailable, "The object has run, and has been cleaned up.")
	case exists:
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionTrue, workstatus.ReasonAvailable, "The object exists.")
	default:
		result.available = condition(workv1.ManifestAvailable, metav1.ConditionFalse, workstatus.ReasonUnavailable, "The object does not exist.")
	}
	result.others = append(result.others, p.readFeedback(content, result))
	conditions := evaluateRules(ctx, content, result.settings)
	if o.IsCleanedUp() {
		// The run's outcome speaks for an object that no rule can look at any more.
		conditions = slices.DeleteFunc(conditions, func(c metav1.Condition) bool {
			return c.Status == metav1.ConditionUnknown && (c.Type == workv1.WorkProgressing || c.Type == workv1.WorkDegraded)
		})
	}
	p.settleCompletion(o, result, meta.FindStatusCondition(conditions, workv1.ManifestComplete))
	result.others = append(result.others, healthConditions(o.Health(), conditions)...)
	for _, ruled := range conditions {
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

func evaluateRules(ctx context.Context, content *unstructured.Unstructured, s settings) (conditions []metav1.Condition) {
	if content != nil {
		conditions = conditionrule.Evaluate(ctx, content, s.rules)
	} else {
		for _, rule := range s.rules {
			conditions = append(conditions, condition(rule.Condition, metav1.ConditionUnknown, workstatus.ReasonUnavailable, "There is no object to evaluate."))
		}
	}
	for at, ruled := range conditions {
		isAboutHealth := ruled.Type == workv1.WorkProgressing || ruled.Type == workv1.WorkDegraded
		if isAboutHealth && ruled.Reason == workv1.ConditionRuleExpressionError {
			// False would say that all is well.
			conditions[at].Status = metav1.ConditionUnknown
		}
	}
	if s.ruleFault != nil {
		conditions = append(conditions, condition(workstatus.RulesValid, metav1.ConditionFalse, workv1.ConditionRuleInvalid, s.ruleFault.Error()))
	}
	return conditions
}

// healthConditions are those that the object's rules do not set already.
func healthConditions(result health.Result, ruled []metav1.Condition) (conditions []metav1.Condition) {
	isRuled := func(c metav1.Condition) bool { return meta.FindStatusCondition(ruled, c.Type) != nil }
	progressing := condition(workv1.WorkProgressing, metav1.ConditionFalse, workstatus.ReasonHealthy, "The object is healthy.")
	degraded := condition(workv1.WorkDegraded, metav1.ConditionFalse, workstatus.ReasonHealthy, "The object has not failed.")
	switch result.Status {
	case health.Progressing:
		progressing = condition(workv1.WorkProgressing, metav1.ConditionTrue, workstatus.ReasonWaiting, result.Message)
	case health.Failed:
		progressing = condition(workv1.WorkProgressing, metav1.ConditionTrue, workstatus.ReasonFailed, result.Message)
		degraded = condition(workv1.WorkDegraded, metav1.ConditionTrue, workstatus.ReasonFailed, result.Message)
	}
	if result.Status != health.None {
		conditions = slices.DeleteFunc([]metav1.Condition{progressing, degraded}, isRuled)
	}
	if result.Caveat != "" && !isRuled(progressing) {
		conditions = append(conditions, condition(wheelwright.ConditionUnproven, metav1.ConditionTrue, wheelwright.ReasonNotExercised, result.Caveat))
	}
	return conditions
}
