package rollout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// maxPassedOver keeps a status small.
const maxPassedOver = 20

// noteCaveats says where the canaries have not done what they are for. The targets are sorted byTurn.
func (s *rolloutStep) noteCaveats(targets []Target) {
	if len(targets) == 0 {
		s.status.Caveats = []string{"The rollout has no target."}
		return
	}
	isCanary := s.canaryRule(targets[0].Group)
	s.notePassedOver(targets, isCanary)

	caveats := s.describeEmptyGroups()
	if len(s.status.PassedOver) > 0 {
		caveats = append(caveats,
			"These canaries were passed over, as they were offline or could not take the change: "+messages.List(s.status.PassedOver)+".")
	}
	if unproven := s.describeUnproven(targets, isCanary); unproven != "" {
		caveats = append(caveats, messages.Clip(unproven, failureLength))
	}
	s.status.Caveats = caveats
}

// canaryRule picks the targets of the mandatory groups, or with none of those, of the first of several groups.
func (s *rolloutStep) canaryRule(first Group) func(Target) bool {
	if len(s.strategy.mandatory) > 0 {
		return func(target Target) bool { return target.Group.Mandatory }
	}
	hasStages := !s.status.AllAtOnce && len(s.groupSizes) > 1
	return func(target Target) bool { return hasStages && target.Group == first }
}

func (s *rolloutStep) describeEmptyGroups() (caveats []string) {
	groups := slices.Collect(maps.Keys(s.groupSizes))
	for _, mandatory := range s.strategy.mandatory {
		if !slices.ContainsFunc(groups, func(group Group) bool { return isGroup(mandatory, group.Index, group.Name) }) {
			name := cmp.Or(mandatory.GroupName, fmt.Sprint(mandatory.GroupIndex))
			caveats = append(caveats, fmt.Sprintf("The mandatory group %s is empty.", name))
		}
	}
	return caveats
}

// notePassedOver keeps a name for the rest of the revision: that the canary takes the change later has protected nobody.
func (s *rolloutStep) notePassedOver(targets []Target, isCanary func(Target) bool) {
	isPastCanaries := slices.ContainsFunc(targets, func(target Target) bool { return target.isCurrent() && !isCanary(target) })
	if !isPastCanaries {
		return
	}
	for _, target := range targets {
		isMissing := isCanary(target) && !target.isAvailable() && !target.isCurrent()
		if isMissing && len(s.status.PassedOver) < maxPassedOver && !slices.Contains(s.status.PassedOver, target.Name) {
			s.status.PassedOver = append(slices.Clip(s.status.PassedOver), target.Name)
		}
	}
}

// describeUnproven speaks of the canaries, or where none of them is healthy yet, of all targets.
func (s *rolloutStep) describeUnproven(targets []Target, isCanary func(Target) bool) string {
	healthy := slices.DeleteFunc(slices.Clone(targets), func(target Target) bool {
		return !target.isCurrent() || target.Health != wheelwright.TargetHealthy
	})
	if len(healthy) == 0 {
		return ""
	}
	if isCanary(healthy[0]) {
		healthy = slices.DeleteFunc(healthy, func(target Target) bool { return !isCanary(target) })
	}
	if at := slices.IndexFunc(healthy, func(target Target) bool { return target.Caveat != "" }); at >= 0 {
		return fmt.Sprintf("The change is unproven on %s. %s", healthy[at].Name, healthy[at].Caveat)
	}
	hasHealth := slices.ContainsFunc(healthy, func(target Target) bool { return !target.HasNoHealth })
	if !hasHealth && s.strategy.Type != clusterv1alpha1.All {
		return "Nothing in the change has a health, so a target shows only that the change can be applied."
	}
	return ""
}
