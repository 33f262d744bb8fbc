// Package rollout takes a change to a fleet step by step, for every kind that delivers something.
// Step decides, a Rollout's status remembers, and a Gate tells a controller what each target may get.
package rollout

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

const (
	// maxInFlight keeps a status small. Of targets that were started without being listed, it follows maxAdopted.
	maxInFlight, maxAdopted = 1000, 100
	// patience keeps a fault that mends itself, such as a CRD that is not served yet, from halting a rollout.
	patience = 5 * time.Second
	// explainedFailures is how many have their whole message.
	explainedFailures, failureLength = 20, 512
)

// Target is what a controller sees of a cluster or a machine.
type Target struct {
	Name  string
	Group Group
	// Current means that it has been sent the change.
	Current bool
	// Offline means that it cannot take the change now.
	Offline bool
	// Health and Message are about the change, and never about what the target had before.
	Health  wheelwright.TargetHealth
	Message string
	// Caveat says why its being healthy proves little. HasNoHealth means that nothing in the change could have been unhealthy.
	Caveat      string
	HasNoHealth bool
	// Unprepared means that the change is still being made for it. It is waited for, and not started.
	Unprepared bool
	// Leaving means that it has left the subject and may yet come back, so the change has not been through the whole fleet.
	// It is neither counted nor started.
	Leaving bool
	// Patience replaces the time for which it can be unhealthy without having failed.
	Patience time.Duration
}

// pass is one Step.
type pass struct {
	strategy Strategy
	now      time.Time
	status   wheelwright.RolloutStatus
	wake     time.Duration
	// waiting and unsettled are in the order of groups. A failed target is settled, and so is one that is offline.
	waiting, unsettled []Target
	failed             []failure
	lost               []Target
	sizes              map[Group]int
	// away has the groups with an offline target.
	away     []Group
	isPaused bool
	// hasLeavers keeps the change from counting as good.
	hasLeavers bool
	// isProven means that this very content is the last good one.
	isProven bool
}

type failure struct {
	Target
	why string
}

// Step is a pure function. It returns the next status, and the time after which to call it again if nothing changes, or 0.
func Step(last wheelwright.RolloutStatus, spec wheelwright.RolloutSpec, strategy Strategy, change Change, targets []Target, now time.Time) (wheelwright.RolloutStatus, time.Duration) {
	p := &pass{strategy: strategy, now: now.Truncate(time.Microsecond), status: last, sizes: map[Group]int{}, isPaused: spec.Paused}
	s, order := &p.status, spec.Order.Action
	if spec.Order.ID == s.LastOrder {
		order = ""
	}
	if s.LastOrder = spec.Order.ID; s.Revision != change.Revision {
		s.Revision, s.State, s.Targets, order = change.Revision, "", nil, ""
		s.Started, s.Completed = metav1.NewMicroTime(p.now), false
		s.PassedOver = nil
	}
	s.AllAtOnce, s.Fallback = strategy.Type == clusterv1alpha1.All && strategy.Fault == nil, fallbackFor(s.Good, change)
	switch {
	case order == wheelwright.Undo && s.Fallback != "":
		s.State, s.Message = wheelwright.RolloutRolledBack, "It was undone by order."
		// One that had completed is no longer one to return to.
		s.Completed, s.Good = false, s.Good[slices.IndexFunc(s.Good, func(g wheelwright.GoodRevision) bool { return g.Revision == s.Fallback }):]
	case order == wheelwright.Resume:
		p.forgive()
	}

	p.isProven = len(s.Good) > 0 && s.Good[0].Digest == change.digest()
	staying := slices.DeleteFunc(slices.Clone(targets), func(t Target) bool { return t.Leaving })
	p.hasLeavers = len(staying) < len(targets)
	p.survey(staying)
	if s.State != wheelwright.RolloutHalted && s.State != wheelwright.RolloutRolledBack {
		p.advance(change)
	}
	s.Inputs = change.Inputs
	p.noteCaveats(staying)
	return *s, p.wake
}

// forgive gives failed targets their time again. What has been rolled back starts over.
func (p *pass) forgive() {
	var kept []wheelwright.RolloutTarget
	for _, entry := range p.status.Targets {
		if entry.Failure != "" {
			entry = p.start(entry.Name)
		}
		if entry.Health != wheelwright.TargetLost && p.status.State != wheelwright.RolloutRolledBack {
			kept = append(kept, entry)
		}
	}
	p.status.State, p.status.Targets = "", kept
}

func (p *pass) start(name string) wheelwright.RolloutTarget {
	return wheelwright.RolloutTarget{Name: name, Started: metav1.NewMicroTime(p.now), Health: wheelwright.TargetUnanswered, Since: metav1.NewMicroTime(p.now)}
}

// hasPassed asks to be woken if not.
func (p *pass) hasPassed(period time.Duration, since metav1.MicroTime) bool {
	left := period - p.now.Sub(since.Time)
	if left > 0 {
		p.wake = min(cmp.Or(p.wake, left), left)
	}
	return left <= 0
}

// survey counts each target once, and keeps an entry for those that are started and not done.
func (p *pass) survey(targets []Target) {
	s, entries := &p.status, map[string]wheelwright.RolloutTarget{}
	for _, entry := range s.Targets {
		entries[entry.Name] = entry
	}
	s.Targets, s.Counts = nil, wheelwright.RolloutCounts{Total: int32(len(targets))}
	for _, t := range slices.SortedFunc(slices.Values(targets), byTurn) {
		p.sizes[t.Group]++
		entry, listed := entries[t.Name]
		switch {
		case listed && s.State == wheelwright.RolloutRolledBack && !t.Current:
			// Its failure is the only record of why.
			if s.Counts.Waiting++; entry.Failure != "" {
				s.Targets = append(s.Targets, entry)
			}
		// One that was started and not sent the change loses its place in a pause, or its deadline would run on.
		case listed && (t.Current || !t.Offline && (!p.isPaused || entry.Failure != "")):
			p.follow(t, entry)
		case t.Offline:
			s.Counts.Offline++
			p.away = append(p.away, t.Group)
		case !t.Current && (!s.AllAtOnce || t.Health != wheelwright.TargetUnhealthy):
			s.Counts.Waiting++
			p.waiting, p.unsettled = append(p.waiting, t), append(p.unsettled, t)
		case t.Current && (t.Health == wheelwright.TargetHealthy || p.wasDone(t)):
			s.Counts.Done++
		case len(s.Targets) < maxAdopted:
			p.follow(t, p.start(t.Name))
		case t.Health == wheelwright.TargetUnhealthy:
			p.fail(t, t.Message)
		case !s.Completed && p.isOverdue(s.Started):
			p.fail(t, p.describeDelay(t))
		default:
			s.Counts.InFlight++
			p.unsettled = append(p.unsettled, t)
		}
	}
}

// wasDone reports whether a target that has the change and no entry was done earlier. Its trouble since is not the rollout's.
// With the type All it can also have been sent the change unlisted.
func (p *pass) wasDone(t Target) bool {
	return p.status.Completed && (!p.status.AllAtOnce || p.isProven && t.Health != wheelwright.TargetUnanswered)
}

func (p *pass) isOverdue(started metav1.MicroTime) bool {
	return p.strategy.Deadline > 0 && p.hasPassed(p.strategy.Deadline, started)
}

func (p *pass) describeDelay(t Target) string {
	return fmt.Sprintf("It is not healthy after %s. %s", p.strategy.Deadline, t.Message)
}

// follow judges a target that has been started.
func (p *pass) follow(t Target, entry wheelwright.RolloutTarget) {
	health := t.Health
	switch hasAnswered := health != wheelwright.TargetUnanswered; {
	case t.Offline && hasAnswered:
		health, t.Message = wheelwright.TargetUnhealthy, "It took the change, and then went offline."
	case t.Offline:
		health = wheelwright.TargetLost
	case entry.Health == wheelwright.TargetLost:
		entry = p.start(t.Name)
	}
	if entry.Health != health {
		entry.Health, entry.Since = health, metav1.NewMicroTime(p.now)
	}
	switch entry.Failure = ""; {
	case health == wheelwright.TargetHealthy && t.Current && p.hasPassed(p.strategy.Soak, entry.Since):
		p.status.Counts.Done++
		return
	case health == wheelwright.TargetLost:
		p.status.Counts.Offline++
		p.lost, p.away = append(p.lost, t), append(p.away, t.Group)
	case health == wheelwright.TargetUnhealthy && p.hasPassed(cmp.Or(t.Patience, patience), entry.Since):
		entry.Failure = p.fail(t, t.Message)
	case health != wheelwright.TargetHealthy && p.isOverdue(entry.Started):
		entry.Failure = p.fail(t, p.describeDelay(t))
	default:
		p.status.Counts.InFlight++
		p.unsettled = append(p.unsettled, t)
	}
	p.status.Targets = append(p.status.Targets, entry)
}

func (p *pass) fail(t Target, why string) string {
	if why = messages.Clip(strings.TrimSpace(why), failureLength); why == "" || len(p.failed) >= explainedFailures {
		why = "It has failed."
	}
	p.status.Counts.Failed++
	p.failed = append(p.failed, failure{t, why})
	return why
}

// breach says where and why the budget is spent, or nothing.
func (p *pass) breach() string {
	counts, byGroup := p.status.Counts, map[Group]int{}
	for at, f := range p.failed {
		byGroup[f.Group]++
		count, budget := at+1, scale(p.strategy.Failures, int(counts.Total))
		switch {
		case f.Group.Mandatory:
			count, budget = byGroup[f.Group], 0
		case p.strategy.Type == clusterv1alpha1.ProgressivePerGroup:
			count, budget = byGroup[f.Group], scale(p.strategy.Failures, p.sizes[f.Group])
		}
		if count > budget {
			where := f.Name
			if f.Group.Name != "" {
				where += ", in group " + f.Group.Name
			}
			return fmt.Sprintf("%s failed, with a budget of %d. At %s: %s", messages.Count(len(p.failed), "target"), budget, where, f.why)
		}
	}
	// A change that cuts its targets off looks like this. So does, now and then, a target that was just about to be missed.
	tolerated, names := 1+scale(p.strategy.Failures, int(counts.Total))+int(counts.Done)/10, []string{}
	for _, t := range p.lost {
		if names = append(names, t.Name); t.Group.Mandatory {
			tolerated = 0
		}
	}
	if len(names) > tolerated && !p.status.AllAtOnce {
		return "These targets went offline without an answer to the change: " + messages.List(names) + "."
	}
	return ""
}

func (p *pass) advance(change Change) {
	s, breach := &p.status, p.breach()
	switch {
	case change.Fault != nil:
		s.State, s.Message = wheelwright.RolloutInvalid, "Nothing is sent, as "+change.Fault.Error()+"."
	case p.strategy.Fault != nil:
		s.State, s.Message = wheelwright.RolloutInvalid, "Correct the strategy: "+p.strategy.Fault.Error()+"."
	case breach != "" && p.strategy.Rollback && s.Fallback != "" && !p.isProven:
		s.State, s.Message = wheelwright.RolloutRolledBack, breach
	// One newcomer's own trouble must not shut out all later ones.
	case breach != "" && !s.AllAtOnce && (!s.Completed || !p.isProven):
		s.State, s.Message = wheelwright.RolloutHalted, breach
	case p.isPaused:
		s.State, s.Message = wheelwright.RolloutPaused, "No further target is started."
	case breach != "":
		s.State, s.Message = wheelwright.RolloutFailing, breach
	case len(p.unsettled) == 0 && s.Counts.Done == 0 && s.Counts.Total > 0:
		s.State, s.Message = wheelwright.RolloutProgressing, "No target is both online and healthy."
	case len(p.unsettled) == 0:
		s.State, s.Message = wheelwright.RolloutComplete, ""
		isThrough := s.Counts.Done > 0 && !p.hasLeavers
		s.Completed = s.Completed || isThrough
		if isThrough && !p.isProven {
			s.Good = withGood(s.Good, change)
			s.Fallback = fallbackFor(s.Good, change)
		}
	default:
		front := p.unsettled[0]
		s.State, s.Message = wheelwright.RolloutProgressing, messages.Clip(strings.TrimSpace("Waiting for "+front.Name+". "+front.Message), failureLength)
		if !s.AllAtOnce {
			p.admit(front.Group)
		}
	}
}

// admit fills the free places from the earliest group that is not settled.
func (p *pass) admit(front Group) {
	counts := &p.status.Counts
	limit := min(max(scale(p.strategy.Concurrency, int(counts.Total)), 1), maxInFlight)
	// Where the canaries are offline or missing, one target stands in for them.
	if counts.Done == 0 && !front.Mandatory && (len(p.strategy.mandatory) > 0 || slices.ContainsFunc(p.away, func(g Group) bool { return g.compare(front) < 0 })) {
		limit = 1
	}
	for _, t := range p.waiting {
		if t.Group != front || int(counts.InFlight) >= limit {
			return
		} else if t.Unprepared {
			continue
		}
		entry := p.start(t.Name)
		p.status.Targets = append(p.status.Targets, entry)
		counts.InFlight, counts.Waiting = counts.InFlight+1, counts.Waiting-1
		// This sets the alarm.
		p.isOverdue(entry.Started)
	}
}
