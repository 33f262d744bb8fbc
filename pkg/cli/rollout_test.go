package cli

import (
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestOrderThatCouldRestartAnotherPartNeedsOne(t *testing.T) {
	in := func(state wheelwright.RolloutState) *wheelwright.Rollout {
		return &wheelwright.Rollout{Spec: wheelwright.RolloutSpec{Paused: state == wheelwright.RolloutPaused}, Status: wheelwright.RolloutStatus{State: state}}
	}
	paused, halted, complete := in(wheelwright.RolloutPaused), in(wheelwright.RolloutHalted), in(wheelwright.RolloutComplete)
	for at, c := range []struct {
		order Order
		a, b  *wheelwright.Rollout
		want  bool
	}{{Resume, paused, halted, true}, {Resume, halted, halted, true}, {Resume, paused, paused, false}, {Resume, halted, complete, false}, {Undo, halted, complete, true}, {Pause, halted, halted, false}} {
		if c.order.needsPart([]*wheelwright.Rollout{c.a, c.b}) != c.want {
			t.Errorf("case %d: want %t", at, c.want)
		}
	}
}
