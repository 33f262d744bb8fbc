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

A plain token lets any number of clusters ask to join until it expires. You can bind it to one name, to one use, and to the
labels that its clusters get. No token can read a cluster, and clusters that have joined no longer need it.`,
		Example: `  operator token --hub https://hub.example.com:6443 --ttl 1h
  operator token --cluster-name store-17 --single-use --label region=eu --accept
  operator token -o json`,
		Args: cobra.NoArgs,
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) error {
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Token(ctx, options) })
	})
	addOutputFlag(command, &options.Format, "print the command's values as json or yaml")
	flags := command.Flags()
	addTokenFlags(flags, &options)
	parsedVar(flags, &options.Terms.Cluster, "cluster-name", "the only `name` under which a cluster can join with the token", parseName)
	flags.BoolVar(&options.Terms.SingleUse, "single-use", false, "let only the first cluster that asks use the token")
	flags.BoolVar(&options.Terms.Accept, "accept", false, "accept each new cluster that has the token, without 'operator accept'")
	addLabelFlags(flags, &options.Terms.Labels, &options.ClusterSet)
	const upstream = "open-cluster-management"
	flags.BoolVar(&options.ForUpstream, upstream, false,
		"issue a token for Open Cluster Management's agent, which can read all certificate requests and any cluster by name")
	for _, term := range []string{"cluster-name", "single-use", "accept", "label", "cluster-set"} {
		command.MarkFlagsMutuallyExclusive(upstream, term)
	}
	return command
}

func addTokenFlags(flags *pflag.FlagSet, options *cli.TokenOptions) {
	options.TTL = 24 * time.Hour
	parsedVar(flags, &options.Server, "hub",
		"`URL` at which the token's holders reach the hub's API server (default: the kubeconfig's)", parseServer)
	parsedVar(flags, &options.ServerCA, "hub-ca-file", "PEM `file` of the CA for --hub, if a proxy ends TLS there", cli.ReadCA)
	parsedVar(flags, &options.TTL, "ttl", "`duration` for which the token is valid (default 24h)", parseDuration(shortestCredential))
	flags.BoolVar(&options.EmbedCA, "embed-ca", false, "put the hub's CA into the printed command, and publish nothing on the hub")
}
