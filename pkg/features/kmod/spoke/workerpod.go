package spoke

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

const (
	// workerNamespace is not the Module's, which may be on its way out, nor the agent's, which allows no privileged pod.
	workerNamespace = protocol.KernelWorkerNamespace
	taskAnnotation  = nodePrefix + "worker-task"
	// keptFolder is on each node, and has a folder for each Module.
	keptFolder = "/var/lib/wheelwright-kmod/"
	program    = "/usr/local/bin/operator"
)

// taskOf returns the zero task for no pod, and for one whose annotation cannot be read.
func taskOf(pod *corev1.Pod) *task {
	t := &task{}
	if pod != nil && json.Unmarshal([]byte(pod.Annotations[taskAnnotation]), t) != nil {
		return &task{}
	}
	return t
}

func (p *pass) startWorker(ctx context.Context, node *corev1.Node, t *task) error {
	if t.is(unload) {
		if err := p.confirmUnload(ctx, node); err != nil {
			return err
		}
	}
	secrets, err := p.prepare()
	if err != nil {
		return err
	}
	pod := p.workerPod(node, t)
	pod.Spec.ImagePullSecrets = secrets
	if _, err := p.runtime.Kube.CoreV1().Pods(workerNamespace).Create(ctx, pod, metav1.CreateOptions{}); err != nil && !apierrors.IsAlreadyExists(err) {
		return fmt.Errorf("cannot create the worker: %w", err)
	}
	return nil
}

// deletePod spares a pod that has changed since, as its modprobe may have begun.
func (c *controller) deletePod(ctx context.Context, pod *corev1.Pod) error {
	if pod.DeletionTimestamp != nil {
		return nil
	}
	err := c.runtime.Kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion},
	})
	if apierrors.IsNotFound(err) || apierrors.IsConflict(err) {
		return nil
	}
	return err
}

// workerPod has one name for each Module and node, so that two never run at once.
func (p *pass) workerPod(node *corev1.Node, t *task) *corev1.Pod {
	// A task holds only strings.
	encoded, _ := json.Marshal(t)
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name: fmt.Sprintf("%s-%.6x", p.id.Name, sha256.Sum256([]byte(p.id.String()+"/"+node.Name))), Labels: map[string]string{moduleLabel: p.id.dotted()},
			Annotations: map[string]string{taskAnnotation: string(encoded)},
		},
		Spec: corev1.PodSpec{
			// The node's network, and room on it, may both depend on this very module.
			NodeName: node.Name, HostNetwork: true, PriorityClassName: nodeCritical, Tolerations: []corev1.Toleration{{Operator: corev1.TolerationOpExists}},
			RestartPolicy: corev1.RestartPolicyOnFailure, AutomountServiceAccountToken: new(false), EnableServiceLinks: new(false),
			SecurityContext: &corev1.PodSecurityContext{RunAsUser: new(int64(0))},
		},
	}
	spec, shared := &pod.Spec, podspec.EmptyDir("shared")
	mount := func(c *corev1.Container, volume corev1.Volume, at string) {
		c.VolumeMounts = append(c.VolumeMounts, corev1.VolumeMount{Name: volume.Name, MountPath: at, ReadOnly: volume.Name == "modules"})
		if !slices.ContainsFunc(spec.Volumes, func(v corev1.Volume) bool { return v.Name == volume.Name }) {
			spec.Volumes = append(spec.Volumes, volume)
		}
	}
	inImage := func(name string, config *worker.Config) corev1.Container {
		stage, c := workerContainer(p.options.Image, program, "stage", config), workerContainer(config.Image, worker.Program, name, config)
		c.ImagePullPolicy = p.module.Spec.ModuleLoader.Container.ImagePullPolicy
		mount(&stage, shared, worker.Shared)
		mount(&c, shared, worker.Shared)
		spec.InitContainers = []corev1.Container{stage}
		return c
	}
	if t.is(check) {
		spec.Containers = []corev1.Container{inImage(string(check), t.Successor)}
		return pod
	}
	modprobe, kept := workerContainer(p.options.Image, program, string(t.Step), &t.Config), createdHostPath("kept", keptFolder+p.id.dotted())
	modprobe.SecurityContext = &corev1.SecurityContext{Privileged: new(true)}
	if t.Inherits {
		modprobe.Command = append(modprobe.Command, "--inherit")
	}
	if t.is(load) {
		extract := inImage("extract", &t.Config)
		spec.InitContainers = append(spec.InitContainers, extract)
		mount(&modprobe, shared, worker.Files)
		mount(&modprobe, kept, worker.Kept)
	} else {
		mount(&modprobe, kept, worker.Files)
	}
	// Images link to the node's modules under either path.
	for _, at := range []string{"/lib/modules", "/host/lib/modules"} {
		mount(&modprobe, podspec.HostPath("modules", "/lib/modules"), at)
	}
	if t.FirmwareHostPath != "" {
		mount(&modprobe, createdHostPath("firmware", t.FirmwareHostPath), worker.Firmware)
	}
	spec.Containers = []corev1.Container{modprobe}
	return pod
}

func workerContainer(image, program, subcommand string, config *worker.Config) corev1.Container {
	// It holds only strings.
	encoded, _ := json.Marshal(config)
	return corev1.Container{
		Name: subcommand, Image: image, Command: podspec.Literal(program, "kmod", "worker", subcommand, string(encoded)), TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
		Resources: corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("32Mi")}},
	}
}

func createdHostPath(name, path string) corev1.Volume {
	volume := podspec.HostPath(name, path)
	volume.HostPath.Type = new(corev1.HostPathDirectoryOrCreate)
	return volume
}

const nodeCritical = "system-node-critical"
