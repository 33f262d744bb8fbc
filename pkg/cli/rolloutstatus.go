package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

// shownTargets keeps a fleet-wide failure readable.
const shownTargets = 10

// RolloutStatus prints rollouts. With follow, it prints each step until they are complete, and fails if one stops or none has a target.
func (s *Session) RolloutStatus(ctx context.Context, choice RolloutChoice, follow bool, format console.Format) error {
	if !follow || choice.Kind == nil {
		found, err := s.currentRollouts(ctx, choice)
		if err != nil {
			return err
		}
		return s.printRollouts(found, choice.Kind != nil, format)
	}

	found, err := s.followRollouts(ctx, choice)
	if len(found) == 0 {
		return err
	}
	if err = cmp.Or(err, s.printRollouts(found, true, format)); err != nil {
		return err
	}
	worst := slices.MinFunc(found, func(a, b *wheelwright.Rollout) int { return rollout.Compare(a.Status.State, b.Status.State) })
	switch {
	case worst.Status.State != wheelwright.RolloutComplete:
		return console.Advise(fmt.Errorf("the rollout is %s", worst.Status.State), why.NextForRollout(worst))
	case !slices.ContainsFunc(found, func(r *wheelwright.Rollout) bool { return r.Status.Counts.Total > 0 }):
		return console.Advise(errors.New("the rollout has no target, so nothing has the change"), "`operator why "+why.SubjectOf(worst).String()+"` tells what it selects.")
	}
	return nil
}

// followRollouts returns the rollouts as last seen, also with an error.
func (s *Session) followRollouts(ctx context.Context, choice RolloutChoice) (found []*wheelwright.Rollout, _ error) {
	shown := map[string]string{}
	err := s.Wait(ctx, func(ctx context.Context) (*console.Pending, error) {
		now, err := s.currentRollouts(ctx, choice)
		if errors.Is(err, errNoRollout) && s.awaitsRollout(ctx, choice) {
			return console.Pendingf("the hub to begin the rollout").Advise("`operator why " + choice.String() + "` tells what is in the way."), nil
		} else if err != nil {
			return nil, err
		}
		found = now
		choice.Namespace = found[0].Namespace
		if slices.ContainsFunc(found, func(r *wheelwright.Rollout) bool { return r.Status.Message == staleMessage }) {
			return console.Pendingf("the hub to take up the change").Advise("`operator why " + why.SubjectOf(found[0]).String() + "` tells what is in the way."), nil
		}

		reports := rolloutReports(found)
		for _, r := range reports {
			c := r.Counts
			line := fmt.Sprintf("%s: %s, %d of %d done, %d in flight, %d failed, %d offline",
				strings.TrimSpace(r.Part+" "+r.Revision), r.State, c.Done, c.Total, c.InFlight, c.Failed, c.Offline)
			if shown[r.Part] != line {
				shown[r.Part] = line
				s.Notef("%s", line)
			}
		}
		if reports[0].State == wheelwright.RolloutProgressing {
			return console.Pendingf("its targets").Advise(reports[0].Message), nil
		}
		return nil, nil
	})
	return found, err
}

func (s *Session) printRollouts(rollouts []*wheelwright.Rollout, withTargets bool, format console.Format) error {
	reports := append([]RolloutReport{}, rolloutReports(rollouts)...)
	if format != "" {
		return s.Encode(format, reports)
	}
	lines, rows := console.Table(rolloutRows(reports)), [][]string{{"TARGET", "HEALTH", "STARTED", "FAILURE"}}
	for _, r := range reports {
		targets := slices.SortedStableFunc(slices.Values(r.Targets), func(a, b wheelwright.RolloutTarget) int { return min(len(b.Failure), 1) - min(len(a.Failure), 1) })
		for _, t := range targets[:min(len(targets), shownTargets)] {
			rows = append(rows, []string{t.Name, string(t.Health), t.Started.Local().Format(time.DateTime), t.Failure})
		}
	}
	if withTargets && len(rows) > 1 {
		lines = slices.Concat(lines, []string{""}, console.Table(rows))
	}
	return s.Print(lines...)
}
