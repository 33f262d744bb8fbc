package hub

import (
	"cmp"
	"fmt"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
	"github.com/wheelwright-fleet/wheelwright/pkg/protocol"
)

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
	for _, user := range core.Spec.AutoApproveUsers {
		args = append(args, "--auto-approve-user="+user)
	}
	return render.Server{
		Name: controllerName(core), Namespace: protocol.HubNamespace, Component: "controller",
		Image: cmp.Or(core.Spec.Image, operatorImage), Args: args, Settings: settings,
	}.With(core.Name, "hub/controller", "hub/registration", "hub/work")
}
