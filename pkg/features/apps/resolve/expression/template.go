// Package expression fills in the ${ } expressions of one string. The syntax is that of Go's templates, without loops.
// The text is a tenant's and runs in the hub's process, so it can reach nothing but one cluster's facts, and its cost is
// bounded. The package does not know what the string is for.
package expression

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"text/template/parse"
)

const (
	opening = "${"
	closing = "}"
	escape  = "$" + opening

	escapeHint = "to keep a literal ${, as in a shell script, write $${"
)

// Template is a parsed string.
type Template struct {
	// text is the result of a string without expressions, which has no root.
	text string
	root *parse.ListNode
	// refusesAgentFacts makes it an error to read what a cluster's agent can write.
	refusesAgentFacts bool
}

// WithoutAgentFacts returns a template that fails if it reads a claim, or an annotation that the cluster's agent can write.
func (t *Template) WithoutAgentFacts() *Template {
	guarded := *t
	guarded.refusesAgentFacts = true
	return &guarded
}

// Occurs reports whether a text has an expression or an escape.
func Occurs(text string) bool { return strings.Contains(text, opening) }

var parserPrefix = regexp.MustCompile(`^template: value:(\d+): `)

// Parse finds the faults that do not depend on a cluster.
func Parse(text string) (*Template, error) {
	if !Occurs(strings.ReplaceAll(text, escape, " ")) {
		return &Template{text: strings.ReplaceAll(text, escape, opening)}, nil
	}
	tree := parse.New("value")
	tree.Mode = parse.SkipFuncCheck
	trees := map[string]*parse.Tree{}
	_, err := tree.Parse(strings.ReplaceAll(text, escape, opening+`"`+opening+`"`+closing), opening, closing, trees)
	if err != nil {
		return nil, fmt.Errorf("an expression cannot be parsed (%.200s): %s", parserPrefix.ReplaceAllString(err.Error(), "line $1: "), escapeHint)
	}
	if len(trees) != 1 || trees[tree.Name] != tree {
		return nil, errUnsupported
	}
	return &Template{root: tree.Root}, check(tree.Root, true)
}

// IsLiteral reports whether every cluster gets the same, because there is no expression.
func (t *Template) IsLiteral() bool { return t.root == nil }

var errUnsupported = errors.New("an expression cannot use range, template, block or define")

// check takes whether the dot is still the root, as it is outside any with.
func check(node parse.Node, dotIsRoot bool) error {
	switch node := node.(type) {
	case *parse.ListNode:
		if node == nil {
			return nil
		}
		return checkAll(node.Nodes, dotIsRoot)
	case *parse.ActionNode:
		if isShellVariable(node) {
			return fmt.Errorf("${%.60s} is not an expression about the cluster: %s", node.Pipe, escapeHint)
		}
		return check(node.Pipe, dotIsRoot)
	case *parse.IfNode:
		return checkAll([]parse.Node{node.Pipe, node.List, node.ElseList}, dotIsRoot)
	case *parse.WithNode:
		if err := check(node.List, false); err != nil {
			return err
		}
		return checkAll([]parse.Node{node.Pipe, node.ElseList}, dotIsRoot)
	case *parse.PipeNode:
		return checkAll(node.Cmds, dotIsRoot)
	case *parse.CommandNode:
		return checkAll(node.Args, dotIsRoot)
	}
	return checkOperand(node, dotIsRoot)
}

func checkAll[N parse.Node](nodes []N, dotIsRoot bool) error {
	for _, node := range nodes {
		if err := check(node, dotIsRoot); err != nil {
			return err
		}
	}
	return nil
}

func checkOperand(node parse.Node, dotIsRoot bool) error {
	switch node := node.(type) {
	case *parse.ChainNode:
		return check(node.Node, dotIsRoot)
	case *parse.IdentifierNode:
		if _, exists := functions[node.Ident]; !exists && !slices.Contains(lazyFunctions, node.Ident) {
			return fmt.Errorf("there is no function %.60q: use one of docs/reference/values.md, or, %s", node.Ident, escapeHint)
		}
	case *parse.FieldNode:
		if dotIsRoot {
			_, err := selectFields(rootOf(Cluster{}), node.Ident)
			return err
		}
	case *parse.RangeNode, *parse.TemplateNode:
		return errUnsupported
	}
	return nil
}

// isShellVariable is about the likes of ${HOME} and ${1}. Go would print the second as 1, and so break a script in silence.
func isShellVariable(action *parse.ActionNode) bool {
	if len(action.Pipe.Decl) > 0 || len(action.Pipe.Cmds) != 1 || len(action.Pipe.Cmds[0].Args) != 1 {
		return false
	}
	switch operand := action.Pipe.Cmds[0].Args[0].(type) {
	case *parse.IdentifierNode, *parse.NumberNode, *parse.BoolNode, *parse.NilNode:
		return true
	case *parse.ChainNode:
		return operand.Node.Type() == parse.NodeIdentifier
	}
	return false
}

// Wildcard stands, in a shape, for whatever an expression inserts.
const Wildcard = "\x00"

const maxShapes = 100

// Shapes returns the forms that the result can have: one for each way through the conditions.
func (t *Template) Shapes() ([]string, error) {
	if t.IsLiteral() {
		return []string{t.text}, nil
	}
	return extendShapes([]string{""}, t.root)
}

func extendShapes(shapes []string, list *parse.ListNode) (_ []string, err error) {
	if list == nil {
		return shapes, nil
	}
	for _, node := range list.Nodes {
		switch node := node.(type) {
		case *parse.TextNode:
			shapes = appendToEach(shapes, string(node.Text))
		case *parse.ActionNode:
			if len(node.Pipe.Decl) == 0 {
				shapes = appendToEach(shapes, Wildcard)
			}
		case *parse.IfNode:
			shapes, err = branchShapes(shapes, &node.BranchNode)
		case *parse.WithNode:
			shapes, err = branchShapes(shapes, &node.BranchNode)
		}
		if err != nil {
			return nil, err
		}
	}
	return shapes, nil
}

func branchShapes(shapes []string, branch *parse.BranchNode) ([]string, error) {
	taken, err := extendShapes(shapes, branch.List)
	if err != nil {
		return nil, err
	}
	other, err := extendShapes(shapes, branch.ElseList)
	if len(taken)+len(other) > maxShapes {
		return nil, fmt.Errorf("its conditions give more than %d forms, which is the limit: use overrides", maxShapes)
	}
	return slices.Concat(taken, other), err
}

func appendToEach(shapes []string, text string) []string {
	longer := make([]string, len(shapes))
	for i, shape := range shapes {
		longer[i] = shape + text
	}
	return longer
}
