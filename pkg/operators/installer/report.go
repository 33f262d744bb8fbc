package installer

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
)

// Report writes into a core's status.
type Report struct {
	*nucleusv1.CoreStatus
}

// NewReport starts the status for a generation of the spec.
func NewReport(status *nucleusv1.CoreStatus, generation int64) Report {
	status.ObservedGeneration = generation
	return Report{CoreStatus: status}
}

// Set sets a condition.
func (r Report) Set(conditionType string, status metav1.ConditionStatus, reason, format string, args ...any) {
	conditions := condition.Writer{Conditions: &r.Conditions, Generation: r.ObservedGeneration}
	conditions.Put(metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// NotApplied says why the installation is incomplete.
func (r Report) NotApplied(reason, format string, args ...any) {
	r.Set(nucleusv1.ConditionApplied, metav1.ConditionFalse, reason, format, args...)
}

// Deleting says what a deletion waits for.
func (r Report) Deleting(reason, format string, args ...any) {
	r.Set(nucleusv1.ConditionDeleting, metav1.ConditionTrue, reason, format, args...)
}

// Removed takes what Installer.Remove returns, reports it, and tells whether everything is gone.
func (r Report) Removed(stopping string, err error) (done bool, _ error) {
	switch {
	case err != nil:
		r.Deleting(nucleusv1.ReasonCleanupFailed, "%v", err)
		return false, err
	case stopping != "":
		r.Deleting(nucleusv1.ReasonDeploymentsStopping, "Waiting for the pods of Deployment %s to stop.", stopping)
		return false, nil
	}
	return true, nil
}
