package agent

import (
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	workv1 "open-cluster-management.io/api/work/v1"

	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// inventoryFields names the list of delivered objects in the status of each of Wheelwright's own kinds that has one.
var inventoryFields = map[schema.GroupKind]string{
	{Group: wheelwright.GroupName, Kind: "Installation"}: "inventory",
	{Group: kymav1beta2.GroupName, Kind: "Manifest"}:     "synced",
}

// ownFeedback returns what `operator get` shows of an Installation, a Manifest or a Module. No rule asks for it, so that the works
// of an older hub, which nobody writes again, have it too.
func ownFeedback(content *unstructured.Unstructured) []workv1.FeedbackValue {
	status, _ := content.Object["status"].(map[string]any)
	values := readySince(status)
	field, hasInventory := inventoryFields[content.GroupVersionKind().GroupKind()]
	if !hasInventory {
		return values
	}
	applied, _ := status["appliedGeneration"].(int64)
	var list workstatus.ObjectList
	// The API server has checked the inventory against its schema.
	_ = runtime.DefaultUnstructuredConverter.FromUnstructured(map[string]any{"objects": status[field]}, &list)
	return append(values, []workv1.FeedbackValue{
		{Name: workstatus.AppliedGenerationFeedback, Value: workv1.FieldValue{Type: workv1.Integer, Integer: &applied}},
		{Name: workstatus.ObjectsFeedback, Value: workv1.FieldValue{Type: workv1.String, String: new(list.Encode())}},
	}...)
}

// readySince returns nothing for a status without the condition Ready.
func readySince(status map[string]any) []workv1.FeedbackValue {
	conditions, _ := status["conditions"].([]any)
	for _, each := range conditions {
		fields, _ := each.(map[string]any)
		if since, isSet := fields["lastTransitionTime"].(string); isSet && fields["type"] == wheelwright.ConditionReady {
			return []workv1.FeedbackValue{{Name: workstatus.SinceFeedback, Value: workv1.FieldValue{Type: workv1.String, String: &since}}}
		}
	}
	return nil
}
