package hub

import (
	"context"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	utiljson "k8s.io/apimachinery/pkg/util/json"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/rollout"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
)

// defaultDeadline lets every node of a cluster pull a large image and load it. The time of a build does not count.
const defaultDeadline = 30 * time.Minute

func subjectOf(module *api.ManagedClusterModule) rollout.Subject {
	return rollout.Subject{Owner: module, Kind: moduleKind, Namespace: api.BuildNamespace}
}

// delivered is all that clusters' Modules are made from.
type delivered struct {
	ModuleSpec kmmv1beta1.ModuleSpec `json:"moduleSpec"`
	Kernels    []api.KernelStatus    `json:"kernels"`
}

// revisionOf leaves out the images, or a cluster with a new kernel would end a halt.
func revisionOf(module *api.ManagedClusterModule) string {
	// It has no value that JSON lacks.
	spec, _ := utiljson.Marshal(module.Spec.ModuleSpec)
	return rollout.Hash(spec)
}

func changeOf(module *api.ManagedClusterModule) (change rollout.Change, err error) {
	content := delivered{ModuleSpec: module.Spec.ModuleSpec}
	for _, row := range module.Status.Kernels {
		if row.Pin != nil {
			content.Kernels = append(content.Kernels, api.KernelStatus{Kernel: row.Kernel, Architecture: row.Architecture, Pin: row.Pin})
		}
	}
	change.Revision = revisionOf(module)
	change.Content, err = utiljson.Marshal(content)
	return change, err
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
		if configMap := caches.Item[*corev1.ConfigMap](h.configMaps, api.BuildNamespace+"/"+build.DockerfileConfigMap.Name); configMap != nil {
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

// gated returns the Module that a cluster is to have now, or nil if it keeps what it has.
func (h *Hub) gated(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork) (*kmmv1beta1.Module, error) {
	wanted := moduleFor(module, cluster)
	if module.Spec.Rollout == nil {
		return wanted, nil
	}
	has, gate := rollout.Other, h.options.Rollouts.Gate(subjectOf(module), revisionOf(module))
	if work == nil {
		has = rollout.Nothing
	} else if wanted != nil && h.carries(work, wanted) {
		has = rollout.Current
	}
	switch gate.Verdict(cluster.Name, has) {
	case rollout.Hold:
		return nil, nil
	case rollout.Revert:
		var content delivered
		if err := gate.Fallback(&content); err != nil {
			return nil, err
		}
		earlier := *module
		earlier.Spec.ModuleSpec, earlier.Status.Kernels = content.ModuleSpec, content.Kernels
		return moduleFor(&earlier, cluster), nil
	}
	return wanted, nil
}

func (h *Hub) rolloutChanged(news rollout.News) {
	h.moduleQueue.AddAfter(news.Name, h.pace())
	if news.Everyone {
		news.Started = h.clusters.Informer().GetStore().ListKeys()
	}
	for _, cluster := range news.Started {
		h.deliveryQueue.Add(cluster + "/" + news.Name)
	}
}

// roll takes a row for each cluster, and has those that are held back say so.
func (s *survey) roll(ctx context.Context, clusters []*clusterv1.ManagedCluster, rows []api.ClusterStatus, conditions condition.Writer) error {
	h, module := s.Hub, s.module
	if module.Spec.Rollout == nil || module.DeletionTimestamp != nil {
		rollout.Report(conditions, wheelwright.ConditionRolledOut)
		return h.options.Rollouts.Prune(ctx, module)
	}
	strategy := rollout.ReadOwn(*module.Spec.Rollout, defaultDeadline)
	var targets []rollout.Target
	behind := map[string]*api.ClusterStatus{}
	for at, cluster := range clusters {
		if !selects(module, cluster) {
			if h.isLeaver(module, cluster) && !h.isReleased(module, cluster) {
				targets = append(targets, rollout.Target{Name: cluster.Name, Leaving: true})
			}
			continue
		}
		f := s.find(cluster, h.ownWork(cluster.Name, module))
		image := f.worst.State
		t := rollout.Target{
			Name: cluster.Name, Group: strategy.GroupOf(cluster.Labels),
			// A pin outlasts a rebuild, and what the cluster has is then the image before.
			Current: f.isSent && image == api.KernelReady,
			// With no mapped kernel it would never get anything.
			Offline:    !membership.AgentCanAct(cluster) || !f.hasModule && image == api.KernelReady,
			Unprepared: image == api.KernelBuilding || image == api.KernelSigning,
			Health:     healths[rows[at].State], Message: rows[at].Message,
		}
		if targets = append(targets, t); f.hasModule && !t.Current && image == api.KernelReady && rows[at].State == api.ClusterWaiting {
			behind[cluster.Name] = &rows[at]
		}
	}
	change, err := changeOf(module)
	if err != nil {
		return err
	}
	change.Inputs = s.inputs
	change.Fault = mapping.Check(&module.Spec.ModuleSpec, spokeName(module))
	subject := subjectOf(module)
	subject.IsWithdrawalHeld = h.options.Withdrawals.Gate(withdrawalOf(module)).IsHeld()
	status, wake, err := h.options.Rollouts.Advance(ctx, subject, strategy, change, targets)
	if err != nil {
		return err
	}
	if rollout.Report(conditions, wheelwright.ConditionRolledOut, status); wake > 0 {
		h.moduleQueue.AddAfter(module.Name, wake)
	}
	gate := h.options.Rollouts.Gate(subjectOf(module), change.Revision)
	for name, row := range behind {
		if gate.Verdict(name, rollout.Other) != rollout.Send {
			row.Message = gate.Reason()
		}
	}
	return nil
}

var healths = map[api.ClusterState]wheelwright.TargetHealth{
	api.ClusterDegraded: wheelwright.TargetUnhealthy, api.ClusterWaiting: wheelwright.TargetUnanswered,
	api.ClusterLoading: wheelwright.TargetProgressing, api.ClusterReady: wheelwright.TargetHealthy,
}
