package workstatus

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	workv1 "open-cluster-management.io/api/work/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// Feedback holds the values of a work's first manifest. They come from the cluster, and can be anything.
type Feedback []workv1.FeedbackValue

// The names of the feedback values of the work of an Application, a module or a driver.
const (
	MessageFeedback = "message"
	// StateFeedback has a Manifest's state.
	StateFeedback = "state"
	// ReadyFeedback and ReasonFeedback have the status and the reason of the condition Ready.
	ReadyFeedback  = "ready"
	ReasonFeedback = "reason"
	// StalledFeedback has the status of an Installation's condition Stalled.
	StalledFeedback = "stalled"
	// NodesFeedback has a Module's nodes, as JSON.
	NodesFeedback = "nodes"

	generationFeedback         = "generation"
	observedGenerationFeedback = "observedGeneration"
)

// FeedbackOf returns the feedback of a work's first manifest.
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

// Condition returns a work's condition of one type, or the zero condition.
func Condition(work *workv1.ManifestWork, conditionType string) metav1.Condition {
	return condition.Find(work.Status.Conditions, conditionType)
}

// Generation is that of the object on the cluster, or 0 if there is none.
func (f Feedback) Generation() int64 { return f.Number(generationFeedback) }

// IsCurrent reports whether the object's status is about its present spec.
func (f Feedback) IsCurrent() bool {
	return f.Generation() != 0 && f.Generation() == f.Number(observedGenerationFeedback)
}

// Watching has a cluster report on an object of Wheelwright's own kinds, with these values beside its generations.
// The work is Available only while the object is Ready, so whatever reads works sees trouble.
func Watching(object workv1.ResourceIdentifier, values ...workv1.JsonPath) workv1.ManifestConfigOption {
	const ready = `object.?status.?conditions.orValue([]).filter(c, c.type == "Ready")`
	values = append(values,
		workv1.JsonPath{Name: generationFeedback, Path: ".metadata.generation"},
		workv1.JsonPath{Name: observedGenerationFeedback, Path: ".status.observedGeneration"})
	return workv1.ManifestConfigOption{
		ResourceIdentifier: object,
		FeedbackRules:      []workv1.FeedbackRule{{Type: workv1.JSONPathsType, JsonPaths: values}},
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
	return has.ResourceIdentifier == wants.ResourceIdentifier &&
		slices.EqualFunc(has.FeedbackRules, wants.FeedbackRules, isSameFeedbackRule) &&
		slices.EqualFunc(has.ConditionRules, wants.ConditionRules, isSameConditionRule)
}

// These comparisons run for each cluster of a fleet, where reflection would cost more than all the rest.

func isSameFeedbackRule(a, b workv1.FeedbackRule) bool {
	return a.Type == b.Type && slices.Equal(a.JsonPaths, b.JsonPaths)
}

func isSameConditionRule(a, b workv1.ConditionRule) bool {
	return a.Condition == b.Condition && a.Type == b.Type && slices.Equal(a.CelExpressions, b.CelExpressions) &&
		a.Message == b.Message && a.MessageExpression == b.MessageExpression
}

// AwaitedReport explains a work that its cluster has not answered yet.
func AwaitedReport(clusterCanAct bool) string {
	if clusterCanAct {
		return "Waiting for the cluster to report."
	}
	return "Waiting for the cluster, which is not available."
}
