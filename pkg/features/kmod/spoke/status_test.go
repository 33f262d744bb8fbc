package spoke

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
)

func TestAFailedNodeKeepsItsPodAndItsLastWords(t *testing.T) {
	for name, noise := range map[string]string{"text": "x", "colours": "\x1b[31m"} {
		ended := &corev1.ContainerStateTerminated{ExitCode: 1, Reason: "Error", Message: strings.Repeat(noise, 2000) + "Key was rejected by service"}
		pod := &corev1.Pod{
			ObjectMeta: metav1.ObjectMeta{Namespace: workerNamespace, Name: "drivers-gpu-0123456789abcdef0123456789abcdef"},
			Status:     corev1.PodStatus{ContainerStatuses: []corev1.ContainerStatus{{Name: "load", State: corev1.ContainerState{Terminated: ended}}}},
		}
		result := nodeResult{nodePlan: nodePlan{node: &corev1.Node{}}}
		result.report = new(controller).describePod(result.node, pod, kmmv1beta1.NodeLoading, "The worker")
		status := statusOf(&kmmv1beta1.Module{}, []nodeResult{result}, nil)
		if message := status.Nodes[0].Message; !strings.Contains(message, pod.Name) || !strings.HasSuffix(message, "Key was rejected by service") {
			t.Errorf("after %s: %q", name, message)
		}
	}
}
