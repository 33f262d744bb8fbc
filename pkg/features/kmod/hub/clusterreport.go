package hub

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// clusterReport is where one cluster stands with a module.
type clusterReport struct {
	api.ClusterStatus
	cluster *clusterv1.ManagedCluster
	// work is nil if the cluster has none.
	work       *workv1.ManifestWork
	isSelected bool

	// The rest is set only for a selected cluster.
	*kernelSet
	// isSent means that the work carries the wanted Module.
	isSent bool
}

// kernelSet is what a module has for the clusters that run one set of kernels. A sync works it out once for all of them.
type kernelSet struct {
	platforms []kernelclaims.Platform
	// invalid are the kernels that no image can be named after.
	invalid []string
	// worstKernel is the least ready one.
	worstKernel api.KernelStatus
	// wanted is nil if there is no Module to send, and config is how a work reports on it.
	wanted *kmmv1beta1.Module
	config workv1.ManifestConfigOption
	// isWanted says of each manifest's text that has been seen whether it is the wanted Module.
	isWanted map[string]bool
}

func (s *moduleSync) kernelSetOf(cluster *clusterv1.ManagedCluster) *kernelSet {
	key := fmt.Sprintf("%q", kernelClaimsOf(cluster))
	if known := s.kernelSets[key]; known != nil {
		return known
	}
	set := &kernelSet{wanted: moduleFor(s.module, cluster), isWanted: map[string]bool{}}
	set.platforms, set.invalid = kernelclaims.Decode(cluster.Status.ClusterClaims)
	set.worstKernel = worstKernel(set.platforms, s.module.Status.Kernels)
	if set.wanted != nil {
		set.config = watching(set.wanted)
	}
	s.kernelSets[key] = set
	return set
}

// isCarriedBy is carries, and decodes each manifest's text only once.
func (k *kernelSet) isCarriedBy(work *workv1.ManifestWork) bool {
	if k.wanted == nil || !reportsOn(work, k.config) {
		return false
	}
	text := issuer.FirstManifest(work)
	isWanted, isKnown := k.isWanted[string(text)]
	if !isKnown {
		isWanted = hasModule(work, k.wanted)
		k.isWanted[string(text)] = isWanted
	}
	return isWanted
}

func kernelClaimsOf(cluster *clusterv1.ManagedCluster) (claims []clusterv1.ManagedClusterClaim) {
	for _, claim := range cluster.Status.ClusterClaims {
		if kernelclaims.IsClaim(claim.Name) {
			claims = append(claims, claim)
		}
	}
	return claims
}

// worstKernel is Ready if none of the platforms awaits an image.
func worstKernel(platforms []kernelclaims.Platform, rows []api.KernelStatus) api.KernelStatus {
	worst := api.KernelStatus{State: api.KernelReady}
	for _, row := range rows {
		if isWorse(row.State, worst.State) && slices.Contains(platforms, platformOf(row)) {
			worst = row
		}
	}
	return worst
}

func (s *moduleSync) reportOn(cluster *clusterv1.ManagedCluster) clusterReport {
	report := clusterReport{cluster: cluster, work: s.ownWork(cluster.Name, s.module), isSelected: selects(s.module, cluster)}
	report.Name = cluster.Name
	if !report.isSelected {
		report.State = api.ClusterRemoving
		report.Message = s.describeRemoval(s.module, cluster)
		return report
	}
	report.kernelSet = s.kernelSetOf(cluster)
	report.isSent = report.isCarriedBy(report.work)
	if fault, found := s.deliveryFaults.Load(deliveryKey(cluster.Name, s.module.Name)); found {
		report.State = api.ClusterDegraded
		report.Message = fault.(error).Error()
		return report
	}
	report.State, report.Message = report.describe()
	return report
}

// describe goes from the images to the work.
func (r clusterReport) describe() (api.ClusterState, string) {
	awaited := workstatus.AwaitedReport(membership.AgentCanAct(r.cluster))
	switch {
	case r.worstKernel.State == api.KernelFailed:
		return api.ClusterDegraded, describeKernel(r.worstKernel)
	case r.worstKernel.State != api.KernelReady:
		return api.ClusterWaiting, describeKernel(r.worstKernel)
	case len(r.invalid) > 0:
		return api.ClusterDegraded, "The cluster claims kernels that no image can be named after: " + messages.List(r.invalid) + "."
	case r.wanted == nil && len(r.platforms) == 0:
		return api.ClusterWaiting,
			"The cluster has published no kernel. It needs a node, and the SpokeCore's features.kernelModules and features.clusterClaims."
	case r.wanted == nil:
		return api.ClusterDegraded, "None of the cluster's kernels has an image: add a kernel mapping for " + r.platforms[0].Kernel + "."
	case !r.isSent || r.work.DeletionTimestamp != nil:
		return api.ClusterWaiting, awaited
	}

	switch state, message := health.OfTarget(r.work); state {
	case wheelwright.TargetHealthy:
		return api.ClusterReady, workstatus.FeedbackOf(r.work).Text(workstatus.MessageFeedback)
	case wheelwright.TargetUnhealthy:
		return api.ClusterDegraded, message
	case wheelwright.TargetProgressing:
		return api.ClusterLoading, message
	}
	return api.ClusterWaiting, awaited
}

// isApplied reports whether the cluster has taken its work's present spec.
func (r clusterReport) isApplied() bool {
	if r.work == nil {
		return false
	}
	applied := workstatus.Condition(r.work, workv1.WorkApplied)
	return applied.ObservedGeneration == r.work.Generation && applied.Status == metav1.ConditionTrue
}
