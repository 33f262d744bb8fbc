package spoke

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

const (
	registrationAgent = "registration-agent"
	workAgent         = "work-agent"
)

func deploymentNames(core *nucleusv1.SpokeCore) []string {
	names := []string{core.Name + "-" + registrationAgent}
	if nucleusv1.Enabled(core.Spec.Features.Work) {
		names = append(names, core.Name+"-"+workAgent)
	}
	return names
}

// registrationObjects returns the registration agent's RBAC and, last, its Deployment.
func (o *operator) registrationObjects(core *nucleusv1.SpokeCore, settings nucleusv1.PodSettings) ([]render.Object, error) {
	spec := core.Spec
	args := []string{
		"agent", "registration", "--cluster-name=" + spec.ClusterName,
		fmt.Sprintf("--cluster-claims=%t", nucleusv1.Enabled(spec.Features.ClusterClaims)),
	}
	for _, server := range spec.ExternalServerURLs {
		args = append(args, "--external-server-url="+server.URL+","+base64.StdEncoding.EncodeToString(server.CABundle))
	}
	if spec.ClientCertLifetime != nil {
		args = append(args, "--client-cert-lifetime="+spec.ClientCertLifetime.Duration.String())
	}
	if spec.Proxy != nil {
		args = append(args, "--hub-proxy-url="+spec.Proxy.URL, "--hub-proxy-ca-data="+base64.StdEncoding.EncodeToString(spec.Proxy.CABundle))
	}
	image := cmp.Or(spec.RegistrationImagePullSpec, o.image)
	return agent(core, registrationAgent, image, args, settings).With(core.Name, "spoke/registration")
}

// workObjects returns the work agent's RBAC and, last, its Deployment. It runs the named add-ons.
func (o *operator) workObjects(core *nucleusv1.SpokeCore, settings nucleusv1.PodSettings, running ...string) ([]render.Object, error) {
	spec := core.Spec
	args := []string{
		"agent", "work", "--cluster-name=" + core.Status.ClusterName, "--agent-id=" + string(core.UID),
		fmt.Sprintf("--raw-feedback=%t", nucleusv1.Enabled(spec.Features.RawFeedback)),
	}
	for _, addOn := range addOns {
		args = append(args, fmt.Sprintf("--%s=%t", addOn.name, slices.Contains(running, addOn.name)))
	}
	image := cmp.Or(spec.WorkImagePullSpec, o.image)
	args = append(args, "--kmod-worker-image="+image, "--kmod-pull-secret="+settings.ImagePullSecret)
	args = append(args, render.RegistryArgs(spec.Registry.RegistryAccess)...)
	if spec.FirmwareHostPath != "" {
		args = append(args, "--firmware-host-path="+spec.FirmwareHostPath)
	}
	for _, mirror := range spec.Registry.Mirrors {
		args = append(args, fmt.Sprintf("--registry-mirror=%s=%s", mirror.Source, mirror.Mirror))
	}
	server := agent(core, workAgent, image, args, settings)
	server.Scratch = slices.Contains(running, "modules") || slices.Contains(running, "applications")
	return server.With(core.Name, "spoke/work")
}

func agent(core *nucleusv1.SpokeCore, component, image string, args []string, settings nucleusv1.PodSettings) render.Server {
	return render.Server{
		Name:      core.Name + "-" + component,
		Namespace: core.Spec.Namespace,
		Component: component,
		Image:     image,
		Args:      args,
		Settings:  settings,
	}
}
