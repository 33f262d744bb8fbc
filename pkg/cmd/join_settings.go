package cmd

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/registryaccess"
)

type spokeSpec = nucleusv1.SpokeCoreSpec

// addSpokeSettings declares the flags that edit a SpokeCore, and returns the function that makes those edits.
func addSpokeSettings(s *settings[spokeSpec], hub *cli.HubAccess) func(*spokeSpec) {
	setting(s, "cluster-name", "the cluster's `name` on the hub (default: generated)", parseName,
		func(spec *spokeSpec, name string) { spec.ClusterName = name })
	setting(s, "agent-namespace", "`namespace` of the agents (default "+protocol.DefaultAgentNamespace+")", parseName,
		func(spec *spokeSpec, name string) { spec.Namespace = name })
	addPodSettings(s, func(spec *spokeSpec) *nucleusv1.PodSettings { return &spec.PodSettings })
	setting(s, "registration-image", "`image` of the registration agent, if not the operator's", parseImage,
		func(spec *spokeSpec, image string) { spec.RegistrationImagePullSpec = image })
	setting(s, "work-image", "`image` of the work agent, if not the operator's", parseImage,
		func(spec *spokeSpec, image string) { spec.WorkImagePullSpec = image })
	switchSetting(s, "modules", "install the modules that the hub sends (default true)",
		func(spec *spokeSpec, on bool) { spec.Features.Modules = &on })
	switchSetting(s, "kernel-modules", "publish the nodes' kernels, and load Modules (default true)",
		func(spec *spokeSpec, on bool) { spec.Features.KernelModules = &on })
	setting(s, "firmware-host-path", "the nodes' `folder` for kernel modules' firmware (default /lib/firmware)", parseText,
		func(spec *spokeSpec, folder string) { spec.FirmwareHostPath = folder })
	addRegistrySettings(s, func(spec *spokeSpec) *nucleusv1.RegistryAccess { return &spec.Registry.RegistryAccess })
	listSetting(s, "registry-mirror", "pull modules from a mirror, as `SOURCE=MIRROR`", parseMirror,
		func(spec *spokeSpec, mirrors []nucleusv1.Mirror) { spec.Registry.Mirrors = mirrors })
	listSetting(s, "external-server-url", "`URL` of this cluster's API server, to publish on the hub", parseServerURL,
		func(spec *spokeSpec, urls []nucleusv1.ServerURL) { spec.ExternalServerURLs = urls })

	setting(s, "proxy-url", "`URL` of the proxy through which the agents reach the hub",
		func(text string) (*nucleusv1.Proxy, error) {
			inSpec, inSecret, err := parseProxy(text)
			hub.SecretProxy = &inSecret
			return inSpec, err
		},
		func(spec *spokeSpec, proxy *nucleusv1.Proxy) { spec.Proxy = proxy.DeepCopy() })
	var proxyCA hubca.Bundle
	parsedVar(s.flags, &proxyCA, "proxy-ca-file", "PEM `file` that verifies an https proxy", cli.ReadCA)

	setting(s, "client-cert-lifetime",
		"`duration` to ask for the agents' certificate, or a token of under an hour (default: the hub decides)",
		parseDuration(shortestCredential),
		func(spec *spokeSpec, d time.Duration) { spec.ClientCertLifetime = &metav1.Duration{Duration: d} })
	setting(s, "eviction-grace-period", evictionGraceUsage, parseDuration(time.Second),
		func(spec *spokeSpec, d time.Duration) { spec.EvictionGracePeriod = &metav1.Duration{Duration: d} })
	switchSetting(s, "work", "run the work agent (default true)",
		func(spec *spokeSpec, on bool) { spec.Features.Work = &on })
	switchSetting(s, "cluster-claims", "publish ClusterClaims on the hub (default true)",
		func(spec *spokeSpec, on bool) { spec.Features.ClusterClaims = &on })
	switchSetting(s, "raw-feedback", "let status feedback carry lists and objects (default true)",
		func(spec *spokeSpec, on bool) { spec.Features.RawFeedback = &on })
	switchSetting(s, "protect-crds", protectCRDsUsage, func(spec *spokeSpec, on bool) { spec.Features.ProtectCRDs = on })

	return func(spec *spokeSpec) {
		s.apply(spec)
		// This comes last, since --proxy-url replaces the whole field.
		if proxyCA != nil {
			spec.Proxy = cmp.Or(spec.Proxy, &nucleusv1.Proxy{})
			spec.Proxy.CABundle = proxyCA.PEM()
		}
	}
}

func parseMirror(text string) (nucleusv1.Mirror, error) {
	parsed, err := registryaccess.ParseMirror(text)
	return nucleusv1.Mirror{
		Source: nucleusv1.RegistryURL(parsed.Source.String()),
		Mirror: nucleusv1.RegistryURL(parsed.Mirror.String()),
	}, err
}

func parseServerURL(text string) (nucleusv1.ServerURL, error) {
	server, err := parseServer(text)
	return nucleusv1.ServerURL{URL: server}, err
}

// parseProxy says where a proxy's URL is kept. One with a password stays out of the SpokeCore, which many may read.
func parseProxy(text string) (inSpec *nucleusv1.Proxy, inSecret string, _ error) {
	if text == "" {
		return nil, "", nil
	}
	proxy, err := url.Parse(text)
	if err != nil || proxy.Hostname() == "" || !slices.Contains([]string{"http", "https", "socks5"}, proxy.Scheme) {
		return nil, "", errors.New("give an http, https or socks5 URL, like http://proxy.example.com:3128")
	}
	if proxy.User != nil {
		return nil, text, nil
	}
	return &nucleusv1.Proxy{URL: text}, "", nil
}
