package conditionrule

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"
	"sigs.k8s.io/yaml"
)

func TestRules(t *testing.T) {
	const complete = `{type: WellKnownConditions, condition: Complete}`
	cel := func(expressions string) string {
		return `{type: CEL, condition: Ready, celExpressions: [` + expressions + `]}`
	}
	for _, c := range []struct{ kind, status, rule, want string }{
		{"batch/v1 Job", `{conditions: [{type: Failed, status: "True"}]}`, complete, "True ConditionRuleEvaluated"},
		{"batch/v1 Job", `{conditions: [{type: Suspended, status: "True"}]}`, complete, "False ConditionRuleEvaluated"},
		{"batch/v1 Job", `{}`, complete, "False ConditionRuleEvaluated"},
		{"v1 Pod", `{phase: Succeeded}`, complete, "True ConditionRuleEvaluated"},
		{"v1 ConfigMap", `{}`, complete, ""},
		{"v1 Pod", `{conditions: [{}]}`, cel(`"hasConditions(object.status)"`), "True ConditionRuleEvaluated"},
		{"v1 Pod", `{}`, cel(`"true", "hasConditions(object.status)"`), "False ConditionRuleEvaluated"},
		{"v1 Pod", `{}`, cel(`"object.status.missing"`), "False ConditionRuleExpressionError"},
		{"v1 Pod", `{}`, cel(`"1 + 1"`), "False ConditionRuleExpressionError"},
		{"v1 Pod", `{n: [` + strings.Repeat("1,", 200) + `]}`, cel(`"[object.status.map(k, object.status[k])[0]].all(l, l.all(a, l.all(b, l.all(c, a + b + c > 0))))"`), "False ConditionRuleExpressionError"},
	} {
		version, kind, _ := strings.Cut(c.kind, " ")
		object, rule := &unstructured.Unstructured{}, workv1.ConditionRule{}
		err := errors.Join(yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s, kind: %s, status: %s}", version, kind, c.status), object), yaml.Unmarshal([]byte(c.rule), &rule))
		rules, resolveErr := Resolve(object.GroupVersionKind().GroupKind(), []workv1.ConditionRule{rule}, nil)
		if err = errors.Join(err, resolveErr); err != nil {
			t.Fatal(err)
		}
		got := ""
		for _, condition := range Evaluate(t.Context(), object, rules) {
			got = string(condition.Status) + " " + condition.Reason
		}
		if got != c.want {
			t.Errorf("%s on a %s gives %q, want %q", c.rule, kind, got, c.want)
		}
	}
}
