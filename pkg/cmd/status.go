package cmd

import (
	"context"
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newStatusCommand() *cobra.Command {
	var (
		cluster target
		options cli.StatusOptions
	)
	command := &cobra.Command{
		Use:   "status [CLUSTER]",
		Short: "Show the fleet at a glance, or a managed cluster's agents",
		Long: `Against a hub, list the clusters, the Applications, the works that are not ready, the holds and freezes, the rollouts, the
machines and the subscriptions, with trouble first. With a cluster's name, list all of its works.

With --namespace, list only what is in that namespace. If you may not see the clusters, the context's namespace is listed.

Against a managed cluster, show the SpokeCore's conditions.`,
		Example: `  operator status --watch
  operator status -l region=eu
  operator status edge-1 -o json`,
		Args:              cobra.MatchAll(cobra.MaximumNArgs(1), allAreClusters),
		ValidArgsFunction: cluster.completeFrom(listOneCluster),
	}
	cluster.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		options.Cluster = strings.Join(args, "")
		options.OwnNamespace = cluster.namespaceOr("")
		if options.Namespace != "" && options.Cluster+options.Selector != "" {
			return errors.New("a namespace has no clusters: leave out either --namespace, or the cluster and --selector")
		}
		return cluster.connected(ctx, out, func(session *cli.Session) error { return session.Status(ctx, options) })
	})
	addOutputFlag(command, &options.Format, "print json or yaml")
	addSelectorFlag(command.Flags(), &options.Selector)
	addNamespaceFlag(command.Flags(), &options.Namespace, "only this `namespace`, without the clusters")
	command.Flags().BoolVarP(&options.Watch, "watch", "w", false, "print again after each change, until interrupted")
	cluster.dropDefaultTimeoutWith(command, "watch", &options.Watch)
	return command
}
