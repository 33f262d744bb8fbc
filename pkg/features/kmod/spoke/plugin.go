package spoke

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"path"
	"slices"
	"time"

	"github.com/openshift/library-go/pkg/operator/resource/resourceapply"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
)

const (
	pluginSockets = "/var/lib/kubelet/device-plugins"
	// pluginLabel tells the DaemonSets of a Module's versions apart.
	pluginLabel = nodePrefix + "device-plugin"
)

// appliedPlugin is the generations of a Module and of the DaemonSet that was written for it.
type appliedPlugin struct {
	module, daemonSet int64
}

// syncPlugins keeps the DaemonSet of the spec's version, and those of earlier versions for as long as a node has one.
func (p *pass) syncPlugins(ctx context.Context, nodes []nodeResult) (failures error) {
	kept := sets.New[string]()
	if p.module.Spec.DevicePlugin != nil && p.module.DeletionTimestamp == nil {
		wanted := p.pluginDaemonSet()
		kept.Insert(wanted.Name)
		for _, node := range nodes {
			if node.record != nil {
				kept.Insert(p.pluginName(node.record.Version))
			}
		}
		failures = p.applyPlugin(ctx, wanted)
	}
	for _, present := range caches.Indexed[*appsv1.DaemonSet](p.daemonSets, byModule, p.id.String()) {
		if kept.Has(present.Name) || !metav1.IsControlledBy(present, p.module) {
			continue
		}
		delete(p.plugins, cache.MetaObjectToName(present).AsNamespacedName())
		err := p.runtime.Kube.AppsV1().DaemonSets(present.Namespace).Delete(ctx, present.Name, metav1.DeleteOptions{Preconditions: metav1.NewUIDPreconditions(string(present.UID))})
		if !apierrors.IsNotFound(err) {
			failures = cmp.Or(failures, err)
		}
	}
	return failures
}

func (p *pass) applyPlugin(ctx context.Context, wanted *appsv1.DaemonSet) error {
	name := cache.MetaObjectToName(wanted)
	last, present := p.plugins[name.AsNamespacedName()], caches.Item[*appsv1.DaemonSet](p.daemonSets, name.String())
	if present != nil && last == (appliedPlugin{p.module.Generation, present.Generation}) && p.pluginRefusal() == "" {
		return nil
	}
	if err := p.admitPlugin(ctx); err != nil {
		return err
	}
	written, _, err := resourceapply.ApplyDaemonSet(ctx, p.runtime.Kube.AppsV1(), p.runtime.Recorder, wanted, last.daemonSet)
	if err != nil {
		return fmt.Errorf("cannot write the device plugin's DaemonSet: %w", err)
	}
	p.plugins[name.AsNamespacedName()] = appliedPlugin{p.module.Generation, written.Generation}
	return nil
}

// describePlugin takes no pod for a node that has none yet.
func (p *pass) describePlugin(node *corev1.Node, pod *corev1.Pod) (kmmv1beta1.NodeState, string) {
	if pod != nil {
		return p.describePod(node, pod, kmmv1beta1.NodeLoading, "The device plugin")
	}
	if refusal := p.pluginRefusal(); refusal != "" {
		return kmmv1beta1.NodeFailed, "The cluster refuses the device plugin's pod: " + refusal
	}
	return kmmv1beta1.NodeLoading, "The device plugin is starting."
}

// pluginRefusal says why a DaemonSet lacks pods, if admission has refused one since it last got one.
func (p *pass) pluginRefusal() string {
	var lastAdmitted time.Time
	for _, pod := range p.pluginPods {
		if pod.CreationTimestamp.After(lastAdmitted) {
			lastAdmitted = pod.CreationTimestamp.Time
		}
	}
	for _, daemonSet := range caches.Indexed[*appsv1.DaemonSet](p.daemonSets, byModule, p.id.String()) {
		// One whose very first pod is refused has no status yet.
		status := daemonSet.Status
		if lacksPods := status.ObservedGeneration < daemonSet.Generation || status.CurrentNumberScheduled < status.DesiredNumberScheduled; !lacksPods {
			continue
		}
		if refusal := p.warnings.Refusal(daemonSet, lastAdmitted); refusal != "" {
			return refusal
		}
	}
	return ""
}

func (p *pass) pluginName(version string) string {
	return fmt.Sprintf("%s-device-plugin-%.3x", p.id.Name, sha256.Sum256([]byte(version)))
}

func (p *pass) pluginDaemonSet() *appsv1.DaemonSet {
	spec := p.module.Spec.DeepCopy()
	plugin, nodes, version := spec.DevicePlugin, spec.Selector, ""
	if spec.ModuleLoader != nil {
		nodes = map[string]string{p.id.mark(readyLabel): "", p.id.mark(pluginTargetLabel): ""}
		if version = spec.ModuleLoader.Container.Version; version != "" {
			nodes[p.id.mark(versionLabel)] = version
		}
	}
	container := func(name string, c kmmv1beta1.PluginContainer) corev1.Container {
		return corev1.Container{
			Name: name, Image: c.Image, ImagePullPolicy: c.ImagePullPolicy, Command: c.Command, Args: c.Args, Env: c.Env, Resources: c.Resources,
			VolumeMounts: c.VolumeMounts, SecurityContext: &corev1.SecurityContext{Privileged: new(true)}, TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
		}
	}
	pod := corev1.PodSpec{
		NodeSelector: nodes, Tolerations: spec.Tolerations, PriorityClassName: nodeCritical, Volumes: plugin.Volumes,
		ServiceAccountName: plugin.ServiceAccountName, AutomountServiceAccountToken: plugin.AutomountServiceAccountToken,
		Containers: []corev1.Container{container("device-plugin", plugin.Container)},
	}
	if mounts := &pod.Containers[0].VolumeMounts; !slices.ContainsFunc(*mounts, func(mount corev1.VolumeMount) bool { return path.Clean(mount.MountPath) == pluginSockets }) {
		sockets := podspec.HostPath("kubelet-device-plugins", pluginSockets)
		pod.Volumes, *mounts = append(pod.Volumes, sockets), append(*mounts, corev1.VolumeMount{Name: sockets.Name, MountPath: pluginSockets})
	}
	if plugin.InitContainer != nil {
		pod.InitContainers = []corev1.Container{container("device-plugin-init", *plugin.InitContainer)}
	}
	if spec.ImageRepoSecret != nil {
		pod.ImagePullSecrets = []corev1.LocalObjectReference{*spec.ImageRepoSecret}
	}
	own := map[string]string{moduleLabel: p.id.dotted(), pluginLabel: p.pluginName(version)}
	return &appsv1.DaemonSet{
		ObjectMeta: metav1.ObjectMeta{
			Namespace: p.id.Namespace, Name: p.pluginName(version), Labels: own,
			OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(p.module, kmmv1beta1.SchemeGroupVersion.WithKind("Module"))},
		},
		Spec: appsv1.DaemonSetSpec{Selector: &metav1.LabelSelector{MatchLabels: own}, Template: corev1.PodTemplateSpec{ObjectMeta: metav1.ObjectMeta{Labels: own}, Spec: pod}},
	}
}
