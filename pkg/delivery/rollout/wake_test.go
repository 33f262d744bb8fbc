package rollout

import (
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

func TestTheFleetIsWokenWhenItsVerdictsChange(t *testing.T) {
	var all []*wheelwright.Rollout
	for _, state := range States {
		for _, good := range []string{"1", "2"} {
			for _, paused := range []bool{false, true} {
				all = append(all, &wheelwright.Rollout{Spec: wheelwright.RolloutSpec{Paused: paused}, Status: wheelwright.RolloutStatus{
					State: state, Revision: "2", Fallback: "1", Good: []wheelwright.GoodRevision{{Revision: good, Digest: good}},
				}})
			}
		}
	}
	for _, was := range all {
		for _, is := range all {
			before, after := NewGate(was, "2"), NewGate(is, "2")
			differs := slices.ContainsFunc([]Has{Nothing, Other, Current}, func(has Has) bool { return before.Verdict("t", has) != after.Verdict("t", has) })
			if (differs || before.Reason() != after.Reason()) && !wokenBy(was, is).everyone {
				t.Errorf("nobody is told of the change from %+v to %+v", was, is)
			}
		}
	}
}

func TestANewcomerWakesNoOtherTarget(t *testing.T) {
	complete := &wheelwright.Rollout{Status: wheelwright.RolloutStatus{State: wheelwright.RolloutComplete}}
	admitting := &wheelwright.Rollout{Status: wheelwright.RolloutStatus{State: wheelwright.RolloutProgressing, Targets: []wheelwright.RolloutTarget{{Name: "new", Started: metav1.NowMicro()}}}}
	if news := wokenBy(complete, admitting); news.everyone || !slices.Equal(news.targets, []string{"new"}) {
		t.Errorf("its start is %+v", news)
	}
	if news := wokenBy(admitting, complete); news.everyone || len(news.targets) > 0 {
		t.Errorf("its end is %+v", news)
	}
}

type woken struct {
	everyone bool
	targets  []string
}

func wokenBy(was, is *wheelwright.Rollout) (result woken) {
	Kind{
		Pace:           func() time.Duration { return 0 },
		WakeSubject:    func(cache.ObjectName, time.Duration) {},
		WakeTarget:     func(_ cache.ObjectName, target string) { result.targets = append(result.targets, target) },
		WakeAllTargets: func(cache.ObjectName) { result.everyone = true },
	}.rolloutChanged(was, is)
	return result
}
