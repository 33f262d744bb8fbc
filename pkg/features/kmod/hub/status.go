package hub

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

const listedClusters, listedNodes = 20, 20

// Both lists have the worst state first.
var (
	kernelStates  = []api.KernelState{api.KernelFailed, api.KernelBuilding, api.KernelSigning, api.KernelReady, api.KernelUnmapped}
	clusterStates = []api.ClusterState{api.ClusterDegraded, api.ClusterRemoving, api.ClusterWaiting, api.ClusterLoading, api.ClusterReady}
)

func (h *Hub) summarise(ctx context.Context, module *api.ManagedClusterModule, status *api.ManagedClusterModuleStatus, clusters []*clusterv1.ManagedCluster,
	inputs []wheelwright.RolloutInput, leftOut int, fault error,
) error {
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: module.Generation}
	conditions.FlagUnsupported(mapping.Unsupported(&module.Spec.ModuleSpec, true))
	h.reportWithdrawal(conditions, module, clusters)
	imagesReady := summariseKernels(conditions, status.Kernels, leftOut)

	// Clusters are judged against what they are about to be sent.
	next := *module
	next.Status = *status
	s := h.newSurvey(&next)
	s.inputs = inputs
	status.NumberDesired, status.NumberApplied, status.NumberReady, status.NumberDegraded, status.Clusters = 0, 0, 0, 0, nil
	for _, cluster := range clusters {
		row, applied := s.describeCluster(cluster)
		if status.Clusters = append(status.Clusters, row); row.State == api.ClusterRemoving {
			continue
		}
		status.NumberDesired++
		for counter, holds := range map[*int32]bool{&status.NumberApplied: applied, &status.NumberReady: row.State == api.ClusterReady, &status.NumberDegraded: row.State == api.ClusterDegraded} {
			if holds {
				*counter++
			}
		}
	}
	if err := s.roll(ctx, clusters, status.Clusters, conditions); err != nil {
		return err
	}
	slices.SortStableFunc(status.Clusters, func(a, b api.ClusterStatus) int {
		return slices.Index(clusterStates, a.State) - slices.Index(clusterStates, b.State)
	})
	status.Clusters = status.Clusters[:min(len(status.Clusters), listedClusters)]
	for at := range status.Clusters {
		row := &status.Clusters[at]
		if row.Message = messages.Clip(row.Message, kernelMessageLimit); h.ownWork(row.Name, module) != nil {
			row.Nodes = nodesOf(h.ownWork(row.Name, module))
		}
	}

	worst, message := api.ClusterReady, fmt.Sprintf("Ready on %d of %s.", status.NumberReady, messages.Count(int(status.NumberDesired), "cluster"))
	if len(status.Clusters) > 0 && status.Clusters[0].State != api.ClusterReady {
		first := status.Clusters[0]
		worst, message = first.State, fmt.Sprintf("%s Cluster %s is %s: %s", message, first.Name, first.State, first.Message)
	} else if !imagesReady {
		worst, message = api.ClusterWaiting, message+" Not every image is ready."
	}
	if fault != nil {
		conditions.Set(kmmv1beta1.ConditionReady, false, kmmv1beta1.ReasonInvalid, "Nothing is sent, as "+fault.Error()+".")
	} else {
		conditions.Set(kmmv1beta1.ConditionReady, worst == api.ClusterReady, string(worst), message)
	}
	return nil
}

func summariseKernels(conditions condition.Writer, rows []api.KernelStatus, leftOut int) (ready bool) {
	worst, count := api.KernelStatus{State: api.KernelReady}, 0
	var unmapped []string
	for _, row := range rows {
		switch {
		case row.State == api.KernelUnmapped:
			unmapped = append(unmapped, row.Kernel)
		case row.State == api.KernelReady:
			count++
		case slices.Index(kernelStates, row.State) < slices.Index(kernelStates, worst.State):
			worst = row
		}
	}
	message := fmt.Sprintf("Ready: %d of %s.", count, messages.Count(len(rows)-len(unmapped), "image"))
	if worst.State != api.KernelReady {
		message += " " + describeKernel(worst)
	}
	if len(unmapped) > 0 {
		message += " No mapping matches " + messages.List(slices.Compact(unmapped)) + "."
	}
	if leftOut > 0 {
		worst.State, message = api.KernelFailed, fmt.Sprintf("The limit is %d kernels, and %d more get no image: split the clusters between several modules. %s", maxKernels, leftOut, message)
	}
	conditions.Set(api.ConditionImagesReady, worst.State == api.KernelReady, string(worst.State), message)
	return worst.State == api.KernelReady
}

// worstKernel is Ready if no image is awaited.
func worstKernel(platforms []kernelclaims.Platform, kernels map[kernelclaims.Platform]api.KernelStatus) api.KernelStatus {
	worst := api.KernelStatus{State: api.KernelReady}
	for _, platform := range platforms {
		if row, found := kernels[platform]; found && slices.Index(kernelStates, row.State) < slices.Index(kernelStates, worst.State) {
			worst = row
		}
	}
	return worst
}

func describeKernel(row api.KernelStatus) string {
	return fmt.Sprintf("Kernel %s is %s: %s", row.Kernel, row.State, row.Message)
}

func (s *survey) describeCluster(cluster *clusterv1.ManagedCluster) (_ api.ClusterStatus, applied bool) {
	work, awaited := s.ownWork(cluster.Name, s.module), workstatus.AwaitedReport(membership.AgentCanAct(cluster))
	is := func(state api.ClusterState, message string) (api.ClusterStatus, bool) {
		return api.ClusterStatus{Name: cluster.Name, State: state, Message: message}, applied
	}
	var fed workstatus.Feedback
	var report metav1.Condition
	if work != nil {
		fed, report = workstatus.FeedbackOf(work), workstatus.Condition(work, workv1.WorkApplied)
		applied = report.ObservedGeneration == work.Generation && report.Status == metav1.ConditionTrue
	}
	if !selects(s.module, cluster) {
		return is(api.ClusterRemoving, s.describeRemoval(s.module, cluster))
	}
	if fault, found := s.deliveryFaults.Load(cluster.Name + "/" + s.module.Name); found {
		return is(api.ClusterDegraded, fault.(error).Error())
	}
	switch f := s.find(cluster, work); {
	case f.worst.State == api.KernelFailed:
		return is(api.ClusterDegraded, describeKernel(f.worst))
	case f.worst.State != api.KernelReady:
		return is(api.ClusterWaiting, describeKernel(f.worst))
	case len(f.invalid) > 0:
		return is(api.ClusterDegraded, "It claims kernels that no image can be named after: "+messages.List(f.invalid)+".")
	case !f.hasModule && len(f.platforms) == 0:
		return is(api.ClusterWaiting, "It has published no kernel. It needs a node, and the SpokeCore's features.kernelModules and features.clusterClaims.")
	case !f.hasModule:
		return is(api.ClusterDegraded, "None of its kernels has an image: add a kernel mapping for "+f.platforms[0].Kernel+".")
	case !f.isSent || work.DeletionTimestamp != nil || report.ObservedGeneration != work.Generation || applied && !fed.IsCurrent():
		return is(api.ClusterWaiting, awaited)
	case !applied:
		return is(api.ClusterDegraded, report.Message)
	}
	switch reason := fed.Text(fedReason); {
	case fed.Text(fedStatus) == string(metav1.ConditionTrue):
		return is(api.ClusterReady, fed.Text(fedMessage))
	case reason == string(kmmv1beta1.NodeFailed), reason == string(kmmv1beta1.NodeUnmapped), reason == kmmv1beta1.ReasonInvalid:
		return is(api.ClusterDegraded, fed.Text(fedMessage))
	}
	return is(api.ClusterLoading, fed.Text(fedMessage))
}

// nodesOf bounds what the cluster says, and drops a report that cannot be read.
func nodesOf(work *workv1.ManifestWork) (nodes []kmmv1beta1.NodeStatus) {
	if json.Unmarshal([]byte(workstatus.FeedbackOf(work).Text(fedNodes)), &nodes) != nil {
		return nil
	}
	const name, word, message = 253, 64, 600
	nodes = nodes[:min(len(nodes), listedNodes)]
	for at, n := range nodes {
		nodes[at] = kmmv1beta1.NodeStatus{
			Name: messages.Clip(n.Name, name), Kernel: messages.Clip(n.Kernel, word), State: kmmv1beta1.NodeState(messages.Clip(string(n.State), word)), Message: messages.Clip(n.Message, message),
		}
	}
	return nodes
}
