// Package why follows an object's trouble to its causes, from what the hub has. It lists each kind at most once.
package why

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	"github.com/wheelwright-fleet/wheelwright/pkg/phrase"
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

func (s source[T]) all() []T                { return s().all }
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
	return h
}

// Explain returns the tree for one object.
func Explain(ctx context.Context, clients Clients, ref Ref) (*Node, error) {
	switch h := newHub(ctx, clients, ref); ref.Kind {
	case Cluster:
		return explain(h, ref, h.clusters, h.cluster)
	case Work:
		return explain(h, ref, h.works, h.work)
	case ReplicaSet:
		return explain(h, ref, h.replicaSets, h.replicaSet)
	case Placement:
		return explain(h, ref, h.placements, placing)
	case Subscription:
		return explain(h, ref, h.subscriptions, h.subscription)
	case Module:
		return explain(h, ref, h.releases, func(release *kymav1beta2.ModuleReleaseMeta) *Node {
			return h.module(release).because(h.supplyOf(release)...)
		})
	case Template:
		return explain(h, ref, h.templates, template)
	case Kyma:
		return explain(h, ref, h.kymas, h.kyma)
	case Driver:
		return explain(h, ref, h.drivers, h.driver)
	case Machine:
		return explain(h, ref, h.machines, h.machine)
	default:
		return explain(h, ref, h.plans, h.plan)
	}
}

func explain[T metav1.Object](h *hub, ref Ref, objects source[T], describe func(T) *Node) (*Node, error) {
	var found []T
	var namespaces []string
	for _, object := range objects.all() {
		if object.GetName() == ref.Name {
			found, namespaces = append(found, object), append(namespaces, object.GetNamespace())
		}
	}
	switch {
	case h.failed != nil || len(h.refused) > 0:
		return nil, errors.Join(append(h.refused, h.failed)...)
	case len(found) == 0:
		return nil, fmt.Errorf("the hub has no %s; `kubectl get %s -A` lists them", ref, ref.Kind.Resource.Resource)
	case len(found) > 1:
		return nil, fmt.Errorf("%s is in the namespaces %s: choose one with --namespace", ref, phrase.List(namespaces))
	}
	tree := describe(found[0]).condense()
	for _, err := range h.refused {
		tree.Causes = append(tree.Causes, trouble("not seen", err.Error(), "Have someone with that right run the command, to see the rest."))
	}
	return tree, h.failed
}

// byCondition judges an object by a condition that should be True.
func byCondition(kind *Kind, object metav1.Object, verdict metav1.Condition, next string) *Node {
	switch ref := refOf(kind, object); {
	case verdict.ObservedGeneration != object.GetGeneration():
		return trouble(ref.String(), "The hub has not reported on its present spec.", "If this lasts, check the controller and its features: kubectl describe hubcore")
	case verdict.Status == metav1.ConditionTrue:
		return healthy(ref, verdict.Message)
	default:
		return trouble(ref.String(), verdict.Reason+". "+verdict.Message, next)
	}
}
