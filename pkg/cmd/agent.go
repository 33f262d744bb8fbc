package cmd

import (
	"context"
	"encoding/base64"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/sync/errgroup"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/version"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/suspension"
	workspoke "github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/agent"
	appsspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/spoke"
	kmodspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/spoke"
	modulesspoke "github.com/wheelwright-fleet/wheelwright/pkg/features/modules/spoke"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcredential"
	registrationspoke "github.com/wheelwright-fleet/wheelwright/pkg/fleet/registration/spoke"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

func newAgentCommand() *cobra.Command {
	agent := newParentCommand("agent", "Run an agent on a managed cluster or a machine")
	agent.Long = `The spoke operator runs the registration and work agents as Deployments,
and 'operator machine install' runs the machine agent as a systemd service. You seldom run one yourself.`
	agent.AddCommand(newRegistrationAgentCommand(), newWorkAgentCommand(), newMachineAgentCommand())
	return agent
}

func newRegistrationAgentCommand() *cobra.Command {
	var options registrationspoke.Options
	command := newServerCommand("registration", "registration-agent", "Keep the cluster's hub credential, heartbeat and status",
		func(ctx context.Context, runtime *server.Runtime) error {
			return registrationspoke.Run(ctx, runtime, options)
		})
	flags := command.Flags()
	parsedVar(flags, &options.ClusterName, "cluster-name", "the cluster's `name` on the hub (default: generated)", parseOptionalName)
	appendedVar(flags, &options.ExternalServers, "external-server-url",
		"address of this cluster's API server to publish, as `URL[,BASE64CA]`", parseExternalServer)
	parsedVar(flags, &options.CertificateLifetime, "client-cert-lifetime",
		"`duration` to ask for the certificate (default: the hub's signer decides)", parseDuration(shortestCredential))
	flags.BoolVar(&options.ClusterClaims, "cluster-claims", true, "publish ClusterClaims on the hub")
	flags.StringVar(&options.ProxyURL, "hub-proxy-url", "", "`URL` of the proxy through which to reach the hub")
	flags.BytesBase64Var(&options.ProxyCA, "hub-proxy-ca-data", nil, "PEM certificates that verify an https proxy, in `base64`")
	return command
}

// parseExternalServer splits at the last comma, as a URL may hold one and base64 cannot.
func parseExternalServer(text string) (external clusterv1.ClientConfig, err error) {
	external.URL = text
	if comma := strings.LastIndex(text, ","); comma >= 0 {
		external.URL = text[:comma]
		external.CABundle, err = base64.StdEncoding.DecodeString(text[comma+1:])
	}
	return external, err
}

// The usage of two flags that are accepted, and change nothing.
const (
	evictionGraceUsage = "`duration` without effect: objects outlive a work that the hub does not have until `operator evict`"
	protectCRDsUsage   = "without effect: a CRD that still has objects is always retained"
)

func newWorkAgentCommand() *cobra.Command {
	var options workspoke.Options
	var modules modulesspoke.Options
	var drivers kmodspoke.Options
	applications := appsspoke.Options{Hub: &appsspoke.Hub{}, Planner: &appsspoke.Planner{}}
	run := func(ctx context.Context, runtime *server.Runtime) error {
		suspensions, err := suspension.New(runtime.Config)
		if err != nil {
			return err
		}
		if !server.StartInformers(ctx, []cache.SharedIndexInformer{suspensions.Informer}) {
			return nil
		}
		options.Agent = objects.Agent{
			Namespace: runtime.Namespace, Secrets: []string{modules.Registry.SecretName, drivers.PullSecret}, Suspensions: suspensions,
		}
		options.PlanApplication = applications.Planner.Plan
		modules.Agent = options.Agent
		applications.Agent = options.Agent
		works := workspoke.New(runtime, options)
		modules.Announce = works.Announce
		applications.Announce = works.Announce
		serve := func(ctx context.Context, hub *rest.Config) error {
			if err := applications.Hub.Connect(hub); err != nil {
				return err
			}
			return works.Serve(ctx, hub)
		}

		// What is installed needs no hub, so the other controllers keep running while there is none.
		group, ctx := errgroup.WithContext(ctx)
		group.Go(func() error {
			return hubcredential.Follow(ctx, runtime.Kube, runtime.Namespace, options.ClusterName, serve)
		})
		group.Go(func() error { return works.RepairUntilServed(ctx) })
		group.Go(func() error { return appsspoke.Run(ctx, runtime, applications) })
		group.Go(func() error { return modulesspoke.Run(ctx, runtime, modules) })
		group.Go(func() error { return kmodspoke.Run(ctx, runtime, drivers) })
		return group.Wait()
	}
	command := newServerCommand("work", "work-agent", "Apply the hub's ManifestWorks, and the modules in them, to the cluster", run)
	flags := command.Flags()
	parsedVar(flags, &options.ClusterName, "cluster-name", "the cluster's `name` on the hub", parseName)
	flags.StringVar(&options.AgentID, "agent-id", "", "`ID` that marks this agent's AppliedManifestWorks, whichever hub they are from")
	parsedVar(flags, new(time.Duration), "eviction-grace-period", evictionGraceUsage, parseDuration(time.Nanosecond))
	flags.BoolVar(&options.RawFeedback, "raw-feedback", true, "let status feedback carry lists and objects")
	flags.Bool("protect-crds", false, protectCRDsUsage)
	flags.BoolVar(&applications.Enabled, "applications", true, "render and apply the cluster's Installations")
	flags.BoolVar(&modules.Enabled, "modules", true, "install the cluster's Manifests")
	addRegistryFlags(flags, &modules.Registry)
	appendedVar(flags, &modules.Registry.Mirrors, "registry-mirror", "pull modules from a mirror, as `SOURCE=MIRROR`",
		registryaccess.ParseMirror)
	flags.BoolVar(&drivers.Enabled, "kernel-modules", true, "publish the nodes' kernels, and load the cluster's Modules")
	flags.StringVar(&drivers.Image, "kmod-worker-image", version.DefaultImage(), "`image` of the pods that load modules")
	flags.StringVar(&drivers.PullSecret, "kmod-pull-secret", "", "`name` of the Secret, in --namespace, that pulls that image")
	flags.StringVar(&drivers.FirmwareHostPath, "firmware-host-path", "/lib/firmware", "the nodes' `folder` for modules' firmware")
	cobra.CheckErr(errors.Join(command.MarkFlagRequired("cluster-name"), command.MarkFlagRequired("agent-id")))
	return command
}
