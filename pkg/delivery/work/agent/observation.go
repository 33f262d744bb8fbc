package agent

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/agent/feedback"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// observe reports whether the object exists, its health, and what its feedback and condition rules say.
func (s *workSync) observe(ctx context.Context, outcome *objects.Outcome, status *manifestStatus) {
	object := outcome.Object
	exists, content, err := object.Read(ctx)
	switch {
	case err != nil:
		status.setAvailable(metav1.ConditionUnknown, workstatus.ReasonFetchFailed, err.Error())
		status.needsRetry = true
	case object.IsCleanedUp() && !status.manifest.readOnly():
		status.setAvailable(metav1.ConditionTrue, workstatus.ReasonAvailable, "The object has run, and has been cleaned up.")
	case exists:
		status.setAvailable(metav1.ConditionTrue, workstatus.ReasonAvailable, "The object exists.")
	default:
		status.setAvailable(metav1.ConditionFalse, workstatus.ReasonUnavailable, "The object does not exist.")
	}
	status.readFeedback(content, s.options.RawFeedback)
	if content != nil && s.work.Labels[protocol.IssuerLabel] != "" {
		status.values = append(status.values, ownFeedback(content)...)
	}

	ruled := evaluateRules(ctx, content, status.manifest.settings)
	if object.IsCleanedUp() {
		// The run's outcome speaks for an object that no rule can look at any more.
		ruled = slices.DeleteFunc(ruled, func(c metav1.Condition) bool { return c.Status == metav1.ConditionUnknown && isAboutHealth(c) })
	}
	if complete := meta.FindStatusCondition(ruled, workv1.ManifestComplete); complete != nil {
		*complete = s.settleCompletion(status.manifest, outcome, *complete)
	}

	status.others = append(status.others, healthConditions(object.Health(), ruled)...)
	for _, c := range ruled {
		if c.Type != workv1.ManifestAvailable {
			status.others = append(status.others, c)
		} else if content != nil {
			status.available = c
		}
	}
}

func isAboutHealth(c metav1.Condition) bool {
	return c.Type == workv1.WorkProgressing || c.Type == workv1.WorkDegraded
}

// readFeedback takes the values that the manifest's feedback rules select. The content is nil if there is no object or no rule.
func (m *manifestStatus) readFeedback(content *unstructured.Unstructured, allowsRaw bool) {
	var err error
	if content != nil {
		m.values, err = feedback.Read(content, m.manifest.feedback, allowsRaw)
	}
	synced := newCondition(workstatus.FeedbackSynced, metav1.ConditionTrue, workstatus.ReasonFeedbackSynced, "")
	switch {
	case err != nil:
		synced = newCondition(workstatus.FeedbackSynced, metav1.ConditionFalse, workstatus.ReasonFeedbackFailed, err.Error())
	case len(m.values) == 0:
		synced.Reason = workstatus.ReasonNoFeedback
	}
	m.others = append(m.others, synced)
}

func evaluateRules(ctx context.Context, content *unstructured.Unstructured, settings settings) (conditions []metav1.Condition) {
	if content != nil {
		conditions = conditionrule.Evaluate(ctx, content, settings.rules)
	} else {
		for _, rule := range settings.rules {
			unknown := newCondition(rule.Condition, metav1.ConditionUnknown, workstatus.ReasonUnavailable, "There is no object to evaluate.")
			conditions = append(conditions, unknown)
		}
	}
	for at, ruled := range conditions {
		if isAboutHealth(ruled) && ruled.Reason == workv1.ConditionRuleExpressionError {
			// False would say that all is well.
			conditions[at].Status = metav1.ConditionUnknown
		}
	}
	if fault := settings.ruleFault; fault != nil {
		conditions = append(conditions, newCondition(workstatus.RulesValid, metav1.ConditionFalse, workv1.ConditionRuleInvalid, fault.Error()))
	}
	return conditions
}

// healthConditions are those that the object's rules do not set already.
func healthConditions(result health.Result, ruled []metav1.Condition) (conditions []metav1.Condition) {
	isRuled := func(c metav1.Condition) bool { return meta.FindStatusCondition(ruled, c.Type) != nil }
	progressing := newCondition(workv1.WorkProgressing, metav1.ConditionFalse, workstatus.ReasonHealthy, "The object is healthy.")
	degraded := newCondition(workv1.WorkDegraded, metav1.ConditionFalse, workstatus.ReasonHealthy, "The object has not failed.")
	switch result.Status {
	case health.Progressing:
		progressing = newCondition(workv1.WorkProgressing, metav1.ConditionTrue, workstatus.ReasonWaiting, result.Message)
	case health.Failed:
		progressing = newCondition(workv1.WorkProgressing, metav1.ConditionTrue, workstatus.ReasonFailed, result.Message)
		degraded = newCondition(workv1.WorkDegraded, metav1.ConditionTrue, workstatus.ReasonFailed, result.Message)
	}
	if result.Status != health.None {
		conditions = slices.DeleteFunc([]metav1.Condition{progressing, degraded}, isRuled)
	}
	if result.Caveat != "" && !isRuled(progressing) {
		unproven := newCondition(wheelwright.ConditionUnproven, metav1.ConditionTrue, wheelwright.ReasonNotExercised, result.Caveat)
		conditions = append(conditions, unproven)
	}
	return conditions
}
