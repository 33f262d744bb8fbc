// Package podspec has the pieces of the pods that controllers make, and reads what became of those.
package podspec

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
)

// Literal stops the kubelet from expanding $(NAME) in a container's arguments.
func Literal(args ...string) []string {
	escaped := make([]string, len(args))
	for at, arg := range args {
		escaped[at] = strings.ReplaceAll(arg, "$", "$$")
	}
	return escaped
}

// Privileged returns the labels of a namespace that admits privileged pods.
func Privileged() map[string]string {
	return map[string]string{"pod-security.kubernetes.io/enforce": "privileged"}
}

// IsPrivileged reports whether a namespace has those labels.
func IsPrivileged(namespace *corev1.Namespace) bool {
	return labels.SelectorFromSet(Privileged()).Matches(labels.Set(namespace.Labels))
}

// EmptyDir returns such a volume.
func EmptyDir(name string) corev1.Volume {
	return corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}
}

// HostPath returns such a volume.
func HostPath(name, path string) corev1.Volume {
	return corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: path}}}
}

// logTail is as much of a log's end as fits into a row of a status.
const logTail = 500

// Trouble says why a pod does not get on, with the end of a failed container's log. It is empty if nothing is wrong yet.
func Trouble(pod *corev1.Pod) string {
	for _, status := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		ended := cmp.Or(status.State.Terminated, status.LastTerminationState.Terminated)
		switch waiting := status.State.Waiting; {
		case status.Ready:
		case ended != nil && ended.ExitCode != 0:
			log := strings.TrimSpace(ended.Message)
			return fmt.Sprintf("%s ended with %d (%s): %s", status.Name, ended.ExitCode, ended.Reason, strings.ToValidUTF8(log[max(0, len(log)-logTail):], ""))
		case waiting != nil && waiting.Reason != "" && waiting.Reason != "PodInitializing" && waiting.Reason != "ContainerCreating":
			return fmt.Sprintf("%s: %s: %s", status.Name, waiting.Reason, waiting.Message)
		}
	}
	for _, c := range pod.Status.Conditions {
		if c.Reason == corev1.PodReasonUnschedulable || c.Reason == corev1.PodReasonSchedulingGated {
			return c.Message
		}
	}
	if pod.Status.Phase == corev1.PodFailed {
		return strings.TrimSpace("Failed " + pod.Status.Reason + " " + pod.Status.Message)
	}
	return ""
}
