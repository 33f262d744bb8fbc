package podspec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
)

// logTail is as much of a log's end as fits into a row of a status.
const logTail = 500

// Trouble says why a pod does not run, with the end of a failed container's log. It is empty if nothing is wrong yet.
func Trouble(pod *corev1.Pod) string {
	for _, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if trouble := containerTrouble(container); trouble != "" {
			return trouble
		}
	}
	for _, condition := range pod.Status.Conditions {
		if condition.Reason == corev1.PodReasonUnschedulable || condition.Reason == corev1.PodReasonSchedulingGated {
			return condition.Message
		}
	}
	if pod.Status.Phase == corev1.PodFailed {
		return strings.TrimSpace("Failed " + pod.Status.Reason + " " + pod.Status.Message)
	}
	return ""
}

func containerTrouble(container corev1.ContainerStatus) string {
	if container.Ready {
		return ""
	}
	ended := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated)
	if ended != nil && ended.ExitCode != 0 {
		return fmt.Sprintf("%s ended with %d (%s): %s", container.Name, ended.ExitCode, ended.Reason, endOfLog(ended.Message))
	}
	if waiting := container.State.Waiting; waiting != nil && !isOrdinaryWait(waiting.Reason) {
		return fmt.Sprintf("%s: %s: %s", container.Name, waiting.Reason, waiting.Message)
	}
	return ""
}

// isOrdinaryWait holds for the reasons that every container shows while its pod starts.
func isOrdinaryWait(reason string) bool {
	return reason == "" || reason == "PodInitializing" || reason == "ContainerCreating"
}

func endOfLog(log string) string {
	log = strings.TrimSpace(log)
	return strings.ToValidUTF8(log[max(0, len(log)-logTail):], "")
}
