package cmd

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newUninstallCommand() *cobra.Command {
	var cluster target
	command := &cobra.Command{
		Use:   "uninstall hub|spoke",
		Short: "Remove Wheelwright from a cluster, and keep its workloads",
		Long: `Remove the HubCore or SpokeCore, its operator, and the CRDs and namespaces that this leaves empty.

A hub must have no clusters. On a spoke, delivered objects keep running and belong to no work any more.`,
		Example: `  operator uninstall spoke --context edge-1
  operator uninstall hub --context hub`,
		ValidArgs: []string{"hub", "spoke"},
		Args: func(command *cobra.Command, args []string) error {
			if len(args) != 1 || !slices.Contains(command.ValidArgs, args[0]) {
				return errors.New("say what to remove: `operator uninstall hub` or `operator uninstall spoke`")
			}
			return nil
		},
	}
	cluster.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		return cluster.connected(ctx, out, func(session *cli.Session) error {
			if args[0] == "hub" {
				return session.UninstallHub(ctx)
			}
			return session.UninstallSpoke(ctx)
		})
	})
	return command
}
