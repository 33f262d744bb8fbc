package why

import (
	"cmp"
	"context"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	workclient "open-cluster-management.io/api/client/work/clientset/versioned"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	deliveryv1alpha1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/delivery/v1alpha1"
	elemental "github.com/wheelwright-fleet/wheelwright/pkg/apis/elemental/v1beta1"
	kmmhubv1beta1 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kmmhub/v1beta1"
	kymav1beta2 "github.com/wheelwright-fleet/wheelwright/pkg/apis/kyma/v1beta2"
	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/client/clientset/versioned"
	"github.com/wheelwright-fleet/wheelwright/pkg/view"
)

// Clients reach the hub.
type Clients struct {
	Ours     versioned.Interface
	Clusters clusterclient.Interface
	Works    workclient.Interface
}

// source is one kind's objects, which are listed when they are first needed.
type source[T metav1.Object] func() listing[T]

type listing[T metav1.Object] struct {
	all         []T
	byKey       map[cache.ObjectName]T
	byNamespace map[string][]T
}

func (s source[T]) all() []T { return s().all }

func (s source[T]) in(namespace string) []T { return s().byNamespace[namespace] }

func (s source[T]) get(namespace, name string) T {
	return s().byKey[cache.NewObjectName(namespace, name)]
}

type hub struct {
	clusters      source[*clusterv1.ManagedCluster]
	works         source[*workv1.ManifestWork]
	replicaSets   source[*workv1alpha1.ManifestWorkReplicaSet]
	placements    source[*clusterv1beta1.Placement]
	decisions     source[*clusterv1beta1.PlacementDecision]
	subscriptions source[*deliveryv1alpha1.ComponentSubscription]
	releases      source[*kymav1beta2.ModuleReleaseMeta]
	templates     source[*kymav1beta2.ModuleTemplate]
	kymas         source[*kymav1beta2.Kyma]
	drivers       source[*kmmhubv1beta1.ManagedClusterModule]
	machines      source[*elemental.MachineInventory]
	plans         source[*wheelwright.MachinePlan]
	rollouts      source[*wheelwright.Rollout]
	withdrawals   source[*wheelwright.Withdrawal]

	// judged has the state of a work.
	judged *view.Works

	// refused has the lists that the user may not make, and failed any other error.
	refused []error
	failed  error
}

func newSource[T metav1.Object, List runtime.Object](ctx context.Context, h *hub, list func(context.Context, metav1.ListOptions) (List, error)) source[T] {
	return sync.OnceValue(func() listing[T] {
		l := listing[T]{byKey: map[cache.ObjectName]T{}, byNamespace: map[string][]T{}}
		answer, err := list(ctx, metav1.ListOptions{})
		if err == nil {
			err = meta.EachListItem(answer, func(item runtime.Object) error {
				object := item.(T)
				l.all, l.byKey[cache.MetaObjectToName(object)] = append(l.all, object), object
				l.byNamespace[object.GetNamespace()] = append(l.byNamespace[object.GetNamespace()], object)
				return nil
			})
		}
		// A kind that the hub lacks is of a feature that is off.
		if apierrors.IsForbidden(err) {
			h.refused = append(h.refused, err)
		} else if !apierrors.IsNotFound(err) {
			h.failed = cmp.Or(h.failed, err)
		}
		return l
	})
}

// newHub narrows the lists to what the object can depend on.
func newHub(ctx context.Context, c Clients, ref Ref) *hub {
	h, own, cluster := &hub{}, ref.Namespace, ""
	switch ref.Kind {
	case Cluster, Kyma:
		cluster = ref.Name
	case Work:
		own, cluster = "", ref.Namespace
	}
	h.clusters = newSource[*clusterv1.ManagedCluster](ctx, h, c.Clusters.ClusterV1().ManagedClusters().List)
	h.works = newSource[*workv1.ManifestWork](ctx, h, c.Works.WorkV1().ManifestWorks(cluster).List)
	h.replicaSets = newSource[*workv1alpha1.ManifestWorkReplicaSet](ctx, h, c.Works.WorkV1alpha1().ManifestWorkReplicaSets(own).List)
	h.placements = newSource[*clusterv1beta1.Placement](ctx, h, c.Clusters.ClusterV1beta1().Placements(own).List)
	h.decisions = newSource[*clusterv1beta1.PlacementDecision](ctx, h, c.Clusters.ClusterV1beta1().PlacementDecisions(own).List)
	h.subscriptions = newSource[*deliveryv1alpha1.ComponentSubscription](ctx, h, c.Ours.DeliveryV1alpha1().ComponentSubscriptions(own).List)
	h.releases = newSource[*kymav1beta2.ModuleReleaseMeta](ctx, h, c.Ours.KymaV1beta2().ModuleReleaseMetas(own).List)
	h.templates = newSource[*kymav1beta2.ModuleTemplate](ctx, h, c.Ours.KymaV1beta2().ModuleTemplates(own).List)
	h.kymas = newSource[*kymav1beta2.Kyma](ctx, h, c.Ours.KymaV1beta2().Kymas(own).List)
	h.drivers = newSource[*kmmhubv1beta1.ManagedClusterModule](ctx, h, c.Ours.KmmHubV1beta1().ManagedClusterModules().List)
	h.machines = newSource[*elemental.MachineInventory](ctx, h, c.Ours.ElementalV1beta1().MachineInventories(own).List)
	h.plans = newSource[*wheelwright.MachinePlan](ctx, h, c.Ours.WheelwrightV1alpha1().MachinePlans(own).List)
	h.rollouts = newSource[*wheelwright.Rollout](ctx, h, c.Ours.WheelwrightV1alpha1().Rollouts(own).List)
	h.withdrawals = newSource[*wheelwright.Withdrawal](ctx, h, c.Ours.WheelwrightV1alpha1().Withdrawals(own).List)
	h.judged = view.NewWorks(view.Sources{Rollouts: h.rollouts.all, Kymas: h.kymas.all, Drivers: h.drivers.all, Clusters: h.clusters.all})
	return h
}
