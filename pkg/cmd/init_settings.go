package cmd

import (
	"errors"
	"slices"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli"
	"github.com/wheelwright-fleet/wheelwright/pkg/cli/hubca"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	kmodhub "github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/hub"
)

type hubSpec = nucleusv1.HubCoreSpec

// addHubSettings declares the flags that edit a HubCore, and returns the function that makes those edits.
func addHubSettings(s *settings[hubSpec]) func(*hubSpec) {
	addPodSettings(s, func(spec *hubSpec) *nucleusv1.PodSettings { return &spec.PodSettings })
	setting(s, "controller-image", "`image` of the controller, if not the operator's", parseImage,
		func(spec *hubSpec, image string) { spec.Image = image })

	var autoApprove *bool
	switchSetting(s, "auto-approve", "accept every new cluster that has a token from 'operator token'",
		func(_ *hubSpec, on bool) { autoApprove = &on })
	listSetting(s, "auto-approve-user", "accept every new cluster that asks as this `user`", parseText,
		func(spec *hubSpec, users []string) {
			spec.AutoApproveUsers = slices.Compact(slices.Sorted(slices.Values(users)))
		})
	setting(s, "agent-credentials", "`kind` of credential for agents and machines: auto, or token for never a certificate",
		parseAgentCredentials, func(spec *hubSpec, kind nucleusv1.AgentCredentials) { spec.AgentCredentials = kind })
	switchSetting(s, "confirm-returns", "make a cluster or a machine whose credential has expired wait for 'operator accept'",
		func(spec *hubSpec, on bool) { spec.ConfirmReturns = on })
	switchSetting(s, "default-cluster-set", "put clusters that name no set into the set 'default' (default true)",
		func(spec *hubSpec, on bool) { spec.Features.DefaultClusterSet = &on })
	switchSetting(s, "work-ttl", "delete completed works after their ttlSecondsAfterFinished (default true)",
		func(spec *hubSpec, on bool) { spec.Features.WorkTTL = &on })
	switchSetting(s, "machines", "reconcile MachineInventories and their plans (default true)",
		func(spec *hubSpec, on bool) { spec.Features.Machines = &on })
	switchSetting(s, "placement", "reconcile Placements and ManifestWorkReplicaSets (default true)",
		func(spec *hubSpec, on bool) { spec.Features.Placement = &on })
	addModuleSettings(s)
	addDriverSettings(s)

	return func(spec *hubSpec) {
		s.apply(spec)
		// This comes last, so that the order of the two auto-approval flags does not matter.
		if autoApprove != nil {
			setAutoApproval(spec, *autoApprove)
		}
	}
}

func parseAgentCredentials(text string) (nucleusv1.AgentCredentials, error) {
	switch text {
	case "auto":
		return nucleusv1.AgentCredentialsAuto, nil
	case "token":
		return nucleusv1.AgentCredentialsToken, nil
	default:
		return "", errors.New("use auto or token")
	}
}

// setAutoApproval adds the user of join tokens to those whose clusters are accepted, or removes that user.
func setAutoApproval(spec *hubSpec, on bool) {
	isBootstrapUser := func(user string) bool { return user == protocol.BootstrapUser }
	if !on {
		spec.AutoApproveUsers = slices.DeleteFunc(spec.AutoApproveUsers, isBootstrapUser)
	} else if !slices.ContainsFunc(spec.AutoApproveUsers, isBootstrapUser) {
		spec.AutoApproveUsers = append(spec.AutoApproveUsers, protocol.BootstrapUser)
	}
}

func addModuleSettings(s *settings[hubSpec]) {
	switchSetting(s, "components", "reconcile ComponentSubscriptions (default true)",
		func(spec *hubSpec, on bool) { spec.Features.Components = &on })
	switchSetting(s, "modules", "reconcile Kymas and their catalogues (default true)",
		func(spec *hubSpec, on bool) { spec.Features.Modules = &on })
	listSetting(s, "module-namespace", "`namespace` whose Kymas count (default "+nucleusv1.DefaultModuleNamespace+")", parseName,
		func(spec *hubSpec, namespaces []string) {
			spec.Modules.Namespaces = slices.Compact(slices.Sorted(slices.Values(namespaces)))
		})
	setting(s, "module-registry", "`URL` of the modules' components (default: where each template's descriptor says)", parseRegistryURL,
		func(spec *hubSpec, url nucleusv1.RegistryURL) { spec.Modules.Registry.URL = url })
	addRegistrySettings(s, func(spec *hubSpec) *nucleusv1.RegistryAccess { return &spec.Modules.Registry.RegistryAccess })
	switchSetting(s, "mpas", "demand a destination and a product description of every subscription, and sign the copies",
		func(spec *hubSpec, on bool) { spec.Features.MPAS = on })
}

func addDriverSettings(s *settings[hubSpec]) {
	switchSetting(s, "kernel-modules", "reconcile ManagedClusterModules (default true)",
		func(spec *hubSpec, on bool) { spec.Features.KernelModules = &on })
	setting(s, "kmod-builder-image",
		"`image` with buildah, which builds kernel modules (default "+kmodhub.DefaultBuilderImage+")", parseImage,
		func(spec *hubSpec, image string) { spec.KernelModules.BuilderImage = image })
	setting(s, "kmod-ca-file", "PEM `file` of certificates to trust for kernel modules' registries", cli.ReadCA,
		func(spec *hubSpec, ca hubca.Bundle) { spec.KernelModules.CABundle = ca.PEM() })
}
