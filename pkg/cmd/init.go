package cmd

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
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

Run it again to change a setting or the image. What you leave out stays as it is.`,
		Example: `  operator init --image registry.example.com/wheelwright/operator:v1.0.0 --wait
  operator init --dry-run -o yaml > hub.yaml`,
		Args: cobra.NoArgs,
	}
	hub.bind(command, func(ctx context.Context, out console.Console, _ []string) error {
		if dryRun {
			return cli.PrintInit(out, token.Format, options)
		}
		return hub.connected(ctx, out, func(session *cli.Session) error {
			if err := session.Init(ctx, options); err != nil {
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

func addHubSettings(s *settings[nucleusv1.HubCoreSpec]) func(*nucleusv1.HubCoreSpec) {
	type spec = nucleusv1.HubCoreSpec
	addPodSettings(s, func(spec *spec) *nucleusv1.PodSettings { return &spec.PodSettings })
	setting(s, "controller-image", "`image` of the controller, if not the operator's", parseImage,
		func(spec *spec, image string) { spec.Image = image })

	var autoApprove *bool
	switchSetting(s, "auto-approve", "accept every new cluster that has a token from 'operator token'",
		func(_ *spec, on bool) { autoApprove = &on })
	listSetting(s, "auto-approve-user", "accept every new cluster that asks as this `user`", parseText,
		func(spec *spec, users []string) {
			spec.AutoApproveUsers = slices.Compact(slices.Sorted(slices.Values(users)))
		})
	switchSetting(s, "default-cluster-set", "put clusters that name no set into the set 'default' (default true)",
		func(spec *spec, on bool) { spec.Features.DefaultClusterSet = &on })
	switchSetting(s, "work-ttl", "delete completed works after their ttlSecondsAfterFinished (default true)",
		func(spec *spec, on bool) { spec.Features.WorkTTL = &on })
	switchSetting(s, "components", "reconcile ComponentSubscriptions (default true)",
		func(spec *spec, on bool) { spec.Features.Components = &on })
	switchSetting(s, "modules", "reconcile Kymas and their catalogues (default true)",
		func(spec *spec, on bool) { spec.Features.Modules = &on })
	listSetting(s, "module-namespace", "`namespace` whose Kymas count (default "+nucleusv1.DefaultModuleNamespace+")", parseName,
		func(spec *spec, namespaces []string) {
			spec.Modules.Namespaces = slices.Compact(slices.Sorted(slices.Values(namespaces)))
		})
	setting(s, "module-registry", "`URL` of the modules' components (default: where each template's descriptor says)", parseRegistryURL,
		func(spec *spec, url nucleusv1.RegistryURL) { spec.Modules.Registry.URL = url })
	addRegistrySettings(s, func(spec *spec) *nucleusv1.RegistryAccess { return &spec.Modules.Registry.RegistryAccess })
	switchSetting(s, "kernel-modules", "reconcile ManagedClusterModules (default true)",
		func(spec *spec, on bool) { spec.Features.KernelModules = &on })
	setting(s, "kmod-builder-image", "`image` with buildah, which builds kernel modules (default "+kmodhub.DefaultBuilderImage+")", parseImage,
		func(spec *spec, image string) { spec.KernelModules.BuilderImage = image })
	setting(s, "kmod-ca-file", "PEM `file` of certificates to trust for kernel modules' registries", cli.ReadCA,
		func(spec *spec, ca hubca.Bundle) { spec.KernelModules.CABundle = ca.PEM() })
	switchSetting(s, "machines", "reconcile MachineInventories and their plans (default true)",
		func(spec *spec, on bool) { spec.Features.Machines = &on })
	switchSetting(s, "placement", "reconcile Placements and ManifestWorkReplicaSets (default true)",
		func(spec *spec, on bool) { spec.Features.Placement = &on })
	switchSetting(s, "mpas", "demand a destination and a product description of every subscription, and sign the copies",
		func(spec *spec, on bool) { spec.Features.MPAS = on })

	return func(spec *spec) {
		s.apply(spec)
		// This comes last, so that the order of the two auto-approval flags does not matter.
		if autoApprove == nil || *autoApprove == slices.Contains(spec.AutoApproveUsers, cli.BootstrapUser) {
			return
		}
		if *autoApprove {
			spec.AutoApproveUsers = append(spec.AutoApproveUsers, cli.BootstrapUser)
		} else {
			spec.AutoApproveUsers = slices.DeleteFunc(spec.AutoApproveUsers, func(user string) bool { return user == cli.BootstrapUser })
		}
	}
}
