package hub

import (
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"

	api "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
)

// ownWork returns a module's work on a cluster, or nil. That can be one which Kernel Module Management's hub has left.
func (h *Hub) ownWork(cluster string, module *api.ManagedClusterModule) *workv1.ManifestWork {
	if work := h.issuer.Get(cluster, module.Name); work != nil && work.Labels[api.NameLabel] == module.Name {
		return work
	}
	return nil
}

// syncDelivery keeps one cluster's work of one module. The module's own sync reports a failure.
func (h *Hub) syncDelivery(ctx context.Context, key string) error {
	cluster, module, _ := strings.Cut(key, "/")
	err := h.deliver(ctx, h.fleet.Clusters.Get(cluster), h.modules.Get(module))
	hadFailed := false
	if err == nil || apierrors.IsConflict(err) {
		_, hadFailed = h.deliveryFaults.LoadAndDelete(key)
	} else {
		h.deliveryFaults.Store(key, err)
	}
	if hadFailed || err != nil {
		h.moduleQueue.AddAfter(module, h.pace())
	}
	return err
}

// deliver leaves alone the work of a module that has gone past its finalizer.
func (h *Hub) deliver(ctx context.Context, cluster *clusterv1.ManagedCluster, module *api.ManagedClusterModule) error {
	if module == nil || cluster == nil || !finalizer.Has(module, api.Finalizer) {
		return nil
	}
	work := h.ownWork(cluster.Name, module)
	isModule := func(owner metav1.OwnerReference) bool { return owner.UID == module.UID }
	switch {
	case work == nil:
	case work.DeletionTimestamp != nil:
		return nil
	case slices.ContainsFunc(work.OwnerReferences, isModule):
		return h.issuer.Disown(ctx, work, "With Kernel Module Management's owner reference, deleting the CRD would unload the driver.")
	case module.DeletionTimestamp != nil || !matches(module, cluster):
		return h.withdraw(ctx, module, cluster, work)
	}
	hasCurrentPins := module.Status.ObservedGeneration == module.Generation
	if !selects(module, cluster) || !cluster.Spec.HubAcceptsClient || !hasCurrentPins {
		return nil
	}
	return h.send(ctx, module, cluster, work)
}

// send gives a cluster the Module that the rollout assigns to it. The work is nil if the cluster has none.
func (h *Hub) send(
	ctx context.Context, module *api.ManagedClusterModule, cluster *clusterv1.ManagedCluster, work *workv1.ManifestWork,
) error {
	if work == nil && h.issuer.Get(cluster.Name, module.Name) != nil {
		return issuer.ErrNameTaken(cluster.Name, module.Name)
	}
	wanted, revision, err := h.assignedModule(module, cluster, work)
	if wanted == nil || carries(work, wanted) {
		return err
	}
	_, err = h.issuer.Apply(ctx, issuer.Desired{
		Feature:  protocol.KernelModulesIssuer,
		Cluster:  cluster.Name,
		Name:     module.Name,
		Labels:   labels.Set{api.NameLabel: module.Name},
		Spec:     workSpec(wanted),
		Revision: revision,
		Existing: work,
	}, fmt.Sprintf("ManagedClusterModule %s sends its Module.", module.Name))
	return err
}
