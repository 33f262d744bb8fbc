package cmd

import (
	"context"

	"github.com/spf13/cobra"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/terminal"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
)

func newInitCommand() *cobra.Command {
	var (
		hub     target
		options cli.InitOptions
		token   cli.TokenOptions
		dryRun  bool
	)
	command := &cobra.Command{
		Use:   "init",
		Short: "Make a cluster a hub",
		Long: `Install the hub operator and a HubCore, and print the command that joins a cluster.

On a new hub, init tries a client certificate as an agent would. If that does not work, agents and machines get tokens.

Run it again to change a setting or the image. What you leave out stays as it is.`,
		Example: `  operator init --image registry.example.com/wheelwright/operator:v1.0.0 --wait
  operator init --dry-run -o yaml > hub.yaml`,
		Args: cobra.NoArgs,
	}
	hub.bind(command, func(ctx context.Context, out terminal.Terminal, _ []string) error {
		if dryRun {
			return cli.PrintInit(out, token.Format, options)
		}
		return hub.connected(ctx, out, func(session *cli.Session) error {
			if err := session.Init(ctx, options, token); err != nil {
				return err
			}
			return session.Token(ctx, token)
		})
	})

	flags := command.Flags()
	flags.BoolVar(&options.Wait, "wait", false, "return once the hub's controller runs")
	flags.BoolVar(&dryRun, "dry-run", false, "print the objects and touch no cluster")
	addOutputFlag(command, &token.Format, "print the token, or with --dry-run the objects, as json or yaml")
	addTokenFlags(flags, &token)
	parsedVar(flags, &options.Image, "image", imageUsage(), parseImage)
	options.Configure = addHubSettings(&settings[nucleusv1.HubCoreSpec]{flags: flags})
	return command
}

func imageUsage() string {
	return "`image` of the operator and all that it runs (default: the installed one, else " + version.DefaultImage() + ")"
}
