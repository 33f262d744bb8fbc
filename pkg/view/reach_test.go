package view

import (
	"fmt"
	"strings"
	"testing"

	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

func TestAnApprovalReachesUpToTheNextOne(t *testing.T) {
	wave := func(name string, requiresApproval bool, turns ...Turn) Wave {
		made := Wave{Group: rollout.Group{Name: name, RequiresApproval: requiresApproval}}
		for at, turn := range turns {
			made.Targets = append(made.Targets, WaveTarget{Ref: Ref{Name: fmt.Sprint(name, at)}, Turn: turn})
		}
		return made
	}
	waves := []Wave{
		wave("canary", false, TurnDone, TurnOffline),
		wave("eu", true, TurnWaiting, TurnHeld, TurnOffline, TurnDone),
		wave("us", false, TurnWaiting),
		wave("apac", true, TurnWaiting),
		wave("", false, TurnWaiting),
	}
	for group, want := range map[string]string{"eu": "eu0 eu2 us0", "apac": "apac0 0"} {
		if got := strings.Join(RolloutRow{AwaitedGroup: group}.Approvable(waves), " "); got != want {
			t.Errorf("%s: got %q, want %q", group, got, want)
		}
	}
}

func TestAURLIsShownWithoutItsUser(t *testing.T) {
	for address, want := range map[string]string{
		"https://token@git.example.com/a.git":     "https://git.example.com/a.git",
		"https://me:p@ss@git.example.com/a@b.git": "https://git.example.com/a@b.git",
		"git@git.example.com:a.git":               "git@git.example.com:a.git",
	} {
		if got := withoutUser(address); got != want {
			t.Errorf("%s: got %s", address, got)
		}
	}
}
