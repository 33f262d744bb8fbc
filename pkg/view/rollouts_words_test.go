package view

import (
	"regexp"
	"strings"
	"testing"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

func TestAwaitedNamesTheTargetsAndTheirSteps(t *testing.T) {
	row := RolloutRow{
		Message: "Waiting for edge-2. Deployment shop/web has 0 of 2 pods ready.",
		Targets: []wheelwright.RolloutTarget{
			{Name: "edge-2", Health: wheelwright.TargetProgressing},
			{Name: "edge-1", Health: wheelwright.TargetUnanswered},
			{Name: "edge-3", Health: wheelwright.TargetProgressing},
			{Name: "failed", Health: wheelwright.TargetProgressing, Failure: "Too slow."},
		},
	}
	want := "edge-1 to report on the change, and for edge-2, edge-3 to become healthy. On edge-2: Deployment shop/web has 0 of 2 pods ready."
	if got := row.Awaited(); got != want {
		t.Errorf("got %q", got)
	}
	for message, want := range map[string]string{
		"Waiting for edge-1.":                   "edge-1",
		"No target is both online and healthy.": "a target that can take the change. No target is both online and healthy.",
	} {
		if got := (RolloutRow{Message: message}).Awaited(); got != want {
			t.Errorf("with no target started, got %q", got)
		}
	}
}

func TestRollbackSaysWhetherTheTargetsAreBack(t *testing.T) {
	for _, c := range []struct {
		counts     wheelwright.RolloutCounts
		unrestored int32
		want       string
	}{
		{wheelwright.RolloutCounts{Total: 3, Restored: 1}, 2, "1 of 3 targets is back at revision good and healthy."},
		{wheelwright.RolloutCounts{Total: 3, Restored: 3}, 0, "3 of 3 targets are back at revision good and healthy."},
		{
			wheelwright.RolloutCounts{Total: 6, Restored: 2, Offline: 4, Deferred: 2, NotApplicable: 1}, 0,
			"2 of 6 targets are back at revision good and healthy; 1 is offline; 2 are deferred; 1 is not affected.",
		},
	} {
		row := RolloutRow{Subject: "driver/gpu", State: wheelwright.RolloutRolledBack, Fallback: "good", Counts: c.counts}
		offersWait := strings.Contains(Sentences(row.NextSteps()...), "`operator rollout undo driver/gpu --wait`")
		if row.Explanation() != c.want || row.Unrestored() != c.unrestored || offersWait != (c.unrestored > 0) {
			t.Errorf("%+v gives %q, %d, %q", c.counts, row.Explanation(), row.Unrestored(), row.NextSteps())
		}
	}
}

func TestProgressCountsEachTargetOnce(t *testing.T) {
	row := RolloutRow{Counts: wheelwright.RolloutCounts{Total: 7, Done: 1, Offline: 6, Deferred: 2, NotApplicable: 3}}
	if got := row.Progress(); got != "1 of 7 done, 0 in flight, 0 failed, 1 offline, 2 deferred, 3 not applicable" {
		t.Errorf("got %q", got)
	}
}

func TestEveryHintNamesItsRollout(t *testing.T) {
	command := regexp.MustCompile("`[^`]*`")
	for _, state := range rollout.States {
		row := RolloutRow{Subject: "module/kcp-system/greeter", Ref: Ref{Kind: Module}, Part: "fast", State: state, Fallback: "1.0.0"}
		hints := command.FindAllString(Sentences(row.NextSteps()...), -1)
		if len(hints) == 0 && state != wheelwright.RolloutInvalid {
			t.Errorf("%s has no command", state)
		}
		for _, hint := range hints {
			// A withdrawal is the whole subject's.
			if !strings.Contains(hint, row.Subject+" --part fast") && hint != "`operator rollout confirm "+row.Subject+"`" {
				t.Errorf("%s gives %s", state, hint)
			}
		}
	}
}
