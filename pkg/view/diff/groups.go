package diff

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// checksums match the digests by which charts restart pods. They differ wherever what they are taken of does.
// An image's digest is none.
var checksums = regexp.MustCompile(`[ "'][0-9a-f]{64}\b`)

// signature is what an outcome does, without the lines around the changes but for the names of list items.
func (o *outcome) signature() string {
	var text strings.Builder
	text.WriteString(string(o.model.effect()))
	for _, object := range o.objects {
		fmt.Fprintln(&text, object.Action, object.Name, object.Restarts)
		var item string
		for line := range strings.Lines(object.Diff) {
			if line[0] == '+' || line[0] == '-' {
				text.WriteString(item + line)
			}
			item = ""
			if line[0] == ' ' && strings.Contains(line, "- name: ") {
				item = line
			}
		}
	}
	return checksums.ReplaceAllString(text.String(), "")
}

// formGroups puts the targets together whose changes are the same, word for word or but for their own names and labels.
// Both forms are needed, since a label's value can also be a word of the change.
func (r *run) formGroups(s *subject) {
	bySignature := map[string]int{}
	byOutcome := map[*outcome]int{}
	for _, t := range s.targets {
		if t.effect() == "" {
			continue
		}
		at, isKnown := byOutcome[t.outcome]
		if !isKnown {
			at = s.groupFor(t, bySignature)
			byOutcome[t.outcome] = at
		}
		s.Groups[at].Targets = append(s.Groups[at].Targets, t.name)
	}
	slices.SortStableFunc(s.Groups, func(a, b Group) int { return cmp.Or(harmOf(b)-harmOf(a), len(b.Targets)-len(a.Targets)) })
	s.nameGroups()
}

// groupFor returns the position of a target's group, which may be new.
func (s *subject) groupFor(t *target, bySignature map[string]int) int {
	literal := t.outcome.signature()
	anonymous := literal
	names, values := s.facts(t.outcome.model)
	for at, name := range names {
		anonymous = withoutWord(anonymous, values[at], name)
	}
	for _, signature := range []string{literal, anonymous} {
		if at, isKnown := bySignature[signature]; isKnown {
			return at
		}
	}
	bySignature[literal] = len(s.Groups)
	bySignature[anonymous] = len(s.Groups)
	// Programs get an empty list, and never null.
	s.Groups = append(s.Groups, Group{Effect: t.effect(), Objects: append([]Object{}, t.outcome.objects...)})
	return len(s.Groups) - 1
}

func (s *subject) nameGroups() {
	labelsOf := map[string]labels.Set{}
	for _, t := range s.targets {
		labelsOf[t.name] = t.site.Labels
	}
	taken := sets.New[string]()
	for at := range s.Groups {
		group := &s.Groups[at]
		switch len(group.Targets) {
		case 1:
			group.Name = group.Targets[0]
		case len(s.targets):
			group.Name = "all"
		default:
			group.Name = cmp.Or(
				sharedLabels(group.Targets, labelsOf, taken), lackedLabel(group.Targets, labelsOf, taken), messages.List(group.Targets))
			taken.Insert(group.Name)
		}
	}
}

// sharedLabels returns the label, or else the two, that all members have and the fewest other targets. One odd cluster does
// not cost its hundreds of peers their name. It returns nothing if every choice fits too many others.
func sharedLabels(members []string, labelsOf map[string]labels.Set, taken sets.Set[string]) (best string) {
	shared := maps.Clone(labelsOf[members[0]])
	for _, member := range members {
		maps.DeleteFunc(shared, func(key, value string) bool { return !labelsOf[member].Has(key) || labelsOf[member][key] != value })
	}
	keys := slices.Sorted(maps.Keys(shared))
	var candidates []labels.Set
	for _, key := range keys {
		candidates = append(candidates, labels.Set{key: shared[key]})
	}
	for at, key := range keys {
		for _, second := range keys[at+1:] {
			candidates = append(candidates, labels.Set{key: shared[key], second: shared[second]})
		}
	}

	fewestOthers := min(len(members)/2+1, len(labelsOf)-len(members))
	for _, candidate := range candidates {
		selector := labels.SelectorFromValidatedSet(candidate)
		others := -len(members)
		for _, each := range labelsOf {
			if selector.Matches(each) {
				others++
			}
		}
		if others < fewestOthers && !taken.Has(candidate.String()) {
			best = candidate.String()
			fewestOthers = others
		}
		if fewestOthers == 0 {
			break
		}
	}
	return best
}

// lackedLabel is for the members that an override leaves as they are. It returns KEY!=VALUE for the label that none of them has, and
// the most others do. It returns nothing if that would fit too many others.
func lackedLabel(members []string, labelsOf map[string]labels.Set, taken sets.Set[string]) (best string) {
	counts := map[string]int{}
	for _, each := range labelsOf {
		for key, value := range each {
			counts[key+"!="+value]++
		}
	}
	for _, member := range members {
		for key, value := range labelsOf[member] {
			delete(counts, key+"!="+value)
		}
	}
	outsiders := len(labelsOf) - len(members)
	fewestOthers := min(len(members)/2+1, outsiders)
	for _, candidate := range slices.Sorted(maps.Keys(counts)) {
		if others := outsiders - counts[candidate]; others < fewestOthers && !taken.Has(candidate) {
			best = candidate
			fewestOthers = others
		}
	}
	return best
}
