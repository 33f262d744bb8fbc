package cmd

import (
	"context"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// shortestCredential is the least lifetime that Kubernetes gives a token or a certificate.
const shortestCredential = 10 * time.Minute

func newTokenCommand() *cobra.Command {
	var (
		hub     target
		options cli.TokenOptions
	)
	command := &cobra.Command{
		Use:   "token",
		Short: "Print a command that joins a cluster to this hub",
		Long: `Issue a bootstrap token, and print the join command that carries it.

The token lets any number of clusters ask to join until it expires. Clusters that have joined no longer need it.`,
		Example: `  operator token --hub https://hub.example.com:6443 --ttl 1h
  operator token -o json`,
		Args: cobra.NoArgs,
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) error {
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Token(ctx, options) })
	})
	addOutputFlag(command, &options.Format, "print the command's values as json or yaml")
	addTokenFlags(command.Flags(), &options)
	return command
}

func addTokenFlags(flags *pflag.FlagSet, options *cli.TokenOptions) {
	options.TTL = 24 * time.Hour
	parsedVar(flags, &options.Server, "hub",
		"`URL` at which the token's holders reach the hub's API server (default: the kubeconfig's)", parseServer)
	parsedVar(flags, &options.TTL, "ttl", "`duration` for which the token is valid (default 24h)", parseDuration(shortestCredential))
	flags.BoolVar(&options.EmbedCA, "embed-ca", false, "put the hub's CA into the printed command, and publish nothing on the hub")
}
