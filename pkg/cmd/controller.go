package cmd

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/artifact/oci"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/notify"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	workhub "github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	componentshub "github.com/wheelwright-fleet/wheelwright/pkg/features/components/hub"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
	machineshub "github.com/wheelwright-fleet/wheelwright/pkg/features/machines/hub"
	moduleshub "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/replicasets"
	credentialissuer "github.com/wheelwright-fleet/wheelwright/pkg/fleet/credential/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
	registrationhub "github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/hub"
)

// controllerOptions are the flags of `operator controller`.
type controllerOptions struct {
	registration registrationhub.Options
	credentials  credentialissuer.Options
	work         workhub.Options
	components   componentshub.Options
	modules      moduleshub.Options
	drivers      kmodhub.Options

	withApplications, withPlacement, withModules, withDrivers, withMachines bool
}

func newControllerCommand() *cobra.Command {
	var options controllerOptions
	command := newServerCommand("controller", "controller", "Run the hub's controllers", options.run)
	flags := command.Flags()

	flags.StringArrayVar(&options.registration.AutoApproveUsers, "auto-approve-user", nil,
		"accept every new cluster that asks as this `user` (repeatable)")
	flags.BoolVar(&options.credentials.TokensOnly, "agent-tokens", false, "give agents tokens, without trying for a certificate first")
	flags.BoolVar(&options.credentials.ConfirmReturns, "confirm-returns", false,
		"make an agent whose credential has expired wait for 'operator accept'")
	flags.BoolVar(&options.registration.DefaultClusterSet, "default-cluster-set", true, "put clusters that name no set into the set 'default'")
	flags.BoolVar(&options.work.TTL, "work-ttl", true, "delete completed works after their ttlSecondsAfterFinished")
	flags.BoolVar(&options.withApplications, "applications", true, "reconcile Applications")
	flags.BoolVar(&options.withPlacement, "placement", true, "reconcile Placements and ManifestWorkReplicaSets")

	flags.BoolVar(&options.components.Enabled, "components", true, "reconcile ComponentSubscriptions")
	flags.BoolVar(&options.components.MPAS, "mpas", false,
		"demand a destination and a product description of every subscription, and sign the copies")

	flags.BoolVar(&options.withModules, "modules", true, "reconcile Kymas and their catalogues")
	appendedVar(flags, &options.modules.Namespaces, "module-namespace",
		"`namespace` whose Kymas count (default "+nucleusv1.DefaultModuleNamespace+")", parseName)
	parsedVar(flags, &options.modules.Registry.Home, "module-registry",
		"`URL` of the modules' components (default: where each template's descriptor says)",
		func(text string) (*oci.Address, error) {
			address, err := oci.ParseAddress(text)
			return &address, err
		})
	addRegistryFlags(flags, &options.modules.Registry)

	drivers := &options.drivers
	flags.BoolVar(&options.withDrivers, "kernel-modules", true, "reconcile ManagedClusterModules and PreflightValidations")
	flags.StringVar(&drivers.BuilderImage, "kmod-builder-image", kmodhub.DefaultBuilderImage, "`image` of the Jobs that build kernel modules")
	flags.StringVar(&drivers.SignerImage, "kmod-signer-image", version.DefaultImage(), "`image` of the Jobs that sign kernel modules")
	flags.StringVar(&drivers.PullSecret, "kmod-pull-secret", "", "`name` of the Secret, beside those Jobs, that pulls their images")
	flags.BytesBase64Var(&drivers.CA, "kmod-ca-data", nil, "PEM certificates to trust for kernel modules' registries, in `base64`")

	flags.BoolVar(&options.withMachines, "machines", true, "reconcile MachineInventories, and the kinds that enrol, select and configure them")
	return command
}

// hubProcess is what all of the hub's controllers share: one set of caches, one work issuer and one rollout memory.
type hubProcess struct {
	runtime *server.Runtime
	fleet   *hubcache.Caches
	works   *issuer.Issuer
	records *rollout.Records

	controllers []server.Controller
}

func newHubProcess(runtime *server.Runtime, withPlacement bool) (*hubProcess, error) {
	fleet, err := hubcache.New(runtime.Config, withPlacement)
	if err != nil {
		return nil, err
	}
	works, err := issuer.New(runtime, fleet.Works)
	if err != nil {
		return nil, err
	}
	records, err := rollout.NewRecords(runtime, fleet.Clusters)
	if err != nil {
		return nil, err
	}
	controllers := []server.Controller{fleet.Run, records.Run}
	return &hubProcess{runtime: runtime, fleet: fleet, works: works, records: records, controllers: controllers}, nil
}

// add takes what a controller's constructor returns.
func (p *hubProcess) add(controller interface{ Run(context.Context) }, err error) error {
	if err == nil {
		p.controllers = append(p.controllers, controller.Run)
	}
	return err
}

// run prepares every controller before it starts any, since each must be listening before the caches fill.
func (o *controllerOptions) run(ctx context.Context, runtime *server.Runtime) error {
	server.KeepHeapTight()
	p, err := newHubProcess(runtime, o.withPlacement)
	if err != nil {
		return err
	}
	if len(o.modules.Namespaces) == 0 {
		o.modules.Namespaces = []string{nucleusv1.DefaultModuleNamespace}
	}

	credentials, err := credentialissuer.New(runtime, o.credentials, p.fleet.Metadata)
	if err != nil {
		return err
	}
	p.controllers = append(p.controllers, credentials.Run)
	o.registration.SharesContent = o.withApplications
	o.registration.ConfirmReturns = o.credentials.ConfirmReturns

	errs := []error{
		p.add(registrationhub.New(runtime, o.registration, p.fleet, p.works, credentials)),
		p.add(workhub.New(runtime, o.work, p.works, p.fleet.Works, p.fleet.Clusters)),
		p.add(notify.New(runtime, p.records.Rollouts())),
	}
	if o.withPlacement {
		p.controllers = append(p.controllers, placement.New(runtime, p.fleet).Run)
		errs = append(errs, p.add(replicasets.New(runtime, p.fleet, p.works, p.records)))
	}
	if o.withApplications {
		errs = append(errs, p.add(appshub.New(runtime, p.fleet, p.works, p.records)))
	}
	if o.withModules {
		o.components.Catalogues = o.modules.Namespaces
		errs = append(errs, p.add(moduleshub.New(runtime, o.modules, p.fleet, p.works, p.records)))
	}
	if o.withDrivers {
		errs = append(errs, p.add(kmodhub.New(runtime, o.drivers, p.fleet, p.works, p.records)))
	}
	if o.withMachines {
		errs = append(errs, p.add(machineshub.New(runtime, p.fleet.Metadata, p.records, credentials)))
	}
	errs = append(errs, p.add(componentshub.New(runtime, o.components)))
	if err := errors.Join(errs...); err != nil {
		return err
	}
	server.RunControllers(ctx, p.controllers...)
	return nil
}
