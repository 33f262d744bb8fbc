package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
)

func newAcceptCommand() *cobra.Command {
	var (
		hub     target
		options cli.AcceptOptions
	)
	command := &cobra.Command{
		Use:   "accept CLUSTER...",
		Short: "Let clusters that have asked join this hub",
		Long: `Approve each cluster's certificate request, and accept its ManagedCluster.

When two agents ask for one name, or the name has already joined, accept lists the requests and approves none. Choose one with --request.`,
		Example: `  operator accept edge-1 edge-2 --wait
  operator accept edge-1 --request edge-1-x7k2p`,
		Args:              cobra.MatchAll(needsCluster, clusterNames),
		ValidArgsFunction: hub.completeFrom(listClusters),
	}
	hub.bind(command, func(ctx context.Context, out console.Console, args []string) error {
		if options.Clusters = args; options.Request != "" && len(args) > 1 {
			return errors.New("a request belongs to one cluster: with --request, name only that one")
		}
		return hub.connected(ctx, out, func(session *cli.Session) error { return session.Accept(ctx, options) })
	})
	command.Flags().BoolVar(&options.Wait, "wait", false, "wait for each cluster to ask, and then to become Available")
	command.Flags().StringVar(&options.Request, "request", "", "`name` of the CertificateSigningRequest to approve")
	return command
}
