package why

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// shownCauses is for each node. Causes that are alike count as one.
const shownCauses = 4

// condense puts faults first, merges causes that are alike, and keeps the first few.
func (n *Node) condense() {
	slices.SortStableFunc(n.Causes, func(a, b *Node) int { return cmp.Compare(b.Level.severity(), a.Level.severity()) })
	n.Causes = mergeAlike(n.Causes)

	// A line that stands for one cause would take the room that the cause itself needs.
	if len(n.Causes) > shownCauses+1 {
		for _, other := range n.Causes[shownCauses:] {
			n.OtherSubjects = append(append(n.OtherSubjects, other.Subject), other.AlikeSubjects...)
		}
		n.Others = len(n.OtherSubjects)
		n.Causes = n.Causes[:shownCauses]
	}
	for _, cause := range n.Causes {
		cause.condense()
	}
}

// mergeAlike keeps the first of the nodes that say the same, word for word or but for their own names.
// Both forms are needed, since a name can also be a word of the message.
func mergeAlike(nodes []*Node) []*Node {
	var distinct []*Node
	firstWith := map[string]*Node{}
	for _, node := range nodes {
		literal := node.signature()
		anonymous := withoutName(literal, node.ownName)
		if first := cmp.Or(firstWith[literal], firstWith[anonymous]); first != nil {
			first.Alike++
			first.AlikeSubjects = append(first.AlikeSubjects, node.Subject)
			continue
		}
		firstWith[literal] = node
		firstWith[anonymous] = node
		distinct = append(distinct, node)
	}
	return distinct
}

// signature is all that a node and its causes say, but for the node's own subject.
func (n *Node) signature() string {
	parts := []string{string(n.Level), n.Finding}
	for _, cause := range n.Causes {
		parts = append(parts, cause.Subject, cause.signature())
	}
	return "(" + strings.Join(parts, "\n") + ")"
}

// withoutName blanks a name wherever it is a whole word of the text.
func withoutName(text, name string) string {
	if name == "" {
		return text
	}
	pieces := strings.Split(text, name)
	var blanked strings.Builder
	blanked.WriteString(pieces[0])
	for i := 1; i < len(pieces); i++ {
		before, _ := utf8.DecodeLastRuneInString(pieces[i-1])
		after, _ := utf8.DecodeRuneInString(pieces[i])
		if isPartOfName(before) || isPartOfName(after) {
			blanked.WriteString(name)
		}
		blanked.WriteString(pieces[i])
	}
	return blanked.String()
}

func isPartOfName(r rune) bool { return r == '-' || unicode.IsLetter(r) || unicode.IsDigit(r) }
