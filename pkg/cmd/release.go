package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newReleaseCommand() *cobra.Command {
	var (
		hub     target
		options cli.ReleaseOptions
	)
	command := &cobra.Command{
		Use:   "release CLUSTER [WORK...]",
		Short: "Stop waiting for a dead cluster to finish deleting its works",
		Long: `Remove the agent's finalizer from works that are being deleted: the named ones, or all of the cluster's.

Their objects stay on the cluster. If its agent ever returns, it reports them to the hub,
and keeps them until you run 'operator evict'.

Deleting a ManagedCluster needs no release, unless it has the annotation wheelwright.io/deletion: delete.`,
		Example: `  operator release edge-1 web
  operator release edge-1`,
		Args:              firstIsCluster,
		ValidArgsFunction: hub.completeFrom(listClusterThenWorks),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		options.Cluster = args[0]
		options.Works = args[1:]
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Release(ctx, options) })
	})
	command.Flags().BoolVar(&options.Force, "force", false, "release although the hub still counts the cluster as Available")
	command.Flags().BoolVar(&options.Wait, "wait", false, "if the cluster is being deleted, go on until it is gone")
	return command
}
