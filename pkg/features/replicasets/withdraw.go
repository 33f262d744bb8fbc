package replicasets

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	clusterv1 "open-cluster-management.io/api/cluster/v1"
	workv1 "open-cluster-management.io/api/work/v1"
	workv1alpha1 "open-cluster-management.io/api/work/v1alpha1"

	wheelwright "github.com/wheelwright-fleet/wheelwright/pkg/apis/wheelwright/v1alpha1"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/caches"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/condition"
	"github.com/wheelwright-fleet/wheelwright/pkg/controller/finalizer"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/withdrawal"
	"github.com/wheelwright-fleet/wheelwright/pkg/delivery/work/issuer"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/clusterset"
	"github.com/wheelwright-fleet/wheelwright/pkg/fleet/placement"
)

// isSweptAway reports whether the set's namespace, or a CRD that its decisions rest on, is being deleted. That withdraws nothing.
func (h *Hub) isSweptAway(ctx context.Context, set metav1.Object) (bool, error) {
	const clusters = "." + clusterv1.GroupName
	return issuer.IsSweptAway(ctx, h.metadata, set.GetNamespace(), "manifestworkreplicasets."+workv1.GroupName,
		"placements"+clusters, "placementdecisions"+clusters, "managedclustersets"+clusters, "managedclustersetbindings"+clusters)
}

func refOf(set metav1.Object) string {
	return "replicaset/" + set.GetNamespace() + "/" + set.GetName()
}

// leavers are the clusters that have a work and are in no Placement. One that is leaving the fleet is none of them:
// its works are detached, and what they delivered keeps running.
func (p *pass) leavers(placements []placed) (names []string) {
	for name, own := range p.works {
		if mayWant(placements, name) || !slices.ContainsFunc(own, isWithdrawable) {
			continue
		}
		if cluster := caches.Item[*clusterv1.ManagedCluster](p.placements.Clusters, name); cluster != nil && cluster.DeletionTimestamp == nil {
			names = append(names, name)
		}
	}
	return names
}

func isWithdrawable(work *workv1.ManifestWork) bool {
	return work.DeletionTimestamp == nil && !isDetached(work)
}

// decideWithdrawal sets the pass's gate. While a Placement's decisions cannot be relied on, the last decision stands.
func (p *pass) decideWithdrawal(ctx context.Context, parts []*part, placements []placed) error {
	subject := withdrawal.Subject{Kind: kind, Namespace: p.set.Namespace, Name: p.set.Name, Ref: refOf(p.set), Object: p.set, IsOwner: true}
	defer func() { p.gate = p.withdrawals.Gate(subject) }()
	if slices.ContainsFunc(parts, func(part *part) bool { return part.doubt != "" }) {
		return nil
	}

	fleet := withdrawal.Fleet{Wanted: sets.New[string]()}
	for _, part := range parts {
		for _, cluster := range part.clusters {
			fleet.Wanted.Insert(cluster.Name)
			if p.workOn(cluster.Name) != nil {
				fleet.Staying++
			}
		}
	}
	isPaused := len(p.rollouts.PausedParts(p.set)) > 0
	for _, name := range p.leavers(placements) {
		fleet.Leavers = append(fleet.Leavers, withdrawal.Leaver{Name: name, Paused: isPaused})
	}
	wake, err := p.withdrawals.Advance(ctx, subject, fleet, p.basisOf(parts))
	if wake > 0 {
		p.queue.AddAfter(cache.MetaObjectToName(p.set).String(), wake)
	}
	return err
}

// basisOf stands for the Placements, bindings and cluster sets that choose the set's clusters.
// It is empty while the decisions have yet to follow a change of the last two.
func (p *pass) basisOf(parts []*part) string {
	// A broken set reaches nothing, and its Placements report it.
	bound, _ := clusterset.BoundTo(p.set.Namespace, p.placements.Bindings, p.placements.Sets)
	basis := fmt.Sprint(bound)
	for _, part := range parts {
		if len(part.unbound) > 0 || !placement.AreInUsableSets(part.placement, bound, part.clusters) {
			return ""
		}
		basis += fmt.Sprint(" ", part.placement.UID, "@", part.placement.Generation)
	}
	return basis
}

// withdraw deletes the works of the clusters that have left every Placement, as far as the gate and the API server agree.
func (p *pass) withdraw(ctx context.Context, placements []placed) error {
	var due []*workv1.ManifestWork
	for _, cluster := range p.leavers(placements) {
		if p.gate.Allows(cluster) {
			due = append(due, p.works[cluster]...)
		}
	}
	due, err := p.successors.withoutAwaited(ctx, slices.DeleteFunc(due, func(work *workv1.ManifestWork) bool { return !isWithdrawable(work) }))
	if len(due) > 0 {
		due, err = p.stillUnplaced(ctx, due)
	}
	name := cache.MetaObjectToName(p.set)
	return cmp.Or(err,
		p.deleteWorks(ctx, due, fmt.Sprintf("The cluster is no longer in a Placement of ManifestWorkReplicaSet %s.", name)),
		p.deleteWorks(ctx, p.doubles(placements), fmt.Sprintf("Another work of ManifestWorkReplicaSet %s has taken its objects over.", name)))
}

// stillUnplaced asks the API server whether the works' clusters have left, and whether the set is as cached.
func (p *pass) stillUnplaced(ctx context.Context, works []*workv1.ManifestWork) ([]*workv1.ManifestWork, error) {
	live, err := p.client.WorkV1alpha1().ManifestWorkReplicaSets(p.set.Namespace).Get(ctx, p.set.Name, metav1.GetOptions{})
	if err != nil || live.UID != p.set.UID || live.Generation != p.set.Generation {
		return nil, err
	}
	placements, err := p.livePlacements(ctx, live)
	if err != nil {
		return nil, err
	}
	if swept, err := p.isSweptAway(ctx, p.set); err != nil || swept {
		return nil, err
	}
	return slices.DeleteFunc(works, func(work *workv1.ManifestWork) bool { return mayWant(placements, work.Namespace) }), nil
}

// doubles are a cluster's further works, once its first has the template and is healthy.
func (p *pass) doubles(placements []placed) (works []*workv1.ManifestWork) {
	for cluster, own := range p.works {
		if len(own) < 2 || !mayWant(placements, cluster) || !p.template.isIn(own[0]) {
			continue
		}
		if state, _ := healthOf(own[0]); state == wheelwright.TargetHealthy {
			works = append(works, own[1:]...)
		}
	}
	return works
}

// deleteWorks passes over a work that does not have the set's deleteOption yet. The write that mends that wakes the set.
func (p *pass) deleteWorks(ctx context.Context, works []*workv1.ManifestWork, cause string) error {
	var group errgroup.Group
	group.SetLimit(writesAtOnce)
	for _, work := range works {
		if !p.lacksDeleteOption(work) {
			group.Go(func() error { return p.deleter.Delete(ctx, work, cause) })
		}
	}
	return group.Wait()
}

func (h *Hub) liveWorks(ctx context.Context, set metav1.Object) ([]metav1.PartialObjectMetadata, error) {
	list, err := h.metadata.Resource(schema.GroupVersion(workv1.GroupVersion).WithResource("manifestworks")).List(ctx, metav1.ListOptions{LabelSelector: setLabel + "=" + labelOf(set)})
	if err != nil {
		return nil, err
	}
	return list.Items, nil
}

// finalize lets a deleted set go once its works are deleted, or with the policy Foreground, gone.
func (p *pass) finalize(ctx context.Context) error {
	leavesWorks, err := p.isSweptAway(ctx, p.set)
	if err != nil {
		return err
	}
	if err := p.spreadDeleteOption(ctx); err != nil {
		return err
	}
	if leavesWorks || finalizer.IsOrphaning(p.set) {
		klog.InfoS("Leaving a deleted set's works in place", "manifestWorkReplicaSet", klog.KObj(p.set))
	} else if isDone, err := p.deleteAllWorks(ctx); !isDone {
		return err
	}
	_, err = p.patch(ctx, p.set, finalizer.RemoveWithOrphan(p.set, workv1alpha1.ManifestWorkReplicaSetFinalizer))
	return err
}

func (p *pass) deleteAllWorks(ctx context.Context) (isDone bool, _ error) {
	var present []*workv1.ManifestWork
	for _, own := range p.worksOf(p.set, nil) {
		present = append(present, slices.DeleteFunc(own, func(work *workv1.ManifestWork) bool { return work.DeletionTimestamp != nil })...)
	}
	free, err := p.successors.withoutAwaited(ctx, present)
	if err != nil {
		return false, err
	}
	if err := p.deleteWorks(ctx, free, fmt.Sprintf("ManifestWorkReplicaSet %s was deleted.", cache.MetaObjectToName(p.set))); err != nil {
		return false, err
	}
	if len(p.successors.clusters) > 0 {
		status := p.set.Status.DeepCopy()
		withdrawal.ReportSuccessors(condition.Writer{Conditions: &status.Conditions, Generation: p.set.Generation}, p.successors.awaited, p.successors.clusters)
		return false, p.writeStatus(ctx, *status)
	}

	// A work that the cache lacks wakes the set when it arrives.
	works, err := p.liveWorks(ctx, p.set)
	holdsUp := func(work metav1.PartialObjectMetadata) bool {
		return work.DeletionTimestamp == nil || p.set.Spec.CascadeDeletionPolicy == workv1alpha1.Foreground
	}
	return err == nil && !slices.ContainsFunc(works, holdsUp), err
}

// hold keeps the finalizer only while there are works, so that a hub can be uninstalled with its sets in place.
func (h *Hub) hold(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet, needed bool) (*workv1alpha1.ManifestWorkReplicaSet, error) {
	const name = workv1alpha1.ManifestWorkReplicaSetFinalizer
	switch {
	case needed == finalizer.Has(set, name):
		return set, nil
	case needed:
		return h.patch(ctx, set, finalizer.Add(set, name))
	}
	if works, err := h.liveWorks(ctx, set); err != nil || len(works) > 0 {
		return set, err
	}
	return h.patch(ctx, set, finalizer.Remove(set, name))
}

func (h *Hub) patch(ctx context.Context, set *workv1alpha1.ManifestWorkReplicaSet, patch []byte) (*workv1alpha1.ManifestWorkReplicaSet, error) {
	written, err := h.client.WorkV1alpha1().ManifestWorkReplicaSets(set.Namespace).Patch(ctx, set.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err == nil && set.DeletionTimestamp == nil {
		h.sets.Record(written)
	}
	return written, err
}
