package hub

import (
	"context"
	"slices"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

var moduleKind = api.SchemeGroupVersion.WithKind("ManagedClusterModule")

// selects is false for a cluster that has never been accepted, or is being deleted.
func selects(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) bool {
	return module.DeletionTimestamp == nil && membership.IsMember(cluster) && matches(module, cluster)
}

func matches(module *api.ManagedClusterModule, cluster metav1.Object) bool {
	return labels.SelectorFromSet(module.Spec.Selector).Matches(labels.Set(cluster.GetLabels()))
}

// moduleSync is one sync of a ManagedClusterModule. It makes the images and sums up the fleet, and writes no work.
type moduleSync struct {
	*Hub
	// module is a copy whose status is being filled in, so that clusters are compared with what they are about to be sent.
	module *api.ManagedClusterModule
	// clusters are those that the module selects, or on which it has a work.
	clusters []*clusterv1.ManagedCluster
	// fault is why no cluster could take the spec.
	fault error
	// inputs are read before the images are worked on.
	inputs         []wheelwright.RolloutInput
	kernelsLeftOut int
	kernelSets     map[string]*kernelSet
}

func (h *Hub) syncModule(ctx context.Context, name string) error {
	cached := h.modules.Get(name)
	if cached == nil || cached.DeletionTimestamp != nil && !finalizer.Has(cached, api.Finalizer) {
		return h.rollouts.Forget(ctx, cache.NewObjectName(api.BuildNamespace, name))
	}
	clusters := h.clustersOf(cached)
	cached, err := h.ensureFinalizer(ctx, cached, len(clusters) > 0)
	isReleased := cached.DeletionTimestamp != nil && !finalizer.Has(cached, api.Finalizer)
	if err != nil || isReleased {
		return err
	}
	if err := h.decideWithdrawal(ctx, cached, clusters); err != nil {
		return err
	}

	s := h.newModuleSync(cached, clusters)
	builder := s.ensureImages(ctx, cached)
	reports := s.reportOnClusters()
	progress, err := s.stepRollout(ctx, reports)
	if err != nil {
		return err
	}
	s.summarise(reports, progress)
	if _, err := h.modules.UpdateStatus(ctx, cached, s.module); err != nil {
		return err
	}
	logNewPins(cached, s.module)
	h.moduleQueue.AddAfter(name, builder.next)
	return builder.collect(ctx)
}

func (h *Hub) clustersOf(module *api.ManagedClusterModule) []*clusterv1.ManagedCluster {
	return slices.DeleteFunc(h.fleet.Clusters.List(), func(cluster *clusterv1.ManagedCluster) bool {
		return !selects(module, cluster) && h.ownWork(cluster.Name, module) == nil
	})
}

func (h *Hub) newModuleSync(cached *api.ManagedClusterModule, clusters []*clusterv1.ManagedCluster) *moduleSync {
	module := *cached
	module.Status = *cached.Status.DeepCopy()
	module.Status.ObservedGeneration = module.Generation
	return &moduleSync{
		Hub:        h,
		module:     &module,
		clusters:   clusters,
		fault:      mapping.Check(&module.Spec.ModuleSpec, spokeName(cached)),
		inputs:     h.inputsOf(cached),
		kernelSets: map[string]*kernelSet{},
	}
}

// ensureImages sets status.kernels. The cached module still has the earlier pins.
func (s *moduleSync) ensureImages(ctx context.Context, cached *api.ManagedClusterModule) *imageBuilder {
	builder := s.newImageBuilder(cached, moduleKind)
	builder.sent = sync.OnceValue(func() sentImages { return s.imagesSentTo(s.clusters, cached) })
	s.module.Status.Kernels = nil
	if cached.Spec.ModuleSpec.ModuleLoader != nil {
		builder.demand = s.readDemand()
		s.module.Status.Kernels, s.kernelsLeftOut = builder.workOnKernels(ctx, cached)
	}
	return builder
}

func (s *moduleSync) readDemand() demand {
	var claims [][]kernelclaims.Platform
	for _, cluster := range s.clusters {
		// A denied cluster keeps what it has, and asks for nothing more. A leaver keeps its pins, as it may come back.
		if !cluster.Spec.HubAcceptsClient || !selects(s.module, cluster) && !s.isLeaver(s.module, cluster) {
			continue
		}
		platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
		claims = append(claims, platforms)
	}
	return newDemand(claims...)
}

func (s *moduleSync) reportOnClusters() []clusterReport {
	reports := make([]clusterReport, len(s.clusters))
	for at, cluster := range s.clusters {
		reports[at] = s.reportOn(cluster)
	}
	return reports
}

// logNewPins tells of each image that is about to reach nodes.
func logNewPins(was, is *api.ManagedClusterModule) {
	earlier := pinsOf(was)
	for platform, pin := range pinsOf(is) {
		if pin != nil && (earlier[platform] == nil || earlier[platform].Image != pin.Image) {
			klog.InfoS("Pinned a driver's image", "managedClusterModule", is.Name, "kernel", platform.Kernel, "image", pin.Image)
		}
	}
}

// ensureFinalizer keeps the finalizer only while a cluster is concerned, so that a hub can be uninstalled with its
// modules in place. It returns the module as it now is.
func (h *Hub) ensureFinalizer(ctx context.Context, module *api.ManagedClusterModule, hasClusters bool) (*api.ManagedClusterModule, error) {
	isNeeded, err := h.needsFinalizer(ctx, module, hasClusters)
	switch {
	case err != nil:
		return module, err
	case isNeeded:
		return h.modules.AddFinalizer(ctx, module, api.Finalizer)
	case !finalizer.Has(module, api.Finalizer):
		return module, nil
	}
	return h.modules.MergePatch(ctx, module, finalizer.RemoveWithOrphan(module, api.Finalizer))
}

func (h *Hub) needsFinalizer(ctx context.Context, module *api.ManagedClusterModule, hasClusters bool) (bool, error) {
	if module.DeletionTimestamp != nil {
		isBulk, err := h.isBulkDeletion(ctx)
		if err != nil {
			return false, err
		}
		if isBulk || finalizer.IsOrphaning(module) {
			klog.InfoS("Leaving a deleted driver's works in place", "managedClusterModule", module.Name)
			return false, nil
		}
	}
	if hasClusters || !finalizer.Has(module, api.Finalizer) {
		return hasClusters, nil
	}
	live, err := h.issuer.ListLive(ctx, "", labels.Set{protocol.IssuerLabel: protocol.KernelModulesIssuer, api.NameLabel: module.Name})
	return len(live) > 0, err
}

// isBulkDeletion reports whether the CRD of ManagedClusterModules is being deleted, which unloads nothing.
func (h *Hub) isBulkDeletion(ctx context.Context) (bool, error) {
	return withdrawal.IsBulkDeletion(ctx, h.fleet.Metadata, "", "managedclustermodules."+api.GroupName)
}
