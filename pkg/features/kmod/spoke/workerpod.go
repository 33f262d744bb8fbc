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
	"k8s.io/klog/v2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

const (
	// workerNamespace is not the Module's, which may be on its way out, nor the agent's, which allows no privileged pod.
	workerNamespace = protocol.KernelWorkerNamespace
	// keptFolder is on each node, and has a folder with the files of each Module.
	keptFolder = "/var/lib/wheelwright-kmod/"
	// installedProgram is where the workers' image has this program.
	installedProgram = "/usr/local/bin/operator"
	nodeCritical     = "system-node-critical"
)

func (s *moduleSync) createWorker(ctx context.Context, node *corev1.Node, next *task) error {
	pullSecrets, err := s.ensureWorkerNamespace()
	if err != nil {
		return err
	}
	pod := s.newWorkerPod(node, next)
	pod.Spec.ImagePullSecrets = pullSecrets
	_, err = s.runtime.Kube.CoreV1().Pods(workerNamespace).Create(ctx, pod, metav1.CreateOptions{})
	if apierrors.IsAlreadyExists(err) {
		return nil
	}
	if err != nil {
		return fmt.Errorf("cannot create the worker: %w", err)
	}
	klog.InfoS("Created a worker", "module", s.id, "node", node.Name, "step", next.Step, "pod", klog.KRef(workerNamespace, pod.Name))
	return nil
}

// deleteWorker spares a pod that has changed since it was cached, as its modprobe may have begun.
func (c *controller) deleteWorker(ctx context.Context, pod *corev1.Pod) error {
	if pod.DeletionTimestamp != nil {
		return nil
	}
	err := c.runtime.Kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{
		Preconditions: &metav1.Preconditions{UID: &pod.UID, ResourceVersion: &pod.ResourceVersion},
	})
	if err == nil {
		klog.InfoS("Deleted a worker", "module", moduleKeyOf(pod), "node", pod.Spec.NodeName, "phase", pod.Status.Phase, "pod", klog.KObj(pod))
	}
	return store.IgnoreOvertaken(err)
}

// newWorkerPod gives all pods of one Module and node the same name, so that two never run at once.
func (s *moduleSync) newWorkerPod(node *corev1.Node, next *task) *corev1.Pod {
	// A task has only strings and booleans, which always encode.
	encoded, _ := json.Marshal(next)
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{
			Name:        fmt.Sprintf("%s-%.6x", s.id.Name, sha256.Sum256([]byte(s.id.String()+"/"+node.Name))),
			Labels:      map[string]string{moduleLabel: s.id.dotted()},
			Annotations: map[string]string{taskAnnotation: string(encoded)},
		},
		Spec: corev1.PodSpec{
			NodeName: node.Name,
			// The node's network, and room on the node, may both depend on this very module.
			HostNetwork:       true,
			PriorityClassName: nodeCritical,
			Tolerations:       []corev1.Toleration{{Operator: corev1.TolerationOpExists}},

			RestartPolicy:                corev1.RestartPolicyOnFailure,
			AutomountServiceAccountToken: new(false),
			EnableServiceLinks:           new(false),
			SecurityContext:              &corev1.PodSecurityContext{RunAsUser: new(int64(0))},
		},
	}
	spec := &pod.Spec
	switch next.Step {
	case check:
		stage, checker := s.containersInImage(spec, string(check), next.Successor)
		spec.InitContainers = []corev1.Container{stage}
		spec.Containers = []corev1.Container{checker}
	case load:
		stage, extract := s.containersInImage(spec, "extract", &next.Config)
		spec.InitContainers = []corev1.Container{stage, extract}
		spec.Containers = []corev1.Container{s.modprobeContainer(spec, next)}
	case unload:
		spec.Containers = []corev1.Container{s.modprobeContainer(spec, next)}
	}
	return pod
}

// containersInImage returns a container that copies this program to the shared volume, and one that runs a subcommand
// of that copy inside the module's image. It adds the volume to the pod.
func (s *moduleSync) containersInImage(spec *corev1.PodSpec, subcommand string, config *worker.Config) (stage, inImage corev1.Container) {
	stage = workerContainer(s.options.Image, installedProgram, "stage", config)
	mount(spec, &stage, sharedVolume(), worker.Shared)

	inImage = workerContainer(config.Image, worker.Program, subcommand, config)
	inImage.ImagePullPolicy = s.module.Spec.ModuleLoader.Container.ImagePullPolicy
	mount(spec, &inImage, sharedVolume(), worker.Shared)
	return stage, inImage
}

// modprobeContainer returns the privileged container that loads or unloads. It adds its volumes to the pod.
func (s *moduleSync) modprobeContainer(spec *corev1.PodSpec, next *task) corev1.Container {
	container := workerContainer(s.options.Image, installedProgram, string(next.Step), &next.Config)
	container.SecurityContext = &corev1.SecurityContext{Privileged: new(true)}
	if next.Inherits {
		container.Command = append(container.Command, "--inherit")
	}

	kept := createdHostPath("kept", keptFolder+s.id.dotted())
	if next.is(load) {
		mount(spec, &container, sharedVolume(), worker.Files)
		mount(spec, &container, kept, worker.Kept)
	} else {
		mount(spec, &container, kept, worker.Files)
	}
	// Images link to the node's modules under either path.
	for _, path := range []string{"/lib/modules", "/host/lib/modules"} {
		mount(spec, &container, podspec.HostPath(nodeModulesVolume, "/lib/modules"), path)
	}
	if next.FirmwareHostPath != "" {
		mount(spec, &container, createdHostPath("firmware", next.FirmwareHostPath), worker.Firmware)
	}
	return container
}

func workerContainer(image, program, subcommand string, config *worker.Config) corev1.Container {
	// A Config has only strings, which always encode.
	encoded, _ := json.Marshal(config)
	return corev1.Container{
		Name:                     subcommand,
		Image:                    image,
		Command:                  podspec.Literal(program, "kmod", "worker", subcommand, string(encoded)),
		TerminationMessagePolicy: corev1.TerminationMessageFallbackToLogsOnError,
		Resources:                corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceMemory: resource.MustParse("32Mi")}},
	}
}

// nodeModulesVolume has the node's own kernel modules, which a worker only reads.
const nodeModulesVolume = "modules"

// mount gives a container a volume, and adds that to the pod unless the pod has it.
func mount(spec *corev1.PodSpec, container *corev1.Container, volume corev1.Volume, path string) {
	container.VolumeMounts = append(container.VolumeMounts, corev1.VolumeMount{
		Name:      volume.Name,
		MountPath: path,
		ReadOnly:  volume.Name == nodeModulesVolume,
	})
	if !slices.ContainsFunc(spec.Volumes, func(other corev1.Volume) bool { return other.Name == volume.Name }) {
		spec.Volumes = append(spec.Volumes, volume)
	}
}

func sharedVolume() corev1.Volume { return podspec.EmptyDir("shared") }

func createdHostPath(name, path string) corev1.Volume {
	volume := podspec.HostPath(name, path)
	volume.HostPath.Type = new(corev1.HostPathDirectoryOrCreate)
	return volume
}
