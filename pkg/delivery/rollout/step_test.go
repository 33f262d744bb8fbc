package rollout

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"
	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// world is a fleet and a hub, which keeps nothing but the stored Rollout.
type world struct {
	*testing.T
	strategy Strategy
	change   Change
	stored   wheelwright.Rollout
	targets  []Target
	has      map[string]string
	now      time.Time
}

func changeOf(revision, content string) Change {
	return Change{Revision: revision, Content: []byte(content)}
}

func newWorld(t *testing.T, strategy Strategy, groups ...int) *world {
	w := &world{T: t, strategy: strategy, change: changeOf("1", "1"), has: map[string]string{}, now: time.Unix(1e9, 0)}
	for index, size := range groups {
		for range size {
			w.targets = append(w.targets, Target{Name: fmt.Sprintf("t%02d", len(w.targets)), Group: Group{Index: index}, Health: wheelwright.TargetUnanswered})
		}
	}
	return w
}

// step passes the status through JSON, as a restart would.
func (w *world) step() (wake time.Duration) {
	for at := range w.targets {
		t := &w.targets[at]
		t.Has = Current
		if w.has[t.Name] != w.change.Revision {
			t.Has = Other
			t.Health = wheelwright.TargetUnanswered
		}
	}
	w.stored.Status, wake = Step(w.stored.Status, w.stored.Spec, w.strategy, w.change, w.targets, w.now)
	text, _ := json.Marshal(w.stored)
	w.stored = wheelwright.Rollout{}
	if err := json.Unmarshal(text, &w.stored); err != nil {
		w.Fatal(err)
	}
	return wake
}

// deliver reports whether the target has just got the change.
func (w *world) deliver(t *Target) bool {
	has, gate := Other, NewGate(&w.stored, w.change.Revision)
	if w.has[t.Name] == w.change.Revision {
		has = Current
	}
	switch gate.VerdictUnder(t.Deferral, t.Name, has) {
	case Send:
		w.has[t.Name] = w.change.Revision
		return has != Current
	case SendFallback:
		var revision int
		if err := gate.Fallback(&revision); err != nil {
			w.Fatal(err)
		}
		w.has[t.Name] = strconv.Itoa(revision)
	}
	return false
}

// settle lets time pass, in which every target that has the change comes to a health.
func (w *world) settle(health func(Target) wheelwright.TargetHealth) {
	for range 4 * len(w.targets) {
		w.step()
		for at := range w.targets {
			if t := &w.targets[at]; !w.deliver(t) && t.isCurrent() && t.isAvailable() {
				t.Health = health(*t)
			}
		}
		w.now = w.now.Add(time.Minute)
	}
}

func always(health wheelwright.TargetHealth) func(Target) wheelwright.TargetHealth {
	return func(Target) wheelwright.TargetHealth { return health }
}

func (w *world) expect(state wheelwright.RolloutState, revisions string) {
	w.Helper()
	var got string
	for _, t := range w.targets {
		got += cmp.Or(w.has[t.Name], "-")
	}
	if w.stored.Status.State != state || got != revisions {
		w.Fatalf("it is %s with %s, want %s with %s: %s", w.stored.Status.State, got, state, revisions, w.stored.Status.Message)
	}
}

func (w *world) begin(revision string) { w.change = changeOf(revision, revision) }

func (w *world) order(action wheelwright.RolloutAction) {
	w.stored.Spec.Order = wheelwright.RolloutOrder{Action: action, ID: w.stored.Spec.Order.ID + 1}
}

var oneByOne = Strategy{Type: clusterv1alpha1.Progressive}

func TestInvariantsHoldForAnyOrderOfEvents(t *testing.T) {
	healths := []wheelwright.TargetHealth{wheelwright.TargetProgressing, wheelwright.TargetUnhealthy, wheelwright.TargetHealthy, wheelwright.TargetHealthy, wheelwright.TargetHealthy}
	seen := map[wheelwright.RolloutState]int{}
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 0))
		limit := 1 + random.IntN(4)
		w := newWorld(t, Strategy{
			Type: clusterv1alpha1.Progressive, Concurrency: intstr.FromInt(limit), Failures: intstr.FromInt(random.IntN(3)),
			Soak: time.Duration(random.IntN(2)) * 8 * time.Second, Deadline: time.Duration(random.IntN(2)) * 2 * time.Minute,
		}, 1+random.IntN(2), random.IntN(5), 1+random.IntN(6))
		for range 600 {
			target, last := &w.targets[random.IntN(len(w.targets))], w.stored.Status
			isHalted := last.State == wheelwright.RolloutHalted && last.Revision == w.change.Revision
			switch event := random.IntN(100); {
			case event < 25:
				if w.deliver(target) && (isHalted || w.stored.Spec.Paused) {
					t.Fatalf("seed %d: %s got the change during a halt or a pause", seed, target.Name)
				}
			case event < 50 && w.has[target.Name] == w.change.Revision && target.isAvailable():
				target.Health = healths[random.IntN(len(healths))]
			case event < 53:
				goesAway := target.isAvailable() && random.IntN(3) == 0
				target.Availability = Available
				if goesAway {
					target.Availability = Offline
				}
			case event == 53:
				w.stored.Spec.Paused = !w.stored.Spec.Paused && random.IntN(3) == 0
			case event == 54 && random.IntN(4) == 0:
				w.begin(strconv.Itoa(random.IntN(1000)))
			case event < 65:
				w.now = w.now.Add(time.Duration(random.IntN(6000)) * time.Millisecond)
			default:
				w.step()
				if fault := w.checkStep(last, isHalted, limit); fault != "" {
					t.Fatalf("seed %d: %s\n%+v\n%+v", seed, fault, w.targets, w.stored.Status)
				}
				seen[w.stored.Status.State]++
			}
		}

		// Whatever has happened, a good change reaches everyone.
		w.stored.Spec.Paused = false
		for at := range w.targets {
			w.targets[at].Availability = Available
		}
		w.begin("1001")
		w.strategy.Deadline = 0
		w.settle(always(wheelwright.TargetHealthy))
		w.expect(wheelwright.RolloutComplete, strings.Repeat("1001", len(w.targets)))
	}
	if seen[wheelwright.RolloutHalted]*seen[wheelwright.RolloutComplete]*seen[wheelwright.RolloutPaused] == 0 {
		t.Errorf("the events have led only to %v", seen)
	}
}

// checkStep judges by the targets themselves, and takes the status's word only for who is started and who has failed.
func (w *world) checkStep(last wheelwright.RolloutStatus, wasHalted bool, limit int) (fault string) {
	s, entries := w.stored.Status, map[string]wheelwright.RolloutTarget{}
	for _, entry := range s.Targets {
		entries[entry.Name] = entry
	}
	var admitted, busy []Target
	earliest := math.MaxInt
	for _, t := range w.targets {
		entry, listed := entries[t.Name]
		isDone := t.isCurrent() && t.Health == wheelwright.TargetHealthy && !listed
		wasListed := last.Revision == s.Revision && slices.ContainsFunc(last.Targets, func(e wheelwright.RolloutTarget) bool { return e.Name == t.Name })
		if listed && !wasListed && !t.isCurrent() {
			admitted = append(admitted, t)
		}
		// Trouble after a revision has completed is not the rollout's.
		isProven := last.Completed && last.Revision == s.Revision && t.isCurrent() && !listed
		if t.isAvailable() && !isDone && !isProven && entry.Failure == "" {
			if earliest = min(earliest, t.Group.Index); listed || t.isCurrent() {
				busy = append(busy, t)
			}
		}
	}
	switch c := s.Counts; {
	case c.Done+c.InFlight+c.Failed+c.Waiting+c.Offline != c.Total:
		return "the counts do not add up"
	case wasHalted && s.State != wheelwright.RolloutHalted:
		return "the halt has ended by itself"
	case len(admitted) == 0:
		return ""
	case s.State != wheelwright.RolloutProgressing || int(c.Failed) > w.strategy.Failures.IntValue():
		return "a target was started after a halt, in a pause or past the budget"
	case len(busy) > limit:
		return "too many are in flight"
	case slices.ContainsFunc(admitted, func(t Target) bool { return t.Group.Index > earliest || !t.isAvailable() }):
		return "a later group, or an offline target, was started"
	}
	return ""
}

func TestBudgets(t *testing.T) {
	failing := func(names ...string) func(Target) wheelwright.TargetHealth {
		return func(t Target) wheelwright.TargetHealth {
			return map[bool]wheelwright.TargetHealth{true: wheelwright.TargetUnhealthy, false: wheelwright.TargetHealthy}[slices.Contains(names, t.Name)]
		}
	}
	one, perGroup := intstr.FromInt(1), clusterv1alpha1.ProgressivePerGroup
	for name, c := range map[string]struct {
		strategy  Strategy
		mandatory bool
		failing   []string
		state     wheelwright.RolloutState
		revisions string
	}{
		"none is tolerated":            {oneByOne, false, []string{"t01"}, wheelwright.RolloutHalted, "11----"},
		"one in all":                   {Strategy{Type: oneByOne.Type, Failures: one}, false, []string{"t00", "t02"}, wheelwright.RolloutHalted, "111---"},
		"a share is rounded up":        {Strategy{Type: oneByOne.Type, Failures: intstr.FromString("20%")}, false, []string{"t00", "t02"}, wheelwright.RolloutComplete, "111111"},
		"one in each group":            {Strategy{Type: perGroup, Failures: one}, false, []string{"t00", "t02"}, wheelwright.RolloutComplete, "111111"},
		"a mandatory group goes first": {Strategy{Type: oneByOne.Type, Failures: one}, true, []string{"t04"}, wheelwright.RolloutHalted, "----1-"},
		"All holds nothing back":       {Strategy{Type: clusterv1alpha1.All}, false, []string{"t00"}, wheelwright.RolloutFailing, "111111"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, c.strategy, 2, 2, 2)
			w.targets[4].Group.Mandatory, w.targets[5].Group.Mandatory = c.mandatory, c.mandatory
			w.settle(failing(c.failing...))
			w.expect(c.state, c.revisions)
		})
	}
}

func TestRollbackAndOrders(t *testing.T) {
	w := newWorld(t, Strategy{Type: oneByOne.Type, Rollback: true}, 3)
	w.settle(always(wheelwright.TargetUnhealthy))
	w.expect(wheelwright.RolloutHalted, "1--")
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutHalted, "1--")
	w.order(wheelwright.Resume)
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutComplete, "111")

	w.begin("2")
	w.settle(always(wheelwright.TargetUnhealthy))
	w.expect(wheelwright.RolloutRolledBack, "111")
	w.order(wheelwright.Resume)
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutComplete, "222")

	t.Log("Later trouble, even a newcomer's, rolls nothing back")
	w.targets = append(w.targets, Target{Name: "t99"})
	w.settle(always(wheelwright.TargetUnhealthy))
	w.expect(wheelwright.RolloutFailing, "2222")
	if gate := NewGate(&w.stored, "2"); gate.Verdict("new", Nothing) != Send || gate.Verdict("returning", Other) != Keep {
		t.Error("only a target that has nothing is to get it")
	}

	t.Log("An undone revision is none to return to")
	w.order(wheelwright.Undo)
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutRolledBack, "1111")
	w.begin("3")
	w.settle(always(wheelwright.TargetUnhealthy))
	w.expect(wheelwright.RolloutRolledBack, "1111")
}

func TestOfflineTargets(t *testing.T) {
	w := newWorld(t, oneByOne, 5)
	for at := range w.targets {
		w.targets[at].Availability = Offline
	}
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutProgressing, "-----")

	t.Log("A change that cuts its targets off takes no more than two")
	w = newWorld(t, oneByOne, 5)
	w.settle(func(target Target) wheelwright.TargetHealth {
		w.targets[slices.Index(w.targets, target)].Availability = Offline
		return wheelwright.TargetUnanswered
	})
	w.expect(wheelwright.RolloutHalted, "11---")

	t.Log("One that answers and then falls silent has failed")
	w = newWorld(t, oneByOne, 5)
	w.settle(always(wheelwright.TargetProgressing))
	w.targets[0].Availability = Offline
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutHalted, "1----")
}

func TestCanaryThatIsAway(t *testing.T) {
	perGroup := Strategy{Type: clusterv1alpha1.ProgressivePerGroup, Concurrency: intstr.FromString("100%")}
	w := newWorld(t, perGroup, 1, 4)
	w.targets[0].Availability = Offline
	w.settle(always(wheelwright.TargetUnhealthy))
	w.expect(wheelwright.RolloutHalted, "-1---")

	w = newWorld(t, perGroup, 1, 4)
	w.targets[0].Group.Mandatory = true
	w.settle(always(wheelwright.TargetUnanswered))
	w.targets[0].Availability = Offline
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutHalted, "1----")
}

func TestAllJudgesEveryTarget(t *testing.T) {
	w := newWorld(t, Strategy{Type: clusterv1alpha1.All}, 2)
	w.settle(always(wheelwright.TargetHealthy))
	for _, change := range []Change{changeOf("1", "7"), changeOf("2", "2"), changeOf("1", "1")} {
		w.change = change
		w.targets[0].Health = wheelwright.TargetUnhealthy
		w.settle(always(wheelwright.TargetUnhealthy))
		w.expect(wheelwright.RolloutFailing, strings.Repeat(change.Revision, 2))
	}

	w = newWorld(t, Strategy{Type: clusterv1alpha1.All, Deadline: time.Minute, Failures: intstr.FromInt(maxFollowed)}, maxFollowed+1)
	w.settle(always(wheelwright.TargetProgressing))
	w.expect(wheelwright.RolloutFailing, strings.Repeat("1", maxFollowed+1))
}

func TestNoDeadlineRunsForATargetThatCannotBeSent(t *testing.T) {
	w := newWorld(t, Strategy{Type: oneByOne.Type, Deadline: 3 * time.Minute}, 1, 1)
	w.targets[0].Unprepared = true
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutProgressing, "--")
	w.targets[0].Unprepared = false
	w.step()
	w.stored.Spec.Paused = true
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutPaused, "--")
	w.stored.Spec.Paused = false
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutComplete, "11")
}

func TestSoakStartsOverAfterAFlap(t *testing.T) {
	w := newWorld(t, Strategy{Type: oneByOne.Type, Soak: time.Hour}, 2)
	w.step()
	w.deliver(&w.targets[0])
	for _, c := range []struct {
		after, wake time.Duration
		health      wheelwright.TargetHealth
		done        int32
	}{
		{0, time.Hour, wheelwright.TargetHealthy, 0}, {50 * time.Minute, failureGracePeriod, wheelwright.TargetUnhealthy, 0}, {time.Second, time.Hour, wheelwright.TargetHealthy, 0},
		{59 * time.Minute, time.Minute, wheelwright.TargetHealthy, 0}, {time.Minute, 0, wheelwright.TargetHealthy, 1},
	} {
		w.now, w.targets[0].Health = w.now.Add(c.after), c.health
		if wake := w.step(); wake != c.wake || w.stored.Status.Counts.Done != c.done {
			t.Fatalf("%+v: got %v and %+v", c, wake, w.stored.Status.Counts)
		}
	}
}

func TestStatusOfALargeFleetFitsInEtcd(t *testing.T) {
	w := newWorld(t, Strategy{Type: clusterv1alpha1.ProgressivePerGroup, Concurrency: intstr.FromString("100%")}, 5000)
	for at := range w.targets {
		w.targets[at].Name, w.targets[at].Message = fmt.Sprintf("%063d", at), strings.Repeat("x", 5000)
	}
	for range 4 {
		w.step()
		for at := range w.targets {
			if w.deliver(&w.targets[at]) {
				w.targets[at].Health = wheelwright.TargetUnhealthy
			}
		}
		w.now = w.now.Add(time.Minute)
	}
	if text, _ := json.Marshal(w.stored); len(text) > 300<<10 || w.stored.Status.Counts.Failed != maxInFlight {
		t.Errorf("it has %d bytes, and %+v", len(text), w.stored.Status.Counts)
	}
}

func TestChangeIsNotGoodWhileTargetsAreLeaving(t *testing.T) {
	w := newWorld(t, Strategy{Type: clusterv1alpha1.Progressive}, 3)
	w.targets[0].Leaving = true
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutComplete, "-11")
	if status := w.stored.Status; status.Completed || len(status.Good) > 0 || status.Counts.Total != 2 {
		t.Fatalf("the status is %+v", status)
	}

	w.targets[0].Leaving = false
	w.settle(always(wheelwright.TargetUnhealthy))
	w.expect(wheelwright.RolloutHalted, "111")
}

func TestTargetsThatCannotTakeAChangeAreToldApart(t *testing.T) {
	w := newWorld(t, oneByOne, 4)
	for at, availability := range []Availability{Offline, Deferred, Deferred, NotApplicable} {
		w.targets[at].Availability = availability
	}
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutProgressing, "----")
	status := w.stored.Status
	if want := (wheelwright.RolloutCounts{Total: 4, Offline: 4, Deferred: 2, NotApplicable: 1}); status.Counts != want {
		t.Errorf("the counts are %+v, want %+v", status.Counts, want)
	}
	if !strings.Contains(status.Message, "deferred on 2 targets") || !strings.Contains(status.Message, "nothing for 1 target") {
		t.Errorf("the message is %q", status.Message)
	}
}

func TestARollbackSaysWhereToAndCountsWhoIsBack(t *testing.T) {
	w := newWorld(t, oneByOne, 3)
	w.settle(always(wheelwright.TargetHealthy))
	w.begin("2")
	w.settle(always(wheelwright.TargetHealthy))
	w.order(wheelwright.Undo)
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutRolledBack, "111")
	if status := w.stored.Status; !strings.Contains(status.Message, "to revision 1 ") || status.Counts.Restored != 0 {
		t.Errorf("before any target is healthy again, the status is %+v", status)
	}

	w.targets[0].IsHealthyOnOther = true
	w.targets[1].IsHealthyOnOther = true
	w.targets[1].Availability = Offline
	w.step()
	if counts := w.stored.Status.Counts; counts.Restored != 1 || counts.Offline != 1 {
		t.Errorf("the counts are %+v", counts)
	}
}
