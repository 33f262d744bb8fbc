package conditionrule

import (
	"github.com/google/cel-go/cel"
	"github.com/google/cel-go/common/types"
	"github.com/google/cel-go/common/types/ref"
	"github.com/google/cel-go/common/types/traits"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/expression"
)

// language has the variables and the function that Open Cluster Management gives to a condition rule.
var language = expression.NewLanguage(
	cel.Variable("object", cel.DynType),
	cel.Variable("result", cel.BoolType),
	cel.Function("hasConditions",
		cel.Overload("status_has_conditions", []*cel.Type{cel.DynType}, cel.BoolType, cel.UnaryBinding(hasConditions)),
	),
)

func hasConditions(status ref.Val) ref.Val {
	fields, ok := status.(traits.Mapper)
	if !ok {
		return types.False
	}
	found, _ := fields.Find(types.String("conditions"))
	conditions, ok := found.(traits.Lister)
	return types.Bool(ok && conditions.Size() != types.IntZero)
}
