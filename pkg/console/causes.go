package console

import (
	"cmp"
	"strings"

	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// cause is a node of a tree of causes, with the links to the pages of what it names.
type cause struct {
	*why.Node
	Health view.Health
	// Name is the subject, and Cluster is where that is, if the node is about one cluster's share of it.
	Name, Cluster named
	// Faults are the causes that need a person, and Folded the others.
	Faults, Folded []cause
	// IsSummary means that the node says only what its faults do.
	IsSummary     bool
	Alike, Others []named
}

// namesShown bounds the links to what is alike or left out, of which a large fleet has thousands.
const namesShown = 50

var healthOfLevel = map[why.Level]view.Health{
	why.Healthy: view.Healthy, why.Unknown: view.Offline, why.Waiting: view.Progressing, why.Fault: view.Failing,
}

func (v visit) causeOf(node *why.Node) cause {
	shown := cause{Node: node, Health: healthOfLevel[node.Level]}
	shown.Name, shown.Cluster = v.namesIn(node.Subject)
	shown.Alike = v.namesOf(node.AlikeSubjects)
	shown.Others = v.namesOf(node.OtherSubjects)
	for _, below := range node.Causes {
		if below.Level == why.Fault {
			shown.Faults = append(shown.Faults, v.causeOf(below))
		} else {
			shown.Folded = append(shown.Folded, v.causeOf(below))
		}
	}
	// What has failed on a target explains a stopped rollout, and so comes first.
	shown.Faults = withLast(shown.Faults, func(fault cause) bool { return strings.HasPrefix(fault.Subject, "rollout") })
	shown.IsSummary = len(shown.Faults) > 0 && node.Next == ""
	return shown
}

// namesIn takes a subject of package why, which can be a Ref, a Ref on a cluster, or any other words.
func (v visit) namesIn(subject string) (name, cluster named) {
	first, where, isOnCluster := strings.Cut(subject, " on ")
	ref, isRef := parseRef(first)
	if !isRef {
		return named{Text: subject}, named{}
	}
	name = named{Text: first, Path: v.nameOf(ref).Path}
	if isOnCluster {
		cluster = v.nameOf(view.Ref{Kind: view.Cluster, Name: where})
	}
	return name, cluster
}

func (v visit) namesOf(subjects []string) (names []named) {
	for _, subject := range subjects[:min(len(subjects), namesShown)] {
		name, cluster := v.namesIn(subject)
		names = append(names, cmp.Or(cluster, name))
	}
	if len(subjects) > namesShown {
		names = append(names, named{Text: "and " + digits(len(subjects)-namesShown) + " more"})
	}
	return names
}

// parseRef takes only a complete Ref, in the form in which the read model prints it.
func parseRef(text string) (_ view.Ref, isRef bool) {
	ref, err := view.ParseRef([]string{text}, "")
	return ref, err == nil && ref.String() == text && (ref.Kind.IsClusterScoped || ref.Namespace != "")
}

// causesPage is for a kind that has no page of its own.
func causesPage(kind *view.Kind) pageBuilder {
	return func(v visit) (page, error) {
		ref := v.refOf(kind)
		tree, err := why.Explain(v.ctx, v.Snapshot, ref)
		if err != nil {
			return missingPage(ref), v.Err()
		}
		return page{Title: ref.String(), template: "causes", content: v.causeOf(tree)}, nil
	}
}
