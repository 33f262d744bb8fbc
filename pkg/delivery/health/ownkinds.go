package health

import (
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

// The work of an Application, a module or a driver carries one object of Wheelwright's own, which reports on all that it installs.
// The rules here read that report from the work's feedback.

// ofCarriedObject returns WorkReady for any other work, and for one whose object is ready.
func ofCarriedObject(work *workv1.ManifestWork) (_ WorkState, message string) {
	switch work.Labels[protocol.IssuerLabel] {
	case protocol.ModulesIssuer:
		return ofManifest(workstatus.FeedbackOf(work))
	case protocol.KernelModulesIssuer:
		return ofKernelModule(workstatus.FeedbackOf(work))
	case protocol.ApplicationsIssuer:
		return ofInstallation(workstatus.FeedbackOf(work))
	}
	return WorkReady, ""
}

func ofInstallation(feedback workstatus.Feedback) (WorkState, string) {
	message := feedback.Text(workstatus.MessageFeedback)
	switch {
	case !feedback.IsCurrent():
		return WorkUnavailable, "The cluster has yet to report on the Application's present revision."
	case feedback.Text(workstatus.ReadyFeedback) == string(metav1.ConditionTrue):
		return WorkReady, ""
	case feedback.Text(workstatus.StalledFeedback) == string(metav1.ConditionTrue):
		return WorkDegraded, message
	}
	return WorkProgressing, message
}

func ofManifest(feedback workstatus.Feedback) (WorkState, string) {
	if !feedback.IsCurrent() {
		return WorkUnavailable, "The cluster has yet to report on the module's present spec."
	}
	message := feedback.Text(workstatus.MessageFeedback)
	switch kymav1beta2.State(feedback.Text(workstatus.StateFeedback)) {
	case kymav1beta2.StateReady:
		return WorkReady, ""
	case kymav1beta2.StateError:
		return WorkDegraded, message
	}
	return WorkUnavailable, message
}

// kernelModuleFailures are the reasons of a Module's condition Ready that do not pass by themselves.
var kernelModuleFailures = []string{string(kmmv1beta1.NodeFailed), string(kmmv1beta1.NodeUnmapped), kmmv1beta1.ReasonInvalid}

func ofKernelModule(feedback workstatus.Feedback) (WorkState, string) {
	message := feedback.Text(workstatus.MessageFeedback)
	switch {
	case !feedback.IsCurrent():
		return WorkPending, "The cluster has yet to report on the driver's present spec."
	case feedback.Text(workstatus.ReadyFeedback) == string(metav1.ConditionTrue):
		return WorkReady, ""
	case slices.Contains(kernelModuleFailures, feedback.Text(workstatus.ReasonFeedback)):
		return WorkDegraded, message
	}
	return WorkUnavailable, message
}

// describeRefusal says why a cluster has not applied a work.
func describeRefusal(work *workv1.ManifestWork, applied metav1.Condition) string {
	switch work.Labels[protocol.IssuerLabel] {
	case protocol.ModulesIssuer:
		return "The cluster cannot take the Manifest; check the SpokeCore's features.modules. " + applied.Message
	case protocol.ApplicationsIssuer:
		return "The cluster cannot take the Installation; upgrade its agent, or check the SpokeCore's features.applications. " + applied.Message
	}
	return applied.Message
}
