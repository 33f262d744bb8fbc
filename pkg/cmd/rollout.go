package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/view/why"
)

func newRolloutCommand() *cobra.Command {
	parent := newParentCommand("rollout", "Watch and steer the rollout of a replicaset, module, driver or machineplan")
	var (
		follow bool
		format console.Format
	)
	status := newRolloutSubcommand("status [KIND/NAME]", "List the rollouts, or follow one until it is complete or stops", true,
		func(ctx context.Context, session *cli.Session, choice cli.RolloutChoice) error {
			return session.RolloutStatus(ctx, choice, follow, format)
		})
	status.Flags().BoolVarP(&follow, "watch", "w", true, "follow a named rollout, and fail unless it completes")
	addOutputFlag(status, &format, "print json or yaml")
	parent.AddCommand(status, newConfirmCommand())
	for order, short := range map[cli.Order]string{
		cli.Pause:  "Start no further target, for this revision or a later one",
		cli.Resume: "End a pause; or else go on after a halt, or try again what was rolled back",
		cli.Undo:   "Return every target to the last good revision, until the spec changes",
	} {
		parent.AddCommand(newRolloutSubcommand(string(order)+" KIND/NAME", short, false, func(ctx context.Context, session *cli.Session, choice cli.RolloutChoice) error {
			return session.SteerRollout(ctx, choice, order)
		}))
	}
	return parent
}

// newRolloutSubcommand gives one that only reads no time limit, and lets it name no object.
func newRolloutSubcommand(use, short string, onlyReads bool, do func(context.Context, *cli.Session, cli.RolloutChoice) error) *cobra.Command {
	var (
		hub    target
		choice cli.RolloutChoice
	)
	command := &cobra.Command{Use: use, Short: short, PreRun: func(command *cobra.Command, _ []string) {
		if onlyReads && !command.Flags().Changed("timeout") {
			hub.timeout = 0
		}
	}}
	hub.bind(command, func(ctx context.Context, out console.Console, args []string) (err error) {
		if len(args) > 0 || !onlyReads {
			if choice.Ref, err = why.ParseRef(args, choice.Namespace); err != nil {
				return err
			}
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return do(ctx, session, choice) })
	})
	addNamespaceFlag(command, &choice.Namespace)
	command.Flags().StringVar(&choice.Part, "part", "", "only the rollout of this `Placement or channel`")
	return command
}

func newConfirmCommand() *cobra.Command {
	var (
		hub           target
		namespace, id string
	)
	command := &cobra.Command{
		Use:   "confirm KIND/NAME",
		Short: "Let a held withdrawal go",
		Long: `Take a replicaset, module or driver from the clusters that have left it, where the hub holds that back.

The order is for exactly the clusters that are held now. 'operator status' shows them, and the ID of the hold.`,
		Example: `  operator rollout confirm replicaset/shop/prices
  operator rollout confirm driver/gpu --id 1f0c9a2e`,
	}
	hub.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		subject, err := why.ParseRef(args, namespace)
		if err != nil {
			return err
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.ConfirmWithdrawal(ctx, subject, id) })
	})
	addNamespaceFlag(command, &namespace)
	command.Flags().StringVar(&id, "id", "", "confirm only if the hold still has this `ID`")
	return command
}
