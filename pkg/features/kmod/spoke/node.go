package spoke

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

// podRetry is the pause before a pod that the kubelet gave up on is made again, and between two looks at a pull Secret that may be at fault.
const podRetry = 30 * time.Second

// nodeResult is what a pass found and did on one node. It has no state if the Module does not concern the node.
type nodeResult struct {
	kmmv1beta1.NodeStatus
	aim
	marks
	loaded bool
	err    error
}

func (p *pass) syncNode(ctx context.Context, node *corev1.Node) nodeResult {
	records, pod := recordsOf(node), p.workers[node.Name]
	last := records[p.id]
	running := taskOf(pod)
	succeeded := pod != nil && pod.Status.Phase == corev1.PodSucceeded
	if succeeded && running.isLoadedOn(node) {
		if last = &running.record; running.is(unload) {
			last = nil
		}
	}
	r := nodeResult{NodeStatus: kmmv1beta1.NodeStatus{Name: node.Name, Kernel: node.Status.NodeInfo.KernelVersion}, aim: aimFor(p.module, node, last, p.options.FirmwareHostPath)}
	next := r.next(node, last)
	switch {
	case r.config == nil && (!last.isLoadedOn(node) || isNeededByAnother(node, records, p.id)):
		if next = nil; pod == nil {
			last = nil
		}
	case running.is(unload) && !next.is(unload) && last.isLoadedOn(node) && hasFailedInModprobe(pod):
		partial := *last
		partial.Partial = true
		last, next = &partial, r.next(node, &partial)
	}
	hasNoRecord := last == nil && records[p.id] == nil
	r.isTakeover = hasNoRecord && r.selected && p.module.Spec.ModuleLoader != nil && awaitsTakeover(node, p.id)
	var predecessor string
	if next.is(load) {
		predecessor = otherLoader(node, records, p.id, next.Modprobe.ModuleName)
		next.Inherited = r.isTakeover
		next.Inherits = next.Inherits || r.isTakeover || predecessor != "" || p.hasRivalOn(node, next.Modprobe.ModuleName)
		if next.FirstPin != "" {
			noted := *last
			noted.FirstPin = next.FirstPin
			last = &noted
		}
	}
	plugin := p.pluginPods[node.Name]
	r.record, r.loaded = last, last.isLoadedOn(node)
	r.pluginTarget = p.module.Spec.DevicePlugin != nil && r.loaded && (next == nil || next.onlyLooks()) && (pod == nil || succeeded || running.onlyLooks())
	r.pluginReady = plugin != nil && isReady(plugin) && p.module.DeletionTimestamp == nil

	// The marks come first: a finished pod is the only proof of its result until they are written.
	if r.err = p.writeMarks(ctx, node, p.id, r.marks); r.err == nil {
		r.State, r.Message, r.err = p.drive(ctx, node, pod, next, plugin)
	}
	switch {
	case r.err != nil:
		r.State, r.Message = kmmv1beta1.NodeFailed, r.err.Error()
	case r.State == kmmv1beta1.NodeFailed && predecessor != "" && strings.Contains(r.Message, worker.ErrOccupied.Error()):
		r.State = kmmv1beta1.NodeBlocked
		r.Message = fmt.Sprintf("The Module %s has loaded %s from another build, or with other parameters. This one follows once that is gone.",
			predecessor, next.Modprobe.ModuleName)
	case r.State != "":
	case r.state != "" || !r.selected:
		r.State, r.Message = r.state, r.message
	case p.module.Spec.DevicePlugin != nil && !r.pluginReady:
		r.State, r.Message = p.describePlugin(node, plugin)
	default:
		r.State = kmmv1beta1.NodeLoaded
	}
	return r
}

// isNeededByAnother reports whether another Module has loaded a module of the same name.
func isNeededByAnother(node *corev1.Node, records map[moduleID]*record, id moduleID) bool {
	return records[id] != nil && otherLoader(node, records, id, records[id].Modprobe.ModuleName) != ""
}

// hasRivalOn reports whether another Module is to load the same kernel module on a node, and so may get there first.
func (p *pass) hasRivalOn(node *corev1.Node, name kmmv1beta1.ModuleName) bool {
	return name != "" && slices.ContainsFunc(caches.Items[*kmmv1beta1.Module](p.moduleInformer), func(other *kmmv1beta1.Module) bool {
		loader := other.Spec.ModuleLoader
		return idOf(other) != p.id && loader != nil && loader.Container.Modprobe.ModuleName == name && selects(other, node)
	})
}

// otherLoader names another Module that has loaded a kernel module, or none.
func otherLoader(node *corev1.Node, records map[moduleID]*record, id moduleID, name kmmv1beta1.ModuleName) (loader string) {
	for other, theirs := range records {
		if other != id && theirs.isLoadedOn(node) && name != "" && theirs.Modprobe.ModuleName == name {
			loader = max(loader, other.String())
		}
	}
	return loader
}

// drive starts, follows or ends the node's worker. It returns no state when none is needed.
func (p *pass) drive(ctx context.Context, node *corev1.Node, pod *corev1.Pod, next *task, plugin *corev1.Pod) (kmmv1beta1.NodeState, string, error) {
	state := kmmv1beta1.NodeLoading
	if next.is(unload) || next == nil && taskOf(pod).is(unload) {
		state = kmmv1beta1.NodeUnloading
	}
	switch {
	case pod == nil && next == nil:
		return "", "", nil
	case pod == nil && next.is(unload) && plugin != nil:
		return state, "Waiting for the device plugin to stop.", nil
	case pod == nil && next.is(load) && p.isBeingUnloaded(node, next.Modprobe.ModuleName):
		p.queue.AddAfter(p.id.String(), time.Second)
		return state, "Waiting for another Module to unload a module of this name.", nil
	case pod == nil:
		return state, "The worker is starting.", p.startWorker(ctx, node, next)
	case pod.Status.Phase == corev1.PodSucceeded, !equality.Semantic.DeepEqual(taskOf(pod), next) && !isInModprobe(pod, node):
		return state, "The worker is ending.", p.deletePod(ctx, pod)
	}
	state, message := p.describePod(node, pod, state, "The worker")
	if state != kmmv1beta1.NodeFailed {
		return state, message, nil
	}
	p.queue.AddAfter(p.id.String(), podRetry)
	if pod.Status.Phase == corev1.PodFailed && time.Since(pod.CreationTimestamp.Time) >= podRetry {
		return state, message, p.deletePod(ctx, pod)
	}
	// The kubelet tries again by itself, with the Secret as it then is.
	secrets, err := p.prepare()
	if err == nil && !slices.Equal(secrets, pod.Spec.ImagePullSecrets) && !isInModprobe(pod, node) {
		err = p.deletePod(ctx, pod)
	}
	return state, message, err
}

// isBeingUnloaded passes over a worker that fails, which would hold the load up for ever. The load calls that one off.
func (c *controller) isBeingUnloaded(node *corev1.Node, name kmmv1beta1.ModuleName) bool {
	return name != "" && slices.ContainsFunc(caches.Items[*corev1.Pod](c.pods), func(pod *corev1.Pod) bool {
		return pod.Namespace == workerNamespace && pod.Spec.NodeName == node.Name && podspec.Trouble(pod) == "" &&
			taskOf(pod).is(unload) && taskOf(pod).Modprobe.ModuleName == name
	})
}

func hasFailedInModprobe(pod *corev1.Pod) bool {
	return slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Terminated != nil || status.LastTerminationState.Terminated != nil
	})
}

// isInModprobe reports whether the worker is changing the kernel now, and so must be left to finish.
func isInModprobe(pod *corev1.Pod, node *corev1.Node) bool {
	return taskOf(pod).isLoadedOn(node) && slices.ContainsFunc(pod.Status.ContainerStatuses, func(status corev1.ContainerStatus) bool {
		return status.State.Running != nil || status.State.Terminated != nil && status.State.Terminated.ExitCode == 0
	})
}

func (p *pass) describePod(node *corev1.Node, pod *corev1.Pod, working kmmv1beta1.NodeState, subject string) (kmmv1beta1.NodeState, string) {
	if trouble := podspec.Trouble(pod); trouble != "" {
		return kmmv1beta1.NodeFailed, fmt.Sprintf("%s %s/%s fails: %s", subject, pod.Namespace, pod.Name, trouble)
	}
	if obstacle := p.warnings.Obstacle(pod); obstacle != "" {
		return working, fmt.Sprintf("%s %s/%s has not started: %s", subject, pod.Namespace, pod.Name, obstacle)
	}
	if slices.ContainsFunc(node.Spec.Taints, func(taint corev1.Taint) bool { return taint.Key == corev1.TaintNodeUnreachable }) {
		return working, subject + " waits for the node, whose kubelet does not answer."
	}
	return working, subject + " is starting."
}

func isReady(pod *corev1.Pod) bool {
	return pod.DeletionTimestamp == nil && slices.ContainsFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool {
		return c.Type == corev1.PodReady && c.Status == corev1.ConditionTrue
	})
}

// confirmUnload asks the API server whether the Module and the node are still as cached. Nothing is unloaded on a cache's word.
func (p *pass) confirmUnload(ctx context.Context, node *corev1.Node) error {
	module, err := p.client.Modules(p.id.Namespace).Get(ctx, p.id.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	live, err := p.runtime.Kube.CoreV1().Nodes().Get(ctx, node.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	last := recordsOf(trimNode(live))[p.id]
	if next := aimFor(module, live, last, p.options.FirmwareHostPath).next(live, last); !next.is(unload) {
		return apierrors.NewConflict(kmmv1beta1.Resource("modules"), p.id.Name, errors.New("the cache is behind"))
	}
	return nil
}
