package hub

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"math"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/features/kmod/mapping"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/kernelclaims"
)

// maxKernels keeps a module's status within what etcd stores. Clusters name their own kernels, and could name any number.
const maxKernels = 500

var moduleKind = api.SchemeGroupVersion.WithKind("ManagedClusterModule")

// selects is false for a cluster that has never been accepted, or is being deleted.
func selects(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) bool {
	return module.DeletionTimestamp == nil && cluster != nil && cluster.DeletionTimestamp == nil && membership.WasEverAccepted(cluster) && matches(module, cluster)
}

func matches(module *api.ManagedClusterModule, cluster metav1.Object) bool {
	return labels.SelectorFromSet(module.Spec.Selector).Matches(labels.Set(cluster.GetLabels()))
}

func (h *Hub) syncModule(ctx context.Context, name string) (err error) {
	module := h.modules.Get(name)
	if module == nil || module.DeletionTimestamp != nil && !finalizer.Has(module, api.Finalizer) {
		return errors.Join(
			h.options.Withdrawals.DropOrphans(ctx, moduleKind.Kind, api.BuildNamespace, name),
			h.options.Rollouts.DropOrphans(ctx, moduleKind.Kind, api.BuildNamespace, name))
	}
	var concerned []*clusterv1.ManagedCluster
	users := map[kernelclaims.Platform]int32{}
	for _, cluster := range caches.Items[*clusterv1.ManagedCluster](h.clusters.Informer()) {
		selected := selects(module, cluster)
		if selected || h.ownWork(cluster.Name, module) != nil {
			concerned = append(concerned, cluster)
		}
		// A denied cluster keeps what it has, and asks for nothing more. A leaver keeps its pins, as it may come back.
		if (selected || h.isLeaver(module, cluster)) && cluster.Spec.HubAcceptsClient {
			platforms, _ := kernelclaims.Decode(cluster.Status.ClusterClaims)
			for _, platform := range platforms {
				users[platform]++
			}
		}
	}
	if module, err = h.hold(ctx, module, len(concerned) > 0); module == nil {
		return err
	}

	if err := h.decideWithdrawal(ctx, module, concerned); err != nil {
		return err
	}
	status := module.Status.DeepCopy()
	status.ObservedGeneration = module.Generation
	inputs := h.inputsOf(module)
	w := h.newWorkshop(module, moduleKind)
	w.sent = sync.OnceValue(func() sentImages { return h.imagesSentTo(concerned, module) })
	fault := mapping.Check(&module.Spec.ModuleSpec, spokeName(module))
	var leftOut int
	if status.Kernels = nil; module.Spec.ModuleSpec.ModuleLoader != nil {
		status.Kernels, leftOut = w.workOnKernels(ctx, module, users)
	}
	if err := h.summarise(ctx, module, status, concerned, inputs, leftOut, fault); err != nil {
		return err
	}
	if !equality.Semantic.DeepEqual(&module.Status, status) {
		changed := *module
		changed.Status = *status
		if err := h.modules.RecordResult(h.client.KmmHubV1beta1().ManagedClusterModules().UpdateStatus(ctx, &changed, metav1.UpdateOptions{})); err != nil {
			return err
		}
	}
	h.moduleQueue.AddAfter(name, w.next)
	return w.collect(ctx)
}

// hold keeps the finalizer only while a cluster is concerned, so that a hub can be uninstalled with its modules in place.
// It returns nil if there is nothing more to do.
func (h *Hub) hold(ctx context.Context, module *api.ManagedClusterModule, needed bool) (_ *api.ManagedClusterModule, err error) {
	held, swept := finalizer.Has(module, api.Finalizer), false
	if module.DeletionTimestamp != nil {
		if swept, err = h.isSweptAway(ctx); err != nil {
			return nil, err
		}
		// Either way its works stay.
		swept = swept || finalizer.IsOrphaning(module)
	}
	if held && !needed && !swept {
		if needed, err = h.works.AnyLive(ctx, "", labels.Set{api.NameLabel: module.Name}); err != nil {
			return nil, err
		}
	}
	patch := finalizer.Add(module, api.Finalizer)
	if needed = needed && !swept; needed == held {
		return module, nil
	} else if held {
		patch = finalizer.RemoveWithOrphan(module, api.Finalizer)
	}
	written, err := h.client.KmmHubV1beta1().ManagedClusterModules().Patch(ctx, module.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil || module.DeletionTimestamp != nil {
		return nil, err
	}
	h.modules.Record(written)
	return written, nil
}

func (h *Hub) isSweptAway(ctx context.Context) (bool, error) {
	return issuer.IsSweptAway(ctx, h.metadata, "", "managedclustermodules."+api.GroupName)
}

// workOnKernels returns a row for each platform. Beyond the limit it keeps those that it had, and then those of the most clusters.
func (w *workshop) workOnKernels(ctx context.Context, module *api.ManagedClusterModule, users map[kernelclaims.Platform]int32) (rows []api.KernelStatus, leftOut int) {
	pins := pinsOf(module)
	rank := func(p kernelclaims.Platform) int32 {
		if pins[p] != nil {
			return math.MaxInt32
		}
		return users[p]
	}
	platforms := slices.SortedFunc(maps.Keys(users), func(a, b kernelclaims.Platform) int {
		return cmp.Or(cmp.Compare(rank(b), rank(a)), kernelclaims.Compare(a, b))
	})
	platforms = platforms[:min(len(platforms), maxKernels)]
	slices.SortFunc(platforms, kernelclaims.Compare)

	rows, sharing := make([]api.KernelStatus, len(platforms)), kernelsByImage(module, platforms)
	var group errgroup.Group
	group.SetLimit(2 * jobsAtOnce)
	for at, platform := range platforms {
		group.Go(func() error {
			rows[at] = w.workOnKernel(ctx, module, platform, sharing, pins[platform])
			rows[at].Clusters = users[platform]
			return nil
		})
	}
	// Failures are in the rows, and none stops another kernel.
	_ = group.Wait()
	return rows, len(users) - len(platforms)
}

func pinsOf(module *api.ManagedClusterModule) map[kernelclaims.Platform]*api.Pin {
	pins := map[kernelclaims.Platform]*api.Pin{}
	for _, row := range module.Status.Kernels {
		pins[kernelclaims.Platform{Kernel: row.Kernel, Architecture: row.Architecture}] = row.Pin
	}
	return pins
}

const kernelMessageLimit = 1024

func (w *workshop) workOnKernel(ctx context.Context, module *api.ManagedClusterModule, platform kernelclaims.Platform, sharing map[string]sets.Set[string], last *api.Pin) api.KernelStatus {
	row := api.KernelStatus{Kernel: platform.Kernel, Architecture: platform.Architecture, Pin: last}
	t, err := w.newTarget(module, platform, sharing)
	if last == nil && !errors.Is(err, mapping.ErrUnmapped) {
		// The status keeps it through any failure, as the works may be rewritten without this kernel meanwhile.
		row.Pin = w.sent().commonest(platform)
	}
	if err == nil && row.Pin != nil && row.Pin.Inputs == "" {
		row.Pin, err = w.confirmPin(ctx, t, row.Pin)
	}
	var result progress
	switch {
	case errors.Is(err, mapping.ErrUnmapped):
		result, row.Pin = progress{state: api.KernelUnmapped, message: "No kernel mapping matches."}, nil
	case err != nil:
		result = failed(err)
	default:
		result = w.work(ctx, t, row.Pin)
	}
	if result.state == api.KernelReady {
		row.Pin = &api.Pin{Image: t.pinned(result.image), Version: module.Spec.ModuleSpec.ModuleLoader.Container.Version, Inputs: t.inputs, Loading: loadingHash(module, t.Resolved)}
	}
	row.State, row.Message = result.state, messages.Clip(result.message, kernelMessageLimit)
	return row
}
