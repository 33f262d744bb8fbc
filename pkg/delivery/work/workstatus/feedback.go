package workstatus

import (
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// Feedback holds the values of a work's first manifest. They come from the cluster, and can be anything.
type Feedback []workv1.FeedbackValue

// NodesFeedback names the value in which a kernel module's work has its nodes, as JSON.
const NodesFeedback = "nodes"

// FeedbackOf returns a work's.
func FeedbackOf(work *workv1.ManifestWork) Feedback {
	if len(work.Status.ResourceStatus.Manifests) == 0 {
		return nil
	}
	return work.Status.ResourceStatus.Manifests[0].StatusFeedbacks.Values
}

// Text is empty for a value that is missing or no string.
func (f Feedback) Text(name string) string { return ptr.Deref(f.find(name).String, "") }

// Number is 0 for a value that is missing or no integer.
func (f Feedback) Number(name string) int64 { return ptr.Deref(f.find(name).Integer, 0) }

func (f Feedback) find(name string) workv1.FieldValue {
	for _, value := range f {
		if value.Name == name {
			return value.Value
		}
	}
	return workv1.FieldValue{}
}

// Condition returns a work's, or the zero one.
func Condition(work *workv1.ManifestWork, conditionType string) metav1.Condition {
	return condition.Find(work.Status.Conditions, conditionType)
}

const fedGeneration, fedObservedGeneration = "generation", "observedGeneration"

// Generation is that of the object on the cluster, or 0 if there is none.
func (f Feedback) Generation() int64 { return f.Number(fedGeneration) }

// IsCurrent reports whether the object's status is about its present spec.
func (f Feedback) IsCurrent() bool {
	return f.Generation() != 0 && f.Generation() == f.Number(fedObservedGeneration)
}

// Watching has a cluster report on an object of Wheelwright's own kinds, with these values beside its generations.
// The work is Available only while the object is Ready, so whatever reads works sees trouble.
func Watching(object workv1.ResourceIdentifier, values ...workv1.JsonPath) workv1.ManifestConfigOption {
	const ready = `object.?status.?conditions.orValue([]).filter(c, c.type == "Ready")`
	return workv1.ManifestConfigOption{
		ResourceIdentifier: object,
		FeedbackRules: []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: append(values,
			workv1.JsonPath{Name: fedGeneration, Path: ".metadata.generation"}, workv1.JsonPath{Name: fedObservedGeneration, Path: ".status.observedGeneration"})}},
		ConditionRules: []workv1.ConditionRule{{
			Condition: workv1.ManifestAvailable, Type: workv1.CelConditionExpressionsType,
			CelExpressions:    []string{ready + `.exists(c, c.status == "True" && c.observedGeneration == object.metadata.generation)`},
			MessageExpression: ready + `.map(c, c.message).join()`,
		}},
	}
}

// IsWatching reports whether a work's first configuration is the one that Watching gave, whatever the server has added.
func IsWatching(work *workv1.ManifestWork, wants workv1.ManifestConfigOption) bool {
	if len(work.Spec.ManifestConfigs) == 0 {
		return false
	}
	has := work.Spec.ManifestConfigs[0]
	return has.ResourceIdentifier == wants.ResourceIdentifier && equality.Semantic.DeepEqual(has.FeedbackRules, wants.FeedbackRules) &&
		equality.Semantic.DeepEqual(has.ConditionRules, wants.ConditionRules)
}

// AwaitedReport explains a work that its cluster has not answered yet.
func AwaitedReport(clusterCanAct bool) string {
	if clusterCanAct {
		return "Waiting for the cluster to report."
	}
	return "Waiting for the cluster, which is not available."
}
