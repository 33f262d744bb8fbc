package importer

import (
	"maps"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
)

// region is a set of clusters, as terms of which no two overlap. The tools choose clusters with "or" and "unless", which a
// single label selector cannot say.
type region []term

// term has the values that a cluster may have for each label that matters, and for nameKey.
type term map[string]valueSet

// valueSet is the listed values, or all but those.
type valueSet struct {
	listed   sets.Set[string]
	isAllBut bool
}

const (
	// nameKey stands for the cluster's name, and absent for the lack of a label. Neither is valid in a label.
	nameKey = "(name)"
	absent  = "(absent)"
	// maxTerms stops conditions that multiply with each further "unless".
	maxTerms = 250
)

func everywhere() region { return region{term{}} }

func named(cluster string) region { return region{{nameKey: {listed: sets.New(cluster)}}} }

func labelled(key, value string) region { return region{{key: {listed: sets.New(value)}}} }

// selectedBy takes a valid selector.
func selectedBy(selector *metav1.LabelSelector) region {
	selected := everywhere()
	for key, value := range selector.MatchLabels {
		selected = selected.and(labelled(key, value))
	}
	for _, requirement := range selector.MatchExpressions {
		values := valueSet{listed: sets.New(requirement.Values...)}
		if len(requirement.Values) == 0 {
			values.listed.Insert(absent)
		}
		values.isAllBut = requirement.Operator == metav1.LabelSelectorOpNotIn || requirement.Operator == metav1.LabelSelectorOpExists
		selected = selected.and(region{{requirement.Key: values}})
	}
	return selected
}

// selection reads a label selector. One that is missing or invalid selects nothing.
func (f *field) selection() region {
	var selector metav1.LabelSelector
	if !f.decode(&selector) {
		return nil
	}
	if _, err := metav1.LabelSelectorAsSelector(&selector); err != nil {
		f.blockf("is not a valid selector (%v): correct it", err)
		return nil
	}
	return selectedBy(&selector)
}

func (s valueSet) not() valueSet { return valueSet{s.listed, !s.isAllBut} }

func (s valueSet) and(other valueSet) valueSet {
	switch {
	case s.isAllBut && other.isAllBut:
		return valueSet{s.listed.Union(other.listed), true}
	case s.isAllBut:
		return valueSet{listed: other.listed.Difference(s.listed)}
	case other.isAllBut:
		return valueSet{listed: s.listed.Difference(other.listed)}
	}
	return valueSet{listed: s.listed.Intersection(other.listed)}
}

// needsTwoSelectors holds for "this value, or no such label".
func (s valueSet) needsTwoSelectors() bool {
	return !s.isAllBut && s.listed.Has(absent) && s.listed.Len() > 1
}

func (t term) valuesOf(key string) valueSet {
	if values, matters := t[key]; matters {
		return values
	}
	return valueSet{isAllBut: true}
}

// with returns the term with other values for one key.
func (t term) with(key string, values valueSet) region {
	changed := maps.Clone(t)
	changed[key] = values
	switch {
	case values.needsTwoSelectors():
		lacking := valueSet{listed: sets.New(absent)}
		return slices.Concat(t.with(key, lacking), t.with(key, values.and(lacking.not())))
	case values.listed.Len() > 0:
	case values.isAllBut:
		delete(changed, key)
	default:
		return nil
	}
	return region{changed}
}

func (t term) keys() []string { return slices.Sorted(maps.Keys(t)) }

// narrow keeps the clusters that have one of the values for a key.
func (r region) narrow(key string, values valueSet) (narrowed region) {
	for _, t := range r {
		narrowed = append(narrowed, t.with(key, t.valuesOf(key).and(values))...)
	}
	return narrowed
}

func (r region) and(other region) (both region) {
	for _, t := range other {
		part := r
		for key, values := range t {
			part = part.narrow(key, values)
		}
		both = append(both, part...)
	}
	return both
}

func (r region) minus(other region) region {
	for _, removed := range other {
		var rest region
		for _, t := range r {
			rest = append(rest, t.minus(removed)...)
		}
		r = rest
	}
	return r
}

func (t term) minus(removed term) (rest region) {
	inside := region{t}
	if len(inside.and(region{removed})) == 0 {
		return inside
	}
	for _, key := range removed.keys() {
		rest = append(rest, inside.narrow(key, removed[key].not())...)
		inside = inside.narrow(key, removed[key])
	}
	return rest
}

func (r region) or(other region) region { return slices.Concat(r, other.minus(r)).merged() }

// merged joins the terms that differ in one key only, so that "dev or test" is one selector.
func (r region) merged() (merged region) {
	for _, t := range r {
		for index := 0; index < len(merged); index++ {
			if joined := merged[index].join(t); joined != nil {
				t = joined
				merged = slices.Delete(merged, index, index+1)
				// The larger term may now fit an earlier one.
				index = -1
			}
		}
		merged = append(merged, t)
	}
	return merged
}

// join returns nil unless the two make one term.
func (t term) join(other term) term {
	var differing []string
	for key := range sets.KeySet(t).Union(sets.KeySet(other)) {
		mine, theirs := t.valuesOf(key), other.valuesOf(key)
		if mine.isAllBut != theirs.isAllBut || !mine.listed.Equal(theirs.listed) {
			differing = append(differing, key)
		}
	}
	if len(differing) != 1 {
		return nil
	}
	key := differing[0]
	joined := t.with(key, t.valuesOf(key).not().and(other.valuesOf(key).not()).not())
	if len(joined) != 1 {
		return nil
	}
	return joined[0]
}

// names returns the clusters that a term is limited to, and those that it leaves out.
func (t term) names() (only, except []string) {
	values := t.valuesOf(nameKey)
	if values.isAllBut {
		return nil, sets.List(values.listed)
	}
	return sets.List(values.listed), nil
}

// isSelector reports whether one label selector says it all.
func (r region) isSelector() bool { return len(r) == 1 && r[0].valuesOf(nameKey).listed.Len() == 0 }

// selector is the term without its names.
func (t term) selector() *metav1.LabelSelector {
	selector := &metav1.LabelSelector{}
	require := func(key string, operator metav1.LabelSelectorOperator, values ...string) {
		requirement := metav1.LabelSelectorRequirement{Key: key, Operator: operator, Values: values}
		selector.MatchExpressions = append(selector.MatchExpressions, requirement)
	}
	for _, key := range t.keys() {
		set := t[key]
		values := sets.List(set.listed.Clone().Delete(absent))
		switch {
		case key == nameKey:
		case set.isAllBut:
			if set.listed.Has(absent) {
				require(key, metav1.LabelSelectorOpExists)
			}
			if len(values) > 0 {
				require(key, metav1.LabelSelectorOpNotIn, values...)
			}
		case len(values) == 0:
			require(key, metav1.LabelSelectorOpDoesNotExist)
		case len(values) == 1:
			metav1.AddLabelToSelector(selector, key, values[0])
		default:
			require(key, metav1.LabelSelectorOpIn, values...)
		}
	}
	return selector
}
