package placement

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strconv"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	clusterv1beta1 "open-cluster-management.io/api/cluster/v1beta1"

	"github.com/wheelwright-fleet/wheelwright/pkg/controller/reference"
)

// pageSize is the most clusters in one PlacementDecision.
const pageSize = 100

// paginate returns a schedule's PlacementDecisions, and its groups' status.
func paginate(p *clusterv1beta1.Placement, groups []group, existing []*clusterv1beta1.PlacementDecision) (pages []*clusterv1beta1.PlacementDecision, statuses []clusterv1beta1.DecisionGroupStatus) {
	owner := reference.ToController(p, schema.GroupVersion(clusterv1beta1.GroupVersion).WithKind("Placement"))
	if p.Spec.SortBy == clusterv1beta1.PlacementSortByScore {
		// The best are in the first page.
		existing = nil
	}
	for index, g := range groups {
		status, first := clusterv1beta1.DecisionGroupStatus{DecisionGroupIndex: int32(index), DecisionGroupName: g.name, ClustersCount: int32(len(g.decisions))}, len(pages)
		for from := 0; from == 0 || from < len(g.decisions); from += pageSize {
			page := &clusterv1beta1.PlacementDecision{ObjectMeta: metav1.ObjectMeta{
				Namespace: p.Namespace, Name: fmt.Sprintf("%s-decision-%d", p.Name, len(pages)+1), OwnerReferences: []metav1.OwnerReference{owner},
				Labels: map[string]string{clusterv1beta1.PlacementLabel: p.Name, clusterv1beta1.DecisionGroupIndexLabel: strconv.Itoa(index), clusterv1beta1.DecisionGroupNameLabel: g.name},
			}}
			page.Status.Decisions = []clusterv1beta1.ClusterDecision{}
			pages, status.Decisions = append(pages, page), append(status.Decisions, page.Name)
		}
		fill(pages[first:], g.decisions, existing)
		statuses = append(statuses, status)
	}
	return pages, statuses
}

// fill leaves each cluster in the page that has it, and gives the others the first free places. Were the pages cut
// from one list, a cluster that came or went would rewrite all after its own. Each page has the decisions' order.
func fill(pages []*clusterv1beta1.PlacementDecision, decisions []clusterv1beta1.ClusterDecision, existing []*clusterv1beta1.PlacementDecision) {
	homes, sizes := map[string]int{}, make([]int, len(pages))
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
func (h *Hub) writePages(ctx context.Context, wanted, existing []*clusterv1beta1.PlacementDecision, chosen sets.Set[string]) error {
	for _, page := range wanted {
		if err := h.writePage(ctx, withMovers(page, h.pages.Get(keyOf(page)), chosen)); err != nil {
			return err
		}
	}
	names := sets.New[string]()
	for _, page := range wanted {
		if err := h.writePage(ctx, page); err != nil {
			return err
		}
		names.Insert(page.Name)
	}
	for _, page := range existing {
		if names.Has(page.Name) {
			continue
		}
		if err := h.client.PlacementDecisions(page.Namespace).Delete(ctx, page.Name, *metav1.NewPreconditionDeleteOptions(string(page.UID))); err != nil && !apierrors.IsNotFound(err) {
			return err
		}
		h.pages.RecordDeletion(page)
	}
	return nil
}

func (h *Hub) writePage(ctx context.Context, wants *clusterv1beta1.PlacementDecision) (err error) {
	client, has := h.client.PlacementDecisions(wants.Namespace), h.pages.Get(keyOf(wants))
	switch {
	case has == nil:
		has, err = client.Create(ctx, wants, metav1.CreateOptions{})
	case has.Labels[clusterv1beta1.PlacementLabel] != wants.Labels[clusterv1beta1.PlacementLabel]:
		return fmt.Errorf("somebody else's PlacementDecision has the name %s: delete or rename it", has.Name)
	case !maps.Equal(has.Labels, labels.Merge(has.Labels, wants.Labels)) || !equality.Semantic.DeepEqual(has.OwnerReferences, wants.OwnerReferences):
		has = has.DeepCopy()
		has.Labels, has.OwnerReferences = labels.Merge(has.Labels, wants.Labels), wants.OwnerReferences
		has, err = client.Update(ctx, has, metav1.UpdateOptions{})
	}
	if err == nil && (has.Status.Decisions == nil || !slices.Equal(has.Status.Decisions, wants.Status.Decisions)) {
		changed := *has
		changed.Status = wants.Status
		has, err = client.UpdateStatus(ctx, &changed, metav1.UpdateOptions{})
	}
	if err != nil {
		return fmt.Errorf("cannot write PlacementDecision %s: %w", wants.Name, err)
	}
	h.pages.Record(has)
	return nil
}
