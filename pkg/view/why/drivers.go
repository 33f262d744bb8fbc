package why

import (
	"encoding/json"
	"fmt"
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

var nextForKernel = map[kmmhubv1beta1.KernelState]string{
	kmmhubv1beta1.KernelFailed:   "Create what it names, or read the Job's log in " + kmmhubv1beta1.BuildNamespace + ".",
	kmmhubv1beta1.KernelBuilding: "If this lasts, describe the Job's pod in " + kmmhubv1beta1.BuildNamespace + ".",
	kmmhubv1beta1.KernelSigning:  "If this lasts, describe the Job's pod in " + kmmhubv1beta1.BuildNamespace + ".",
}

// kernels returns those of the platforms whose image is awaited.
func kernels(driver *kmmhubv1beta1.ManagedClusterModule, platforms []kernelclaims.Platform) (awaited []*Node) {
	for _, row := range driver.Status.Kernels {
		if platform := (kernelclaims.Platform{Kernel: row.Kernel, Architecture: row.Architecture}); nextForKernel[row.State] != "" && slices.Contains(platforms, platform) {
			awaited = append(awaited, trouble("kernel "+platform.String(), fmt.Sprintf("%s. %s", row.State, row.Message), nextForKernel[row.State]))
		}
	}
	return awaited
}

// unmapped is nil unless no mapping matches any of a cluster's kernels.
func unmapped(driver *kmmhubv1beta1.ManagedClusterModule, platforms []kernelclaims.Platform) *Node {
	for _, platform := range platforms {
		if !slices.ContainsFunc(driver.Status.Kernels, func(row kmmhubv1beta1.KernelStatus) bool {
			return row.State == kmmhubv1beta1.KernelUnmapped && platform == kernelclaims.Platform{Kernel: row.Kernel, Architecture: row.Architecture}
		}) {
			return nil
		}
	}
	if len(platforms) == 0 {
		return nil
	}
	return trouble(refOf(Driver, driver).String(), "No kernel mapping matches "+platforms[0].Kernel+".", nextForNode[kmmv1beta1.NodeUnmapped])
}

var nextForNode = map[kmmv1beta1.NodeState]string{
	kmmv1beta1.NodeFailed:    "Read modprobe's words. A rejected key means that the node does not trust the certificate.",
	kmmv1beta1.NodeUnmapped:  "Add a kernel mapping, or narrow the selector.",
	kmmv1beta1.NodeLoading:   "If this lasts, describe its worker pod on that cluster.",
	kmmv1beta1.NodeUnloading: "If this lasts, describe its worker pod on that cluster.",
	kmmv1beta1.NodeBlocked:   "Delete one of the two modules, or give them different nodes.",
	kmmv1beta1.NodeOutdated:  "Set the node's version label, when its workloads can stop.",
}

func nodes(work *workv1.ManifestWork) (troubled []*Node) {
	var reports []kmmv1beta1.NodeStatus
	// Without a report, the Module's own message stands.
	_ = json.Unmarshal([]byte(workstatus.FeedbackOf(work).Text(workstatus.NodesFeedback)), &reports)
	for _, node := range reports {
		if next := nextForNode[node.State]; next != "" {
			troubled = append(troubled, trouble("node/"+node.Name, fmt.Sprintf("%s, with kernel %s. %s", node.State, node.Kernel, node.Message), next).at(node.Name))
		}
	}
	return troubled
}

func (h *hub) driver(driver *kmmhubv1beta1.ManagedClusterModule) *Node {
	node := byCondition(Driver, driver, condition.Find(driver.Status.Conditions, kmmv1beta1.ConditionReady), "Do as it says.")
	var platforms []kernelclaims.Platform
	for _, row := range driver.Status.Kernels {
		platforms = append(platforms, kernelclaims.Platform{Kernel: row.Kernel, Architecture: row.Architecture})
	}
	h.withCaveats(node, driver).because(leaving(driver.Status.Conditions)...).because(kernels(driver, platforms)...).because(h.rolloutsOf(driver)...)
	for _, work := range h.works.all() {
		if work.Labels[kmmhubv1beta1.NameLabel] == driver.Name {
			node.because(h.work(work))
		}
	}
	return node
}
