package cli

import (
	"context"
	"fmt"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// ApproveRollout lets a rollout go on to the group that awaits approval, and returns once the hub has taken that up.
// With a revision, it approves only that one.
func (s *Session) ApproveRollout(ctx context.Context, choice view.RolloutChoice, revision string) error {
	rollouts, err := s.findRollouts(ctx, choice)
	if err != nil {
		return err
	}
	awaiting := slices.DeleteFunc(slices.Clone(rollouts), func(stored *wheelwright.Rollout) bool { return stored.Status.AwaitedGroup == "" })
	if len(awaiting) == 0 {
		row := view.RolloutRowOf(rollouts[0])
		return terminal.Advise(fmt.Errorf("%s awaits no approval, as it is %s, and nothing was approved", row.Title(), row.State), lookAgain(row))
	}
	if len(awaiting) > 1 {
		return choosePart(awaiting, "approve")
	}

	seen := view.RolloutRowOf(awaiting[0])
	if revision != "" && revision != seen.Revision {
		err := fmt.Errorf("%s is at revision %s, and not at %s, so nothing was approved", seen.Title(), seen.Revision, revision)
		return terminal.Advise(err, fmt.Sprintf("To see what has changed, run `%s`.", seen.Command("history")))
	}
	approved, err := s.steer(ctx, awaiting[0], func(live *wheelwright.Rollout) error {
		if live.Spec.Order.ID != live.Status.LastOrder {
			return terminal.Advise(fmt.Errorf("the hub has yet to take up another command for %s", seen.Title()), lookAgain(seen))
		}
		request(live, wheelwright.Approve)
		live.Spec.Order.Group = seen.AwaitedGroup
		return nil
	})
	if err != nil {
		return err
	}
	if approved.Status.Revision != seen.Revision || !slices.Contains(approved.Status.Approved, seen.AwaitedGroup) {
		return terminal.Advise(fmt.Errorf("%s has changed in the meantime, and nothing was approved", seen.Title()), lookAgain(seen))
	}
	s.Donef("Approved revision %s of %s for group %s", seen.Revision, seen.Title(), seen.AwaitedGroup)
	return nil
}
