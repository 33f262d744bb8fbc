package why

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	// shownCauses is for each node. Causes that are alike count as one.
	shownCauses                  = 4
	findingLength, subjectLength = 600, 400
)

// Node is an object, or a part of one, and what is wrong with it.
type Node struct {
	Subject string `json:"subject"`
	Healthy bool   `json:"healthy"`
	Finding string `json:"finding"`
	// Next is the step to take. A root cause has one, and so has a rollout that needs a person.
	Next   string  `json:"next,omitempty"`
	Causes []*Node `json:"causes,omitempty"`
	// Alike counts the siblings that have the same causes, and Others those of this node's causes that are left out.
	Alike  int `json:"alike,omitempty"`
	Others int `json:"others,omitempty"`

	// place is the cluster or machine, whose name does not tell causes apart.
	place string
}

func healthy(subject fmt.Stringer, finding string) *Node {
	return &Node{Subject: subject.String(), Healthy: true, Finding: messages.Clip(finding, findingLength)}
}

func trouble(subject, finding, next string) *Node {
	return &Node{Subject: messages.Clip(subject, subjectLength), Finding: messages.Clip(strings.Join(strings.Fields(finding), " "), findingLength), Next: next}
}

func (n *Node) at(place string) *Node {
	n.place = place
	return n
}

// because adds those of the causes that are trouble. A node that has one leaves the next step to it.
func (n *Node) because(causes ...*Node) *Node {
	for _, cause := range causes {
		if cause != nil && !cause.Healthy {
			n.Causes, n.Healthy, n.Next = append(n.Causes, cause), false, ""
		}
	}
	return n
}

// signature is the same for causes that differ only in where they are.
func (n *Node) signature(place string) string {
	place = cmp.Or(n.place, place)
	text := n.Subject + "\x00" + n.Finding
	if place != "" {
		text = strings.ReplaceAll(strings.ReplaceAll(n.Subject, "/"+place, "/")+"\x00"+n.Finding, " "+place+" ", " ")
	}
	parts := []string{text}
	for _, cause := range n.Causes {
		parts = append(parts, cause.signature(place))
	}
	return strings.Join(parts, "")
}

// condense merges causes that are alike, and keeps the first few.
func (n *Node) condense() *Node {
	var kept []*Node
	first := map[string]*Node{}
	for _, cause := range n.Causes {
		if signature := cause.signature(""); first[signature] != nil {
			first[signature].Alike++
		} else if first[signature] = cause; len(kept) < shownCauses {
			kept = append(kept, cause)
		}
	}
	n.Others = len(n.Causes)
	for _, cause := range kept {
		n.Others -= 1 + cause.condense().Alike
	}
	n.Causes = kept
	return n
}

// Lines draws the tree.
func (n *Node) Lines() []string {
	mark, alike := "✗ ", ""
	if n.Healthy {
		mark = "✓ "
	}
	if n.Alike > 0 {
		alike = fmt.Sprintf(" (and %d more alike)", n.Alike)
	}
	var branches [][]string
	for _, cause := range n.Causes {
		branches = append(branches, cause.Lines())
	}
	if n.Others > 0 {
		branches = append(branches, []string{fmt.Sprintf("… and %d with other causes", n.Others)})
	}
	if n.Next != "" {
		branches = append(branches, []string{"Next: " + n.Next})
	}
	lines := []string{mark + n.Subject + alike + ": " + n.Finding}
	for at, branch := range branches {
		head, rest := "├─ ", "│  "
		if at == len(branches)-1 {
			head, rest = "└─ ", "   "
		}
		for _, line := range branch {
			lines, head = append(lines, head+line), rest
		}
	}
	return lines
}
