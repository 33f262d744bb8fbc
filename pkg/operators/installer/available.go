package installer

import (
	"cmp"
	"fmt"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"

	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
)

// ReportAvailable sets Available from the status of the named Deployments, and says what keeps any of their pods from starting.
func (i *Installer) ReportAvailable(report Report, namespace string, names ...string) {
	var unavailable []string
	// Each of the causes is a sentence with a space before it.
	var causes string
	for _, name := range names {
		deployment := i.deployments.Get(cache.NewObjectName(namespace, name).String())
		if deployment == nil {
			unavailable = append(unavailable, name+" does not exist yet")
			continue
		}
		if deployment.Status.AvailableReplicas == 0 {
			unavailable = append(unavailable, name+" has no available pod")
		}
		if cause := i.whyNoPodStarts(deployment); cause != "" {
			causes += " " + strings.TrimSuffix(cause, ".") + "."
		}
	}
	if len(unavailable) == 0 {
		report.Set(nucleusv1.ConditionAvailable, metav1.ConditionTrue, nucleusv1.ReasonDeploymentsAvailable,
			"Every Deployment has an available pod.%s", causes)
		return
	}
	report.Set(nucleusv1.ConditionAvailable, metav1.ConditionFalse, nucleusv1.ReasonDeploymentsUnavailable,
		"Deployment %s.%s See: kubectl -n %s get pods", strings.Join(unavailable, ", and "), causes, namespace)
}

// whyNoPodStarts returns the empty string if nothing is known to be wrong.
func (i *Installer) whyNoPodStarts(deployment *appsv1.Deployment) string {
	for _, condition := range deployment.Status.Conditions {
		if condition.Type == appsv1.DeploymentReplicaFailure && condition.Status == corev1.ConditionTrue {
			return fmt.Sprintf("The cluster refuses a pod of %s: %s", deployment.Name, condition.Message)
		}
	}
	selector := labels.SelectorFromSet(deployment.Spec.Selector.MatchLabels)
	for _, pod := range i.pods.InNamespace(deployment.Namespace) {
		isReplaced := pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodFailed
		if isReplaced || !selector.Matches(labels.Set(pod.Labels)) {
			continue
		}
		if trouble := cmp.Or(podspec.Trouble(pod), i.warnings.Obstacle(pod)); trouble != "" {
			return fmt.Sprintf("Pod %s does not start: %s", pod.Name, trouble)
		}
	}
	return ""
}
