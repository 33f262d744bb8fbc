package conditionrule

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"
	"github.com/google/cel-go/ext"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/library"
	"k8s.io/utils/lru"
)

// environment is built on first use, so that an agent without rules does not pay for it.
var environment = sync.OnceValues(func() (*cel.Env, error) {
	return cel.NewEnv(
		cel.Variable("object", cel.DynType),
		cel.Variable("result", cel.BoolType),
		cel.OptionalTypes(), ext.Strings(),
		library.Lists(), library.Regex(), library.URLs(), library.Quantity(),
		library.IP(), library.CIDR(), library.Format(), library.SemverLib(),
		cel.Function("hasConditions",
			cel.Overload("status_has_conditions", []*cel.Type{cel.DynType}, cel.BoolType, cel.UnaryBinding(hasConditions))),
	)
})

// programs maps an expression to its cel.Program. A fleet's works share a few expressions.
var programs = lru.New(256)

func hasConditions(status ref.Val) ref.Val {
	fields, ok := status.(traits.Mapper)
	if !ok {
		return types.False
	}
	found, _ := fields.Find(types.String("conditions"))
	conditions, ok := found.(traits.Lister)
	return types.Bool(ok && conditions.Size() != types.IntZero)
}

func compile(expression string) (cel.Program, error) {
	if program, ok := programs.Get(expression); ok {
		return program.(cel.Program), nil
	}
	env, err := environment()
	if err != nil {
		return nil, err
	}
	tree, issues := env.Compile(expression)
	if issues.Err() != nil {
		// The rest is a drawing of the place, which a condition's one line would garble.
		first, _, _ := strings.Cut(issues.String(), "\n")
		return nil, errors.New(first)
	}
	program, err := env.Program(tree,
		cel.CostLimit(celconfig.PerCallLimit),
		cel.CostTracking(&library.CostEstimator{}),
		cel.InterruptCheckFrequency(celconfig.CheckFrequency))
	if err != nil {
		return nil, err
	}
	programs.Add(expression, program)
	return program, nil
}

// evaluation runs expressions on one object, within Kubernetes' cost budget for one object.
type evaluation struct {
	variables map[string]any
	spent     uint64
}

func run[T bool | string](ctx context.Context, e *evaluation, expression string) (value T, err error) {
	if e.spent > celconfig.RuntimeCELCostBudget {
		return value, errors.New("the object's rules have used up their cost budget: use fewer or cheaper expressions")
	}
	program, err := compile(expression)
	if err != nil {
		return value, fmt.Errorf("correct the expression %q: %w", expression, err)
	}
	output, details, err := program.ContextEval(ctx, e.variables)
	if cost := details.ActualCost(); cost != nil {
		e.spent += *cost
	}
	if err != nil {
		return value, fmt.Errorf("the expression %q failed: %w", expression, err)
	}
	value, ok := output.Value().(T)
	if !ok {
		return value, fmt.Errorf("the expression %q gives a %s, and must give a %T", expression, output.Type().TypeName(), value)
	}
	return value, nil
}
