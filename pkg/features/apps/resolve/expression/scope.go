package expression

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"text/template/parse"
)

// Cluster is what expressions see.
type Cluster struct {
	Name                        string
	Labels, Annotations, Claims map[string]string
}

// An expression's value is a string, an int64, a float64, a bool, a []string, or one of these.
type (
	// record has fixed fields, so that a misspelt one is always an error.
	record map[string]any
	// facts are a cluster's labels, annotations or claims.
	facts struct {
		noun   string
		values map[string]string
		// isRefused is nil if every key may be read.
		isRefused func(key string) bool
	}
	// missing is a fact that the cluster lacks. It passes through functions, and is an error unless default replaces it.
	missing struct{ noun, key string }
)

func (m missing) Error() string {
	return fmt.Sprintf("the cluster has no %s %.320q: add it, or end the expression with `| default \"VALUE\"`", m.noun, m.key)
}

func (f facts) get(key string) any {
	if value, exists := f.values[key]; exists {
		return value
	}
	return missing{noun: f.noun, key: key}
}

func rootOf(cluster Cluster) record {
	return record{"Cluster": record{
		"Name":        cluster.Name,
		"Labels":      facts{noun: "label", values: cluster.Labels},
		"Annotations": facts{noun: "annotation", values: cluster.Annotations},
		"Claims":      facts{noun: "claim", values: cluster.Claims},
	}}
}

func selectFields(value any, fields []string) (any, error) {
	for _, field := range fields {
		switch holder := value.(type) {
		case facts:
			if err := holder.checkAccess(field); err != nil {
				return nil, err
			}
			value = holder.get(field)
		case missing:
		case record:
			value = holder[field]
		default:
			value = nil
		}
		if value == nil {
			return nil, fmt.Errorf("there is no field %.60q: use .Cluster.Name, .Cluster.Labels, .Cluster.Annotations or .Cluster.Claims", field)
		}
	}
	return value, nil
}

const (
	// maxCost bounds all of one cluster's expressions. Each byte that a function takes or an expression inserts costs 1.
	maxCost = 1 << 20
	// stepCost is what each operand and each call costs besides.
	stepCost = 32
)

var errTooCostly = fmt.Errorf("the expressions handle more than %d MiB for one cluster, which is the limit", maxCost>>20)

// Scope evaluates templates for one cluster, within one limit for them all.
type Scope struct {
	root, guardedRoot record
	cost              int
}

// NewScope starts with the whole limit.
func NewScope(cluster Cluster) *Scope {
	return &Scope{root: rootOf(cluster), guardedRoot: guardedRootOf(cluster)}
}

func (s *Scope) spend(cost int) error {
	s.cost += cost
	if s.cost > maxCost {
		return errTooCostly
	}
	return nil
}

// Value returns a string. If all that the template gives is one number or boolean, it returns that int64, float64 or bool.
func (s *Scope) Value(t *Template) (any, error) {
	if t.IsLiteral() {
		return t.text, nil
	}
	root := s.root
	if t.refusesAgentFacts {
		root = s.guardedRoot
	}
	e := &evaluation{Scope: s, variables: []variable{{"$", root}}}
	if err := e.list(t.root, root); err != nil {
		return nil, err
	}
	if len(e.output) == 1 {
		return e.output[0], nil
	}
	var text strings.Builder
	for _, piece := range e.output {
		text.WriteString(textOf(piece))
	}
	return text.String(), nil
}

// Text is Value for a place that takes only a string.
func (s *Scope) Text(t *Template) (string, error) {
	value, err := s.Value(t)
	if err != nil {
		return "", err
	}
	return textOf(value), nil
}

func textOf(scalar any) string {
	switch scalar := scalar.(type) {
	case string:
		return scalar
	case float64:
		return strconv.FormatFloat(scalar, 'f', -1, 64)
	}
	return fmt.Sprint(scalar)
}

func isScalar(value any) bool {
	switch value.(type) {
	case string, int64, float64, bool:
		return true
	}
	return false
}

type variable struct {
	name  string
	value any
}

// evaluation is the run of one template. Package text/template cannot do this: it has no limit on its cost, gives only
// text, and lets no function see a missing key.
type evaluation struct {
	*Scope
	variables []variable
	output    []any
}

func (e *evaluation) list(list *parse.ListNode, dot any) (err error) {
	if list == nil {
		return nil
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			e.output = append(e.output, string(node.Text))
		case *parse.ActionNode:
			err = e.action(node, dot)
		case *parse.IfNode:
			err = e.branch(&node.BranchNode, dot)
		case *parse.WithNode:
			err = e.branch(&node.BranchNode, dot)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (e *evaluation) action(action *parse.ActionNode, dot any) error {
	value, err := e.pipeline(action.Pipe, dot)
	if err != nil || len(action.Pipe.Decl) > 0 {
		return err
	}
	if absent, isMissing := value.(missing); isMissing {
		return absent
	}
	if !isScalar(value) {
		return fmt.Errorf("${ %.60s } is a whole map or list: choose one of its entries", action.Pipe)
	}
	e.output = append(e.output, value)
	return e.spend(sizeOf(value))
}

func (e *evaluation) branch(branch *parse.BranchNode, dot any) error {
	declared := len(e.variables)
	defer func() { e.variables = e.variables[:declared] }()
	value, err := e.pipeline(branch.Pipe, dot)
	if err != nil {
		return err
	}
	if absent, isMissing := value.(missing); isMissing {
		return absent
	}
	switch {
	case isEmpty(value):
		return e.list(branch.ElseList, dot)
	case branch.NodeType == parse.NodeWith:
		return e.list(branch.List, value)
	}
	return e.list(branch.List, dot)
}

func (e *evaluation) pipeline(pipe *parse.PipeNode, dot any) (value any, err error) {
	for _, command := range pipe.Cmds {
		value, err = e.command(command, dot, value)
		if err != nil {
			return nil, err
		}
	}
	for _, declared := range pipe.Decl {
		if !pipe.IsAssign {
			e.variables = append(e.variables, variable{name: declared.Ident[0]})
		}
		target, err := e.variable(declared.Ident[0])
		if err != nil {
			return nil, err
		}
		target.value = value
	}
	return value, nil
}

func (e *evaluation) variable(name string) (*variable, error) {
	for i := len(e.variables) - 1; i >= 0; i-- {
		if e.variables[i].name == name {
			return &e.variables[i], e.spend(len(e.variables) - i)
		}
	}
	return nil, fmt.Errorf("the variable %.60s is not declared: give it its first value with :=", name)
}

// command takes the result of the command before it, or nil.
func (e *evaluation) command(command *parse.CommandNode, dot, piped any) (any, error) {
	function, isCall := command.Args[0].(*parse.IdentifierNode)
	if isCall {
		return e.call(function.Ident, command.Args[1:], dot, piped)
	}
	if len(command.Args) > 1 || piped != nil {
		return nil, fmt.Errorf("%.60s is not a function, and takes no arguments", command.Args[0])
	}
	return e.operand(command.Args[0], dot)
}

func (e *evaluation) call(name string, operands []parse.Node, dot, piped any) (any, error) {
	var arguments []any
	for _, operand := range operands {
		argument, err := e.operand(operand, dot)
		if err != nil || settles(name, argument) {
			return argument, err
		}
		arguments = append(arguments, argument)
	}
	if piped != nil {
		arguments = append(arguments, piped)
	}
	cost := stepCost
	for _, argument := range arguments {
		cost += sizeOf(argument)
	}
	if err := e.spend(cost); err != nil {
		return nil, err
	}
	result, err := call(name, arguments)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return result, e.spend(sizeOf(result))
}

func (e *evaluation) operand(node parse.Node, dot any) (any, error) {
	if err := e.spend(stepCost); err != nil {
		return nil, err
	}
	switch node := node.(type) {
	case *parse.StringNode:
		return node.Text, nil
	case *parse.BoolNode:
		return node.True, nil
	case *parse.NumberNode:
		return numberOf(node)
	case *parse.DotNode:
		return dot, nil
	case *parse.FieldNode:
		return selectFields(dot, node.Ident)
	case *parse.VariableNode:
		found, err := e.variable(node.Ident[0])
		if err != nil {
			return nil, err
		}
		return selectFields(found.value, node.Ident[1:])
	case *parse.PipeNode:
		return e.pipeline(node, dot)
	case *parse.ChainNode:
		holder, err := e.operand(node.Node, dot)
		if err != nil {
			return nil, err
		}
		return selectFields(holder, node.Field)
	}
	return nil, fmt.Errorf("%.60s is not a value: put a call that is an argument in parentheses", node)
}

func numberOf(node *parse.NumberNode) (any, error) {
	hasPoint := strings.Contains(node.Text, ".")
	switch {
	case node.IsInt && !hasPoint:
		return node.Int64, nil
	case node.IsFloat && hasPoint:
		return node.Float64, nil
	}
	return nil, errors.New("a number must be an integer of 64 bits, or have a decimal point")
}

func sizeOf(value any) int {
	switch value := value.(type) {
	case string:
		return len(value)
	case []string:
		size := 0
		for _, item := range value {
			size += stepCost + len(item)
		}
		return size
	}
	return 0
}
