package cmd

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
	huboperator "github.com/wheelwright-fleet/wheelwright/pkg/operators/hub"
	spokeoperator "github.com/wheelwright-fleet/wheelwright/pkg/operators/spoke"
)

// newServerCommand returns a command that calls lead while its process holds the leader Lease.
func newServerCommand(use, component, short string, lead func(context.Context, *server.Runtime) error) *cobra.Command {
	command := &cobra.Command{Use: use, Short: short, Args: cobra.NoArgs}
	options := server.NewOptions(component, command.Flags())
	command.RunE = func(command *cobra.Command, _ []string) error { return options.Run(command.Context(), lead) }
	return command
}

func newHubCommand() *cobra.Command {
	return newOperatorCommand("hub", "Run the operator that reconciles HubCore", huboperator.Run)
}

func newSpokeCommand() *cobra.Command {
	return newOperatorCommand("spoke", "Run the operator that reconciles SpokeCore", spokeoperator.Run)
}

func newOperatorCommand(side, short string, run func(context.Context, *server.Runtime, string) error) *cobra.Command {
	var image string
	command := newServerCommand(side, side+"-operator", short, func(ctx context.Context, runtime *server.Runtime) error {
		return run(ctx, runtime, cmp.Or(image, os.Getenv("OPERATOR_IMAGE"), version.DefaultImage()))
	})
	usage := "default `image` of what the operator deploys (default: $OPERATOR_IMAGE, else " + version.DefaultImage() + ")"
	parsedVar(command.Flags(), &image, "image", usage, parseImage)
	return command
}

func addRegistryFlags(flags *pflag.FlagSet, registry *registryaccess.Settings) {
	parsedVar(flags, &registry.SecretName, "registry-secret",
		"`name` of the Secret, in --namespace, with credentials for modules' registries", parseSecretName)
	flags.BytesBase64Var(&registry.CA, "registry-ca-data", nil, "PEM certificates to trust for modules' registries, in `base64`")
}
