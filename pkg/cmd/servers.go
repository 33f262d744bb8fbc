package cmd

import (
	"cmp"
	"context"
	"os"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	workhub "github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/hub"
	componentshub "github.com/wheelwright-fleet/wheelwright/pkg/features/components/hub"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	machineshub "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/hub"
	moduleshub "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
	registrationhub "github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/hub"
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
	parsedVar(command.Flags(), &image, "image", "default `image` of what the operator deploys (default: $OPERATOR_IMAGE, else "+version.DefaultImage()+")", parseImage)
	return command
}

func newControllerCommand() *cobra.Command {
	var (
		registration     registrationhub.Options
		work             workhub.Options
		components       componentshub.Options
		modules          moduleshub.Options
		drivers          kmodhub.Options
		machines         machineshub.Options
		placementEnabled bool
	)
	command := newServerCommand("controller", "controller", "Run the hub's controllers", func(ctx context.Context, runtime *server.Runtime) error {
		server.KeepHeapTight()
		hub, err := registrationhub.New(runtime, registration)
		if err != nil {
			return err
		}
		controllers, err := workhub.New(runtime, work, hub.WorkClient, hub.Works, hub.Clusters)
		if err != nil {
			return err
		}
		rollouts, err := rollout.NewStore(runtime)
		if err != nil {
			return err
		}
		modules.Rollouts, drivers.Rollouts, machines.Rollouts = rollouts, rollouts, rollouts
		withdrawals, err := withdrawal.NewStore(runtime)
		if err != nil {
			return err
		}
		modules.Withdrawals, drivers.Withdrawals = withdrawals, withdrawals
		controllers = append(controllers, withdrawals.Informer.RunWithContext)
		if placementEnabled {
			placements, err := placement.New(runtime, placement.Fleet{Clusters: hub.Clusters.Informer(), Sets: hub.Sets.Informer(), Bindings: hub.Bindings.Informer()})
			if err != nil {
				return err
			}
			replicaSets, err := replicasets.New(runtime, placements, rollouts, withdrawals, hub.WorkClient, hub.Works.Informer())
			if err != nil {
				return err
			}
			controllers = append(controllers, placements.Run, replicaSets.Run)
		}
		if len(modules.Namespaces) == 0 {
			modules.Namespaces = []string{nucleusv1.DefaultModuleNamespace}
		}
		kymas, err := moduleshub.New(runtime, modules, hub.WorkClient, hub.Works, hub.Clusters)
		if err != nil {
			return err
		}
		kernelModules, err := kmodhub.New(runtime, drivers, hub.WorkClient, hub.Works, hub.Clusters)
		if err != nil {
			return err
		}
		if modules.Enabled {
			components.Catalogues = modules.Namespaces
		}
		subscriptions, err := componentshub.New(runtime, components)
		if err != nil {
			return err
		}
		machineControllers, err := machineshub.New(runtime, machines)
		if err != nil {
			return err
		}
		server.RunControllers(ctx, append(controllers, hub.Run, rollouts.Informer.RunWithContext, machineControllers.Run, subscriptions.Run, kymas.Run, kernelModules.Run)...)
		return nil
	})
	flags := command.Flags()
	flags.StringArrayVar(&registration.AutoApproveUsers, "auto-approve-user", nil, "accept every new cluster that asks as this `user` (repeatable)")
	flags.BoolVar(&registration.DefaultClusterSet, "default-cluster-set", true, "put clusters that name no set into the set 'default'")
	flags.BoolVar(&work.TTL, "work-ttl", true, "delete completed works after their ttlSecondsAfterFinished")
	flags.BoolVar(&components.Enabled, "components", true, "reconcile ComponentSubscriptions")
	flags.BoolVar(&components.MPAS, "mpas", false, "demand a destination and a product description of every subscription, and sign the copies")
	flags.BoolVar(&modules.Enabled, "modules", true, "reconcile Kymas and their catalogues")
	appendedVar(flags, &modules.Namespaces, "module-namespace", "`namespace` whose Kymas count (default "+nucleusv1.DefaultModuleNamespace+")", parseName)
	parsedVar(flags, &modules.Registry.Home, "module-registry", "`URL` of the modules' components (default: where each template's descriptor says)", func(text string) (*oci.Address, error) {
		address, err := oci.ParseAddress(text)
		return &address, err
	})
	addRegistryFlags(flags, &modules.Registry)
	flags.BoolVar(&drivers.Enabled, "kernel-modules", true, "reconcile ManagedClusterModules and PreflightValidations")
	flags.StringVar(&drivers.BuilderImage, "kmod-builder-image", kmodhub.DefaultBuilderImage, "`image` of the Jobs that build kernel modules")
	flags.StringVar(&drivers.SignerImage, "kmod-signer-image", version.DefaultImage(), "`image` of the Jobs that sign them")
	flags.StringVar(&drivers.PullSecret, "kmod-pull-secret", "", "`name` of the Secret, beside the Jobs, that pulls those images")
	flags.BytesBase64Var(&drivers.CA, "kmod-ca-data", nil, "PEM certificates to trust for kernel modules' registries, in `base64`")
	flags.BoolVar(&placementEnabled, "placement", true, "reconcile Placements and ManifestWorkReplicaSets")
	flags.BoolVar(&machines.Enabled, "machines", true, "reconcile MachineInventories, and the kinds that enrol, select and configure them")
	return command
}

func addRegistryFlags(flags *pflag.FlagSet, registry *registryaccess.Settings) {
	parsedVar(flags, &registry.SecretName, "registry-secret", "`name` of the Secret, in --namespace, with credentials for modules' registries", parseSecretName)
	flags.BytesBase64Var(&registry.CA, "registry-ca-data", nil, "PEM certificates to trust for modules' registries, in `base64`")
}
