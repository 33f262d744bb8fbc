// Package expression runs users' CEL, with Kubernetes' libraries and cost limits.
// Each use brings its own variables, so the package does not know what an expression is about.
package expression

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/ext"
	"github.com/google/cel-go/interpreter"
	celconfig "k8s.io/apiserver/pkg/apis/cel"
	"k8s.io/apiserver/pkg/cel/library"
	"k8s.io/utils/lru"
)

// Language has one use's variables and functions.
type Language struct {
	environment func() (*cel.Env, error)
	// programs maps an expression to its cel.Program. A fleet shares a few expressions.
	programs *lru.Cache
}

// NewLanguage builds its environment on first use, so that a process without expressions does not pay for it.
func NewLanguage(options ...cel.EnvOption) *Language {
	const cachedPrograms = 256
	newEnvironment := func() (*cel.Env, error) {
		libraries := []cel.EnvOption{
			cel.OptionalTypes(), ext.Strings(),
			library.Lists(), library.Regex(), library.URLs(), library.Quantity(),
			library.IP(), library.CIDR(), library.Format(), library.SemverLib(),
		}
		return cel.NewEnv(slices.Concat(options, libraries)...)
	}
	return &Language{programs: lru.New(cachedPrograms), environment: sync.OnceValues(newEnvironment)}
}

// Compile returns the program of an expression. Its error says what to correct.
func (l *Language) Compile(expression string) (cel.Program, error) {
	if program, ok := l.programs.Get(expression); ok {
		return program.(cel.Program), nil
	}
	env, err := l.environment()
	if err != nil {
		return nil, err
	}
	tree, issues := env.Compile(expression)
	if issues.Err() != nil {
		// The rest is a drawing of the place, which a condition's one line would garble.
		first, _, _ := strings.Cut(issues.String(), "\n")
		return nil, fmt.Errorf("correct the expression %q: %s", expression, first)
	}
	program, err := env.Program(tree,
		cel.CostLimit(celconfig.PerCallLimit),
		cel.CostTracking(&library.CostEstimator{}),
		cel.InterruptCheckFrequency(celconfig.CheckFrequency),
	)
	if err != nil {
		return nil, fmt.Errorf("correct the expression %q: %w", expression, err)
	}
	l.programs.Add(expression, program)
	return program, nil
}

// Evaluation runs expressions on one object, within Kubernetes' cost budget for one object.
type Evaluation struct {
	Variables map[string]any
	language  *Language
	spent     uint64
}

// Begin starts an Evaluation with a fresh budget.
func (l *Language) Begin(variables map[string]any) *Evaluation {
	return &Evaluation{Variables: variables, language: l}
}

// DataError is a failure on this object, such as a key that it lacks. Any other error is the expression's own.
type DataError struct{ error }

// Run evaluates one expression.
func Run[T bool | string](ctx context.Context, e *Evaluation, expression string) (value T, err error) {
	if e.spent > celconfig.RuntimeCELCostBudget {
		return value, errors.New("the object's rules have used up their cost budget: use fewer or cheaper expressions")
	}
	program, err := e.language.Compile(expression)
	if err != nil {
		return value, err
	}
	output, details, err := program.ContextEval(ctx, e.Variables)
	if cost := details.ActualCost(); cost != nil {
		e.spent += *cost
	}
	if err != nil {
		failure := fmt.Errorf("the expression %q failed: %w", expression, err)
		wasCutShort := ctx.Err() != nil || errors.As(err, new(interpreter.EvalCancelledError))
		if wasCutShort {
			return value, failure
		}
		return value, DataError{error: failure}
	}
	value, ok := output.Value().(T)
	if !ok {
		return value, fmt.Errorf("the expression %q gives a %s, and must give a %T", expression, output.Type().TypeName(), value)
	}
	return value, nil
}
