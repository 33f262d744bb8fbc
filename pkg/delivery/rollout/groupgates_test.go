package rollout

import (
	"testing"

	clusterv1alpha1 "open-cluster-management.io/api/cluster/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
)

var healthy = always(wheelwright.TargetHealthy)

// gatedWorld has the groups canary and early, and the rest, with that many targets each.
func gatedWorld(t *testing.T, canary, early wheelwright.RolloutGroup, sizes ...int) *world {
	canary.Name, early.Name = "canary", "early"
	spec := wheelwright.RolloutStrategy{Groups: []wheelwright.RolloutGroup{canary, early}, Rollback: true}
	spec.Type = clusterv1alpha1.ProgressivePerGroup
	w := newWorld(t, ReadOwn(spec, 0), sizes...)
	for at := range w.targets {
		index := w.targets[at].Group.Index
		w.targets[at].Group = w.strategy.GroupAt(index, []string{"canary", "early", ""}[index])
	}
	return w
}

func (w *world) approve(group string) {
	w.order(wheelwright.Approve)
	w.stored.Spec.Order.Group = group
}

func (w *world) deferFrom(first int, cause steering.Cause) {
	for at := range w.targets[first:] {
		w.targets[first+at].Deferral.Cause = cause
	}
}

func TestAnApprovalGuardsTheLaterGroupsToo(t *testing.T) {
	for name, test := range map[string]struct {
		sizes           []int
		isHeld          bool
		before, afterIt string
	}{
		"a group with a target": {[]int{1, 1, 2}, false, "1---", "1111"},
		"an empty group":        {[]int{1, 0, 2}, false, "1--", "111"},
		"a held group":          {[]int{1, 1, 2}, true, "1---", "1-11"},
	} {
		t.Run(name, func(t *testing.T) {
			w := gatedWorld(t, wheelwright.RolloutGroup{}, wheelwright.RolloutGroup{RequireApproval: true}, test.sizes...)
			if test.isHeld {
				w.targets[1].Deferral.Cause = steering.Held
			}
			w.approve("early")
			w.settle(healthy)
			w.expect(wheelwright.RolloutAwaitingApproval, test.before)
			w.approve("early")
			w.settle(healthy)
			w.expect(wheelwright.RolloutComplete, test.afterIt)
		})
	}
}

func TestOtherContentNeedsAnotherApproval(t *testing.T) {
	w := gatedWorld(t, wheelwright.RolloutGroup{}, wheelwright.RolloutGroup{RequireApproval: true}, 1, 1)
	w.settle(healthy)
	w.approve("early")
	w.settle(healthy)
	w.expect(wheelwright.RolloutComplete, "11")

	w.change = changeOf("1", "2")
	clear(w.has)
	w.settle(healthy)
	w.expect(wheelwright.RolloutAwaitingApproval, "1-")
	w.approve("early")
	w.settle(healthy)
	w.expect(wheelwright.RolloutComplete, "11")
}

func TestAPinnedCanaryProvesNothing(t *testing.T) {
	insisting := gatedWorld(t, wheelwright.RolloutGroup{WaitForAll: true}, wheelwright.RolloutGroup{}, 1, 3)
	insisting.targets[0].IsPinned = true
	insisting.settle(healthy)
	insisting.expect(wheelwright.RolloutProgressing, "1---")

	w := gatedWorld(t, wheelwright.RolloutGroup{}, wheelwright.RolloutGroup{}, 1, 3)
	w.targets[0].IsPinned = true
	w.settle(func(target Target) wheelwright.TargetHealth {
		if target.IsPinned {
			return wheelwright.TargetHealthy
		}
		return wheelwright.TargetUnhealthy
	})
	w.expect(wheelwright.RolloutHalted, "11--")
}

func TestAChangeThatFailsInItsWindowIsRolledBack(t *testing.T) {
	w := gatedWorld(t, wheelwright.RolloutGroup{}, wheelwright.RolloutGroup{}, 1, 1, 2)
	w.settle(healthy)
	w.deferFrom(1, steering.OutsideWindow)
	w.begin("2")
	w.settle(healthy)
	w.expect(wheelwright.RolloutComplete, "2111")

	w.deferFrom(1, "")
	w.settle(func(target Target) wheelwright.TargetHealth {
		if target.Group.Index == 0 {
			return wheelwright.TargetHealthy
		}
		return wheelwright.TargetUnhealthy
	})
	w.expect(wheelwright.RolloutRolledBack, "1111")
}

func TestARollbackOfARevertPassesNoFreeze(t *testing.T) {
	w := newWorld(t, oneByOne, 3)
	w.settle(healthy)
	w.deferFrom(2, steering.Frozen)
	w.begin("2")
	w.settle(healthy)
	w.begin("1")
	w.step()
	w.order(wheelwright.Undo)
	w.settle(healthy)
	w.expect(wheelwright.RolloutRolledBack, "221")
}
