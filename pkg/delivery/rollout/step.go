package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// maxInFlight keeps a status small.
const maxInFlight = 1000

// rolloutStep is the state of one call of Step.
type rolloutStep struct {
	strategy Strategy
	now      time.Time
	isPaused bool
	// isProven means that this very content is the last good one.
	isProven bool
	// hasLeavers keeps the change from counting as good.
	hasLeavers bool

	status wheelwright.RolloutStatus
	wake   time.Duration

	// These are what countTargets has found, in the order of groups.
	waiting []Target
	// unsettled targets are waiting or in flight. A failed target is settled, and so is one that is not available.
	unsettled []Target
	failed    []failure
	// lost targets went offline without having answered.
	lost       []Target
	groupSizes map[Group]int
	// incompleteGroups have a target that is not available, or is pinned.
	incompleteGroups []Group
	deferred         []Target
	// provenGroups have a target that is healthy with the change.
	provenGroups sets.Set[Group]
	// pinned counts the targets that are healthy with the change, but on a version of their own.
	pinned int32
	// scheduled counts the targets that wait for a window to open, or for a freeze to end.
	scheduled int32
	// lastDue is the last group that has a target which is yet to get the change. It can be nil.
	lastDue *Group
	// unapproved is the first group up to that one which requires an approval that it lacks. It can be nil.
	unapproved *Group
}

// Step is a pure function. It returns the next status, and the time after which to call it again if nothing changes, or 0.
func Step(
	last wheelwright.RolloutStatus, spec wheelwright.RolloutSpec, strategy Strategy, change Change, targets []Target, now time.Time,
) (wheelwright.RolloutStatus, time.Duration) {
	s := &rolloutStep{
		strategy:     strategy,
		now:          now.Truncate(time.Microsecond),
		isPaused:     spec.Paused,
		status:       last,
		groupSizes:   map[Group]int{},
		provenGroups: sets.New[Group](),
	}
	command := pendingCommand(spec, last)
	s.status.LastOrder = spec.Order.ID
	if last.Revision != change.Revision {
		s.restart(change.Revision)
		command = noCommand // It was given for the previous revision.
	}
	s.status.AllAtOnce = strategy.Type == clusterv1alpha1.All && strategy.Fault == nil
	s.status.Fallback = fallbackFor(s.status.Good, change)
	s.status.Inputs = change.Inputs
	s.carryOut(command, change)
	s.status.AwaitedGroup = ""

	staying := s.stayingOf(targets)
	s.hasLeavers = len(staying) < len(targets)
	s.isProven = len(s.status.Good) > 0 && s.status.Good[0].Digest == change.digest()

	s.forgetStaleApprovals()

	s.countTargets(staying)
	s.unapproved = s.findUnapproved()
	if s.status.State != wheelwright.RolloutHalted && s.status.State != wheelwright.RolloutRolledBack {
		s.advance(change)
	}
	if command.Action != wheelwright.Undo {
		// In the step of an undo, a target can look healthy on a revision that it is about to leave.
		s.countRestored(staying)
	}
	s.noteCaveats(staying)
	s.noteHistory(last, change)
	s.noteMilestone(last)
	return s.status, s.wake
}

// stayingOf returns the targets that are not leaving, in the order of their turns.
func (s *rolloutStep) stayingOf(targets []Target) []Target {
	staying := make([]Target, 0, len(targets))
	for _, target := range targets {
		if !target.Leaving {
			staying = append(staying, withDeferral(target, s.status.State == wheelwright.RolloutRolledBack))
		}
	}
	slices.SortFunc(staying, byTurn)
	return staying
}

var noCommand wheelwright.RolloutOrder

// pendingCommand returns what a person has asked for since the last step. The API calls that an order.
func pendingCommand(spec wheelwright.RolloutSpec, last wheelwright.RolloutStatus) wheelwright.RolloutOrder {
	if spec.Order.ID == last.LastOrder {
		return noCommand
	}
	return spec.Order
}

func (s *rolloutStep) restart(revision string) {
	s.status.Revision = revision
	s.status.Started = metav1.NewMicroTime(s.now)
	s.status.State = ""
	s.status.Completed = false
	s.status.Targets = nil
	s.status.PassedOver = nil
	s.status.Approved = nil
	s.status.ReturnedTo = 0
}

func (s *rolloutStep) carryOut(command wheelwright.RolloutOrder, change Change) {
	switch {
	case command.Action == wheelwright.Undo && command.ToRevision != 0:
		s.returnTo(command.ToRevision, change)
	case command.Action == wheelwright.Undo && s.status.Fallback != "":
		s.undo()
	case command.Action == wheelwright.Resume:
		s.retryFailed()
	case command.Action == wheelwright.Approve:
		s.approve(command.Group)
	}
}

// returnTo is undo to a revision of the history, which becomes the last good one.
func (s *rolloutStep) returnTo(number int64, change Change) {
	if change.Chosen == nil || change.Chosen.Digest == change.digest() {
		return
	}
	s.status.Good = []wheelwright.GoodRevision{*change.Chosen}
	s.status.Fallback = change.Chosen.Revision
	s.status.ReturnedTo = number
	s.undo()
}

func (s *rolloutStep) undo() {
	s.setState(wheelwright.RolloutRolledBack, "Rolled back to revision "+s.status.Fallback+" by `operator rollout undo`.")
	// An undone revision is no longer one to return to, even if it had completed.
	s.status.Completed = false
	s.status.Good = s.status.Good[indexOfRevision(s.status.Good, s.status.Fallback):]
}

// retryFailed gives failed targets their time again. What has been rolled back starts over.
func (s *rolloutStep) retryFailed() {
	var kept []wheelwright.RolloutTarget
	for _, entry := range s.status.Targets {
		if entry.Failure != "" {
			entry = s.newEntry(entry.Name)
		}
		if entry.Health != wheelwright.TargetLost && s.status.State != wheelwright.RolloutRolledBack {
			kept = append(kept, entry)
		}
	}
	if s.status.State == wheelwright.RolloutRolledBack {
		s.status.Approved = nil
		s.status.ReturnedTo = 0
	}
	s.status.State = ""
	s.status.Targets = kept
}

func (s *rolloutStep) setState(state wheelwright.RolloutState, message string) {
	s.status.State = state
	s.status.Message = message
}

// advance sets the state from the counts, and starts further targets where that is allowed.
func (s *rolloutStep) advance(change Change) {
	breach := s.describeBreach()
	canRollBack := s.strategy.Rollback && s.status.Fallback != "" && !s.isProven
	// Once a change has been through the fleet, one newcomer's own trouble must not shut out all later ones.
	canHalt := !s.status.AllAtOnce && !s.isThrough()
	isSettled := len(s.unsettled) == 0

	switch {
	case change.Fault != nil:
		s.setState(wheelwright.RolloutInvalid, "Nothing is sent, as "+change.Fault.Error()+".")
	case s.strategy.Fault != nil:
		s.setState(wheelwright.RolloutInvalid, "Correct the strategy: "+s.strategy.Fault.Error()+".")
	case breach != "" && canRollBack:
		s.setState(wheelwright.RolloutRolledBack, "Rolled back to revision "+s.status.Fallback+". "+breach)
	case breach != "" && canHalt:
		s.setState(wheelwright.RolloutHalted, breach)
	case s.isPaused:
		s.setState(wheelwright.RolloutPaused, "No further target is started.")
	case breach != "":
		s.setState(wheelwright.RolloutFailing, breach)
	case s.awaitsApproval():
		s.awaitApproval()
	case isSettled && s.status.Counts.Done == 0 && s.status.Counts.Total > 0:
		s.setState(wheelwright.RolloutProgressing, "No target is both online and healthy."+s.describeUnavailable())
	case isSettled:
		s.complete(change)
	default:
		s.progress()
	}
}

// describeUnavailable returns a sentence, with a space before it, on the targets that are not simply offline.
func (s *rolloutStep) describeUnavailable() (text string) {
	counts := s.status.Counts
	if counts.Deferred > 0 {
		text += fmt.Sprintf(" The change is deferred on %s, by a maintenance window or by a person.",
			messages.Count(int(counts.Deferred), "target"))
		if first := s.deferred[0]; first.Deferral.Applies() {
			text += " " + first.Name + ": " + first.Deferral.Message
		}
	}
	if counts.NotApplicable > 0 {
		text += fmt.Sprintf(" The change has nothing for %s.", messages.Count(int(counts.NotApplicable), "target"))
	}
	return text
}

func (s *rolloutStep) complete(change Change) {
	s.setState(wheelwright.RolloutComplete, "")
	// A change that most targets have yet to get in their window keeps its halt and its rollback for then.
	if s.status.Counts.Done == 0 || s.hasLeavers || s.scheduled > s.status.Counts.Done {
		return
	}
	s.status.Completed = true
	if !s.isProven {
		s.status.Good = withGood(s.status.Good, change)
		s.status.Fallback = fallbackFor(s.status.Good, change)
	}
}

func (s *rolloutStep) progress() {
	first := s.unsettled[0]
	if unproven := s.describeUnprovenGroup(first.Group); unproven != "" {
		s.setState(wheelwright.RolloutProgressing, unproven)
		return
	}
	message := strings.TrimSpace("Waiting for " + first.Name + ". " + first.Message)
	s.setState(wheelwright.RolloutProgressing, messages.Clip(message, failureLength))
	if !s.status.AllAtOnce {
		s.startTargets(first.Group)
	}
}

// startTargets fills the free places from one group, which is the earliest that is not settled.
func (s *rolloutStep) startTargets(group Group) {
	limit := s.concurrencyIn(group)
	counts := &s.status.Counts
	for _, target := range s.waiting {
		if target.Group != group || int(counts.InFlight) >= limit {
			return
		}
		if target.Unprepared {
			continue
		}
		s.status.Targets = append(s.status.Targets, s.newEntry(target.Name))
		counts.InFlight++
		counts.Waiting--
		s.wakeAfter(s.strategy.Deadline)
	}
}

func (s *rolloutStep) concurrencyIn(group Group) int {
	isEarlier := func(other Group) bool { return other.compare(group) < 0 }
	hasCanaries := len(s.strategy.mandatory) > 0 || slices.ContainsFunc(s.incompleteGroups, isEarlier)
	isUntried := s.status.Counts.Done <= s.pinned
	if hasCanaries && !group.Mandatory && isUntried {
		// The canaries are offline, pinned or missing, so one target stands in for them.
		return 1
	}
	return s.strategy.placesAmong(int(s.status.Counts.Total))
}

func (s *rolloutStep) wakeAfter(delay time.Duration) {
	if delay > 0 {
		s.wake = min(cmp.Or(s.wake, delay), delay)
	}
}

// awaitPeriod reports whether a period has passed. If it has not, the next step is due when it does.
func (s *rolloutStep) awaitPeriod(period time.Duration, since metav1.MicroTime) (hasPassed bool) {
	left := period - s.now.Sub(since.Time)
	s.wakeAfter(left)
	return left <= 0
}
