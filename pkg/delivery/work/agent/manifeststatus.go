package agent

import (
	"context"
	"errors"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/objects/apply"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// manifestStatus is what a sync has to report of one manifest.
type manifestStatus struct {
	manifest           *manifest
	applied, available metav1.Condition
	// others are the conditions of a contest, of feedback, of health, of rules and of adoption.
	others []metav1.Condition
	values []workv1.FeedbackValue
	// needsRetry means that something has failed which no watch would tell the end of.
	needsRetry bool
}

// fail reports that the manifest is not applied.
func (m *manifestStatus) fail(err error, needsRetry bool) {
	m.applied = newCondition(workv1.ManifestApplied, metav1.ConditionFalse, workv1.AppliedManifestFailed, err.Error())
	m.needsRetry = needsRetry
	if errors.As(err, new(*apply.IgnoreFieldError)) {
		m.applied.Reason = workv1.AppliedManifestSSAIgnoreFieldError
		m.needsRetry = false
	}
}

func (m *manifestStatus) setAvailable(status metav1.ConditionStatus, reason, message string) {
	m.available = newCondition(workv1.ManifestAvailable, status, reason, message)
}

func (s *workSync) statusOfManifest(ctx context.Context, manifest *manifest, outcome *objects.Outcome) manifestStatus {
	status := manifestStatus{manifest: manifest, applied: appliedCondition(manifest.strategy)}
	switch {
	case outcome.IsUnauthorized:
		status.fail(outcome.Err, true)
		status.setAvailable(metav1.ConditionUnknown, workstatus.ReasonFetchFailed, "The work's executor lacks rights to the object.")
		return status
	case outcome.Object == nil:
		// Only a kind or a resource that the cluster lacks can arrive without a change to the work.
		lacksKind := outcome.Resource == "" && outcome.Version != "" && outcome.Name != ""
		isStoppedByRule := errors.As(outcome.Err, new(stoppedByRuleError))
		status.fail(outcome.Err, lacksKind || isStoppedByRule)
		status.setAvailable(metav1.ConditionUnknown, workstatus.ReasonIncomplete, "The manifest cannot be used.")
		return status
	case outcome.Err != nil:
		status.fail(outcome.Err, !outcome.IsTerminating)
	}

	if managers, isContested := outcome.Object.Contest(); isContested && !manifest.readOnly() {
		status.others = append(status.others, contestedCondition(managers, s.otherWorksDelivering(ctx, s.work.Name, outcome.ID)))
	}
	s.observe(ctx, outcome, &status)
	if outcome.Entry.Origin == wheelwright.OriginAdopted && !manifest.readOnly() {
		status.others = append(status.others, newCondition(workstatus.Adopted, metav1.ConditionTrue, workstatus.ReasonAlreadyExisted,
			"The object was there before the work, or may have been. "+
				"The work sets only the fields that it names, and does not delete the object."))
	}
	return status
}

// appliedCondition is that of a manifest that has not failed.
func appliedCondition(strategy workv1.UpdateStrategy) metav1.Condition {
	message := "The manifest is applied."
	switch strategy.Type {
	case workv1.UpdateStrategyTypeReadOnly:
		message = "The object is only read."
	case workv1.UpdateStrategyTypeCreateOnly:
		message = "The object exists. CreateOnly leaves its content as it is, whatever the manifest has now."
	}
	return newCondition(workv1.ManifestApplied, metav1.ConditionTrue, workv1.AppliedManifestComplete, message)
}

func contestedCondition(managers, otherWorks []string) metav1.Condition {
	cause := "Something keeps deleting the object or its fields"
	advice := "Stop that, or use the update strategy CreateOnly."
	switch {
	case len(managers) > 0:
		cause = "Field manager " + messages.List(managers) + " keeps rewriting the object"
		advice = "Leave those fields out of the manifest, or name them in ignoreFields under ServerSideApply."
	case len(otherWorks) > 0:
		cause = "ManifestWork " + messages.List(otherWorks) + " delivers the object with other content"
		advice = "Make the manifests agree."
	}
	message := cause + ", so the object is repaired less and less often. " + advice
	return newCondition(workstatus.Contested, metav1.ConditionTrue, workstatus.ReasonRewritten, message)
}
