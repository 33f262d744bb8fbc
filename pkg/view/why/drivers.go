package why

import (
	"encoding/json"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// assessment is how much attention a state needs, and what to do about it.
type assessment struct {
	level Level
	next  string
}

const (
	listBuildPods  = "`kubectl -n " + kmmhubv1beta1.BuildNamespace + " get pods`"
	nextForBuild   = "If this lasts, describe the Job's pod, which " + listBuildPods + " lists."
	nextForWorker  = "If this lasts, describe the node's worker pod."
	nextForMapping = "Add a kernel mapping, or narrow the selector."
)

// kernelAssessments has the states of a kernel whose image is not ready.
var kernelAssessments = map[kmmhubv1beta1.KernelState]assessment{
	kmmhubv1beta1.KernelFailed:   {level: Fault, next: "Create what is missing, or read the log of the pod that " + listBuildPods + " lists."},
	kmmhubv1beta1.KernelBuilding: {level: Waiting, next: nextForBuild},
	kmmhubv1beta1.KernelSigning:  {level: Waiting, next: nextForBuild},
}

// nodeAssessments has the states of a Kubernetes node that does not have the driver.
var nodeAssessments = map[kmmv1beta1.NodeState]assessment{
	kmmv1beta1.NodeFailed:    {level: Fault, next: "Read modprobe's error. A rejected key means that the node distrusts the certificate."},
	kmmv1beta1.NodeUnmapped:  {level: Fault, next: nextForMapping},
	kmmv1beta1.NodeBlocked:   {level: Fault, next: "Delete one of the two modules, or give them different nodes."},
	kmmv1beta1.NodeLoading:   {level: Waiting, next: nextForWorker},
	kmmv1beta1.NodeUnloading: {level: Waiting, next: nextForWorker},
	kmmv1beta1.NodeOutdated:  {level: Waiting, next: "Set the node's version label, when its workloads can stop."},
}

func (e explainer) driver(driver *kmmhubv1beta1.ManagedClusterModule) *Node {
	ready := condition.Find(driver.Status.Conditions, kmmv1beta1.ConditionReady)
	node := byCondition(view.Driver, driver, ready, "Remove the cause that is named here.")
	node.because(unfinishedWithdrawals(driver.Status.Conditions)...)
	for _, kernel := range driver.Status.Kernels {
		node.because(awaitedImage(kernel))
	}
	node.because(e.unfinishedRollouts(driver)...)
	for _, work := range e.Works.All() {
		if work.Labels[kmmhubv1beta1.NameLabel] == driver.Name {
			node.because(e.work(work))
		}
	}
	return e.sumUp(node, driver)
}

func platformOf(kernel kmmhubv1beta1.KernelStatus) kernelclaims.Platform {
	return kernelclaims.Platform{Kernel: kernel.Kernel, Architecture: kernel.Architecture}
}

// awaitedImage is nil unless the kernel's image is being made, or could not be made.
func awaitedImage(kernel kmmhubv1beta1.KernelStatus) *Node {
	assessed, isAwaited := kernelAssessments[kernel.State]
	if !isAwaited {
		return nil
	}
	return newNode(assessed.level, "kernel "+platformOf(kernel).String(), string(kernel.State), kernel.Message).withNext(assessed.next)
}

// unsentDrivers explains what the drivers that select a cluster have not sent to it, which no work can tell.
func (e explainer) unsentDrivers(cluster *clusterv1.ManagedCluster) []*Node {
	// The driver's own status reports a claim that cannot be read.
	platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
	var nodes []*Node
	for _, driver := range e.Drivers.All() {
		if labels.SelectorFromSet(driver.Spec.Selector).Matches(labels.Set(cluster.Labels)) {
			nodes = append(nodes, missingImages(driver, platforms), missingMapping(driver, platforms), e.stoppedRollout(driver, ""))
		}
	}
	return nodes
}

// missingImages is healthy unless one of a cluster's kernels awaits its image.
func missingImages(driver *kmmhubv1beta1.ManagedClusterModule, platforms []kernelclaims.Platform) *Node {
	node := newNode(Healthy, view.RefOf(view.Driver, driver).String(), "No image", "One of this cluster's kernels lacks the driver's image.")
	for _, kernel := range driver.Status.Kernels {
		if slices.Contains(platforms, platformOf(kernel)) {
			node.because(awaitedImage(kernel))
		}
	}
	return node
}

// missingMapping is nil unless no mapping matches any of a cluster's kernels.
func missingMapping(driver *kmmhubv1beta1.ManagedClusterModule, platforms []kernelclaims.Platform) *Node {
	unmapped := sets.New[kernelclaims.Platform]()
	for _, kernel := range driver.Status.Kernels {
		if kernel.State == kmmhubv1beta1.KernelUnmapped {
			unmapped.Insert(platformOf(kernel))
		}
	}
	if len(platforms) == 0 || !unmapped.HasAll(platforms...) {
		return nil
	}
	detail := "No kernel mapping matches " + platforms[0].Kernel + "."
	return newNode(Fault, view.RefOf(view.Driver, driver).String(), string(kmmhubv1beta1.KernelUnmapped), detail).withNext(nextForMapping)
}

// troubledKubernetesNodes explains the cluster's nodes on which a driver's work has not loaded the driver.
func troubledKubernetesNodes(work *workv1.ManifestWork) []*Node {
	var reports []kmmv1beta1.NodeStatus
	// Without a report that can be read, the Module's own message stands.
	_ = json.Unmarshal([]byte(workstatus.FeedbackOf(work).Text(workstatus.NodesFeedback)), &reports)
	var nodes []*Node
	for _, report := range reports {
		if assessed, isTroubled := nodeAssessments[report.State]; isTroubled {
			detail := fmt.Sprintf("The kernel is %s. %s", report.Kernel, report.Message)
			node := newNode(assessed.level, "node/"+report.Name, string(report.State), detail)
			nodes = append(nodes, node.withNext(assessed.next).withOwnName(report.Name))
		}
	}
	return nodes
}
