package hub

import (
	"cmp"
	"fmt"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/protocol"
)

const (
	componentsFolder = "hub/components"
	subscriptionsCRD = "componentsubscriptions." + deliveryv1alpha1.GroupName
)

// switchedOff returns the objects and the CRDs of the features that the core does without.
func switchedOff(core *nucleusv1.HubCore) (objects []render.Object, crds []string, err error) {
	if nucleusv1.Enabled(core.Spec.Features.Components) {
		return nil, nil, nil
	}
	objects, err = render.Folders(render.Values{Name: core.Name, Namespace: protocol.HubNamespace}, componentsFolder)
	return objects, []string{subscriptionsCRD}, err
}

func controllerName(core *nucleusv1.HubCore) string {
	return core.Name + "-controller"
}

// controllerObjects returns the hub's policies, RBAC and Deployment, in apply order.
func controllerObjects(core *nucleusv1.HubCore, settings nucleusv1.PodSettings, operatorImage string) ([]render.Object, error) {
	args := []string{
		"controller",
		fmt.Sprintf("--default-cluster-set=%t", nucleusv1.Enabled(core.Spec.Features.DefaultClusterSet)),
		fmt.Sprintf("--work-ttl=%t", nucleusv1.Enabled(core.Spec.Features.WorkTTL)),
	}
	folders := []string{"hub/controller", "hub/registration", "hub/work"}
	components := nucleusv1.Enabled(core.Spec.Features.Components)
	if components {
		folders = append(folders, componentsFolder)
	} else {
		args = append(args, "--components=false")
	}
	if core.Spec.Features.MPAS {
		args = append(args, "--mpas")
	}
	for _, user := range core.Spec.AutoApproveUsers {
		args = append(args, "--auto-approve-user="+user)
	}
	return render.Server{
		Name: controllerName(core), Namespace: protocol.HubNamespace, Component: "controller",
		Image: cmp.Or(core.Spec.Image, operatorImage), Args: args, Settings: settings, Scratch: components,
	}.With(core.Name, folders...)
}
