package health

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
)

// podOwners are the kinds whose spec.selector is a label selector of their pods.
var podOwners = []string{"Deployment.apps", "StatefulSet.apps", "DaemonSet.apps", "ReplicaSet.apps", "Job.batch"}

// withPodSelector says where to look for the cause of a workload's trouble.
func withPodSelector(result Result, live *unstructured.Unstructured) Result {
	written, isPresent := object(live.Object).value("spec.selector").(map[string]any)
	if result.Status == Healthy || !isPresent || !slices.Contains(podOwners, live.GroupVersionKind().GroupKind().String()) {
		return result
	}
	var decoded metav1.LabelSelector
	if runtime.DefaultUnstructuredConverter.FromUnstructured(written, &decoded) != nil {
		return result
	}
	if selector, err := metav1.LabelSelectorAsSelector(&decoded); err == nil {
		result.PodSelector = selector.String()
	}
	return result
}

// TroubleOfPod is a sentence on what keeps a pod from being ready, or nothing if time may mend that. It names no pod, so that
// clusters with one cause have one sentence. It quotes nothing that a container has written, since that can be a secret.
func TroubleOfPod(pod *corev1.Pod) string {
	if pod.DeletionTimestamp != nil || pod.Status.Phase == corev1.PodSucceeded {
		return ""
	}
	for _, found := range pod.Status.Conditions {
		if found.Type == corev1.PodScheduled && found.Status == corev1.ConditionFalse {
			return quoting("A pod cannot be scheduled ("+found.Reason+")", found.Message)
		}
	}
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if trouble := troubleOfContainer(container); trouble != "" {
			return strings.ReplaceAll(trouble, pod.Name, "POD")
		}
	}
	return ""
}

func troubleOfContainer(container corev1.ContainerStatus) string {
	waiting := cmp.Or(container.State.Waiting, &corev1.ContainerStateWaiting{})
	// A crashing container goes through all states in turn, and has the same sentence in each.
	ended := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
	switch {
	case container.Ready:
		return ""
	case strings.Contains(waiting.Reason, "Image"):
		return quoting(fmt.Sprintf("A pod cannot pull the image %s (%s)", container.Image, waiting.Reason), waiting.Message)
	case ended != nil && ended.ExitCode != 0 && container.RestartCount == 0 && waiting.Reason == "":
		return fmt.Sprintf("A pod's container %s has crashed with exit code %d (%s).", container.Name, ended.ExitCode, ended.Reason)
	case ended != nil && (ended.ExitCode != 0 || waiting.Reason == "CrashLoopBackOff"):
		return fmt.Sprintf("A pod's container %s keeps crashing (CrashLoopBackOff), last with exit code %d (%s).",
			container.Name, ended.ExitCode, ended.Reason)
	case waiting.Reason != "" && waiting.Reason != "ContainerCreating" && waiting.Reason != "PodInitializing":
		return quoting(fmt.Sprintf("A pod's container %s cannot start (%s)", container.Name, waiting.Reason), waiting.Message)
	}
	return ""
}

func quoting(clause, message string) string {
	if message == "" {
		return clause + "."
	}
	return clause + ": " + strings.TrimSuffix(messages.Clip(message, longestQuote), ".") + "."
}
