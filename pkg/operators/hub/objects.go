package hub

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

func controllerName(core *nucleusv1.HubCore) string {
	return core.Name + "-controller"
}

// controllerObjects returns the hub's policies, RBAC and Deployment, in apply order. The idle features are installed and do not run.
func (o *operator) controllerObjects(core *nucleusv1.HubCore, settings nucleusv1.PodSettings, idle ...string) ([]render.Object, error) {
	folders := []string{"hub/controller", "hub/credentials", "hub/registration", "hub/teams", "hub/work"}
	for _, feature := range features(core) {
		if feature.enabled {
			folders = append(folders, feature.folder())
		}
	}
	image := cmp.Or(core.Spec.Image, o.image)
	return render.Server{
		Name:      controllerName(core),
		Namespace: protocol.HubNamespace,
		Component: "controller",
		Image:     image,
		Args:      controllerArgs(core, image, settings.ImagePullSecret, idle),
		Settings:  settings,
		Scratch:   nucleusv1.Enabled(core.Spec.Features.Components) || nucleusv1.Enabled(core.Spec.Features.Applications),
	}.With(core.Name, folders...)
}

// disabledObjects returns the policies and RBAC of the features that are switched off, and the rights that an upgrade takes away.
func disabledObjects(core *nucleusv1.HubCore) ([]render.Object, error) {
	folders := []string{"hub/retired"}
	for _, feature := range features(core) {
		if !feature.enabled {
			folders = append(folders, feature.folder())
		}
	}
	return render.Folders(render.Values{Name: core.Name, Namespace: protocol.HubNamespace}, folders...)
}

func controllerArgs(core *nucleusv1.HubCore, image, pullSecret string, idle []string) []string {
	spec := core.Spec
	args := []string{
		"controller",
		fmt.Sprintf("--default-cluster-set=%t", nucleusv1.Enabled(spec.Features.DefaultClusterSet)),
		fmt.Sprintf("--work-ttl=%t", nucleusv1.Enabled(spec.Features.WorkTTL)),
	}
	for _, feature := range features(core) {
		if !feature.enabled || slices.Contains(idle, feature.name) {
			args = append(args, "--"+feature.name+"=false")
		}
	}

	for _, namespace := range spec.Modules.Namespaces {
		args = append(args, "--module-namespace="+namespace)
	}
	if url := spec.Modules.Registry.URL; url != "" {
		args = append(args, "--module-registry="+string(url))
	}
	args = append(args, render.RegistryArgs(spec.Modules.Registry.RegistryAccess)...)

	args = append(args,
		"--kmod-signer-image="+image,
		"--kmod-pull-secret="+pullSecret,
		"--kmod-ca-data="+base64.StdEncoding.EncodeToString(spec.KernelModules.CABundle))
	if builder := spec.KernelModules.BuilderImage; builder != "" {
		args = append(args, "--kmod-builder-image="+builder)
	}

	if spec.Features.MPAS {
		args = append(args, "--mpas")
	}
	if spec.AgentCredentials == nucleusv1.AgentCredentialsToken {
		args = append(args, "--agent-tokens")
	}
	if spec.ConfirmReturns {
		args = append(args, "--confirm-returns")
	}
	for _, user := range spec.AutoApproveUsers {
		args = append(args, "--auto-approve-user="+user)
	}
	return args
}
