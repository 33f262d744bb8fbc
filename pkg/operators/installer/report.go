package installer

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

// Report writes into a core's status.
type Report struct {
	*nucleusv1.CoreStatus
}

// NewReport starts the status for a generation of the spec.
func NewReport(status *nucleusv1.CoreStatus, generation int64) Report {
	status.ObservedGeneration = generation
	return Report{status}
}

// Set sets a condition.
func (r Report) Set(conditionType string, status metav1.ConditionStatus, reason, format string, args ...any) {
	condition.Writer{Conditions: &r.Conditions, Generation: r.ObservedGeneration}.Put(metav1.Condition{Type: conditionType, Status: status, Reason: reason, Message: fmt.Sprintf(format, args...)})
}

// NotApplied says why the installation is incomplete.
func (r Report) NotApplied(reason, format string, args ...any) {
	r.Set(nucleusv1.ConditionApplied, metav1.ConditionFalse, reason, format, args...)
}

// Deleting says what a deletion waits for.
func (r Report) Deleting(reason, format string, args ...any) {
	r.Set(nucleusv1.ConditionDeleting, metav1.ConditionTrue, reason, format, args...)
}

// Removed reports the outcome of Installer.Remove, and tells whether everything is gone.
func (r Report) Removed(stopping string, err error) (bool, error) {
	if err != nil {
		r.Deleting(nucleusv1.ReasonCleanupFailed, "%v", err)
	} else if stopping != "" {
		r.Deleting(nucleusv1.ReasonDeploymentsStopping, "Waiting for the pods of Deployment %s to stop.", stopping)
	}
	return err == nil && stopping == "", err
}

// ReportAvailable sets Available from the status of the named Deployments, and says what keeps any of their pods from starting.
func (i *Installer) ReportAvailable(report Report, namespace string, names ...string) {
	var problems []string
	var causes string
	for _, name := range names {
		deployment, err := i.deployments.Deployments(namespace).Get(name)
		if err != nil {
			problems = append(problems, name+" does not exist yet")
			continue
		}
		if deployment.Status.AvailableReplicas == 0 {
			problems = append(problems, name+" has no available pod")
		}
		if cause := i.whyNoPodStarts(deployment); cause != "" {
			causes += " " + strings.TrimSuffix(cause, ".") + "."
		}
	}
	if len(problems) == 0 {
		report.Set(nucleusv1.ConditionAvailable, metav1.ConditionTrue, nucleusv1.ReasonDeploymentsAvailable, "Every Deployment has an available pod.%s", causes)
		return
	}
	report.Set(nucleusv1.ConditionAvailable, metav1.ConditionFalse, nucleusv1.ReasonDeploymentsUnavailable,
		"Deployment %s.%s See: kubectl -n %s get pods", strings.Join(problems, ", and "), causes, namespace)
}

func (i *Installer) whyNoPodStarts(deployment *appsv1.Deployment) string {
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return fmt.Sprintf("The cluster refuses a pod of %s: %s", deployment.Name, condition.Message)
		}
	}
	// A lister fails only for a selector that cannot be read.
	pods, _ := i.pods.Pods(deployment.Namespace).List(labels.SelectorFromSet(deployment.Spec.Selector.MatchLabels))
	slices.SortFunc(pods, func(a, b *corev1.Pod) int { return strings.Compare(a.Name, b.Name) })
	for _, pod := range pods {
		// One that is evicted or being stopped has been replaced.
		if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodFailed {
			continue
		}
		if trouble := cmp.Or(podspec.Trouble(pod), i.warnings.Obstacle(pod)); trouble != "" {
			return fmt.Sprintf("Pod %s does not start: %s", pod.Name, trouble)
		}
	}
	return ""
}

// announce writes an Event for each condition, other than Available, whose reason has changed.
func (i *Installer) announce(kind string, core metav1.Object, before, after []metav1.Condition) {
	about := reference.To(core, nucleusv1.SchemeGroupVersion.WithKind(kind))
	for _, condition := range after {
		old := meta.FindStatusCondition(before, condition.Type)
		if condition.Type == nucleusv1.ConditionAvailable || condition.Reason == nucleusv1.ReasonNoForeignCRDs || old != nil && old.Reason == condition.Reason {
			continue
		}
		eventType := corev1.EventTypeNormal
		if (condition.Type == nucleusv1.ConditionApplied) == (condition.Status == metav1.ConditionFalse) {
			eventType = corev1.EventTypeWarning
		}
		i.runtime.Events.Event(about, eventType, condition.Reason, condition.Message)
	}
}
