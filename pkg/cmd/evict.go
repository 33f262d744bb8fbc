package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newEvictCommand() *cobra.Command {
	var (
		hub     target
		options cli.EvictOptions
	)
	command := &cobra.Command{
		Use:   "evict CLUSTER [WORK...]",
		Short: "Remove what a cluster runs and its hub does not know",
		Long: `After a restore, a rejoin or a move to another hub, a cluster keeps the objects of works that the hub does not have.
'operator status CLUSTER' names those works. This has the agent let go of them: the named ones, or all.

As with any deletion, adopted objects stay, and what holds data is retained.`,
		Example: `  operator evict edge-1 old-shop --wait
  operator evict edge-1 --keep`,
		Args:              firstIsCluster,
		ValidArgsFunction: hub.completeFrom(listOneCluster),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		options.Cluster = args[0]
		options.Works = args[1:]
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Evict(ctx, options) })
	})
	command.Flags().BoolVar(&options.Keep, "keep", false, "leave the objects running, and only have the agent forget them")
	command.Flags().BoolVar(&options.Wait, "wait", false, "return once the agent has let go of the works")
	return command
}
