package playground

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	appshub "github.com/wheelwright-fleet/wheelwright/pkg/features/apps/hub"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// answer gives a work the status that an agent would, once all is applied.
func answer(work *workv1.ManifestWork) {
	conditions := condition.Writer{Conditions: &work.Status.Conditions, Generation: work.Generation}
	conditions.Set(workv1.WorkApplied, true, workstatus.ReasonWorkApplied, "Every manifest is applied.")
	conditions.Set(workv1.WorkAvailable, true, workstatus.ReasonAllAvailable, "Every object is available.")
	application, isOfApplication := view.ApplicationOf(work)
	if !isOfApplication {
		return
	}

	spec := appshub.SentSpec(work)
	var objects workstatus.ObjectList
	for _, kind := range []string{"ConfigMap", "Service", "Deployment"} {
		object := workstatus.ListedObject{Kind: kind, Namespace: spec.Namespace, Name: application.Name, Origin: wheelwright.OriginCreated}
		objects.Objects = append(objects.Objects, object)
	}
	texts := map[string]string{workstatus.ReadyFeedback: "True", workstatus.ObjectsFeedback: objects.Encode()}
	if strings.Contains(spec.Settings, BrokenImage) {
		texts[workstatus.ReadyFeedback] = "False"
		texts[workstatus.StalledFeedback] = "True"
		texts[workstatus.MessageFeedback] = fmt.Sprintf("Failed: Deployment %s/%s has 0 of 1 pods ready. ImagePullBackOff: %s is not found.",
			spec.Namespace, application.Name, BrokenImage)
	}

	var values []workv1.FeedbackValue
	for _, name := range []string{"generation", "observedGeneration", workstatus.AppliedGenerationFeedback} {
		values = append(values, workv1.FeedbackValue{Name: name, Value: workv1.FieldValue{Type: workv1.Integer, Integer: new(work.Generation)}})
	}
	for _, name := range slices.Sorted(maps.Keys(texts)) {
		values = append(values, workv1.FeedbackValue{Name: name, Value: workv1.FieldValue{Type: workv1.String, String: new(texts[name])}})
	}
	work.Status.ResourceStatus.Manifests = []workv1.ManifestCondition{{
		ResourceMeta: workv1.ManifestResourceMeta{
			Group: wheelwright.GroupName, Version: wheelwright.SchemeGroupVersion.Version, Kind: "Installation", Resource: "installations",
			Name: wheelwright.InstallationName(application.Namespace, application.Name),
		},
		StatusFeedbacks: workv1.StatusFeedbackResult{Values: values},
		Conditions:      []metav1.Condition{},
	}}
}
