package hub

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"slices"

	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

// feature is a part of the hub that can be switched off.
type feature struct {
	// name is that of its flag, and of its folder of templates.
	name string
	on   bool
	crds []string
	// exclusive means that it does not run on another installer's CRDs, whose own controller would contend with it.
	exclusive bool
}

func features(core *nucleusv1.HubCore) []feature {
	switches, kyma := core.Spec.Features, "."+kymav1beta2.GroupName
	return []feature{
		{"components", nucleusv1.Enabled(switches.Components), []string{"componentsubscriptions." + deliveryv1alpha1.GroupName}, false},
		{"modules", nucleusv1.Enabled(switches.Modules), []string{"kymas" + kyma, "moduletemplates" + kyma, "modulereleasemetas" + kyma}, true},
		{"kernel-modules", nucleusv1.Enabled(switches.KernelModules), []string{"managedclustermodules." + kmmhubv1beta1.GroupName, "preflightvalidations." + kmmv1beta1.GroupName}, true},
		{"machines", nucleusv1.Enabled(switches.Machines), []string{
			"machineinventories." + elemental.GroupName, "machineregistrations." + elemental.GroupName, "machineinventoryselectors." + elemental.GroupName,
			"machineplans." + wheelwright.GroupName, "machineenrolments." + wheelwright.GroupName,
		}, true},
		{"placement", nucleusv1.Enabled(switches.Placement), []string{
			"placements." + clusterv1.GroupName, "placementdecisions." + clusterv1.GroupName, "manifestworkreplicasets." + workv1.GroupName,
		}, true},
	}
}

// switchedOff returns the objects and the CRDs of the features that the core does without.
func switchedOff(core *nucleusv1.HubCore) (objects []render.Object, crds []string, err error) {
	var folders []string
	for _, f := range features(core) {
		if !f.on {
			folders, crds = append(folders, "hub/"+f.name), append(crds, f.crds...)
		}
	}
	objects, err = render.Folders(render.Values{Name: core.Name, Namespace: protocol.HubNamespace}, folders...)
	return objects, crds, err
}

func controllerName(core *nucleusv1.HubCore) string {
	return core.Name + "-controller"
}

// controllerObjects returns the hub's policies, RBAC and Deployment, in apply order. The idle features are installed and do not run.
func controllerObjects(core *nucleusv1.HubCore, settings nucleusv1.PodSettings, operatorImage string, idle ...string) ([]render.Object, error) {
	args := []string{
		"controller",
		fmt.Sprintf("--default-cluster-set=%t", nucleusv1.Enabled(core.Spec.Features.DefaultClusterSet)),
		fmt.Sprintf("--work-ttl=%t", nucleusv1.Enabled(core.Spec.Features.WorkTTL)),
	}
	folders := []string{"hub/controller", "hub/registration", "hub/work"}
	for _, f := range features(core) {
		if f.on {
			folders = append(folders, "hub/"+f.name)
		}
		if !f.on || slices.Contains(idle, f.name) {
			args = append(args, "--"+f.name+"=false")
		}
	}
	for _, namespace := range core.Spec.Modules.Namespaces {
		args = append(args, "--module-namespace="+namespace)
	}
	if url := core.Spec.Modules.Registry.URL; url != "" {
		args = append(args, "--module-registry="+string(url))
	}
	args = append(args, render.RegistryArgs(core.Spec.Modules.Registry.RegistryAccess)...)
	image, drivers := cmp.Or(core.Spec.Image, operatorImage), core.Spec.KernelModules
	args = append(args, "--kmod-signer-image="+image, "--kmod-pull-secret="+settings.ImagePullSecret, "--kmod-ca-data="+base64.StdEncoding.EncodeToString(drivers.CABundle))
	if drivers.BuilderImage != "" {
		args = append(args, "--kmod-builder-image="+drivers.BuilderImage)
	}
	if core.Spec.Features.MPAS {
		args = append(args, "--mpas")
	}
	for _, user := range core.Spec.AutoApproveUsers {
		args = append(args, "--auto-approve-user="+user)
	}
	return render.Server{
		Name: controllerName(core), Namespace: protocol.HubNamespace, Component: "controller",
		Image: image, Args: args, Settings: settings, Scratch: nucleusv1.Enabled(core.Spec.Features.Components),
	}.With(core.Name, folders...)
}
