package hub

import (
	"testing"

	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/test/compat"
)

func TestOnlyAWorkThatReportsItsNodesCanTakeOver(t *testing.T) {
	work := compat.Objects[workv1.ManifestWork](t, storedDriver)[0]
	conditions := condition.Writer{Conditions: &work.Status.Conditions, Generation: work.Generation}
	conditions.Set(workv1.WorkApplied, true, "Test", "")
	conditions.Set(workv1.WorkAvailable, true, "Test", "")
	one := workv1.FieldValue{Integer: new(int64(1))}
	work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{StatusFeedbacks: workv1.StatusFeedbackResult{Values: []workv1.FeedbackValue{
		{Name: "generation", Value: one}, {Name: "observedGeneration", Value: one}, {Name: "ready", Value: workv1.FieldValue{String: new("True")}},
	}}}}
	compat.Same(t, "whether a loaded driver can take over", canTakeOver(work), true)

	delete(work.Labels, protocol.IssuerLabel)
	work.Status.ResourceStatus.Manifests = nil
	compat.Same(t, "whether a work of Kernel Module Management's can", canTakeOver(work), false)
}
