package cmd

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

func newRevokeCommand() *cobra.Command {
	var (
		hub       target
		options   cli.RevokeOptions
		namespace string
	)
	command := &cobra.Command{
		Use:   "revoke NAME",
		Short: "Take a stolen or dead cluster's or machine's rights away, and let another take its place",
		Long: `Take a cluster's or a machine's rights from its agent, at once and for good. It keeps its name, its labels, and its
works or its plan. A name that only one cluster or machine has is enough. Otherwise write cluster/NAME or
machine/NAMESPACE/NAME.

With --replace, this also prints the command to run against the new cluster, or on the new host. That needs no
'operator accept', and gets the old one's workloads or plan. The old credential gets nothing.`,
		Example: `  operator revoke edge-1
  operator revoke edge-1 --replace
  operator revoke machine/fleet/till-7 --replace`,
		Args:              cobra.MatchAll(namesSomeMember, cobra.ExactArgs(1)),
		ValidArgsFunction: hub.completeMembers(&namespace),
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, args []string) error {
		if options.Token.Format != "" && !options.Replace {
			return errors.New("--output needs --replace")
		}
		ref, err := parseMember(args[0], cmp.Or(namespace, hub.contextNamespace()))
		if err != nil {
			return err
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Revoke(ctx, ref, options) })
	})
	addMachineNamespaceFlag(command, &namespace)
	command.Flags().BoolVar(&options.Replace, "replace", false, "print the command with which one new agent takes the name")
	addOutputFlag(command, &options.Token.Format, "with --replace, print the command's values as json or yaml")
	addTokenFlags(command.Flags(), &options.Token)
	return command
}
