package placement

import (
	"context"
	"fmt"
	"slices"
	"strconv"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/hubcache"
)

// pageSize is the most clusters in one PlacementDecision.
const pageSize = 100

// paginate returns a schedule's PlacementDecisions, which this package calls pages, and its groups' status.
func paginate(
	p *clusterv1beta1.Placement, groups []group, existing []*clusterv1beta1.PlacementDecision,
) (pages []*clusterv1beta1.PlacementDecision, statuses []clusterv1beta1.DecisionGroupStatus) {
	if p.Spec.SortBy == clusterv1beta1.PlacementSortByScore {
		// The best are in the first page, so no cluster can keep the page that it has.
		existing = nil
	}
	for index, group := range groups {
		status := clusterv1beta1.DecisionGroupStatus{
			DecisionGroupIndex: int32(index),
			DecisionGroupName:  group.name,
			ClustersCount:      int32(len(group.decisions)),
		}
		firstPage := len(pages)
		// Even an empty group has a page.
		pageCount := max(1, (len(group.decisions)+pageSize-1)/pageSize)
		for range pageCount {
			page := newPage(p, len(pages)+1, index, group.name)
			pages = append(pages, page)
			status.Decisions = append(status.Decisions, page.Name)
		}
		fill(pages[firstPage:], group.decisions, existing)
		statuses = append(statuses, status)
	}
	return pages, statuses
}

func newPage(p *clusterv1beta1.Placement, number, groupIndex int, groupName string) *clusterv1beta1.PlacementDecision {
	owner := reference.ToController(p, schema.GroupVersion(clusterv1beta1.GroupVersion).WithKind("Placement"))
	return &clusterv1beta1.PlacementDecision{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       p.Namespace,
			Name:            fmt.Sprintf("%s-decision-%d", p.Name, number),
			OwnerReferences: []metav1.OwnerReference{owner},
			Labels: map[string]string{
				clusterv1beta1.PlacementLabel:          p.Name,
				clusterv1beta1.DecisionGroupIndexLabel: strconv.Itoa(groupIndex),
				clusterv1beta1.DecisionGroupNameLabel:  groupName,
			},
		},
		Status: clusterv1beta1.PlacementDecisionStatus{Decisions: []clusterv1beta1.ClusterDecision{}},
	}
}

// fill leaves each cluster in the page that has it, and gives the others the first free places. Were the pages cut
// from one list, a cluster that came or went would rewrite all after its own. Each page has the decisions' order.
func fill(
	pages []*clusterv1beta1.PlacementDecision, decisions []clusterv1beta1.ClusterDecision, existing []*clusterv1beta1.PlacementDecision,
) {
	// homes has the position of each cluster's page.
	homes := map[string]int{}
	sizes := make([]int, len(pages))
	for _, has := range existing {
		if at := slices.IndexFunc(pages, func(page *clusterv1beta1.PlacementDecision) bool { return page.Name == has.Name }); at >= 0 {
			for _, decision := range has.Status.Decisions {
				homes[decision.ClusterName] = at
			}
		}
	}
	for _, decision := range decisions {
		if at, found := homes[decision.ClusterName]; found && sizes[at] < pageSize {
			sizes[at]++
		} else {
			delete(homes, decision.ClusterName)
		}
	}
	free := 0
	for _, decision := range decisions {
		at, found := homes[decision.ClusterName]
		if !found {
			for sizes[free] == pageSize {
				free++
			}
			at = free
			sizes[at]++
		}
		pages[at].Status.Decisions = append(pages[at].Status.Decisions, decision)
	}
}

// withMovers returns a page that also keeps the clusters which are on their way to another.
// Were one in no page for a moment, whoever reads the decisions would uninstall from it.
func withMovers(wants, has *clusterv1beta1.PlacementDecision, chosen sets.Set[string]) *clusterv1beta1.PlacementDecision {
	page := wants.DeepCopy()
	if has != nil {
		own := clustersOf(wants)
		for _, decision := range has.Status.Decisions {
			if chosen.Has(decision.ClusterName) && !own.Has(decision.ClusterName) {
				page.Status.Decisions = append(page.Status.Decisions, decision)
			}
		}
	}
	return page
}

func clustersOf(pages ...*clusterv1beta1.PlacementDecision) sets.Set[string] {
	names := sets.New[string]()
	for _, page := range pages {
		for _, decision := range page.Status.Decisions {
			names.Insert(decision.ClusterName)
		}
	}
	return names
}

// writePages adds to every page before it takes from any.
func (c *Controller) writePages(ctx context.Context, wanted, existing []*clusterv1beta1.PlacementDecision, chosen sets.Set[string]) error {
	for _, page := range wanted {
		if err := c.writePage(ctx, withMovers(page, c.pages.Get(caches.KeyOf(page)), chosen)); err != nil {
			return err
		}
	}
	names := sets.New[string]()
	for _, page := range wanted {
		if err := c.writePage(ctx, page); err != nil {
			return err
		}
		names.Insert(page.Name)
	}
	for _, page := range existing {
		if names.Has(page.Name) {
			continue
		}
		sameInstance := metav1.NewPreconditionDeleteOptions(string(page.UID))
		err := c.client.PlacementDecisions(page.Namespace).Delete(ctx, page.Name, *sameInstance)
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("cannot delete PlacementDecision %s: %w", page.Name, err)
		}
		c.pages.RecordDeletion(page)
	}
	return nil
}

func (c *Controller) writePage(ctx context.Context, wanted *clusterv1beta1.PlacementDecision) error {
	page, err := c.ensurePage(ctx, wanted)
	if err == nil {
		changed := *page
		changed.Status = wanted.Status
		if page.Status.Decisions == nil {
			// A new page has no status. Its readers need one, even if that is an empty list, which counts as equal to none.
			_, err = c.pages.ForceUpdateStatus(ctx, page, &changed)
		} else {
			_, err = c.pages.UpdateStatus(ctx, page, &changed)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write PlacementDecision %s: %w", wanted.Name, err)
	}
	return nil
}

// ensurePage returns the stored page, with the wanted labels and owner.
func (c *Controller) ensurePage(ctx context.Context, wanted *clusterv1beta1.PlacementDecision) (*clusterv1beta1.PlacementDecision, error) {
	cached := c.pages.Get(caches.KeyOf(wanted))
	if cached == nil {
		created, err := c.client.PlacementDecisions(wanted.Namespace).Create(ctx, wanted, metav1.CreateOptions{})
		return created, c.pages.RecordResult(created, err)
	}
	if hubcache.PlacementOf(cached) != hubcache.PlacementOf(wanted) {
		return nil, fmt.Errorf("somebody else's PlacementDecision has the name %s: delete or rename it", cached.Name)
	}
	changed := *cached
	changed.Labels = labels.Merge(cached.Labels, wanted.Labels)
	changed.OwnerReferences = wanted.OwnerReferences
	return c.pages.Update(ctx, cached, &changed)
}
