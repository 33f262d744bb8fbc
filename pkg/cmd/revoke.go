package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newRevokeCommand() *cobra.Command {
	var (
		hub     target
		options cli.RevokeOptions
	)
	command := &cobra.Command{
		Use:   "revoke NAME",
		Short: "Take a stolen or dead cluster's rights away, and let another take its place",
		Long: `Take a cluster's rights from its agent, at once and for good. The cluster keeps its name, its labels and its works.

With --replace, this also prints the command to run against the new cluster. That cluster needs no 'operator accept',
and gets the old one's workloads. The old credential gets nothing.`,
		Example: `  operator revoke edge-1
  operator revoke edge-1 --replace`,
		Args:              cobra.MatchAll(firstIsCluster, cobra.ExactArgs(1)),
		ValidArgsFunction: hub.completeFrom(listClusters),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		if options.Token.Format != "" && !options.Replace {
			return errors.New("--output needs --replace")
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.RevokeCluster(ctx, args[0], options) })
	})
	command.Flags().BoolVar(&options.Replace, "replace", false, "print the command with which one new agent takes the name")
	addOutputFlag(command, &options.Token.Format, "with --replace, print the command's values as json or yaml")
	addTokenFlags(command.Flags(), &options.Token)
	return command
}
