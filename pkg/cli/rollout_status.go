package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/shell"
)

// RolloutStatusOptions say which rollouts to show, and how.
type RolloutStatusOptions struct {
	Choice view.RolloutChoice
	// Follow waits for a named subject's rollouts to end.
	Follow bool
	Format terminal.Format
}

// RolloutStatus prints rollouts. If it follows them, it fails unless all of them complete and one has a target.
func (s *Session) RolloutStatus(ctx context.Context, options RolloutStatusOptions) error {
	choice := options.Choice
	if !options.Follow || choice.Kind == nil {
		rollouts, err := s.snapshot(ctx, choice.Scope()).CurrentRollouts(ctx, choice)
		if err != nil {
			return adviseOnRollout(err, choice)
		}
		return s.printRollouts(rollouts, options)
	}

	follower := &rolloutFollower{session: s, choice: choice, shownProgress: map[string]string{}}
	waitErr := s.Wait(ctx, follower.check)
	// A wait that has timed out also shows how far the rollouts have come.
	if len(follower.lastSeen) > 0 {
		if err := s.printRollouts(follower.lastSeen, options); err != nil {
			return err
		}
	}
	if waitErr != nil {
		return adviseOnRollout(waitErr, choice)
	}
	return outcomeOf(follower.lastSeen)
}

func (s *Session) printRollouts(rollouts []view.RolloutRow, options RolloutStatusOptions) error {
	if options.Format != "" {
		return s.Encode(options.Format, rollouts)
	}
	return rolloutsPage(options.Choice, rollouts).print(s.Terminal)
}

// outcomeOf is nil only if the change has been delivered. A rollback is a failure however well it went, since
// pipelines go on when this command succeeds.
func outcomeOf(rollouts []view.RolloutRow) error {
	worst := rollouts[0]
	if worst.State != wheelwright.RolloutComplete {
		advice := worst.NextSteps()
		if progress := worst.RollbackProgress(); progress != "" {
			advice = append([]string{progress}, advice...)
		}
		return terminal.Advise(fmt.Errorf("the rollout is %s: %s, revision %s", worst.State, worst.Title(), worst.Revision), advice...)
	}
	if worst.IsSourceUnknown {
		err := fmt.Errorf("the hub cannot use the source of %s, so revision %s may not be the latest change", worst.Subject, worst.Revision)
		return terminal.Advise(err, askWhy(worst.Ref))
	}
	if !slices.ContainsFunc(rollouts, func(row view.RolloutRow) bool { return row.Counts.Total > 0 }) {
		return terminal.Advise(fmt.Errorf("the rollout of %s has no target, so nothing has the change", worst.Subject), askWhy(worst.Ref))
	}
	return nil
}

func askWhy(subject view.Ref) string {
	return fmt.Sprintf("To find the cause, run `%s`.", shell.Command("operator", "why", subject.String()))
}

func adviseOnRollout(err error, choice view.RolloutChoice) error {
	if !errors.Is(err, view.ErrNoRollout) {
		return adviseOnNamespace(err, choice.Ref)
	}
	list := "`operator rollout status` lists the rollouts."
	if choice.Namespace != "" {
		list = fmt.Sprintf("`%s` lists that namespace's rollouts, and --all-namespaces searches the others.",
			shell.Command("operator", "rollout", "status", "-n", choice.Namespace))
	}
	return terminal.Advise(err, list, "A module, a driver or a machine plan has a rollout only with spec.rollout.")
}

// rolloutFollower reports the steps of one subject's rollouts until they end.
type rolloutFollower struct {
	session *Session
	choice  view.RolloutChoice
	// lastSeen has the most pressing rollout first.
	lastSeen []view.RolloutRow
	// shownProgress has the line that was last shown for each part.
	shownProgress map[string]string
}

func (f *rolloutFollower) check(ctx context.Context) (*terminal.Pending, error) {
	fleet := f.session.snapshot(ctx, f.choice.Scope())
	rollouts, err := fleet.CurrentRollouts(ctx, f.choice)
	if errors.Is(err, view.ErrNoRollout) && fleet.AwaitsRollout(f.choice) {
		return terminal.Pendingf("the hub to begin the rollout of %s", f.choice.Ref).Advise(askWhy(f.choice.Ref)), nil
	}
	if err != nil {
		return nil, err
	}
	f.lastSeen = rollouts
	worst := rollouts[0]
	// Later checks need not list the other namespaces.
	f.choice.Namespace = worst.Ref.Namespace

	if slices.ContainsFunc(rollouts, func(row view.RolloutRow) bool { return row.IsStale }) {
		return terminal.Pendingf("the hub to take up the change of %s", worst.Subject).Advise(askWhy(worst.Ref)), nil
	}
	for _, row := range rollouts {
		f.showProgress(row)
	}
	switch worst.State {
	case wheelwright.RolloutProgressing:
		return terminal.Pendingf("%s", worst.Awaited()).Advise(askWhy(worst.Ref)), nil
	case wheelwright.RolloutAwaitingApproval:
		return awaitApproval(worst), nil
	}
	return nil, nil
}

func awaitApproval(row view.RolloutRow) *terminal.Pending {
	return terminal.Pendingf("the approval of group %s. %s", row.AwaitedGroup, view.Sentences(row.NextSteps()...))
}

func (f *rolloutFollower) showProgress(row view.RolloutRow) {
	progress := fmt.Sprintf("%s: %s, %s", view.Sentences(row.Part, row.Revision), row.State, row.Progress())
	if f.shownProgress[row.Part] != progress {
		f.shownProgress[row.Part] = progress
		f.session.Notef("%s", progress)
	}
}
