package spoke

import (
	"crypto/sha256"
	"fmt"
	"path"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
)

const (
	// pluginSockets is the folder in which device plugins register with the kubelet.
	pluginSockets = "/var/lib/kubelet/device-plugins"
	// pluginLabel tells the DaemonSets of a Module's versions apart.
	pluginLabel = nodePrefix + "device-plugin"
)

// daemonSetName names the DaemonSet of one version of the Module's device plugin.
func (m moduleID) daemonSetName(version string) string {
	return fmt.Sprintf("%s-device-plugin-%.3x", m.Name, sha256.Sum256([]byte(version)))
}

// pluginDaemonSet returns the DaemonSet for the spec's version. With a loader, it runs only where that version is loaded.
func pluginDaemonSet(module *kmmv1beta1.Module) *appsv1.DaemonSet {
	id, spec := idOf(module), module.Spec.DeepCopy()
	pod := pluginPodSpec(spec)
	var version string
	if spec.ModuleLoader != nil {
		version = spec.ModuleLoader.Container.Version
		pod.NodeSelector = map[string]string{id.nodeKey(readyLabel): "", id.nodeKey(pluginTargetLabel): ""}
	}
	if version != "" {
		pod.NodeSelector[id.nodeKey(versionLabel)] = version
	}

	name := id.daemonSetName(version)
	labels := map[string]string{moduleLabel: id.dotted(), pluginLabel: name}
	return &appsv1.DaemonSet{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       id.Namespace,
			Name:            name,
			Labels:          labels,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(module, kmmv1beta1.SchemeGroupVersion.WithKind("Module"))},
		},
		Spec: appsv1.DaemonSetSpec{
			Selector: &metav1.LabelSelector{MatchLabels: labels},
			Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: labels}, Spec: pod},
		},
	}
}

// pluginPodSpec shares memory with the spec, which must therefore be a copy.
func pluginPodSpec(spec *kmmv1beta1.ModuleSpec) corev1.PodSpec {
	plugin := spec.DevicePlugin
	pod := corev1.PodSpec{
		NodeSelector:                 spec.Selector,
		Tolerations:                  spec.Tolerations,
		PriorityClassName:            nodeCritical,
		Volumes:                      plugin.Volumes,
		ServiceAccountName:           plugin.ServiceAccountName,
		AutomountServiceAccountToken: plugin.AutomountServiceAccountToken,
	}
	container := pluginContainer("device-plugin", plugin.Container)
	mountsSockets := slices.ContainsFunc(container.VolumeMounts, func(mount corev1.VolumeMount) bool {
		return path.Clean(mount.MountPath) == pluginSockets
	})
	if !mountsSockets {
		sockets := podspec.HostPath("kubelet-device-plugins", pluginSockets)
		pod.Volumes = append(pod.Volumes, sockets)
		container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{Name: sockets.Name, MountPath: pluginSockets})
	}
	pod.Containers = []corev1.Container{container}
	if plugin.InitContainer != nil {
		pod.InitContainers = []corev1.Container{pluginContainer("device-plugin-init", *plugin.InitContainer)}
	}
	if spec.ImageRepoSecret != nil {
		pod.ImagePullSecrets = []corev1.LocalObjectReference{*spec.ImageRepoSecret}
	}
	return pod
}

func pluginContainer(name string, spec kmmv1beta1.PluginContainer) corev1.Container {
	return corev1.Container{
		Name:                     name,
		Image:                    spec.Image,
		ImagePullPolicy:          spec.ImagePullPolicy,
		Command:                  spec.Command,
		Args:                     spec.Args,
		Env:                      spec.Env,
		Resources:                spec.Resources,
		VolumeMounts:             spec.VolumeMounts,
		SecurityContext:          &corev1.SecurityContext{Privileged: new(true)},
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
	}
}
