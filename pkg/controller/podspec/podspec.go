// Package podspec has the pieces of the pods that controllers make, and finds out why such a pod does not run.
// It must not know what a pod is for.
package podspec

import (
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

// IsPrivileged reports whether a namespace admits privileged pods.
func IsPrivileged(namespace *corev1.Namespace) bool {
	return labels.SelectorFromSet(Privileged()).Matches(labels.Set(namespace.Labels))
}

// EmptyDir returns a volume that starts empty, and lasts as long as its pod.
func EmptyDir(name string) corev1.Volume {
	return corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{EmptyDir: &corev1.EmptyDirVolumeSource{}}}
}

// HostPath returns a volume that shows a path of the node's.
func HostPath(name, path string) corev1.Volume {
	return corev1.Volume{Name: name, VolumeSource: corev1.VolumeSource{HostPath: &corev1.HostPathVolumeSource{Path: path}}}
}
