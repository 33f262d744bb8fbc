package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newUnjoinCommand() *cobra.Command {
	var (
		spoke   target
		options cli.UnjoinOptions
	)
	command := &cobra.Command{
		Use:   "unjoin",
		Short: "Take a cluster out of its fleet, and keep its workloads",
		Long: `Delete the SpokeCore, whose operator then removes the agents and their credential.

Delivered objects keep running. The operator and the AppliedManifestWorks stay,
so joining the same hub again resumes where it stopped.
To have the hub forget the cluster, delete its ManagedCluster there.`,
		Example: `  operator unjoin --context edge-1 --wait`,
		Args:    cobra.NoArgs,
	}
	spoke.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) error {
		return spoke.connected(ctx, out, func(session *cli.Session) error { return session.Unjoin(ctx, options) })
	})
	command.Flags().BoolVar(&options.Wait, "wait", false, "return once the agents are gone")
	addSpokeCoreFlag(command, &options.Core)
	return command
}
