package diff

import (
	"cmp"
	"slices"

	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// tally has the names of the clusters, or of the machines, that each effect holds for.
type tally struct {
	effects map[Effect]sets.Set[string]
	failed  sets.Set[string]
}

func newTally() tally {
	return tally{effects: map[Effect]sets.Set[string]{Gain: {}, Change: {}, Lose: {}}, failed: sets.New[string]()}
}

func (t tally) counts(total int) TargetCounts {
	touched := t.failed.Union(t.effects[Gain]).Union(t.effects[Change]).Union(t.effects[Lose])
	return TargetCounts{
		Gain: len(t.effects[Gain]), Change: len(t.effects[Change]), Lose: len(t.effects[Lose]),
		Fail: len(t.failed), Untouched: max(total-len(touched), 0),
	}
}

// add takes one subject. The names of machines are unique only within their namespace.
func (t tally) add(s *subject) {
	for _, each := range s.targets {
		name := each.name
		if s.isForMachines() {
			name = s.ref.Namespace + "/" + name
		}
		switch effect := each.effect(); {
		case len(each.faults) > 0:
			t.failed.Insert(name)
		case effect != "":
			t.effects[effect].Insert(name)
		}
	}
}

// sumUp completes the result.
func (r *run) sumUp(subjects []*subject) {
	result := &r.result
	clusters, machines := newTally(), newTally()
	for _, s := range subjects {
		if s.isForMachines() {
			machines.add(s)
		} else {
			clusters.add(s)
		}
		for _, group := range s.Groups {
			result.Summary.addObjects(group)
		}
		result.Errors = append(result.Errors, s.errors()...)

		hasLiveChanges := slices.ContainsFunc(s.Live, func(answer Answer) bool { return len(answer.Objects) > 0 })
		result.Changed = result.Changed || len(s.Groups) > 0 || hasLiveChanges
		if len(s.Groups)+len(s.Guards)+len(s.Notes)+len(s.Live) > 0 {
			result.Subjects = append(result.Subjects, s.Subject)
		}
	}
	result.Changed = result.Changed || len(result.Hub) > 0
	slices.SortStableFunc(result.Subjects, func(a, b Subject) int { return cmp.Compare(harmOf(b.Groups...), harmOf(a.Groups...)) })

	if slices.ContainsFunc(subjects, (*subject).isForMachines) {
		result.Summary.Machines = machines.counts(len(r.stored.Machines.All()))
	}
	members := slices.DeleteFunc(slices.Clone(r.stored.Clusters.All()), func(cluster *clusterv1.ManagedCluster) bool {
		return !membership.IsMember(cluster)
	})
	result.Summary.Clusters = clusters.counts(len(members))
}

func (s *Summary) addObjects(group Group) {
	counters := map[Action]*int{
		Create: &s.Objects.Created, Update: &s.Objects.Changed, Replace: &s.Objects.Replaced,
		Delete: &s.Objects.Deleted, Retain: &s.Objects.Retained, Release: &s.Objects.Retained,
	}
	for _, object := range group.Objects {
		if counter := counters[object.Action]; counter != nil {
			*counter += len(group.Targets)
		}
		if object.Restarts {
			s.Restarts += len(group.Targets)
		}
	}
}

// harmOf is highest for groups that lose their subject, and next for those that lose an object.
func harmOf(groups ...Group) (harm int) {
	for _, group := range groups {
		if group.Effect == Lose {
			return 2
		}
		if slices.ContainsFunc(group.Objects, func(object Object) bool { return object.Action == Delete || object.Action == Replace }) {
			harm = 1
		}
	}
	return harm
}

// errors has one entry for the targets whose faults are the same but for their own names.
func (s *subject) errors() (all []Error) {
	if s.fault != nil {
		all = append(all, Error{Subject: s.Name, Message: s.fault.Error()})
	}
	positions := map[string]int{}
	for _, each := range s.targets {
		for _, fault := range each.faults {
			anonymous := withoutWord(fault, each.name, "NAME")
			at, isKnown := positions[anonymous]
			if !isKnown {
				at = len(all)
				positions[anonymous] = at
				all = append(all, Error{Subject: s.Name, Message: messages.Clip(fault, view.MessageLimit)})
			}
			all[at].Targets = append(all[at].Targets, each.name)
		}
	}
	return all
}
