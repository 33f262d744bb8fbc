package rollout

import (
	"errors"
	"strings"
	"testing"
	"time"

	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// withCanary has the canary t00, and two more targets.
func withCanary(t *testing.T) *world {
	w := newWorld(t, Strategy{Type: clusterv1alpha1.Progressive, mandatory: []clusterv1alpha1.MandatoryDecisionGroup{{GroupName: "canary"}}}, 1, 2)
	w.targets[0].Group = w.strategy.GroupAt(0, "canary")
	return w
}

func TestRolloutSaysWhatItsCanaryHasNotProved(t *testing.T) {
	for want, arrange := range map[string]func(*world){
		"":                               func(*world) {},
		"The rollout has no target":      func(w *world) { w.targets = nil },
		"group canary is empty":          func(w *world) { w.targets = w.targets[1:] },
		"could not take the change: t00": func(w *world) { w.targets[0].Availability = Offline },
		"unproven on t00. No pod":        func(w *world) { w.targets[0].Caveat = "No pod" },
		"Nothing in the change":          func(w *world) { w.targets[0].HasNoHealth = true },
	} {
		w := withCanary(t)
		arrange(w)
		w.step()
		w.settle(always(wheelwright.TargetHealthy))
		if got := strings.Join(w.stored.Status.Caveats, " "); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("the caveats are %q, want %q", got, want)
		}
	}
}

func TestPassedOverCanaryIsNamedUntilTheNextRevision(t *testing.T) {
	w := withCanary(t)
	w.targets[0].Availability = Offline
	w.settle(always(wheelwright.TargetHealthy))
	w.targets[0].Availability = Available
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutComplete, "111")
	if got := w.stored.Status.PassedOver; len(got) != 1 {
		t.Errorf("after its return the passed-over ones are %v", got)
	}

	w.begin("2")
	w.settle(always(wheelwright.TargetHealthy))
	if got := w.stored.Status.Caveats; len(got) > 0 {
		t.Errorf("the next revision has the caveats %v", got)
	}
}

func TestFaultyChangeReachesNoTarget(t *testing.T) {
	w := newWorld(t, Strategy{Type: clusterv1alpha1.All}, 2)
	w.settle(always(wheelwright.TargetHealthy))
	w.begin("2")
	w.change.Fault = errors.New("it is too large")
	w.settle(always(wheelwright.TargetHealthy))
	w.expect(wheelwright.RolloutInvalid, "11")
}

func TestDeadlineHasADefault(t *testing.T) {
	for written, want := range map[string]time.Duration{"": time.Hour, "None": 0, "5m": 5 * time.Minute} {
		var spec wheelwright.RolloutStrategy
		spec.All = &clusterv1alpha1.RolloutAll{RolloutConfig: clusterv1alpha1.RolloutConfig{ProgressDeadline: written}}
		if got := Read(spec, time.Hour).Deadline; got != want {
			t.Errorf("progressDeadline %q gives %s, want %s", written, got, want)
		}
	}

	w := newWorld(t, Read(wheelwright.RolloutStrategy{RolloutStrategy: clusterv1alpha1.RolloutStrategy{Type: clusterv1alpha1.Progressive}}, 5*time.Minute), 3)
	w.settle(always(wheelwright.TargetProgressing))
	w.expect(wheelwright.RolloutHalted, "1--")
}
