package hub

import (
	"cmp"
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/utils/ptr"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
)

// This file describes a ManagedClusterModule to package rollout. Each cluster's work is sent in a sync of its own.

// defaultDeadline lets every node of a cluster pull a large image and load it. The time of a build does not count.
const defaultDeadline = 30 * time.Minute

func strategyOf(module *api.ManagedClusterModule) rollout.Strategy {
	return rollout.ReadOwn(ptr.Deref(module.Spec.Rollout, wheelwright.RolloutStrategy{}), defaultDeadline)
}

func subjectOf(module *api.ManagedClusterModule) rollout.Subject {
	withdrawalSubject := withdrawalOf(module)
	return rollout.Subject{Owner: module, Namespace: api.BuildNamespace, Ref: withdrawalSubject.Ref, Withdrawal: &withdrawalSubject}
}

// delivered is all that clusters' Modules are made from.
type delivered struct {
	ModuleSpec kmmv1beta1.ModuleSpec `json:"moduleSpec"`
	Kernels    []api.KernelStatus    `json:"kernels"`
}

// RevisionOf names what a driver offers. It leaves out the images, or a cluster with a new kernel would end a halt.
func RevisionOf(module *api.ManagedClusterModule) string {
	// It has no value that JSON lacks.
	spec, _ := utiljson.Marshal(module.Spec.ModuleSpec)
	return rollout.Hash(spec)
}

func offerOf(module *api.ManagedClusterModule) rollout.Offer[delivered] {
	content := &delivered{ModuleSpec: module.Spec.ModuleSpec}
	for _, row := range module.Status.Kernels {
		if row.Pin != nil {
			content.Kernels = append(content.Kernels, api.KernelStatus{Kernel: row.Kernel, Architecture: row.Architecture, Pin: row.Pin})
		}
	}
	return rollout.Offer[delivered]{Revision: RevisionOf(module), Content: content}
}

// inputsOf returns the ConfigMaps of a module's Dockerfiles.
func (h *Hub) inputsOf(module *api.ManagedClusterModule) (inputs []wheelwright.RolloutInput) {
	loader := module.Spec.ModuleSpec.ModuleLoader
	if loader == nil {
		return nil
	}
	builds := []*kmmv1beta1.Build{loader.Container.Build}
	for _, kernelMapping := range loader.Container.KernelMappings {
		builds = append(builds, kernelMapping.Build)
	}
	for _, build := range builds {
		if build == nil || build.DockerfileConfigMap == nil {
			continue
		}
		if configMap := h.configMaps.Get(api.BuildNamespace + "/" + build.DockerfileConfigMap.Name); configMap != nil {
			inputs = append(inputs, rollout.InputOf(corev1.SchemeGroupVersion.WithResource("configmaps"), configMap))
		}
	}
	return slices.Compact(inputs)
}

// IsBehind reports whether a cluster's work lacks what the module's present spec and images would give it.
func IsBehind(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork) bool {
	wanted := moduleFor(module, cluster)
	return selects(module, cluster) && (wanted == nil || !hasModule(work, wanted))
}

func hasOf(work *workv1.ManifestWork, isCurrent bool) rollout.Has {
	switch {
	case work == nil:
		return rollout.Nothing
	case isCurrent:
		return rollout.Current
	}
	return rollout.Other
}

// assignedModule returns the Module that a cluster is to have now, with its revision. It returns nil if the cluster keeps what it has.
func (h *Hub) assignedModule(
	module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork,
) (_ *kmmv1beta1.Module, revision string, err error) {
	wanted := moduleFor(module, cluster)
	offer := offerOf(module)
	has := hasOf(work, wanted != nil && carries(work, wanted))
	assigned := h.rollouts.AssignAtOnce(subjectOf(module), offer, cluster.Name, has)
	if module.Spec.Rollout != nil {
		assigned, err = h.rollouts.Assign(subjectOf(module), offer, cluster.Name, has)
	}
	switch assigned.Content {
	case nil:
		return nil, "", err
	case offer.Content:
		return wanted, offer.Revision, nil
	}
	earlier := *module
	earlier.Spec.ModuleSpec = assigned.Content.ModuleSpec
	earlier.Status.Kernels = assigned.Content.Kernels
	return moduleFor(&earlier, cluster), RevisionOf(&earlier), nil
}

// stepRollout takes the rollout a step further, and has the reports of the clusters that it holds back say so.
func (s *moduleSync) stepRollout(ctx context.Context, reports []clusterReport) (rollout.Progress, error) {
	subject := subjectOf(s.module)
	if s.module.Spec.Rollout == nil || s.module.DeletionTimestamp != nil {
		for at, report := range reports {
			if report.awaitsTurn() {
				reports[at].Message = cmp.Or(s.rollouts.Deferral(subject, report.Name).Message, report.Message)
			}
		}
		return s.rollouts.Step(ctx, subject)
	}
	strategy := strategyOf(s.module)
	offer := offerOf(s.module)
	progress, err := s.rollouts.Step(ctx, subject, rollout.Part[delivered]{
		Offer:    offer,
		Strategy: strategy,
		Fault:    s.fault,
		Inputs:   s.inputs,
		Targets:  func() []rollout.Target { return s.targetsOf(reports, strategy) },
	})
	for at, report := range reports {
		if report.awaitsTurn() {
			reports[at].Message = cmp.Or(s.rollouts.ExplainWait(subject, offer, report.Name), report.Message)
		}
	}
	return progress, err
}

func (s *moduleSync) targetsOf(reports []clusterReport, strategy rollout.Strategy) (targets []rollout.Target) {
	for _, report := range reports {
		switch {
		case report.isSelected:
			targets = append(targets, report.asTarget(strategy))
		case s.isLeaver(s.module, report.cluster):
			targets = append(targets, rollout.Target{Name: report.Name, Leaving: true})
		}
	}
	return targets
}

var targetHealths = map[api.ClusterState]wheelwright.TargetHealth{
	api.ClusterDegraded: wheelwright.TargetUnhealthy,
	api.ClusterWaiting:  wheelwright.TargetUnanswered,
	api.ClusterLoading:  wheelwright.TargetProgressing,
	api.ClusterReady:    wheelwright.TargetHealthy,
}

func (r clusterReport) asTarget(strategy rollout.Strategy) rollout.Target {
	image := r.worstKernel.State
	target := rollout.Target{
		Name:  r.Name,
		Group: strategy.GroupOf(r.cluster.Labels),
		// A pin outlasts a rebuild, and what the cluster has is then the image before.
		Has:          hasOf(r.work, r.isSent && image == api.KernelReady),
		Availability: rollout.AvailabilityOf(r.cluster),
		Unprepared:   image == api.KernelBuilding || image == api.KernelSigning,
		Health:       targetHealths[r.State],
		Message:      r.Message,
	}
	if target.Availability == rollout.Available && r.wanted == nil && image == api.KernelReady {
		// With no mapped kernel, the cluster would never get anything.
		target.Availability = rollout.NotApplicable
	}
	if target.Has == rollout.Other {
		state, _ := health.OfTarget(r.work)
		target.IsHealthyOnOther = state == wheelwright.TargetHealthy
	}
	return target
}

// awaitsTurn holds for a cluster whose Module is ready to be sent, and has not been.
func (r clusterReport) awaitsTurn() bool {
	return r.State == api.ClusterWaiting && r.wanted != nil && !r.isSent && r.worstKernel.State == api.KernelReady
}
