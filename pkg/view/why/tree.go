package why

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// subjectLimit is above the longest kind, namespace and name that Kubernetes allows, together.
const subjectLimit = 512

// The states of a subject that has no better word for itself.
const (
	stateReady       = "Ready"
	stateProgressing = "Progressing"
	stateDegraded    = "Degraded"
)

// Level says how much attention a node needs.
type Level string

// The levels.
const (
	Healthy Level = "Healthy"
	// Unknown is for what the user may not see.
	Unknown Level = "Unknown"
	// Waiting is not done yet, and nothing is wrong with it.
	Waiting Level = "Waiting"
	Fault   Level = "Fault"
)

func (l Level) severity() int { return slices.Index([]Level{Healthy, Unknown, Waiting, Fault}, l) }

// Node is an object, or a part of one, and how it stands.
type Node struct {
	Subject string `json:"subject"`
	// Level is the worst of the node's own and its causes'. Healthy is true for the level of that name.
	Level   Level `json:"level"`
	Healthy bool  `json:"healthy"`
	// Finding begins with the state, if the subject has one.
	Finding string `json:"finding"`
	// Next is the step to take. A root cause has one, and so has a rollout that needs a person.
	Next   string  `json:"next,omitempty"`
	Causes []*Node `json:"causes,omitempty"`
	// Alike counts the siblings that have the same causes, and AlikeSubjects names them.
	Alike         int      `json:"alike,omitempty"`
	AlikeSubjects []string `json:"-"`
	// Others counts the causes of this node that are left out, and OtherSubjects names them.
	Others        int      `json:"others,omitempty"`
	OtherSubjects []string `json:"-"`

	// state and detail become the Finding once the tree is whole.
	state  string
	detail string
	// ownName is the name of the cluster, machine or object, which does not tell one cause from another.
	ownName string
}

// newNode takes a state in the API's spelling or in lower case.
func newNode(level Level, subject, state, detail string) *Node {
	first, size := utf8.DecodeRuneInString(state)
	if size > 0 {
		state = string(unicode.ToUpper(first)) + state[size:]
	}
	return &Node{Level: level, Subject: messages.Clip(subject, subjectLimit), state: state, detail: detail}
}

// State is the word with which the Finding begins, if there is one.
func (n *Node) State() string { return n.state }

// Detail is the rest of the Finding.
func (n *Node) Detail() string { return strings.TrimSpace(strings.TrimPrefix(n.Finding, n.state+".")) }

func (n *Node) withNext(step string) *Node {
	n.Next = messages.Clip(step, view.MessageLimit)
	return n
}

func (n *Node) withOwnName(name string) *Node {
	n.ownName = name
	return n
}

func (n *Node) addDetail(sentences ...string) {
	n.detail = view.Sentences(n.detail, view.Sentences(sentences...))
}

func (n *Node) isHealthy() bool { return n.Level == Healthy }

// because adds the causes that are neither nil nor healthy. A node that has a cause leaves the next step to that cause.
func (n *Node) because(causes ...*Node) *Node {
	causesBefore := len(n.Causes)
	n.besides(causes...)
	if len(n.Causes) > causesBefore {
		n.Next = ""
	}
	return n
}

// besides adds trouble that does not explain the node's own, so the node keeps its next step.
func (n *Node) besides(causes ...*Node) *Node {
	for _, cause := range causes {
		if cause == nil || cause.isHealthy() {
			continue
		}
		n.Causes = append(n.Causes, cause)
		if cause.Level.severity() > n.Level.severity() {
			n.Level = cause.Level
		}
	}
	return n
}

// finish makes a whole tree fit to be shown. The notes follow its causes, and leave its level as it is.
func finish(tree *Node, notes ...*Node) *Node {
	tree.writeFindings()
	tree.condense()
	for _, note := range notes {
		note.writeFindings()
		tree.Causes = append(tree.Causes, note)
	}
	return tree
}

func (n *Node) writeFindings() {
	finding := n.detail
	if n.state != "" {
		finding = n.state + ". " + finding
	}
	n.Finding = messages.Clip(strings.Join(strings.Fields(finding), " "), view.MessageLimit)
	n.Healthy = n.isHealthy()
	for _, cause := range n.Causes {
		cause.writeFindings()
	}
}
