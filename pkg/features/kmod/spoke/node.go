package spoke

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/podspec"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/worker"
)

// podRetry is the pause before a pod that the kubelet gave up on is made again, and between two looks at a pull Secret
// that may be at fault.
const podRetry = 30 * time.Second

// nodeReport is a node's state in the Module's status, and the reason for it. The zero value reports nothing.
type nodeReport struct {
	state   kmmv1beta1.NodeState
	message string
}

func reportf(state kmmv1beta1.NodeState, format string, args ...any) nodeReport {
	return nodeReport{state: state, message: fmt.Sprintf(format, args...)}
}

// nodeResult is what a sync has decided for one node, and how the node stands afterwards.
type nodeResult struct {
	nodePlan
	report nodeReport
}

// concernsModule is false for a node that the Module does not select, and has nothing left to do on.
func (r nodeResult) concernsModule() bool { return r.report.state != "" }

// syncNode takes one node a step towards the Module's spec. The result is valid with an error too.
func (s *moduleSync) syncNode(ctx context.Context, node *corev1.Node) (nodeResult, error) {
	plan := s.planNode(node)
	workerReport, err := s.applyNodePlan(ctx, plan)
	if err != nil {
		return nodeResult{nodePlan: plan, report: nodeReport{state: kmmv1beta1.NodeFailed, message: err.Error()}}, err
	}
	return nodeResult{nodePlan: plan, report: s.describeNode(plan, workerReport)}, nil
}

// applyNodePlan writes the node first, because until then a finished pod is the only proof of its result.
func (s *moduleSync) applyNodePlan(ctx context.Context, plan nodePlan) (nodeReport, error) {
	if err := s.writeNodeMetadata(ctx, plan.node, s.id, plan.metadata); err != nil {
		return nodeReport{}, err
	}
	switch {
	case plan.workerPod != nil:
		return s.followWorker(ctx, plan)
	case plan.next != nil:
		return s.startWorker(ctx, plan)
	default:
		return nodeReport{}, nil
	}
}

// workingState is the node's state while it has or needs a worker.
func (p *nodePlan) workingState() kmmv1beta1.NodeState {
	if p.next.is(unload) || p.next == nil && taskOf(p.workerPod).is(unload) {
		return kmmv1beta1.NodeUnloading
	}
	return kmmv1beta1.NodeLoading
}

// startWorker creates the pod for the node's next task, unless that has to wait.
func (s *moduleSync) startWorker(ctx context.Context, plan nodePlan) (nodeReport, error) {
	state := plan.workingState()
	if plan.next.is(unload) && plan.pluginPod != nil {
		return reportf(state, "Waiting for the device plugin to stop."), nil
	}
	if name := plan.next.Modprobe.ModuleName; plan.next.is(load) && s.isBeingUnloaded(plan.node, name) {
		s.moduleQueue.AddAfter(s.id.String(), time.Second)
		return reportf(state, "Waiting for another Module to unload %s.", name), nil
	}
	if plan.next.is(unload) {
		if err := s.confirmUnload(ctx, plan.node); err != nil {
			return nodeReport{}, err
		}
	}
	return reportf(state, "The worker is starting."), s.createWorker(ctx, plan.node, plan.next)
}

// followWorker reports on the node's worker, and deletes one that has finished or whose task is no longer needed.
func (s *moduleSync) followWorker(ctx context.Context, plan nodePlan) (nodeReport, error) {
	pod := plan.workerPod
	isObsolete := !equality.Semantic.DeepEqual(taskOf(pod), plan.next) && !isInModprobe(pod, plan.node)
	if hasSucceeded(pod) || isObsolete {
		return reportf(plan.workingState(), "The worker is ending."), s.deleteWorker(ctx, pod)
	}
	report := s.describePod(plan.node, pod, plan.workingState(), "The worker")
	if report.state == kmmv1beta1.NodeFailed {
		return report, s.retryWorker(ctx, plan.node, pod)
	}
	return report, nil
}

// retryWorker deletes a failing worker where only a new pod can succeed. The next sync then creates one.
func (s *moduleSync) retryWorker(ctx context.Context, node *corev1.Node, pod *corev1.Pod) error {
	s.moduleQueue.AddAfter(s.id.String(), podRetry)
	if pod.Status.Phase == corev1.PodFailed && time.Since(pod.CreationTimestamp.Time) >= podRetry {
		return s.deleteWorker(ctx, pod)
	}
	// The kubelet tries again by itself, with the pull Secrets as they then are, so their copies are brought up to date.
	pullSecrets, err := s.ensureWorkerNamespace()
	if err != nil {
		return err
	}
	if !slices.Equal(pullSecrets, pod.Spec.ImagePullSecrets) && !isInModprobe(pod, node) {
		return s.deleteWorker(ctx, pod)
	}
	return nil
}

// isBeingUnloaded reports whether a worker of any Module is unloading a kernel module from a node. A worker that fails does
// not count, as it would delay the load for ever. The load then cancels that unload.
func (c *controller) isBeingUnloaded(node *corev1.Node, name kmmv1beta1.ModuleName) bool {
	return name != "" && slices.ContainsFunc(c.pods.List(), func(pod *corev1.Pod) bool {
		if pod.Namespace != workerNamespace || pod.Spec.NodeName != node.Name || podspec.Trouble(pod) != "" {
			return false
		}
		running := taskOf(pod)
		return running.is(unload) && running.Modprobe.ModuleName == name
	})
}

// confirmUnload decides again on the Module and the node as the API server has them, so that no stale cache unloads a module.
func (s *moduleSync) confirmUnload(ctx context.Context, cached *corev1.Node) error {
	module, err := s.moduleClient.Modules(s.id.Namespace).Get(ctx, s.id.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	live, err := s.runtime.Kube.CoreV1().Nodes().Get(ctx, cached.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	node := trimNode(live)
	last := loadRecordsOf(node)[s.id]
	desired := desiredStateOf(module, node, last, s.options.FirmwareHostPath)
	if !desired.nextTask(node, last).is(unload) {
		return store.ErrStale(kmmv1beta1.Resource("modules"), s.id.Name)
	}
	return nil
}

// describeNode puts the worker first, then what keeps the node from the spec's module, and last the device plugin.
func (s *moduleSync) describeNode(plan nodePlan, workerReport nodeReport) nodeReport {
	isOccupied := workerReport.state == kmmv1beta1.NodeFailed && strings.Contains(workerReport.message, worker.ErrOccupied.Error())
	switch {
	case isOccupied && plan.predecessor != "":
		return reportf(kmmv1beta1.NodeBlocked,
			"The Module %s has loaded %s from another build, or with other parameters. The Module %s follows once %[2]s is unloaded.",
			plan.predecessor, plan.next.Modprobe.ModuleName, s.id)
	case workerReport.state != "":
		return workerReport
	case plan.desired.obstacle.state != "" || !plan.desired.selected:
		return plan.desired.obstacle
	case s.module.Spec.DevicePlugin != nil && !plan.metadata.pluginReady:
		return s.describePlugin(plan.node, plan.pluginPod)
	default:
		return nodeReport{state: kmmv1beta1.NodeLoaded}
	}
}
