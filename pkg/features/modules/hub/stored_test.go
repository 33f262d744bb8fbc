package hub

import (
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestAStoredModuleIsNotSentAgain(t *testing.T) {
	const file = "formats/module.yaml"
	work, template := compat.Objects[workv1.ManifestWork](t, file)[0], compat.Objects[api.ModuleTemplate](t, file)[0]
	installed := carried(work)
	compat.Keeps(t, work.Spec.Workload.Manifests[0].Raw, installed)
	compat.Same(t, "whether the work needs no write", isAsWanted(work, installed, installed), true)
	compat.Same(t, "the state", progressOf(work, true).state, api.StateReady)

	offered := (&offer{template: template, version: string(template.Spec.Version), pin: template.Status.Pin, resource: template.Spec.Data}).manifest("greeter", "regular", false)
	compat.Same(t, "what a Manifest records", offered.Annotations, installed.Annotations)
	stored, earlier := compat.Objects[wheelwright.Rollout](t, file)[0], &api.Manifest{}
	compat.Same(t, "the revision", revisionOf(offered), stored.Status.Revision)
	stored.Status.Fallback = stored.Status.Revision
	compat.Check(t, rollout.NewGate(stored, stored.Status.Revision).Fallback(earlier))
	compat.Same(t, "what a rollback sends", payloadOf(earlier), payloadOf(installed))
}
