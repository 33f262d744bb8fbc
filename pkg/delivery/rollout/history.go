package rollout

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	// HistoryLength is how many revisions a Rollout remembers.
	HistoryLength = 12
	// maxMilestones is what a Notifier can catch up on, and namedFailures how many targets one milestone names.
	maxMilestones = 10
	namedFailures = 5
	causeLength   = 256
)

// noteHistory gives a new revision its entry, and keeps the present one's outcome true.
func (s *rolloutStep) noteHistory(last wheelwright.RolloutStatus, change Change) {
	history := slices.Clone(s.status.History)
	isNew := last.Revision != change.Revision
	if isNew || len(history) == 0 {
		history = s.withNewEntry(history, change)
	}

	entry := &history[0]
	outcome := s.outcome()
	// Of a rollout that had ended before the hub kept a history, nobody knows when it did.
	isInherited := !isNew && len(last.History) == 0
	switch {
	case outcome == "":
		entry.Ended = metav1.MicroTime{}
	case entry.Outcome == "" && !isInherited:
		entry.Ended = metav1.NewMicroTime(s.now)
	}
	entry.Outcome = outcome
	s.status.History = history
}

func (s *rolloutStep) withNewEntry(history []wheelwright.HistoryEntry, change Change) []wheelwright.HistoryEntry {
	entry := wheelwright.HistoryEntry{
		Number:   1,
		Revision: change.Revision,
		Version:  messages.Clip(change.Version, causeLength),
		Cause:    messages.Clip(change.Cause, causeLength),
		Started:  s.status.Started,
	}
	if len(history) > 0 {
		previous := &history[0]
		entry.Number = previous.Number + 1
		if previous.Outcome == "" {
			previous.Outcome = wheelwright.OutcomeSuperseded
			previous.Ended = metav1.NewMicroTime(s.now)
		}
	}
	return slices.Insert(history[:min(len(history), HistoryLength-1)], 0, entry)
}

// outcome is empty while the rollout is under way. What a newcomer makes of a completed revision is no outcome.
func (s *rolloutStep) outcome() wheelwright.RolloutState {
	switch {
	case s.status.State == wheelwright.RolloutHalted || s.status.State == wheelwright.RolloutRolledBack:
		return s.status.State
	case s.status.Completed:
		return wheelwright.RolloutComplete
	case IsStopped(s.status.State):
		return s.status.State
	}
	return ""
}

// noteMilestone records that the rollout has just come to a state which Notifiers send.
func (s *rolloutStep) noteMilestone(last wheelwright.RolloutStatus) {
	if !s.hasReachedMilestone(last) {
		return
	}
	status := &s.status
	milestone := wheelwright.Milestone{
		ID:       1,
		Type:     wheelwright.MilestoneType(status.State),
		Time:     metav1.NewMicroTime(s.now),
		Revision: status.Revision,
		Version:  status.History[0].Version,
		Group:    status.AwaitedGroup,
		Counts:   status.Counts,
	}
	if status.State == wheelwright.RolloutRolledBack {
		milestone.Fallback = status.Fallback
	}
	for _, failed := range s.failed[:min(len(s.failed), namedFailures)] {
		milestone.Failed = append(milestone.Failed, failed.Name)
	}
	earlier := status.Milestones
	if len(earlier) > 0 {
		milestone.ID = earlier[len(earlier)-1].ID + 1
	}
	status.Milestones = append(slices.Clone(earlier[max(len(earlier)-maxMilestones+1, 0):]), milestone)
}

func (s *rolloutStep) hasReachedMilestone(last wheelwright.RolloutStatus) bool {
	if last.Revision != s.status.Revision {
		last = wheelwright.RolloutStatus{}
	}
	switch s.status.State {
	case wheelwright.RolloutComplete:
		// Each newcomer takes a rollout to this state again.
		return s.status.Completed && !last.Completed
	case wheelwright.RolloutHalted, wheelwright.RolloutFailing:
		return last.State != s.status.State
	case wheelwright.RolloutRolledBack:
		return last.State != s.status.State || last.Fallback != s.status.Fallback
	case wheelwright.RolloutAwaitingApproval:
		return last.AwaitedGroup != s.status.AwaitedGroup
	}
	return false
}
