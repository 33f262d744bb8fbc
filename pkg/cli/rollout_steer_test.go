package cli

import (
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func rolloutIn(state wheelwright.RolloutState, isPaused bool) *wheelwright.Rollout {
	return &wheelwright.Rollout{
		Spec:   wheelwright.RolloutSpec{Paused: isPaused},
		Status: wheelwright.RolloutStatus{State: state, Fallback: "good"},
	}
}

func TestResumeThatCouldRestartAnotherPartNeedsOne(t *testing.T) {
	paused, undone := rolloutIn(wheelwright.RolloutPaused, true), rolloutIn(wheelwright.RolloutRolledBack, true)
	halted, complete := rolloutIn(wheelwright.RolloutHalted, false), rolloutIn(wheelwright.RolloutComplete, false)
	for i, c := range []struct {
		a, b *wheelwright.Rollout
		want bool
	}{{paused, halted, true}, {halted, halted, true}, {paused, undone, true}, {paused, paused, false}, {halted, complete, false}} {
		if resumeIsAmbiguous([]*wheelwright.Rollout{c.a, c.b}) != c.want {
			t.Errorf("case %d: want %t", i, c.want)
		}
	}
}

func TestOneResumeEndsAllThatHolds(t *testing.T) {
	aboutToRollBack := rolloutIn(wheelwright.RolloutPaused, true)
	aboutToRollBack.Spec.Order = wheelwright.RolloutOrder{Action: wheelwright.Undo, ID: 1}
	first := wheelwright.RolloutOrder{Action: wheelwright.Resume, ID: 1}
	for name, c := range map[string]struct {
		rollout *wheelwright.Rollout
		want    wheelwright.RolloutOrder
	}{
		"paused":                 {rolloutIn(wheelwright.RolloutPaused, true), wheelwright.RolloutOrder{}},
		"halted":                 {rolloutIn(wheelwright.RolloutHalted, false), first},
		"paused and halted":      {rolloutIn(wheelwright.RolloutHalted, true), first},
		"paused and undone":      {rolloutIn(wheelwright.RolloutRolledBack, true), first},
		"with an undo under way": {aboutToRollBack, wheelwright.RolloutOrder{Action: wheelwright.Resume, ID: 2}},
	} {
		if err := resume(c.rollout); err != nil || c.rollout.Spec != (wheelwright.RolloutSpec{Order: c.want}) {
			t.Errorf("%s gives %+v, %v", name, c.rollout.Spec, err)
		}
	}
}

func TestUndoKeepsTheCauseOfAnEarlierRollback(t *testing.T) {
	for state, want := range map[wheelwright.RolloutState]wheelwright.RolloutAction{wheelwright.RolloutHalted: wheelwright.Undo, wheelwright.RolloutRolledBack: ""} {
		live := rolloutIn(state, false)
		if err := undo(live); err != nil || live.Spec.Order.Action != want {
			t.Errorf("%s gives %+v, %v", state, live.Spec.Order, err)
		}
	}
}

func TestUndoOfSeveralPartsNeedsOne(t *testing.T) {
	rollouts := []*wheelwright.Rollout{rolloutIn(wheelwright.RolloutHalted, false), rolloutIn(wheelwright.RolloutComplete, false)}
	if !undoIsAmbiguous(rollouts) || undoIsAmbiguous(rollouts[:1]) {
		t.Error("only a single rollout may be undone without --part")
	}
	for i, part := range []string{"fast", "regular"} {
		rollouts[i].Spec.Subject = wheelwright.RolloutSubject{Kind: "ModuleReleaseMeta", Name: "greeter", Part: part}
	}
	if got := terminal.Explain(choosePart(rollouts, "undo")); !strings.Contains(got, "fast is Halted: operator rollout undo module/greeter --part fast\n") {
		t.Errorf("got %s", got)
	}
}
