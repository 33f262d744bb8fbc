// Package conditionrule turns a ManifestWork's conditionRules into conditions.
// It works on the object that it is given, and knows no cluster.
package conditionrule

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/expression"
)

// completion has the well-known rules for Complete, by kind.
var completion = map[string]workv1.ConditionRule{
	"Job.batch": {
		CelExpressions:    []string{`object.?status.?conditions.orValue([]).exists(c, c.type in ["Complete", "Failed"] && c.status == "True")`},
		MessageExpression: `"Job is " + (result ? "" : "not ") + "finished"`,
	},
	"Pod": {
		CelExpressions:    []string{`object.?status.?phase.orValue("") in ["Succeeded", "Failed"]`},
		MessageExpression: `"Pod is in phase " + object.?status.?phase.orValue("Pending")`,
	},
}

// Resolve returns the rules that apply to a kind, all in CEL form and one for each condition. A
// well-known rule that the kind lacks is left out, so that one wildcard can cover a whole work.
// The error names the rules whose condition could not be stored, or is one of the reserved ones, and those that do not compile.
func Resolve(kind schema.GroupKind, rules []workv1.ConditionRule, reserved []string) ([]workv1.ConditionRule, error) {
	var resolved []workv1.ConditionRule
	var faults []error
	for _, rule := range rules {
		rule, applies := asCEL(kind, rule)
		switch {
		case !applies:
		case len(validation.IsQualifiedName(rule.Condition)) > 0:
			faults = append(faults, fmt.Errorf("%q is no valid condition type: use a name like Ready", rule.Condition))
		case slices.Contains(reserved, rule.Condition):
			faults = append(faults, fmt.Errorf("the agent itself sets the condition %s: choose another name", rule.Condition))
		default:
			// The last rule for a condition wins.
			resolved = slices.DeleteFunc(resolved, func(other workv1.ConditionRule) bool { return other.Condition == rule.Condition })
			resolved = append(resolved, rule)
			faults = append(faults, compile(rule))
		}
	}
	return resolved, errors.Join(faults...)
}

// asCEL spells a well-known rule out. It reports false if the kind has no such rule.
func asCEL(kind schema.GroupKind, rule workv1.ConditionRule) (workv1.ConditionRule, bool) {
	if rule.Type != workv1.WellKnownConditionsType {
		return rule, true
	}
	known, hasRule := completion[kind.String()]
	if !hasRule || cmp.Or(rule.Condition, workv1.ManifestComplete) != workv1.ManifestComplete {
		return rule, false
	}
	rule.Type = workv1.CelConditionExpressionsType
	rule.Condition = workv1.ManifestComplete
	rule.CelExpressions = known.CelExpressions
	if rule.Message == "" && rule.MessageExpression == "" {
		rule.MessageExpression = known.MessageExpression
	}
	return rule, true
}

func compile(rule workv1.ConditionRule) error {
	for _, text := range rule.CelExpressions {
		if _, err := language.Compile(text); err != nil {
			return err
		}
	}
	return nil
}

// Evaluate returns one condition for each resolved rule.
func Evaluate(ctx context.Context, object *unstructured.Unstructured, rules []workv1.ConditionRule) []metav1.Condition {
	run := evaluation{Evaluation: language.Begin(map[string]any{"object": object.Object})}
	var conditions []metav1.Condition
	for _, rule := range rules {
		conditions = append(conditions, run.condition(ctx, rule))
	}
	return conditions
}

type evaluation struct{ *expression.Evaluation }

func (e evaluation) condition(ctx context.Context, rule workv1.ConditionRule) metav1.Condition {
	condition := metav1.Condition{Type: rule.Condition, Status: metav1.ConditionTrue, Reason: workv1.ConditionRuleEvaluated}
	delete(e.Variables, "result")
	for _, text := range rule.CelExpressions {
		isTrue, err := expression.Run[bool](ctx, e.Evaluation, text)
		if err != nil {
			condition.Status = metav1.ConditionFalse
			condition.Reason = workv1.ConditionRuleExpressionError
			condition.Message = err.Error()
			return condition
		}
		if !isTrue {
			condition.Status = metav1.ConditionFalse
			break
		}
	}
	condition.Message = e.message(ctx, rule, condition.Status == metav1.ConditionTrue)
	return condition
}

func (e evaluation) message(ctx context.Context, rule workv1.ConditionRule, isTrue bool) string {
	if rule.MessageExpression != "" {
		e.Variables["result"] = isTrue
		message, err := expression.Run[string](ctx, e.Evaluation, rule.MessageExpression)
		if err != nil {
			return err.Error()
		}
		if message != "" {
			return message
		}
	}
	if isTrue {
		return cmp.Or(rule.Message, "Manifest is "+rule.Condition)
	}
	return cmp.Or(rule.Message, "Manifest is not "+rule.Condition)
}
