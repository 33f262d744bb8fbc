package hub

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	kmmv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmm/v1beta1"
	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/health"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/membership"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/steering"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/workstatus"
)

func withdrawalOf(module *api.ManagedClusterModule) withdrawal.Subject {
	return withdrawal.Subject{
		Kind:      moduleKind,
		Namespace: api.BuildNamespace,
		Name:      module.Name,
		Ref:       "driver/" + module.Name,
		Object:    module,
		IsOwner:   true,
	}
}

// isLeaver holds for a cluster that has the module and no longer matches. One that is leaving the fleet is not a leaver:
// its works are detached, and its nodes keep what they have loaded.
func (h *Hub) isLeaver(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) bool {
	work := h.ownWork(cluster.Name, module)
	return work != nil && work.DeletionTimestamp == nil && cluster.DeletionTimestamp == nil && !matches(module, cluster)
}

// decideWithdrawal takes the clusters that the module selects, or on which it has a work.
func (h *Hub) decideWithdrawal(ctx context.Context, module *api.ManagedClusterModule, clusters []*clusterv1.ManagedCluster) error {
	if module.DeletionTimestamp != nil {
		return nil
	}
	fleet := withdrawal.Fleet{Wanted: sets.New[string]()}
	isPaused := module.Spec.Rollout != nil && len(h.rollouts.PausedParts(module)) > 0
	for _, cluster := range clusters {
		switch {
		case h.isLeaver(module, cluster):
			fleet.Leavers = append(fleet.Leavers, withdrawal.Leaver{Name: cluster.Name, Paused: isPaused})
		case selects(module, cluster):
			fleet.Wanted.Insert(cluster.Name)
			if h.ownWork(cluster.Name, module) != nil {
				fleet.Staying++
			}
		}
	}
	return h.rollouts.DecideWithdrawal(ctx, withdrawalOf(module), fleet, fmt.Sprint(module.UID, module.Spec.Selector))
}

// rivalsOf returns the other ManagedClusterModules that load a kernel module of the same name.
func (h *Hub) rivalsOf(module *api.ManagedClusterModule) []*api.ManagedClusterModule {
	nameOf := func(m *api.ManagedClusterModule) kmmv1beta1.ModuleName {
		if loader := m.Spec.ModuleSpec.ModuleLoader; loader != nil {
			return loader.Container.Modprobe.ModuleName
		}
		return ""
	}
	return slices.DeleteFunc(h.moduleInformer.List(), func(other *api.ManagedClusterModule) bool {
		return other.Name == module.Name || nameOf(module) == "" || nameOf(other) != nameOf(module)
	})
}

// successorsOn names the rivals that are meant for a cluster, and are not ready there yet. A node keeps a kernel module
// only for another Module that has loaded it.
func (h *Hub) successorsOn(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) (names []string) {
	for _, rival := range h.rivalsOf(module) {
		if (selects(rival, cluster) || mayBeStrandedReplacement(rival, module)) && !canTakeOver(h.ownWork(cluster.Name, rival)) {
			names = append(names, "driver/"+rival.Name)
		}
	}
	return names
}

// mayBeStrandedReplacement reports whether a rival is no older than a deleted module, and has no cluster at all.
// A typo in the replacement's selector must not unload the driver from the fleet.
func mayBeStrandedReplacement(rival, module *api.ManagedClusterModule) bool {
	isYounger := !rival.CreationTimestamp.Before(&module.CreationTimestamp)
	return module.DeletionTimestamp != nil && rival.DeletionTimestamp == nil && isYounger && hasNoCluster(rival)
}

func hasNoCluster(module *api.ManagedClusterModule) bool { return module.Status.NumberDesired == 0 }

// canTakeOver reports whether a successor's work, which can be nil, has come as far as it can beside its predecessor.
func canTakeOver(work *workv1.ManifestWork) bool {
	// A work that Kernel Module Management's hub has left does not report whether anything is loaded.
	if work == nil || work.DeletionTimestamp != nil || !issuer.IsIssuedBy(protocol.KernelModulesIssuer, work) {
		return false
	}
	if state, _ := health.OfTarget(work); state == wheelwright.TargetHealthy {
		return true
	}
	// One that is blocked has its image on every node, and waits only for its predecessor to go.
	feedback := workstatus.FeedbackOf(work)
	return feedback.IsCurrent() && feedback.Text(workstatus.ReasonFeedback) == string(kmmv1beta1.NodeBlocked)
}

// isReleased reports whether only a successor can still keep the module on a cluster that it does not select.
func (h *Hub) isReleased(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) bool {
	if module.DeletionTimestamp != nil {
		return !finalizer.IsOrphaning(module)
	}
	return h.isLeaver(module, cluster) && h.rollouts.Withdrawals(withdrawalOf(module)).Allows(cluster.Name)
}

// removalDeferral is empty for a cluster that is leaving the fleet, whose works are detached.
func (h *Hub) removalDeferral(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) steering.Deferral {
	if work := h.ownWork(cluster.Name, module); work == nil || work.DeletionTimestamp != nil || issuer.IsDetached(work) {
		return steering.Deferral{}
	}
	return h.rollouts.Deferral(subjectOf(module), cluster.Name)
}

// withdraw deletes a work, once nothing holds it and the API server confirms the reason. That unloads the module.
func (h *Hub) withdraw(
	ctx context.Context, module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork,
) error {
	if !h.isReleased(module, cluster) || len(h.successorsOn(module, cluster)) > 0 || h.removalDeferral(module, cluster).Applies() {
		return nil
	}
	modules := api.SchemeGroupVersion.WithResource("managedclustermodules")
	live, err := h.fleet.Metadata.Resource(modules).Get(ctx, module.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	clusters := h.fleet.Metadata.Resource(schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters"))
	liveCluster, err := clusters.Get(ctx, cluster.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	isStillWanted := live.DeletionTimestamp == nil && (matches(module, liveCluster) || liveCluster.DeletionTimestamp != nil)
	if live.UID != module.UID || live.Generation != module.Generation || isStillWanted {
		return store.ErrStale(modules.GroupResource(), module.Name)
	}
	if isBulk, err := h.isBulkDeletion(ctx); err != nil || isBulk {
		return err
	}
	cause := fmt.Sprintf("The selector of ManagedClusterModule %s no longer matches the cluster.", module.Name)
	if module.DeletionTimestamp != nil {
		cause = fmt.Sprintf("ManagedClusterModule %s was deleted.", module.Name)
	}
	return h.issuer.DeleteUnchanged(ctx, work, cause)
}

// reportWithdrawal sets the conditions about the clusters that keep the module although it does not select them.
func (h *Hub) reportWithdrawal(conditions condition.Writer, module *api.ManagedClusterModule, clusters []*clusterv1.ManagedCluster) {
	var gate withdrawal.Gate
	if module.DeletionTimestamp == nil {
		gate = h.rollouts.Withdrawals(withdrawalOf(module))
	}
	gate.Report(conditions)
	successors := sets.New[string]()
	awaiting := sets.New[string]()
	var deferred steering.Removals
	for _, cluster := range clusters {
		if selects(module, cluster) || !h.isReleased(module, cluster) {
			continue
		}
		deferred.Note(cluster.Name, h.removalDeferral(module, cluster))
		if names := h.successorsOn(module, cluster); len(names) > 0 {
			successors.Insert(names...)
			awaiting.Insert(cluster.Name)
		}
	}
	withdrawal.ReportSuccessors(conditions, successors, awaiting)
	deferred.Report(conditions)
}

// describeRemoval says how far the unloading has come on a cluster that the module does not select.
func (h *Hub) describeRemoval(module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster) string {
	if module.DeletionTimestamp == nil && h.rollouts.Withdrawals(withdrawalOf(module)).Holds(cluster.Name) {
		return "The cluster's nodes keep the module, as the withdrawal is held."
	}
	if successors := h.successorsOn(module, cluster); len(successors) > 0 {
		return "The cluster's nodes keep the module until " + messages.List(successors) + " is ready there."
	}
	if deferral := h.removalDeferral(module, cluster); deferral.Applies() {
		return "The cluster's nodes keep the module for now. " + deferral.Message
	}
	return "The cluster's nodes are to unload the module. " + workstatus.AwaitedReport(membership.AgentCanAct(cluster))
}
