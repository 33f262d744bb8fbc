package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

func newStatusCommand() *cobra.Command {
	var (
		cluster target
		options cli.StatusOptions
	)
	command := &cobra.Command{
		Use:   "status [CLUSTER]",
		Short: "Show the hub's clusters, works and machines, or a managed cluster's agents",
		Long: `Against a hub, list the clusters, the works that are not ready, and the machines. With a cluster's name, list all of its works.
Against a managed cluster, show the SpokeCore's conditions.`,
		Example: `  operator status --watch
  operator status edge-1 -o json`,
		Args:              cobra.MatchAll(cobra.MaximumNArgs(1), clusterNames),
		ValidArgsFunction: cluster.completeFrom(listClusters),
		PreRun: func(command *cobra.Command, _ []string) {
			if options.Watch && !command.Flags().Changed("timeout") {
				cluster.timeout = 0
			}
		},
	}
	cluster.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		options.Cluster = strings.Join(args, "")
		return cluster.connected(ctx, out, func(session *cli.Session) error { return session.Status(ctx, options) })
	})
	addOutputFlag(command, &options.Format, "print json or yaml")
	command.Flags().BoolVarP(&options.Watch, "watch", "w", false, "print again after each change, until interrupted")
	return command
}
