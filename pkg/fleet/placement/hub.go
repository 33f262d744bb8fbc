package placement

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/tools/cache"
	clusterclient "open-cluster-management.io/api/client/cluster/clientset/versioned"
	clusterv1beta1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1beta1"
	clusterv1beta1informers "open-cluster-management.io/api/client/cluster/informers/externalversions/cluster/v1beta1"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
)

const (
	workers = 4
	// gather lets a burst of clusters' changes make one schedule.
	gather = 200 * time.Millisecond
	// ByPlacement is an index of Decisions, by NAMESPACE/NAME.
	ByPlacement = "placement"
)

// Fleet has the informers that say which clusters there are, and who can use them. They are the caller's to run.
type Fleet struct {
	Clusters, Sets, Bindings cache.SharedIndexInformer
}

// Hub schedules Placements.
type Hub struct {
	Fleet
	Placements, Decisions cache.SharedIndexInformer

	client     clusterv1beta1client.ClusterV1beta1Interface
	metadata   metadata.Interface
	queue      server.Queue
	pace       func() time.Duration
	placements *store.Cache[*clusterv1beta1.Placement]
	pages      *store.Cache[*clusterv1beta1.PlacementDecision]
}

func keyOf(object metav1.Object) string { return cache.MetaObjectToName(object).String() }

// OwnerOf returns the key of a PlacementDecision's Placement.
func OwnerOf(page metav1.Object) string {
	return page.GetNamespace() + "/" + page.GetLabels()[clusterv1beta1.PlacementLabel]
}

// New prepares the controller.
func New(process *server.Runtime, fleet Fleet) (*Hub, error) {
	client, err := clusterclient.NewForConfig(process.Config)
	if err != nil {
		return nil, err
	}
	h := &Hub{
		Fleet: fleet, client: client.ClusterV1beta1(), queue: process.NewQueue("Placement"),
		Placements: clusterv1beta1informers.NewPlacementInformer(client, "", 0, nil),
		Decisions: clusterv1beta1informers.NewPlacementDecisionInformer(client, "", 0, cache.Indexers{
			ByPlacement: func(page any) ([]string, error) { return []string{OwnerOf(page.(metav1.Object))}, nil },
		}),
	}
	caches.DropManagedFields(h.Placements, h.Decisions)
	h.pace = caches.Pace(fleet.Clusters, gather)
	pageChanged := func(page metav1.Object) { h.queue.AddAfter(OwnerOf(page), h.pace()) }
	caches.OnChange(h.Decisions, pageChanged)
	caches.OnTransition(fleet.Clusters, h.clusterChanged)
	for _, informer := range []cache.SharedIndexInformer{fleet.Sets, fleet.Bindings} {
		caches.OnSpecChange(informer, func(metav1.Object) {
			for _, key := range h.Placements.GetStore().ListKeys() {
				h.queue.AddAfter(key, gather)
			}
		})
	}
	var errs [3]error
	h.metadata, errs[0] = metadata.NewForConfig(process.Config)
	h.placements = store.NewCache[*clusterv1beta1.Placement](h.Placements, "", h.queue.Add)
	h.pages = store.NewOverlay(h.Decisions, func(page *clusterv1beta1.PlacementDecision) { pageChanged(page) })
	return h, errors.Join(errs[:]...)
}

// Run returns when the context has ended.
func (h *Hub) Run(ctx context.Context) {
	if server.StartInformers(ctx, []cache.SharedIndexInformer{h.Placements, h.Decisions}, h.Clusters, h.Sets, h.Bindings) {
		h.queue.Run(ctx, workers, h.sync)
	}
}

// IsExternal reports whether another scheduler writes a Placement's decisions.
func IsExternal(p *clusterv1beta1.Placement) bool {
	return p.Annotations[clusterv1beta1.PlacementDisableAnnotation] == "true"
}

func (h *Hub) sync(ctx context.Context, key string) error {
	p := h.placements.Get(key)
	if p == nil || p.DeletionTimestamp != nil || IsExternal(p) {
		return nil
	}
	existing := h.pagesOf(p)
	bound, fault := clusterset.BoundTo(p.Namespace, h.Bindings, h.Sets, p.Spec.ClusterSets...)
	in := input{spec: &p.Spec, clusters: caches.Items[*clusterv1.ManagedCluster](h.Clusters), bound: bound, placed: clustersOf(existing...), loads: h.loads(p), now: time.Now()}
	s, err := decide(ctx, in)
	if fault = cmp.Or(fault, err); len(p.Name) > validation.LabelValueMaxLength {
		fault = errors.New("its name becomes a label, and can have at most 63 characters")
	}

	status := p.Status.DeepCopy()
	conditions := condition.Writer{Conditions: &status.Conditions, Generation: p.Generation}
	if fault != nil {
		conditions.Set(clusterv1beta1.PlacementConditionMisconfigured, true, ReasonMisconfigured, "The decisions stay as they are. Correct this: "+fault.Error()+".")
	} else {
		if !s.chosen.IsSuperset(in.placed) {
			if err := h.confirm(ctx, p); err != nil {
				return err
			}
		}
		var pages []*clusterv1beta1.PlacementDecision
		pages, status.DecisionGroups = paginate(p, s.groups, existing)
		if err := h.writePages(ctx, pages, existing, s.chosen); err != nil {
			return err
		}
		if status.NumberOfSelectedClusters = int32(len(s.chosen)); s.expires != forEver {
			h.queue.AddAfter(key, s.expires)
		}
		conditions.Set(clusterv1beta1.PlacementConditionMisconfigured, false, ReasonConfigured, "The spec is valid.")
		conditions.Set(clusterv1beta1.PlacementConditionSatisfied, s.reason == ReasonScheduled, s.reason, s.message)
		conditions.FlagUnsupported(s.unsupported)
	}
	if equality.Semantic.DeepEqual(p.Status, *status) {
		return nil
	}
	changed := *p
	changed.Status = *status
	return h.placements.RecordResult(h.client.Placements(p.Namespace).UpdateStatus(ctx, &changed, metav1.UpdateOptions{}))
}

// pagesOf also has those that were just written, which the index lacks.
func (h *Hub) pagesOf(p *clusterv1beta1.Placement) (pages []*clusterv1beta1.PlacementDecision) {
	names := sets.New[string]()
	for _, page := range caches.Indexed[metav1.Object](h.Decisions, ByPlacement, keyOf(p)) {
		names.Insert(page.GetName())
	}
	for _, group := range p.Status.DecisionGroups {
		names.Insert(group.Decisions...)
	}
	for name := range names {
		if page := h.pages.Get(p.Namespace + "/" + name); page != nil && OwnerOf(page) == keyOf(p) {
			pages = append(pages, page)
		}
	}
	return pages
}

func (h *Hub) loads(p *clusterv1beta1.Placement) map[string]int {
	loads := map[string]int{}
	if p.Spec.NumberOfClusters == nil {
		return loads
	}
	for _, page := range caches.Items[*clusterv1beta1.PlacementDecision](h.Decisions) {
		if OwnerOf(page) != keyOf(p) {
			for _, decision := range page.Status.Decisions {
				loads[decision.ClusterName]++
			}
		}
	}
	return loads
}

// confirm comes before a cluster is dropped. It asks the API server whether the spec, the bindings and the sets are as cached.
func (h *Hub) confirm(ctx context.Context, p *clusterv1beta1.Placement) error {
	behind := apierrors.NewConflict(clusterv1beta1.Resource("placements"), p.Name, errors.New("the cache is behind"))
	if live, err := h.client.Placements(p.Namespace).Get(ctx, p.Name, metav1.GetOptions{}); err != nil || live.UID != p.UID || live.Generation != p.Generation {
		return cmp.Or(err, error(behind))
	}
	for _, source := range []struct {
		resource, namespace string
		informer            cache.SharedIndexInformer
	}{{"managedclustersetbindings", p.Namespace, h.Bindings}, {"managedclustersets", "", h.Sets}} {
		list, err := h.metadata.Resource(schema.GroupVersion(clusterv1beta2.GroupVersion).WithResource(source.resource)).Namespace(source.namespace).List(ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		for _, live := range list.Items {
			if cached := caches.Item[metav1.Object](source.informer, keyOf(&live)); cached == nil || cached.GetUID() != live.UID || cached.GetGeneration() != live.Generation {
				return behind
			}
		}
	}
	return nil
}

// IsAboutToChoose reports whether a Placement's next schedule will have a cluster, as far as that cluster alone can tell.
// The decisions of two Placements follow one change of a cluster at different times, and an offline cluster is chosen when it returns.
func (h *Hub) IsAboutToChoose(ctx context.Context, p *clusterv1beta1.Placement, cluster *clusterv1.ManagedCluster) bool {
	if p == nil || IsExternal(p) || p.Spec.NumberOfClusters != nil {
		return false
	}
	// With a fault in a set or in the spec, the decisions stay as they are.
	bound, _ := clusterset.BoundTo(p.Namespace, h.Bindings, h.Sets)
	if !isMember(cluster, usableSets(&p.Spec, bound)) || toleratedFor(&p.Spec, asIfOnline(cluster), false, time.Now()) <= 0 {
		return false
	}
	matching, _ := filter(ctx, p.Spec.Predicates, []*clusterv1.ManagedCluster{cluster})
	return len(matching) > 0
}

// AreInUsableSets is false while a Placement's decisions have yet to follow a change of the sets or their bindings.
func AreInUsableSets(p *clusterv1beta1.Placement, bound clusterset.Bound, decided []*clusterv1.ManagedCluster) bool {
	usable := usableSets(&p.Spec, bound)
	return IsExternal(p) || !slices.ContainsFunc(decided, func(cluster *clusterv1.ManagedCluster) bool { return !usable.Has(cluster) })
}
