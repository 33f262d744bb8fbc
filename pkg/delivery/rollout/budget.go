package rollout

import (
	"cmp"
	"fmt"

	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// describeBreach says where and why the strategy's budget for failures is spent, or nothing if it is not.
func (s *rolloutStep) describeBreach() string {
	return cmp.Or(s.describeTooManyFailed(), s.describeTooManyLost())
}

func (s *rolloutStep) describeTooManyFailed() string {
	failedInGroup := map[Group]int{}
	for at, failed := range s.failed {
		failedInGroup[failed.Group]++
		count := at + 1
		budget := scale(s.strategy.Failures, int(s.status.Counts.Total))
		switch {
		case failed.Group.Mandatory:
			count = failedInGroup[failed.Group]
			budget = 0
		case s.strategy.Type == clusterv1alpha1.ProgressivePerGroup:
			count = failedInGroup[failed.Group]
			budget = scale(s.strategy.Failures, s.groupSizes[failed.Group])
		}
		if count <= budget {
			continue
		}
		where := failed.Name
		if failed.Group.Name != "" {
			where += ", in group " + failed.Group.Name
		}
		return fmt.Sprintf("%s failed, with a budget of %d. At %s: %s", messages.Count(len(s.failed), "target"), budget, where, failed.cause)
	}
	return ""
}

// describeTooManyLost catches a change that cuts its targets off. Now and then a target is lost only because it was about
// to go offline anyway, so a few are tolerated, unless one is a canary.
func (s *rolloutStep) describeTooManyLost() string {
	if s.status.AllAtOnce {
		return ""
	}
	counts := s.status.Counts
	tolerated := 1 + scale(s.strategy.Failures, int(counts.Total)) + int(counts.Done)/10
	var names []string
	for _, target := range s.lost {
		names = append(names, target.Name)
		if target.Group.Mandatory {
			tolerated = 0
		}
	}
	if len(names) <= tolerated {
		return ""
	}
	return "These targets went offline without an answer to the change: " + messages.List(names) + "."
}
