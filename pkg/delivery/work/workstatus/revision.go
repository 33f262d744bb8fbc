package workstatus

import (
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
)

// The hub puts these annotations on a work whenever it sends a revision.
const (
	sentRevisionAnnotation = wheelwright.GroupName + "/sent-revision"
	// earlierRevisionAnnotation has what the cluster ran at that moment.
	earlierRevisionAnnotation = wheelwright.GroupName + "/earlier-revision"
)

// AppliedGenerationFeedback is the latest generation of an Installation or a Manifest whose objects have begun to be applied.
// The agent adds it by itself.
const AppliedGenerationFeedback = "appliedGeneration"

// RevisionMarks returns the annotations for a work that is sent a revision. The existing work can be nil.
func RevisionMarks(existing *workv1.ManifestWork, revision string) map[string]string {
	marks := map[string]string{sentRevisionAnnotation: revision}
	if existing != nil {
		marks[earlierRevisionAnnotation] = RunningRevision(existing)
	}
	return marks
}

// SentRevision is empty for a work that has no mark.
func SentRevision(work *workv1.ManifestWork) string { return work.Annotations[sentRevisionAnnotation] }

// RunningRevision is the last revision that the cluster has reported as applied. It is empty if there is none, or no mark.
func RunningRevision(work *workv1.ManifestWork) string {
	if HasArrived(work) {
		return SentRevision(work)
	}
	return work.Annotations[earlierRevisionAnnotation]
}

// HasArrived reports whether the cluster has applied the work's present spec, be the result healthy or not.
func HasArrived(work *workv1.ManifestWork) bool {
	applied := Condition(work, workv1.WorkApplied)
	if applied.Status != metav1.ConditionTrue || applied.ObservedGeneration != work.Generation {
		return false
	}
	feedback := FeedbackOf(work)
	reported := feedback.find(AppliedGenerationFeedback).Integer
	return reported == nil || *reported == feedback.Generation()
}

// SinceFeedback is when the carried object's condition Ready has last changed. The agent adds it by itself.
const SinceFeedback = "since"

// Since is when a work's health has last changed. It is zero before the cluster's first report.
func Since(work *workv1.ManifestWork) (since time.Time) {
	if reported, err := time.Parse(time.RFC3339, FeedbackOf(work).Text(SinceFeedback)); err == nil {
		since = reported
	}
	for _, each := range work.Status.Conditions {
		if each.LastTransitionTime.After(since) {
			since = each.LastTransitionTime.Time
		}
	}
	return since
}
