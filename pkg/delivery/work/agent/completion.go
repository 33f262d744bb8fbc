package agent

import (
	"context"

	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/conditionrule"
)

// completionOf tells the object engine when a manifest's object has run. It returns nil if the work has no rule for that.
func (s *workSync) completionOf(ctx context.Context, manifest *manifest) *objects.Completion {
	rule := manifest.completionRule()
	if rule == nil {
		return nil
	}
	completion := &objects.Completion{IsComplete: func(object *unstructured.Unstructured) bool {
		return conditionrule.Evaluate(ctx, object, rule)[0].Status == metav1.ConditionTrue
	}}
	switch reported := s.reportedComplete(manifest); {
	case reported == nil:
	case reported.ObservedGeneration == s.work.Generation:
		completion.Reported = &wheelwright.Run{Complete: true}
	default:
		// What has run may be another content.
		completion.Reported = &wheelwright.Run{Outcome: wheelwright.RunUnknown}
	}
	return completion
}

// reportedComplete returns nil unless the work's last status has the manifest as Complete.
func (s *workSync) reportedComplete(manifest *manifest) *metav1.Condition {
	reported := meta.FindStatusCondition(s.reported[manifest.Ref.ID].Conditions, workv1.ManifestComplete)
	if reported == nil || reported.Status != metav1.ConditionTrue {
		return nil
	}
	return reported
}

// settleCompletion returns a manifest's condition Complete, given what its rule says now. A manifest stays Complete
// until its content changes, so the end of a run is noted for the inventory.
func (s *workSync) settleCompletion(manifest *manifest, outcome *objects.Outcome, ruled metav1.Condition) metav1.Condition {
	if outcome.Err != nil {
		return newCondition(workv1.ManifestComplete, metav1.ConditionFalse, workv1.AppliedManifestFailed, "The manifest is not applied.")
	}
	if ruled.Status == metav1.ConditionTrue {
		if outcome.IsDelivered {
			outcome.NoteComplete()
		}
		return ruled
	}

	wasComplete := outcome.IsDelivered && outcome.Entry.Run.Complete
	if reported := s.reportedComplete(manifest); reported != nil && (wasComplete || manifest.readOnly()) {
		return *reported
	}
	if wasComplete {
		return newCondition(workv1.ManifestComplete, metav1.ConditionTrue, workv1.ConditionRuleEvaluated, "The object has run to its end.")
	}
	return ruled
}
