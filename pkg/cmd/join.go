package cmd

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"
	"time"

	"github.com/spf13/cobra"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/console"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

func newJoinCommand() *cobra.Command {
	var (
		spoke    target
		options  cli.JoinOptions
		format   console.Format
		checkHub func() error
		dryRun   bool
	)
	command := &cobra.Command{
		Use:   "join --hub URL --token TOKEN --ca-hash HASH",
		Short: "Ask for a cluster to join a hub",
		Long: `Install the spoke operator and a SpokeCore, whose agent asks the hub to let the cluster in.
'operator token' prints this command with its values. The token is sent only to a server that the hub's CA vouches for.

Run it again to give the agent a fresh token, or to change a setting or the image. What you leave out stays as it is.`,
		Example: `  operator join --hub https://hub.example.com:6443 --token "$TOKEN" --ca-hash "$HASH" --cluster-name edge-1 --wait
  operator join --hub https://hub.example.com:6443 --token-file token --ca-file hub-ca.crt --dry-run -o yaml`,
		Args: cobra.NoArgs,
	}
	spoke.bind(command, func(ctx context.Context, out console.Console, _ []string) error {
		if err := checkHub(); err != nil {
			return console.Advise(err, "`operator token`, run against the hub, prints the whole join command.")
		}
		if err := checkJoinFlags(options, format != "" && !dryRun); err != nil {
			return err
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

func checkJoinFlags(options cli.JoinOptions, strayOutput bool) error {
	var given nucleusv1.SpokeCoreSpec
	options.Configure(&given)
	switch {
	case options.SkipHubCheck && options.Hub.CA == nil:
		return console.Advise(errors.New("--skip-hub-check needs the hub's CA itself"), "Add --ca-file, or get a command with `operator token --embed-ca`.")
	case given.Proxy != nil && given.Proxy.URL == "":
		return errors.New("--proxy-ca-file needs a --proxy-url that has no password")
	case strayOutput:
		return errors.New("--output needs --dry-run")
	default:
		return nil
	}
}

func addSpokeCoreFlag(command *cobra.Command, name *string) {
	parsedVar(command.Flags(), name, "spoke-core", "`name` of the SpokeCore, on a cluster that has several", parseName)
}

func addSpokeSettings(s *settings[nucleusv1.SpokeCoreSpec], hub *cli.HubAccess) func(*nucleusv1.SpokeCoreSpec) {
	type spec = nucleusv1.SpokeCoreSpec
	setting(s, "cluster-name", "the cluster's `name` on the hub (default: generated)", parseName,
		func(spec *spec, name string) { spec.ClusterName = name })
	setting(s, "agent-namespace", "`namespace` of the agents (default "+protocol.DefaultAgentNamespace+")", parseName,
		func(spec *spec, name string) { spec.Namespace = name })
	addPodSettings(s, func(spec *spec) *nucleusv1.PodSettings { return &spec.PodSettings })
	setting(s, "registration-image", "`image` of the registration agent, if not the operator's", parseImage,
		func(spec *spec, image string) { spec.RegistrationImagePullSpec = image })
	setting(s, "work-image", "`image` of the work agent, if not the operator's", parseImage,
		func(spec *spec, image string) { spec.WorkImagePullSpec = image })
	switchSetting(s, "modules", "install the modules that the hub sends (default true)",
		func(spec *spec, on bool) { spec.Features.Modules = &on })
	switchSetting(s, "kernel-modules", "publish the nodes' kernels, and load Modules (default true)",
		func(spec *spec, on bool) { spec.Features.KernelModules = &on })
	setting(s, "firmware-host-path", "the nodes' `folder` for kernel modules' firmware (default /lib/firmware)", parseText,
		func(spec *spec, folder string) { spec.FirmwareHostPath = folder })
	addRegistrySettings(s, func(spec *spec) *nucleusv1.RegistryAccess { return &spec.Registry.RegistryAccess })
	listSetting(s, "registry-mirror", "pull modules from a mirror, as `SOURCE=MIRROR`",
		func(text string) (nucleusv1.Mirror, error) {
			parsed, err := registryaccess.ParseMirror(text)
			return nucleusv1.Mirror{Source: nucleusv1.RegistryURL(parsed.Source.String()), Mirror: nucleusv1.RegistryURL(parsed.Mirror.String())}, err
		},
		func(spec *spec, mirrors []nucleusv1.Mirror) { spec.Registry.Mirrors = mirrors })
	listSetting(s, "external-server-url", "`URL` of this cluster's API server, to publish on the hub",
		func(text string) (nucleusv1.ServerURL, error) {
			server, err := parseServer(text)
			return nucleusv1.ServerURL{URL: server}, err
		},
		func(spec *spec, urls []nucleusv1.ServerURL) { spec.ExternalServerURLs = urls })

	setting(s, "proxy-url", "`URL` of the proxy through which the agents reach the hub",
		func(text string) (*nucleusv1.Proxy, error) {
			proxy, err := parseProxy(text)
			hub.SecretProxy = new("")
			if err != nil || text == "" {
				return nil, err
			}
			// A password stays out of the SpokeCore, which many may read.
			if proxy.User != nil {
				hub.SecretProxy = &text
				return nil, nil
			}
			return &nucleusv1.Proxy{URL: text}, nil
		},
		func(spec *spec, proxy *nucleusv1.Proxy) { spec.Proxy = proxy.DeepCopy() })
	var proxyCA hubca.Bundle
	parsedVar(s.flags, &proxyCA, "proxy-ca-file", "PEM `file` that verifies an https proxy", cli.ReadCA)

	setting(s, "client-cert-lifetime", "`duration` to ask for the agents' certificate (default: the hub's signer decides)", parseDuration(shortestCredential),
		func(spec *spec, d time.Duration) { spec.ClientCertLifetime = &metav1.Duration{Duration: d} })
	setting(s, "eviction-grace-period", evictionGraceUsage, parseDuration(time.Second),
		func(spec *spec, d time.Duration) { spec.EvictionGracePeriod = &metav1.Duration{Duration: d} })
	switchSetting(s, "work", "run the work agent (default true)", func(spec *spec, on bool) { spec.Features.Work = &on })
	switchSetting(s, "cluster-claims", "publish ClusterClaims on the hub (default true)", func(spec *spec, on bool) { spec.Features.ClusterClaims = &on })
	switchSetting(s, "raw-feedback", "let status feedback carry lists and objects (default true)", func(spec *spec, on bool) { spec.Features.RawFeedback = &on })
	switchSetting(s, "protect-crds", protectCRDsUsage, func(spec *spec, on bool) { spec.Features.ProtectCRDs = on })

	return func(spec *spec) {
		s.apply(spec)
		if proxyCA != nil {
			spec.Proxy = cmp.Or(spec.Proxy, &nucleusv1.Proxy{})
			spec.Proxy.CABundle = proxyCA.PEM()
		}
	}
}

func parseProxy(text string) (*url.URL, error) {
	proxy, err := url.Parse(text)
	if text != "" && (err != nil || proxy.Hostname() == "" || !slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme)) {
		return nil, errors.New("give an http, https or socks5 URL, like http://proxy.example.com:3128")
	}
	return proxy, nil
}
