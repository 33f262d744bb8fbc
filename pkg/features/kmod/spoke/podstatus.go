package spoke

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
)

func hasSucceeded(pod *corev1.Pod) bool { return pod != nil && pod.Status.Phase == corev1.PodSucceeded }

func isReady(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// hasRunModprobe reports whether the worker's last container has ended at least once, and so may have changed the kernel.
func hasRunModprobe(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Terminated != nil || status.LastTerminationState.Terminated != nil
	})
}

// isInModprobe reports whether the worker is changing the kernel now, and so must be left to finish.
func isInModprobe(pod *corev1.Pod, node *corev1.Node) bool {
	return taskOf(pod).isLoadedOn(node) && slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		hasJustSucceeded := status.State.Terminated != nil && status.State.Terminated.ExitCode == 0
		return status.State.Running != nil || hasJustSucceeded
	})
}

// describePod says what a pod that has not done its job yet is waiting for. The node is in the working state unless the pod fails.
func (c *controller) describePod(node *corev1.Node, pod *corev1.Pod, working kmmv1beta1.NodeState, subject string) nodeReport {
	if trouble := podspec.Trouble(pod); trouble != "" {
		return reportf(kmmv1beta1.NodeFailed, "%s %s/%s fails: %s", subject, pod.Namespace, pod.Name, trouble)
	}
	if obstacle := c.warnings.Obstacle(pod); obstacle != "" {
		return reportf(working, "%s %s/%s has not started: %s", subject, pod.Namespace, pod.Name, obstacle)
	}
	if slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool { return taint.Key == corev1.TaintNodeUnreachable }) {
		return reportf(working, "%s waits for the node, whose kubelet does not answer.", subject)
	}
	return reportf(working, "%s is starting.", subject)
}
