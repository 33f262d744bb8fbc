package rollout

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// This file has the two ways in which a group holds a rollout up: requireApproval and waitForAll.

// noteGates takes each target, in the order of groups.
func (s *rolloutStep) noteGates(target Target) {
	isHealthy := target.isCurrent() && target.Health == wheelwright.TargetHealthy
	switch {
	case isHealthy && target.IsPinned:
		s.pinned++
		s.incompleteGroups = append(s.incompleteGroups, target.Group)
	case isHealthy:
		s.provenGroups.Insert(target.Group)
	}
	// A target that is offline or outside its window counts, so that people can approve by day what ships by night.
	if target.isCurrent() || target.isHeld() || target.Availability == NotApplicable {
		return
	}
	s.lastDue = &target.Group
	if target.Deferral.Applies() && target.Availability == Deferred {
		s.scheduled++
	}
}

// findUnapproved also finds a group that is empty or held, since its approval guards the later groups too.
func (s *rolloutStep) findUnapproved() (first *Group) {
	for _, group := range s.strategy.groupsNamed(s.strategy.requiringApproval, slices.Collect(maps.Keys(s.groupSizes))) {
		isDue := s.lastDue != nil && group.compare(*s.lastDue) <= 0
		if isDue && !slices.Contains(s.status.Approved, group.Name) && (first == nil || group.compare(*first) < 0) {
			first = &group
		}
	}
	return first
}

// forgetStaleApprovals is for a completed revision whose content has changed since, as a driver's does with a new image.
func (s *rolloutStep) forgetStaleApprovals() {
	if s.status.Completed && !s.isProven && len(s.status.Approved) > 0 {
		s.status.Approved = nil
		s.status.Completed = false
	}
}

// awaitsApproval reports whether it is the turn of a group that nobody has approved.
func (s *rolloutStep) awaitsApproval() bool {
	return s.unapproved != nil && (len(s.unsettled) == 0 || s.unsettled[0].Group.compare(*s.unapproved) >= 0)
}

func (s *rolloutStep) awaitApproval() {
	s.status.AwaitedGroup = s.unapproved.Name
	s.setState(wheelwright.RolloutAwaitingApproval, fmt.Sprintf("Group %s, with %s, requires approval.",
		s.unapproved.Name, messages.Count(s.groupSizes[*s.unapproved], "target")))
}

// approve takes only the group that is awaited, so that no approval is given ahead of the evidence for it.
func (s *rolloutStep) approve(group string) {
	if group != "" && group == s.status.AwaitedGroup {
		s.status.Approved = append(slices.Clip(s.status.Approved), group)
	}
}

// isThrough means that this very content has been through the fleet, so that no group need prove it again.
func (s *rolloutStep) isThrough() bool { return s.status.Completed && s.isProven }

// awaitIfInsistedOn takes a target that is not available.
func (s *rolloutStep) awaitIfInsistedOn(target Target) {
	isUntried := !target.isCurrent() || target.Health == wheelwright.TargetLost
	isExcused := target.isHeld() || target.Availability == NotApplicable
	if !target.Group.WaitsForAll || !isUntried || isExcused || s.isThrough() {
		return
	}
	cause := "The target is offline."
	if target.Availability == Deferred {
		cause = cmp.Or(target.Deferral.Message, "The change is deferred there.")
	}
	target.Message = fmt.Sprintf("%s Group %s has waitForAll, so the later groups wait too.", cause, target.Group.Name)
	s.unsettled = append(s.unsettled, target)
}

// describeUnprovenGroup returns a sentence if an earlier group with waitForAll has no target that is healthy with the change.
func (s *rolloutStep) describeUnprovenGroup(next Group) string {
	if s.isThrough() {
		return ""
	}
	for _, group := range s.strategy.groupsNamed(s.strategy.waitingForAll, slices.Collect(maps.Keys(s.groupSizes))) {
		if group.compare(next) < 0 && !s.provenGroups.Has(group) {
			return fmt.Sprintf("Group %s has waitForAll, and no target in it has proved the change. "+
				"Give the group a target that is neither held nor pinned, or take waitForAll off.", group.Name)
		}
	}
	return ""
}
