package cmd

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newRolloutCommand() *cobra.Command {
	parent := newParentCommand("rollout", "Watch and steer the rollout of an app, replicaset, module, driver or machineplan")
	parent.Long = `A rollout takes a change to its targets, which are clusters or machines, a few at a time.

Every Application has one, and every replica set has one for each of its Placements. A module has one for each channel, and
a driver and a machine plan have one, if they have spec.rollout. Name the subject as KIND/NAME, and one Placement or channel
with --part.`
	parent.Example = `  # Wait for a change to reach every cluster, and fail if it does not.
  operator rollout status app/shop

  # Take the change back, and wait until the clusters are healthy again.
  operator rollout undo replicaset/prices -n shop --wait

  # Pause one channel of a module, and then go on.
  operator rollout pause module/greeter --part fast
  operator rollout resume module/greeter --part fast`
	parent.AddCommand(newRolloutStatusCommand(), newPauseCommand(), newResumeCommand(), newUndoCommand(), newConfirmCommand(),
		newHistoryCommand(), newApproveCommand())
	return parent
}

// bindRollout is bindRef for a command about a subject's rollouts, or about one of them.
func (t *target) bindRollout(
	command *cobra.Command, argument refArgument, do func(context.Context, *cli.Session, view.RolloutChoice) error,
) {
	var part string
	t.bindRef(command, argument, func(ctx context.Context, session *cli.Session, ref view.Ref) error {
		if ref.Kind == nil && part != "" {
			return fmt.Errorf("--part needs a subject, as in `%s module/greeter --part fast`", command.CommandPath())
		}
		return do(ctx, session, view.RolloutChoice{Ref: ref, Part: part})
	})
	command.Flags().StringVar(&part, "part", "", "`name` of one Placement of a replica set, or of one channel of a module (default: all)")
	cobra.CheckErr(command.RegisterFlagCompletionFunc("part", t.completeOfSubject(command, func(
		session *cli.Session, ctx context.Context, choice view.RolloutChoice,
	) ([]string, error) {
		return session.PartNames(ctx, choice.Ref)
	})))
}

// completeOfSubject offers what list finds for the subject that a rollout's command has been given.
func (t *target) completeOfSubject(
	command *cobra.Command, list func(*cli.Session, context.Context, view.RolloutChoice) ([]string, error),
) cobra.CompletionFunc {
	return t.completeFrom(func(ctx context.Context, session *cli.Session, args []string) ([]string, error) {
		given := func(flag string) string { return command.Flags().Lookup(flag).Value.String() }
		subject, err := view.ParseRef(args, cmp.Or(given("namespace"), t.contextNamespace()))
		if err != nil {
			return nil, err
		}
		return list(session, ctx, view.RolloutChoice{Ref: subject, Part: given("part")})
	})
}

func (t *target) addRevisionFlag(command *cobra.Command, number *int64, name, usage string) {
	parsedVar(command.Flags(), number, name, usage, func(text string) (int64, error) {
		parsed, err := strconv.ParseInt(text, 10, 64)
		if err != nil || parsed < 1 {
			return 0, errors.New("give a NUMBER that `operator rollout history` lists")
		}
		return parsed, nil
	})
	cobra.CheckErr(command.RegisterFlagCompletionFunc(name, t.completeOfSubject(command, (*cli.Session).RevisionNumbers)))
}

func newRolloutStatusCommand() *cobra.Command {
	var (
		hub     target
		options cli.RolloutStatusOptions
	)
	command := &cobra.Command{
		Use:   "status [KIND/NAME]",
		Short: "List the rollouts, or follow one until it is complete or stops",
		Long: `Without a subject, list the rollouts. With one, follow its rollouts until they end, however long that takes.

The exit code is 0 only once the latest change is complete on at least one target. A rollout that is halted, paused or
rolled back fails the command, so a pipeline can gate on it. To wait for a rollback, use 'operator rollout undo --wait'.

` + namespaceHelp,
		Example: `  operator rollout status
  operator rollout status replicaset/shop/prices --timeout 30m
  operator rollout status module/greeter --part fast --watch=false -o json`,
	}
	hub.bindRollout(command, refOptional, func(ctx context.Context, session *cli.Session, choice view.RolloutChoice) error {
		options.Choice = choice
		return session.RolloutStatus(ctx, options)
	})
	hub.dropDefaultTimeout(command)
	command.Flags().BoolVarP(&options.Follow, "watch", "w", true, "follow a named rollout, and fail unless it completes")
	addOutputFlag(command, &options.Format, "print json or yaml")
	return command
}

func newPauseCommand() *cobra.Command {
	var hub target
	command := &cobra.Command{
		Use:   "pause KIND/NAME",
		Short: "Start no further target, for this revision or a later one",
		Long: `Keep a rollout from starting further targets, and from withdrawing anything, until 'operator rollout resume'.
Targets that have the change keep it.

` + namespaceHelp,
		Example: `  operator rollout pause replicaset/shop/prices
  operator rollout pause module/greeter --part fast`,
	}
	hub.bindRollout(command, refRequired, func(ctx context.Context, session *cli.Session, choice view.RolloutChoice) error {
		return session.PauseRollout(ctx, choice)
	})
	return command
}

func newResumeCommand() *cobra.Command {
	var hub target
	command := &cobra.Command{
		Use:   "resume KIND/NAME",
		Short: "Go on after a pause, a halt or a rollback",
		Long: `End a pause, a halt and a rollback, whichever hold. After a rollback, the change is sent again from the start.
Targets that still fail halt the rollout again. To go past them, raise the strategy's maxFailures.

` + namespaceHelp,
		Example: `  operator rollout resume replicaset/shop/prices
  operator rollout resume module/greeter --part fast`,
	}
	hub.bindRollout(command, refRequired, func(ctx context.Context, session *cli.Session, choice view.RolloutChoice) error {
		return session.ResumeRollout(ctx, choice)
	})
	return command
}

func newUndoCommand() *cobra.Command {
	var (
		hub          target
		awaitTargets bool
		toRevision   int64
	)
	command := &cobra.Command{
		Use:   "undo KIND/NAME",
		Short: "Return every target to an earlier revision, until there is a new one",
		Long: `Send every target the last revision that completed, or the one that --to-revision names, all at once. The spec stays as you
wrote it. The rollback lasts until the spec or the source has something new, or you run 'operator rollout resume'.
A machine plan cannot be undone.

For a rollout that is rolled back already, by a person or by itself, a plain undo changes nothing, and --wait only waits.

` + namespaceHelp,
		Example: `  operator rollout undo replicaset/shop/prices --wait
  operator rollout undo app/shop --to-revision 4
  operator rollout undo module/greeter --part fast`,
	}
	hub.bindRollout(command, refRequired, func(ctx context.Context, session *cli.Session, choice view.RolloutChoice) error {
		return session.UndoRollout(ctx, choice, toRevision, awaitTargets)
	})
	hub.addRevisionFlag(command, &toRevision, "to-revision",
		"`number` in the history of the revision to return to (default: the last good one)")
	command.Flags().BoolVar(&awaitTargets, "wait", false, "return once every target that is online is back, and healthy")
	hub.dropDefaultTimeoutWith(command, "wait", &awaitTargets)
	return command
}

func newConfirmCommand() *cobra.Command {
	var (
		hub target
		id  string
	)
	command := &cobra.Command{
		Use:   "confirm KIND/NAME",
		Short: "Let a held withdrawal go",
		Long: `Take an app, replicaset, module or driver from the clusters that have left it, where the hub holds that back.

The confirmation is for exactly the clusters that are held now. 'operator status' shows them, and the withdrawal's ID.

` + namespaceHelp,
		Example: `  operator rollout confirm replicaset/shop/prices
  operator rollout confirm driver/gpu --id 1f0c9a2e`,
	}
	hub.bindRef(command, refRequired, func(ctx context.Context, session *cli.Session, subject view.Ref) error {
		return session.ConfirmWithdrawal(ctx, subject, id)
	})
	command.Flags().StringVar(&id, "id", "", "confirm only if the held withdrawal still has this `ID`")
	return command
}
