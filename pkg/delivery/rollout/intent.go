package rollout

import (
	"maps"
	"slices"

	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"
)

// Intent says which targets a subject is meant for, before anything is sent. A feature works it out by the code of its
// sync, so that a diff cannot disagree with that.
type Intent struct {
	Parts []IntendedPart
	// Obstacle is a sentence on why nothing would be started or withdrawn.
	Obstacle string
	// Keeps reports whether a target that is in no part would keep the subject all the same. It may be nil.
	Keeps func(target string) bool
}

// IntendedPart is one rollout of a subject.
type IntendedPart struct {
	Name     string
	Strategy Strategy
	// Groups has the group of each target.
	Groups map[string]Group
}

// Wants reports whether a target is in any part.
func (i Intent) Wants(target string) bool {
	return slices.ContainsFunc(i.Parts, func(part IntendedPart) bool {
		_, isIn := part.Groups[target]
		return isIn
	})
}

// Wave is the targets of one group that have yet to get a change.
type Wave struct {
	Group   Group
	Targets []string
	// AtOnce is how many of them are in flight at one time.
	AtOnce int
}

// Waves returns the order in which a rollout takes a change to the targets that are due, if none is offline or fails.
func (p IntendedPart) Waves(isDue func(target string) bool) (waves []Wave) {
	var due []Target
	for name, group := range p.Groups {
		if isDue(name) {
			due = append(due, Target{Name: name, Group: group})
		}
	}
	slices.SortFunc(due, byTurn)
	for _, target := range due {
		if len(waves) == 0 || waves[len(waves)-1].Group != target.Group {
			waves = append(waves, Wave{Group: target.Group})
		}
		wave := &waves[len(waves)-1]
		wave.Targets = append(wave.Targets, target.Name)
		wave.AtOnce = len(wave.Targets)
		if p.Strategy.Type != clusterv1alpha1.All {
			wave.AtOnce = min(wave.AtOnce, p.Strategy.placesAmong(len(p.Groups)))
		}
	}
	return waves
}

// ReleasedBy returns the targets whose turn an approval of a group lets come, in their order. They reach up to the next group that
// lacks an approval which it requires. Either group can be empty.
func (p IntendedPart) ReleasedBy(group string, approved []string) (names []string) {
	gates := p.Strategy.groupsNamed(p.Strategy.requiringApproval, slices.Collect(maps.Values(p.Groups)))
	for _, wave := range p.Waves(func(string) bool { return true }) {
		isBehindIt, isBehindAnother := false, false
		for _, gate := range gates {
			if gate.compare(wave.Group) <= 0 {
				isBehindIt = isBehindIt || gate.Name == group
				isBehindAnother = isBehindAnother || gate.Name != group && !slices.Contains(approved, gate.Name)
			}
		}
		if isBehindIt && !isBehindAnother {
			names = append(names, wave.Targets...)
		}
	}
	return names
}
