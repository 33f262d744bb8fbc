package cli

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

var marks = map[why.Level]string{why.Healthy: "✓ ", why.Unknown: "? ", why.Waiting: "… ", why.Fault: "✗ "}

// Why prints the tree of causes of one object's state.
func (s *Session) Why(ctx context.Context, ref view.Ref, format terminal.Format) error {
	tree, err := why.Explain(ctx, s.snapshot(ctx, why.ScopeOf(ref)), ref)
	if apierrors.IsNotFound(err) {
		return s.orNotAHub(ctx, terminal.Advise(fmt.Errorf("the hub does not serve %s, so it has no %s", ref.Kind.Resource.Resource, ref),
			"Check the HubCore's spec.features with `kubectl describe hubcore`."))
	}
	if err != nil {
		return adviseOnNamespace(err, ref)
	}
	if format != "" {
		return s.Encode(format, tree)
	}
	for _, line := range drawTree(tree, "", "") {
		if err := s.PrintWrapped(line.lead, line.indent, line.text); err != nil {
			return err
		}
	}
	return nil
}

// treeLine is one entry of a drawn tree. If the text is wrapped, it goes on after the indent.
type treeLine struct {
	lead   string
	indent string
	text   string
}

// drawTree puts the node after lead, and all lines below it after indent.
func drawTree(node *why.Node, lead, indent string) []treeLine {
	var footnotes []string
	if node.Others > 0 {
		footnotes = append(footnotes, fmt.Sprintf("and %d more: %s", node.Others, messages.List(node.OtherSubjects)))
	}
	if node.Next != "" {
		footnotes = append(footnotes, "Next: "+node.Next)
	}
	branches := len(node.Causes) + len(footnotes)
	branch := func(i int) (lead, rest string) {
		if i == branches-1 {
			return indent + "└─ ", indent + "   "
		}
		return indent + "├─ ", indent + "│  "
	}

	head := treeLine{lead: lead + marks[node.Level], indent: indent + "  ", text: headline(node)}
	if branches > 0 {
		head.indent = indent + "│ "
	}
	lines := []treeLine{head}
	for i, cause := range node.Causes {
		causeLead, causeIndent := branch(i)
		lines = append(lines, drawTree(cause, causeLead, causeIndent)...)
	}
	for i, text := range footnotes {
		noteLead, noteIndent := branch(len(node.Causes) + i)
		lines = append(lines, treeLine{lead: noteLead, indent: noteIndent, text: text})
	}
	return lines
}

func headline(node *why.Node) string {
	if node.Alike == 0 {
		return node.Subject + ": " + node.Finding
	}
	return fmt.Sprintf("%s (and %d more alike): %s (Alike: %s)", node.Subject, node.Alike, node.Finding, messages.List(node.AlikeSubjects))
}
