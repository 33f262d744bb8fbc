package hub

import (
	"encoding/json"
	"fmt"
	"slices"

	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
)

// These keep a module's status small.
const (
	listedClusters = 20
	listedNodes    = 20
)

// Both lists have the worst state first.
var (
	kernelStates  = []api.KernelState{api.KernelFailed, api.KernelBuilding, api.KernelSigning, api.KernelReady, api.KernelUnmapped}
	clusterStates = []api.ClusterState{api.ClusterDegraded, api.ClusterRemoving, api.ClusterWaiting, api.ClusterLoading, api.ClusterReady}
)

func isWorse(a, b api.KernelState) bool {
	return slices.Index(kernelStates, a) < slices.Index(kernelStates, b)
}

// summarise fills in all of the module's status but its kernels.
func (s *moduleSync) summarise(reports []clusterReport, progress rollout.Progress) {
	status := &s.module.Status
	countClusters(status, reports)
	status.Clusters = worstClusters(reports)

	conditions := condition.Writer{Conditions: &status.Conditions, Generation: s.module.Generation}
	conditions.FlagUnsupported(mapping.Unsupported(&s.module.Spec.ModuleSpec, true))
	s.reportWithdrawal(conditions, s.module, s.clusters)
	areImagesReady := reportImages(conditions, status.Kernels, s.kernelsLeftOut)
	progress.Report(conditions, wheelwright.ConditionRolledOut)

	message := fmt.Sprintf("Ready on %d of %s.", status.NumberReady, messages.Count(int(status.NumberDesired), "cluster"))
	switch {
	case s.fault != nil:
		conditions.Set(kmmv1beta1.ConditionReady, false, kmmv1beta1.ReasonInvalid, "Nothing is sent, as "+s.fault.Error()+".")
	case len(status.Clusters) > 0 && status.Clusters[0].State != api.ClusterReady:
		worst := status.Clusters[0]
		conditions.Set(kmmv1beta1.ConditionReady, false, string(worst.State),
			fmt.Sprintf("%s Cluster %s is %s: %s", message, worst.Name, worst.State, worst.Message))
	case !areImagesReady:
		conditions.Set(kmmv1beta1.ConditionReady, false, string(api.ClusterWaiting), message+" Not every image is ready.")
	default:
		conditions.Set(kmmv1beta1.ConditionReady, true, string(api.ClusterReady), message)
	}
}

func countClusters(status *api.ManagedClusterModuleStatus, reports []clusterReport) {
	var desired, applied, ready, degraded int32
	for _, report := range reports {
		if !report.isSelected {
			continue
		}
		desired++
		if report.isApplied() {
			applied++
		}
		switch report.State {
		case api.ClusterReady:
			ready++
		case api.ClusterDegraded:
			degraded++
		}
	}
	status.NumberDesired = desired
	status.NumberApplied = applied
	status.NumberReady = ready
	status.NumberDegraded = degraded
}

// worstClusters returns the rows of a status, the worst first.
func worstClusters(reports []clusterReport) (rows []api.ClusterStatus) {
	for _, state := range clusterStates {
		for _, report := range reports {
			if report.State != state || len(rows) == listedClusters {
				continue
			}
			row := report.ClusterStatus
			row.Message = messages.Clip(row.Message, kernelMessageLimit)
			if report.work != nil {
				row.Nodes = nodesOf(report.work)
			}
			rows = append(rows, row)
		}
	}
	return rows
}

// reportImages sets the condition ImagesReady, and returns whether it holds.
func reportImages(conditions condition.Writer, rows []api.KernelStatus, leftOut int) bool {
	worst := api.KernelStatus{State: api.KernelReady}
	ready := 0
	var unmapped []string
	for _, row := range rows {
		switch {
		case row.State == api.KernelUnmapped:
			unmapped = append(unmapped, row.Kernel)
		case row.State == api.KernelReady:
			ready++
		case isWorse(row.State, worst.State):
			worst = row
		}
	}
	message := fmt.Sprintf("Ready: %d of %s.", ready, messages.Count(len(rows)-len(unmapped), "image"))
	if worst.State != api.KernelReady {
		message += " " + describeKernel(worst)
	}
	if len(unmapped) > 0 {
		message += " No mapping matches " + messages.List(slices.Compact(unmapped)) + "."
	}
	if leftOut > 0 {
		worst.State = api.KernelFailed
		message = fmt.Sprintf("The limit is %d kernels, and %d more get no image: split the clusters between several modules. %s",
			maxKernels, leftOut, message)
	}
	conditions.Set(api.ConditionImagesReady, worst.State == api.KernelReady, string(worst.State), message)
	return worst.State == api.KernelReady
}

func describeKernel(row api.KernelStatus) string {
	return fmt.Sprintf("Kernel %s is %s: %s", row.Kernel, row.State, row.Message)
}

// nodesOf bounds what the cluster says, and drops a report that cannot be read.
func nodesOf(work *workv1.ManifestWork) (nodes []kmmv1beta1.NodeStatus) {
	if json.Unmarshal([]byte(workstatus.FeedbackOf(work).Text(workstatus.NodesFeedback)), &nodes) != nil {
		return nil
	}
	const (
		nameLimit    = 253
		wordLimit    = 64
		messageLimit = 600
	)
	nodes = nodes[:min(len(nodes), listedNodes)]
	for at, node := range nodes {
		nodes[at] = kmmv1beta1.NodeStatus{
			Name:    messages.Clip(node.Name, nameLimit),
			Kernel:  messages.Clip(node.Kernel, wordLimit),
			State:   kmmv1beta1.NodeState(messages.Clip(string(node.State), wordLimit)),
			Message: messages.Clip(node.Message, messageLimit),
		}
	}
	return nodes
}
