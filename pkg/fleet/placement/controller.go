// Package placement chooses each Placement's clusters, and writes its PlacementDecisions. The choice is a pure function,
// in schedule.go. The package does not know what is delivered to the chosen clusters.
package placement

import (
	"context"
	"errors"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1beta1client "open-cluster-management.io/api/client/cluster/clientset/versioned/typed/cluster/v1beta1"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"
	clusterv1beta2 "open-cluster-management.io/api/cluster/v1beta2"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/messages"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/server"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/store"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

const (
	workers = 4
	// burstDelay lets a burst of clusters' changes make one schedule.
	burstDelay = 200 * time.Millisecond
)

// Controller schedules Placements.
type Controller struct {
	fleet      *hubcache.Caches
	client     clusterv1beta1client.ClusterV1beta1Interface
	queue      server.Queue
	pace       func() time.Duration
	placements *store.Store[*clusterv1beta1.Placement]
	pages      *store.Store[*clusterv1beta1.PlacementDecision]
}

// New prepares the controller. The caches are the caller's to run.
func New(runtime *server.Runtime, fleet *hubcache.Caches) *Controller {
	c := &Controller{
		fleet:  fleet,
		client: fleet.ClusterClient.ClusterV1beta1(),
		queue:  runtime.NewQueue("Placement"),
		pace:   caches.Pace(fleet.Clusters, burstDelay),
	}
	c.placements = store.New(store.NewCache[*clusterv1beta1.Placement](fleet.Placements, "", c.queue.Add), c.client.Placements)
	pages := store.NewOverlay(fleet.Decisions, func(page *clusterv1beta1.PlacementDecision) { c.pageChanged(page) })
	c.pages = store.New(pages, c.client.PlacementDecisions)
	c.watch()
	c.queue.Await(fleet.Placements, fleet.Decisions, fleet.Clusters, fleet.Sets, fleet.Bindings)
	return c
}

// Run returns when the context has ended.
func (c *Controller) Run(ctx context.Context) { c.queue.Run(ctx, workers, c.sync) }

func (c *Controller) sync(ctx context.Context, key string) error {
	cached := c.placements.Get(key)
	if cached == nil || cached.DeletionTimestamp != nil || IsExternal(cached) {
		return nil
	}

	existing := c.pagesOf(cached)
	next, fault := c.schedule(ctx, cached, clustersOf(existing...))
	var groups []clusterv1beta1.DecisionGroupStatus
	if fault == nil {
		var err error
		groups, err = c.writeDecisions(ctx, cached, next, existing)
		if err != nil {
			return err
		}
	}
	_, err := c.placements.UpdateStatus(ctx, cached, withStatus(cached, next, groups, fault))
	return err
}

// withStatus returns a copy of a Placement that reports on a schedule, or on the fault that has kept it from being made.
func withStatus(
	p *clusterv1beta1.Placement, next schedule, groups []clusterv1beta1.DecisionGroupStatus, fault error,
) *clusterv1beta1.Placement {
	changed := *p
	changed.Status = *p.Status.DeepCopy()
	conditions := condition.Writer{Conditions: &changed.Status.Conditions, Generation: p.Generation}
	if fault != nil {
		conditions.Set(clusterv1beta1.PlacementConditionMisconfigured, true, ReasonMisconfigured,
			"The decisions stay as they are. Correct this: "+fault.Error()+".")
		return &changed
	}
	changed.Status.DecisionGroups = groups
	changed.Status.NumberOfSelectedClusters = int32(len(next.chosen))
	conditions.Set(clusterv1beta1.PlacementConditionMisconfigured, false, ReasonConfigured, "The spec is valid.")
	conditions.Set(clusterv1beta1.PlacementConditionSatisfied, next.reason == ReasonScheduled, next.reason, next.message)
	conditions.FlagUnsupported(next.unsupported)
	return &changed
}

// Forecast returns a Placement and its PlacementDecisions as a sync would leave them. It writes nothing.
// With a fault in the Placement, the decisions are those that it has.
func Forecast(
	ctx context.Context, fleet *hubcache.Caches, p *clusterv1beta1.Placement,
) (_ *clusterv1beta1.Placement, pages []*clusterv1beta1.PlacementDecision, fault error) {
	existing := fleet.Decisions.ByIndex(hubcache.ByPlacement, caches.KeyOf(p))
	if p.DeletionTimestamp != nil || IsExternal(p) {
		return p, existing, nil
	}
	next, fault := (&Controller{fleet: fleet}).schedule(ctx, p, clustersOf(existing...))
	if fault != nil {
		return withStatus(p, next, nil, fault), existing, fault
	}
	pages, groups := paginate(p, next.groups, existing)
	return withStatus(p, next, groups, nil), pages, nil
}

// schedule reads the caches, and decides. Its error is a fault in the Placement or in one of its cluster sets.
func (c *Controller) schedule(ctx context.Context, p *clusterv1beta1.Placement, placed sets.Set[string]) (schedule, error) {
	if len(p.Name) > validation.LabelValueMaxLength {
		return schedule{}, errors.New("the Placement's name becomes a label, and can have at most 63 characters")
	}
	bound, err := clusterset.BoundTo(p.Namespace, c.fleet.Bindings, c.fleet.Sets, p.Spec.ClusterSets...)
	if err != nil {
		return schedule{}, err
	}
	return decide(ctx, input{
		spec:     &p.Spec,
		clusters: c.fleet.Clusters.List(),
		bound:    bound,
		placed:   placed,
		loads:    c.loads(p),
		now:      time.Now(),
	})
}

// writeDecisions returns the status of the groups that it has written.
func (c *Controller) writeDecisions(
	ctx context.Context, p *clusterv1beta1.Placement, next schedule, existing []*clusterv1beta1.PlacementDecision,
) ([]clusterv1beta1.DecisionGroupStatus, error) {
	placed := clustersOf(existing...)
	added := next.chosen.Difference(placed)
	dropped := placed.Difference(next.chosen)
	if len(dropped) > 0 {
		if err := c.confirmInputs(ctx, p); err != nil {
			return nil, err
		}
	}
	pages, groups := paginate(p, next.groups, existing)
	if err := c.writePages(ctx, pages, existing, next.chosen); err != nil {
		return nil, err
	}
	if len(added)+len(dropped) > 0 {
		klog.InfoS("A Placement has changed its clusters", "placement", klog.KObj(p), "clusters", len(next.chosen),
			"added", messages.List(sets.List(added)), "dropped", messages.List(sets.List(dropped)))
	}
	if next.expires != forEver {
		c.queue.AddAfter(caches.KeyOf(p), next.expires)
	}
	return groups, nil
}

// pagesOf also has the PlacementDecisions that were just written, which the index lacks.
func (c *Controller) pagesOf(p *clusterv1beta1.Placement) (pages []*clusterv1beta1.PlacementDecision) {
	keys := sets.New(c.fleet.Decisions.KeysByIndex(hubcache.ByPlacement, caches.KeyOf(p))...)
	for _, group := range p.Status.DecisionGroups {
		for _, name := range group.Decisions {
			keys.Insert(p.Namespace + "/" + name)
		}
	}
	for key := range keys {
		if page := c.pages.Get(key); page != nil && hubcache.PlacementOf(page) == caches.KeyOf(p) {
			pages = append(pages, page)
		}
	}
	return pages
}

// loads counts other Placements' decisions for each cluster. Only a Placement that chooses some of its clusters needs them.
func (c *Controller) loads(p *clusterv1beta1.Placement) map[string]int {
	loads := map[string]int{}
	if p.Spec.NumberOfClusters == nil {
		return loads
	}
	for _, page := range c.fleet.Decisions.List() {
		if hubcache.PlacementOf(page) == caches.KeyOf(p) {
			continue
		}
		for _, decision := range page.Status.Decisions {
			loads[decision.ClusterName]++
		}
	}
	return loads
}

// confirmInputs comes before a cluster is dropped. It asks the API server whether the spec, the bindings and the cluster
// sets are as cached.
func (c *Controller) confirmInputs(ctx context.Context, p *clusterv1beta1.Placement) error {
	live, err := c.client.Placements(p.Namespace).Get(ctx, p.Name, metav1.GetOptions{})
	if err != nil {
		return err
	}
	if !isSameSpec(p, live) {
		return store.ErrStale(clusterv1beta1.Resource("placements"), p.Name)
	}
	if err := c.confirmCached(ctx, c.fleet.Bindings, "managedclustersetbindings", p.Namespace); err != nil {
		return err
	}
	return c.confirmCached(ctx, c.fleet.Sets, "managedclustersets", "")
}

func (c *Controller) confirmCached(ctx context.Context, informer cache.SharedIndexInformer, resourceName, namespace string) error {
	resource := schema.GroupVersion(clusterv1beta2.GroupVersion).WithResource(resourceName)
	list, err := c.fleet.Metadata.Resource(resource).Namespace(namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return err
	}
	for _, live := range list.Items {
		if cached := caches.Item[metav1.Object](informer, caches.KeyOf(&live)); cached == nil || !isSameSpec(cached, &live) {
			return store.ErrStale(resource.GroupResource(), live.Name)
		}
	}
	return nil
}

func isSameSpec(cached, live metav1.Object) bool {
	return cached.GetUID() == live.GetUID() && cached.GetGeneration() == live.GetGeneration()
}
