package rollout

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	// maxFollowed bounds the entries for targets that have got the change without being started, as with the type All.
	maxFollowed = 100
	// failureGracePeriod keeps a fault that mends itself, such as a CRD that is not served yet, from halting a rollout.
	failureGracePeriod = 5 * time.Second
	// explainedFailures is how many failures have their own message, and failureLength how long that can be.
	explainedFailures = 20
	failureLength     = 1536
)

type failure struct {
	Target
	cause string
}

// countTargets counts each target once. The status keeps an entry for each that has been started and is not done.
func (s *rolloutStep) countTargets(targets []Target) {
	entries := map[string]wheelwright.RolloutTarget{}
	for _, entry := range s.status.Targets {
		entries[entry.Name] = entry
	}
	s.status.Targets = nil
	s.status.Counts = wheelwright.RolloutCounts{Total: int32(len(targets))}

	for _, target := range targets {
		s.groupSizes[target.Group]++
		s.noteGates(target)
		entry, wasStarted := entries[target.Name]
		switch {
		case wasStarted && s.status.State == wheelwright.RolloutRolledBack && !target.isCurrent():
			s.countRolledBack(target, entry)
		case wasStarted && s.keepsItsPlace(target, entry):
			s.follow(target, entry)
		default:
			s.countUnlisted(target)
		}
	}
}

// keepsItsPlace is false for a started target that cannot be sent the change now, or its deadline would run on.
func (s *rolloutStep) keepsItsPlace(target Target, entry wheelwright.RolloutTarget) bool {
	if target.isCurrent() {
		return !target.isHeld() || target.isAvailable()
	}
	return target.isAvailable() && (!s.isPaused || entry.Failure != "")
}

func (s *rolloutStep) countRolledBack(target Target, entry wheelwright.RolloutTarget) {
	if target.isAvailable() {
		s.status.Counts.Waiting++
	} else {
		s.countUnavailable(target)
	}
	// The entry is the only record of why the change has failed.
	if entry.Failure != "" {
		s.status.Targets = append(s.status.Targets, entry)
	}
}

// countUnlisted counts a target that has no entry.
func (s *rolloutStep) countUnlisted(target Target) {
	isUnhealthy := target.Health == wheelwright.TargetUnhealthy
	// With the type All nothing is started, so a target that cannot be sent the change fails here.
	couldNotBeSent := s.status.AllAtOnce && isUnhealthy
	switch {
	case !target.isAvailable():
		s.countUnavailable(target)
	case !target.isCurrent() && !couldNotBeSent:
		s.status.Counts.Waiting++
		s.waiting = append(s.waiting, target)
		s.unsettled = append(s.unsettled, target)
	case target.isCurrent() && (target.Health == wheelwright.TargetHealthy || s.wasDone(target)):
		s.status.Counts.Done++
	case len(s.status.Targets) < maxFollowed:
		s.follow(target, s.newEntry(target.Name))
	case isUnhealthy:
		s.countFailed(target, target.Message)
	case !s.status.Completed && s.awaitDeadline(s.status.Targets[0].Started):
		// There is no room for its own start, and the rollout's can be long before a window has opened.
		s.countFailed(target, s.describeDelay(target))
	default:
		s.countInFlight(target)
	}
}

// wasDone reports whether a target that has the change and no entry was done earlier. Its trouble since then is not the
// rollout's. With the type All it can also have just been sent the change.
func (s *rolloutStep) wasDone(target Target) bool {
	if !s.status.Completed {
		return false
	}
	return !s.status.AllAtOnce || s.isProven && target.Health != wheelwright.TargetUnanswered
}

func (s *rolloutStep) newEntry(name string) wheelwright.RolloutTarget {
	now := metav1.NewMicroTime(s.now)
	return wheelwright.RolloutTarget{Name: name, Started: now, Health: wheelwright.TargetUnanswered, Since: now}
}

// follow counts a target that has been started, and keeps its entry until it is done.
func (s *rolloutStep) follow(target Target, entry wheelwright.RolloutTarget) {
	target = withSilenceAsHealth(target)
	if target.isAvailable() && entry.Health == wheelwright.TargetLost {
		entry = s.newEntry(target.Name)
	}
	if entry.Health != target.Health {
		entry.Health = target.Health
		entry.Since = metav1.NewMicroTime(s.now)
	}
	entry.Failure = ""

	isHealthy := target.Health == wheelwright.TargetHealthy
	gracePeriod := cmp.Or(target.FailureGracePeriod, failureGracePeriod)
	switch {
	case isHealthy && target.isCurrent() && s.awaitPeriod(s.strategy.Soak, entry.Since):
		s.status.Counts.Done++
		return
	case target.Health == wheelwright.TargetLost:
		s.countUnavailable(target)
		s.lost = append(s.lost, target)
	case target.Health == wheelwright.TargetUnhealthy && s.awaitPeriod(gracePeriod, entry.Since):
		entry.Failure = s.countFailed(target, target.Message)
	case !isHealthy && s.awaitDeadline(entry.Started):
		entry.Failure = s.countFailed(target, s.describeDelay(target))
	default:
		s.countInFlight(target)
	}
	s.status.Targets = append(s.status.Targets, entry)
}

// withSilenceAsHealth gives a started target that has gone offline a health, since the change may have cut it off.
func withSilenceAsHealth(target Target) Target {
	switch {
	case target.Availability != Offline:
	case target.Health == wheelwright.TargetUnanswered:
		target.Health = wheelwright.TargetLost
	default:
		target.Health = wheelwright.TargetUnhealthy
		target.Message = "The target took the change, and then went offline."
	}
	return target
}

// awaitDeadline is awaitPeriod for the strategy's deadline, if it has one.
func (s *rolloutStep) awaitDeadline(started metav1.MicroTime) (hasPassed bool) {
	return s.strategy.Deadline > 0 && s.awaitPeriod(s.strategy.Deadline, started)
}

func (s *rolloutStep) describeDelay(target Target) string {
	return fmt.Sprintf("The target is not healthy after %s. %s", s.strategy.Deadline, target.Message)
}

func (s *rolloutStep) countInFlight(target Target) {
	s.status.Counts.InFlight++
	s.unsettled = append(s.unsettled, target)
}

func (s *rolloutStep) countUnavailable(target Target) {
	s.status.Counts.Offline++
	switch target.Availability {
	case Deferred:
		s.status.Counts.Deferred++
		s.deferred = append(s.deferred, target)
		if target.isHeld() {
			s.status.Counts.Held++
		}
	case NotApplicable:
		s.status.Counts.NotApplicable++
	}
	s.incompleteGroups = append(s.incompleteGroups, target.Group)
	s.awaitIfInsistedOn(target)
}

// countFailed returns the cause as the status keeps it.
func (s *rolloutStep) countFailed(target Target, cause string) string {
	cause = messages.Clip(strings.TrimSpace(cause), failureLength)
	if cause == "" || len(s.failed) >= explainedFailures {
		cause = "The target has failed."
	}
	s.status.Counts.Failed++
	s.failed = append(s.failed, failure{Target: target, cause: cause})
	return cause
}

// countRestored tells how far a rollback has come.
func (s *rolloutStep) countRestored(targets []Target) {
	if s.status.State != wheelwright.RolloutRolledBack {
		return
	}
	for _, target := range targets {
		if target.isAvailable() && target.IsHealthyOnOther {
			s.status.Counts.Restored++
		}
	}
}
