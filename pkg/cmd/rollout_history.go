package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

func newHistoryCommand() *cobra.Command {
	var (
		hub     target
		options cli.HistoryOptions
	)
	command := &cobra.Command{
		Use:   "history KIND/NAME",
		Short: "List the last revisions, or show what one has changed",
		Long: `List the last revisions: the commit or version, when the rollout began, who or what started it, how long it took and how it ended.
With --revision, show how that one differs from the one before. Of a Secret or an Application's file, only the name is shown.

` + namespaceHelp,
		Example: `  operator rollout history app/shop
  operator rollout history app/shop --revision 7`,
	}
	hub.bindRollout(command, refRequired, func(ctx context.Context, session *cli.Session, choice view.RolloutChoice) error {
		options.Choice = choice
		return session.RolloutHistory(ctx, options)
	})
	hub.addRevisionFlag(command, &options.Revision, "revision", "`number` of the revision to show")
	addOutputFlag(command, &options.Format, "print json or yaml")
	return command
}

func newApproveCommand() *cobra.Command {
	var (
		hub      target
		revision string
	)
	command := &cobra.Command{
		Use:   "approve KIND/NAME",
		Short: "Let a rollout go on to the group that requires approval",
		Long: `Approve the present revision for the group that the rollout waits at. A later group, and a later revision, need their own approval.

` + namespaceHelp,
		Example: `  operator rollout approve app/shop
  operator rollout approve app/shop --revision 5f2c81d9aa`,
	}
	hub.bindRollout(command, refRequired, func(ctx context.Context, session *cli.Session, choice view.RolloutChoice) error {
		return session.ApproveRollout(ctx, choice, revision)
	})
	command.Flags().StringVar(&revision, "revision", "", "approve only if the rollout is still at the revision of this `name`")
	return command
}
