package hub

import (
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/tools/cache"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	nucleusv1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/nucleus/v1"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/protocol"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/installer"
	"github.com/wheelwright-fleet/wheelwright/pkg/operators/render"
)

var (
	clusterResource = schema.GroupVersion(clusterv1.GroupVersion).WithResource("managedclusters")
	setResource     = schema.GroupVersion(clusterv1beta2.GroupVersion).WithResource("managedclustersets")
)

// uninstall removes nothing while a cluster remains: its agents would lose their hub, and its
// finalizers the controller that removes them.
func (o *operator) uninstall(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) (bool, error) {
	clusters, err := o.clusterNames(ctx)
	if err != nil {
		return report.Removed("", err)
	}
	o.watchClusters(ctx, len(clusters) > 0)
	if len(clusters) > 0 {
		report.Deleting(nucleusv1.ReasonClustersRemain,
			"The hub keeps running, as it still has %s: %s. Delete their ManagedClusters, which leaves their workloads running.",
			messages.Count(len(clusters), "cluster"), messages.List(clusters))
		return false, o.install(ctx, core, report)
	}
	return report.Removed(o.remove(ctx, core, report))
}

// remove leaves the namespace, in which others may have put things of their own.
func (o *operator) remove(ctx context.Context, core *nucleusv1.HubCore, report installer.Report) (stopping string, err error) {
	controller, err := controllerObjects(core, core.Spec.PodSettings, o.image)
	if err != nil {
		return "", err
	}
	unwanted, _, err := switchedOff(core)
	if err != nil {
		return "", err
	}
	objects := slices.Concat([]render.Object{installer.PullSecretIn(protocol.HubNamespace), installer.PullSecretIn(kmmhubv1beta1.BuildNamespace)}, unwanted, controller)
	if stopping, err := o.installer.Remove(ctx, objects, &report.Generations); stopping != "" || err != nil {
		return stopping, err
	}
	if err := o.removeBuiltinSets(ctx, core); err != nil {
		return "", err
	}
	if err := o.removeRolloutKey(ctx); err != nil {
		return "", err
	}
	return "", o.installer.RemoveEmptyCRDs(ctx)
}

// removeRolloutKey keeps the key for as long as a Rollout may need it.
func (o *operator) removeRolloutKey(ctx context.Context) error {
	rollouts, err := o.metadata.Resource(wheelwright.SchemeGroupVersion.WithResource("rollouts")).List(ctx, metav1.ListOptions{Limit: 1})
	if err == nil && len(rollouts.Items) == 0 {
		secrets := o.metadata.Resource(corev1.SchemeGroupVersion.WithResource("secrets")).Namespace(protocol.HubNamespace)
		err = secrets.Delete(ctx, protocol.RolloutKeySecret, metav1.DeleteOptions{})
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("cannot delete Secret %s: %w", protocol.RolloutKeySecret, err)
	}
	return nil
}

func (o *operator) removeBuiltinSets(ctx context.Context, core *nucleusv1.HubCore) error {
	ours, err := o.installer.OwnsCRDs(ctx, setResource.GroupResource().String())
	if !ours || !nucleusv1.Enabled(core.Spec.Features.DefaultClusterSet) {
		return err
	}
	for _, name := range []string{"default", "global"} {
		if err := o.metadata.Resource(setResource).Delete(ctx, name, metav1.DeleteOptions{}); err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("cannot delete ManagedClusterSet %s: %w", name, err)
		}
	}
	return nil
}

// clusterNames asks the API server, since an empty cache must not pass for an empty fleet.
func (o *operator) clusterNames(ctx context.Context) ([]string, error) {
	list, err := o.metadata.Resource(clusterResource).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("cannot list the hub's clusters: %w", err)
	}
	names := make([]string, len(list.Items))
	for i, cluster := range list.Items {
		names[i] = cluster.Name
	}
	return names, nil
}

// watchClusters keeps a watch on the fleet only while a deletion waits for it.
func (o *operator) watchClusters(ctx context.Context, needed bool) {
	if !needed && o.stopClusterWatch != nil {
		o.stopClusterWatch()
		o.stopClusterWatch = nil
	}
	if needed && o.stopClusterWatch == nil {
		ctx, o.stopClusterWatch = context.WithCancel(ctx)
		informer := o.installer.MetadataInformer(clusterResource, nil)
		caches.OnTransition(informer, func(_, is metav1.Object) {
			if is == nil {
				o.installer.Wake()
			}
		})
		go informer.RunWithContext(ctx)
		go func() {
			// The last cluster may have gone before the watch began.
			if cache.WaitForCacheSync(ctx.Done(), informer.HasSynced) {
				o.installer.Wake()
			}
		}()
	}
}
