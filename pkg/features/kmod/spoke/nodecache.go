package spoke

import (
	"maps"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// trimNode keeps what decides about a node's modules, and nothing that a heartbeat changes.
func trimNode(node *corev1.Node) *corev1.Node {
	maps.DeleteFunc(node.Annotations, func(key, _ string) bool { return !strings.HasPrefix(key, nodePrefix) })
	info := node.Status.NodeInfo
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{
			Name:            node.Name,
			UID:             node.UID,
			ResourceVersion: node.ResourceVersion,
			Labels:          node.Labels,
			Annotations:     node.Annotations,
		},
		Spec: corev1.NodeSpec{Taints: node.Spec.Taints},
		Status: corev1.NodeStatus{NodeInfo: corev1.NodeSystemInfo{
			BootID:          info.BootID,
			KernelVersion:   info.KernelVersion,
			Architecture:    info.Architecture,
			OperatingSystem: info.OperatingSystem,
		}},
	}
}

// differOnlyInVersion reports whether an update has changed nothing but fields that trimNode drops.
func differOnlyInVersion(was, is *corev1.Node) bool {
	before := *was
	before.ResourceVersion = is.ResourceVersion
	return equality.Semantic.DeepEqual(&before, is)
}

func platformOf(node *corev1.Node) kernelclaims.Platform {
	return kernelclaims.Platform{Kernel: node.Status.NodeInfo.KernelVersion, Architecture: node.Status.NodeInfo.Architecture}
}

// runsLinux is false for a Windows node, and for a node that has not reported its kernel yet.
func runsLinux(node *corev1.Node) bool {
	return node.Status.NodeInfo.KernelVersion != "" && node.Status.NodeInfo.OperatingSystem != string(corev1.Windows)
}
