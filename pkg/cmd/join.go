package cmd

import (
	"context"
	"errors"
	"slices"

	"github.com/spf13/cobra"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
)

// flagsThatNeedAToken say how the agents reach a hub, which is stored beside the token.
var flagsThatNeedAToken = []string{
	"hub", "token", "token-file", "ca-hash", "ca-file", "ca-data", "skip-hub-check", "switch-hub", "proxy-url",
}

func newJoinCommand() *cobra.Command {
	var (
		spoke    target
		options  cli.JoinOptions
		format   terminal.Format
		checkHub func() error
		dryRun   bool
	)
	command := &cobra.Command{
		Use:   "join --hub URL --token TOKEN --ca-hash HASH",
		Short: "Ask for a cluster to join a hub",
		Long: `Install the spoke operator and a SpokeCore, whose agent asks the hub to let the cluster in.
'operator token' prints this command with its values. The token is sent only to a server that the hub's CA vouches for.

A cluster cannot choose its own labels or set. Give them on the hub, with 'operator accept --label' and --cluster-set.

Run it again to give the agent a fresh token, or to change a setting or the image. What you leave out stays as it is.
On a cluster that has joined, you can leave out the hub and the token too.`,
		Example: `  operator join --hub https://hub.example.com:6443 --token "$TOKEN" --ca-hash "$HASH" --cluster-name edge-1 --wait
  operator join --hub https://hub.example.com:6443 --token-file token --ca-file hub-ca.crt --dry-run -o yaml
  operator join --image registry.example.com/wheelwright/operator:v2 --wait`,
		Args: cobra.NoArgs,
	}
	spoke.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) error {
		options.KeepsHub = !dryRun && !slices.ContainsFunc(flagsThatNeedAToken, command.Flags().Changed)
		if err := checkHub(); err != nil && !options.KeepsHub {
			return terminal.Advise(err, "`operator token`, run against the hub, prints the whole join command.")
		}
		if err := checkJoinFlags(options); err != nil {
			return err
		}
		if format != "" && !dryRun {
			return errors.New("--output needs --dry-run")
		}
		if dryRun {
			return cli.PrintJoin(ctx, out, format, options)
		}
		return spoke.connected(ctx, out, func(session *cli.Session) error { return session.Join(ctx, options) })
	})

	flags := command.Flags()
	flags.BoolVar(&options.Wait, "wait", false, "return once the request awaits approval, or the cluster has joined")
	flags.BoolVar(&dryRun, "dry-run", false, "print the objects and touch no cluster")
	addOutputFlag(command, &format, "with --dry-run, print json or yaml (default yaml)")
	checkHub = addHubFlags(command, &options.Hub)
	flags.BoolVar(&options.SkipHubCheck, "skip-hub-check", false, "do not try the token from this machine, which cannot reach the hub")
	flags.BoolVar(&options.SwitchHub, "switch-hub", false, "move a joined cluster to another hub or address")
	addSpokeCoreFlag(command, &options.Core)
	parsedVar(flags, &options.Image, "image", imageUsage(), parseImage)
	options.Configure = addSpokeSettings(&settings[nucleusv1.SpokeCoreSpec]{flags: flags}, &options.Hub)
	return command
}

func checkJoinFlags(options cli.JoinOptions) error {
	var given nucleusv1.SpokeCoreSpec
	options.Configure(&given)
	switch {
	case options.SkipHubCheck && options.Hub.CA == nil:
		return terminal.Advise(errors.New("--skip-hub-check needs the hub's CA itself"),
			"Add --ca-file, or get a command with `operator token --embed-ca`.")
	case given.Proxy != nil && given.Proxy.URL == "":
		return errors.New("--proxy-ca-file needs a --proxy-url that has no password")
	default:
		return nil
	}
}

func addSpokeCoreFlag(command *cobra.Command, name *string) {
	parsedVar(command.Flags(), name, "spoke-core", "`name` of the SpokeCore, on a cluster that has several", parseName)
}
